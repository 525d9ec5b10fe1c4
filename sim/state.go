package sim

import (
	"image/color"
	"slices"
)

// Ball is a disc, or a sphere in an arena with depth.
type Ball struct {
	Position Vec        // length; the centre, which must be in the arena
	Velocity Vec        // length a second
	Radius   float64    // length; above 0
	Mass     float64    // 0 stands for radius², or radius³ in 3D
	Color    color.RGBA // the zero value leaves the choice to whoever draws it

	// Spin is in radians a second. A positive Z is clockwise. In a flat world
	// with no table, friction acts on Z alone.
	Spin    Vec
	Inertia float64 // the moment of inertia over mass × radius², at most 1; 0 stands for SolidSphere
	Surface Surface // the zero value leaves the coefficients to the other party, or the State

	// Number is the ball's lasting number, where that is not its place in the list
	// counted from 1. Numbers rise along the list, and 0 stands for the next. A
	// World fills it in once a drain has taken a ball, or if it was given any.
	Number int
}

// State is a world at one instant. Only the Arena must be given.
type State struct {
	Arena       Vec     // lengths: width, height and depth; a depth of 0 makes the world flat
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

	// ContactStiffness is above 0 if the bodies are pressed together, as in a
	// pile. Their overlap then carries their weight, and is left as it is.
	// A World sets it; leave it 0 in a state of your own.
	ContactStiffness float64
}

// Clone returns a copy that shares no memory with s.
func (s State) Clone() State {
	s.Balls, s.Obstacles = slices.Clone(s.Balls), slices.Clone(s.Obstacles)
	s.Sources, s.Zones = slices.Clone(s.Sources), slices.Clone(s.Zones)
	for i := range s.Obstacles {
		s.Obstacles[i].unshare()
	}
	return s
}

// fillMasses gives each ball without a mass the default one.
func (s *State) fillMasses() {
	for i := range s.Balls {
		if b := &s.Balls[i]; b.Mass == 0 {
			b.Mass = s.DefaultMass(b.Radius)
		}
	}
}

// DefaultMass returns the mass that a Ball's Mass of 0 stands for: radius², or
// radius³ in an arena with depth.
func (s *State) DefaultMass(radius float64) float64 {
	if s.Arena.Z > 0 {
		return radius * radius * radius
	}
	return radius * radius
}
