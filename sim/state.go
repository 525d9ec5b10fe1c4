package sim

// State is a world at one instant. Only the Arena must be given.
type State struct {
	Arena       Vec     // lengths: width, height and depth; a depth of 0 makes the world flat
	Periodic    Axes    // along which the world wraps round, and has no walls
	Gravity     float64 // length a second², along +y; 0 is none
	Restitution float64 // parting speed over closing speed: 0 means no bounce, and 1 is elastic
	Time        float64 // seconds
	Balls       []Ball
	Obstacles   []Obstacle

	// Like Restitution, these serve for a contact whose parties' Surfaces state
	// none. They run from 0, which is smooth, to 100.
	Friction        float64 // Coulomb's coefficient, static and sliding alike
	RollingFriction float64 // slows a ball that rolls on the level by this share of gravity

	Walls           Surface     // the zero value leaves the coefficients to the other party, or the State
	WallTemperature Coefficient // kT; see Obstacle.Temperature
	Table           Table       // the zero value is none

	Sources []Source
	Zones   []Zone
	Links   []Link

	// Pressed says that the bodies' overlaps carry their weight, as in a pile, and are to be left
	// as they are, and so are rods and strings that are out. A World sets it; leave it false in a state of your own.
	Pressed bool
}

// Clone returns a copy that shares no memory with s.
func (s State) Clone() State {
	for _, kind := range kinds {
		kind.unshare(&s)
	}
	return s
}
