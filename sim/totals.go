package sim

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// Totals are sums over the balls and blocks. Energies are in mass × length² a second².
type Totals struct {
	Kinetic   float64 // of flight and of spin
	Potential float64 // of the centres, 0 at the floor, and of the springs
	Momentum  Vec     // mass × length a second
	Spin      float64 // the part of Kinetic that is in spin
	Springs   float64 // the part of Potential that is in springs
}

// Totals adds up energy and momentum.
func (s *State) Totals() Totals {
	var kinetic, spin, height compensatedSum
	var momentum Vec
	add := func(mass, y float64, velocity Vec) {
		kinetic.add(float64(mass * velocity.Dot(velocity)))
		height.add(float64(mass * (s.Arena.Y - y)))
		momentum = momentum.Add(velocity.Scale(mass))
	}
	for i := range s.Balls {
		b := &s.Balls[i]
		mass := s.massOf(b)
		add(mass, b.Position.Y, b.Velocity)
		if b.Spin != (Vec{}) {
			spin.add(float64(mass * b.moment() * b.Spin.Dot(b.Spin)))
		}
	}
	for i := range s.Obstacles {
		if o := &s.Obstacles[i]; o.IsBlock() {
			add(o.Mass, o.Position.Y+o.halfSize().Y, o.Velocity)
		}
	}
	springs := s.springEnergy()
	return Totals{
		Kinetic: (kinetic.total() + spin.total()) / 2, Spin: spin.total() / 2,
		Potential: float64(s.Gravity*height.total()) + springs, Springs: springs, Momentum: momentum,
	}
}

// Temperature is kT: twice the balls' mean energy of flight, over the number of dimensions.
func (s *State) Temperature() float64 {
	balls, scenery := State{Arena: s.Arena, Balls: s.Balls}, model.Scenery{Arena: geom.Vec(s.Arena)}
	totals := balls.Totals()
	return 2 * (totals.Kinetic - totals.Spin) / float64(scenery.Dimensions()*max(len(s.Balls), 1))
}

// Fill is the share of the arena that the balls cover.
func (s *State) Fill() float64 {
	scenery, sum := model.Scenery{Arena: geom.Vec(s.Arena)}, 0.0
	for i := range s.Balls {
		sum += placement.BallVolume(s.Balls[i].Radius, scenery.Dimensions())
	}
	return sum / scenery.Volume()
}

// energyOf is a ball's, kinetic and potential.
func (s *State) energyOf(b Ball) float64 {
	totals := (&State{Arena: s.Arena, Gravity: s.Gravity, Balls: []Ball{b}}).Totals()
	return totals.Kinetic + totals.Potential
}

// compensatedSum is Neumaier's: a plain sum of a million energies would round
// off more than the exact solver drifts.
type compensatedSum struct{ sum, lost float64 }

func (c *compensatedSum) add(x float64) {
	next := c.sum + x
	if math.Abs(c.sum) >= math.Abs(x) {
		c.lost += c.sum - next + x
	} else {
		c.lost += x - next + c.sum
	}
	c.sum = next
}

func (c *compensatedSum) total() float64 { return c.sum + c.lost }
