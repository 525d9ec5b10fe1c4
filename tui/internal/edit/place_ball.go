package edit

import (
	"cmp"
	"fmt"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

// roundStep is the power of ten that a placed ball's position is a multiple of.
func roundStep(arena sim.Vec) float64 {
	return math.Pow(10, math.Floor(math.Log10(min(arena.X, arena.Y)/8)))
}

// restingBall has round numbers, near those of the scene's first ball if it opened with one.
func (s *Stage) restingBall(near sim.Vec) sim.Ball {
	arena, model := s.arena(), s.Initial.firstBall
	side := min(arena.X, arena.Y, cmp.Or(arena.Z, arena.X))
	b := sim.Ball{Radius: printable.Round(min(cmp.Or(model.Radius*s.size, side/20), side/4), 1), Mass: printable.Round(cmp.Or(model.Mass, 1), 1)}
	step := roundStep(arena)
	round := func(at float64) float64 { return printable.Round(math.Round(at/step)*step, 12) }
	b.Position = Inside(sim.Vec{X: round(near.X), Y: round(near.Y), Z: round(near.Z)}, b.Radius, arena)
	return b
}

// ballInTheOpen fills the middle row first, from its ends, so that two balls make a head-on pair.
// It prefers a place that the other balls can reach.
func (s *Stage) ballInTheOpen() sim.Ball {
	arena, reach := s.arena(), s.reach()
	var beyond sim.Ball
	for _, y := range []float64{0.5, 0.3, 0.7, 0.1, 0.9} {
		for _, x := range []float64{0.25, 0.75, 0.5, 0.1, 0.9} {
			b := s.restingBall(sim.Vec{X: x * arena.X, Y: y * arena.Y, Z: arena.Z / 2})
			if !s.isClearFor(&b) {
				continue
			}
			if reach.Contains(b.Position) {
				return b
			}
			beyond = cmp.Or(beyond, b)
		}
	}
	return cmp.Or(beyond, s.restingBall(arena.Scale(0.5)))
}

// isClearFor looks at the ball's centre and around its rim.
func (s *Stage) isClearFor(b *sim.Ball) bool {
	_, covering := s.World.At(b.Position)
	for degrees := 0.0; degrees < 360 && covering == 0; degrees += 30 {
		_, covering = s.World.At(b.Position.Add(sim.Heading(degrees).Scale(b.Radius)))
	}
	return covering == 0
}

func putBall(newBall func(*Stage) sim.Ball) Edit {
	return Edit{Name: "place", Apply: func(s *Stage, selected *Selection, _ int) error {
		number, err := s.addBall(newBall(s))
		if err == nil {
			*selected = Selection{sim.KindBall, number}
		}
		return err
	}}
}

// Lift puts the selected ball's underside at a height above the floor.
func Lift(name string, height float64) Edit {
	return onSelected(name, func(b *sim.Ball, s *Stage, _ int) error {
		if most := s.arena().Y - 2*b.Radius; height > most {
			return fmt.Errorf("the ceiling allows a height of %s at most", printable.Number(most, 6))
		}
		b.Position.Y = s.arena().Y - b.Radius - height
		return nil
	}, nil)
}
