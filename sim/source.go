package sim

import "cmp"

// Source lets a ball go each time the clock comes to a multiple of 1 / Rate, but
// not at 0. It skips a turn if the place is taken, or the world is full.
type Source struct {
	Ball   Ball    // as it leaves
	Rate   float64 // balls a second
	Spread float64 // degrees: the range of the ball's heading, and in 3D of its angle to the screen too

	Count    int  // how many are left
	HasCount bool // without one there is no end
}

const maxRate = 1e6

func (s *State) validateSource(source *Source) error {
	b := source.Ball
	b.Mass = cmp.Or(b.Mass, s.defaultMass(b.Radius))
	return cmp.Or(
		s.validateBall(&b), above0("rate", source.Rate), within("rate", source.Rate, 0, maxRate),
		within("spread", source.Spread, 0, 360), within("count", float64(source.Count), 0, maxTime),
	)
}
