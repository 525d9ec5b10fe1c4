package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/printable"
)

// Ball is a ball as an [Element].
type Ball struct {
	sim.Ball
	Hanger *Link // that it hangs by, or nil
}

// Centre implements Element.
func (b *Ball) Centre() sim.Vec { return b.Position }

// Pivot implements Element.
func (b *Ball) Pivot() sim.Vec { return b.Position }

// CannotRotate implements Element.
func (*Ball) CannotRotate() error { return ErrNothingSelected }

func (*Ball) reshape(_, _ float64, _ *sim.State) error { return ErrNothingSelected }

func (b *Ball) moveTo(centre sim.Vec, box *sim.State) {
	if centre = box.Beside(centre, b.Position); b.Hanger != nil {
		b.pullAside(centre, box)
		return
	}
	b.Position = withinWalls(centre, b.Radius, box)
}

// add gives it the next colour, unless it has one.
func (b *Ball) add(s *Stage) (sim.ID, error) {
	if s.balls() >= s.maxBodies {
		return sim.ID{}, errAtLimit(s.maxBodies, "balls")
	}
	b.Color = cmp.Or(b.Color, ballcolor.Nth(s.crowd.colored))
	number, err := s.World.AddBall(b.Ball)
	if err == nil {
		s.crowd.colored++
	}
	return ballID(number), err
}

func (b *Ball) store(s *Stage, id sim.ID) error {
	set := s.World.SetBall
	if h := b.Hanger; h != nil {
		if h.isHeld && !h.hasRoomFor(&b.Ball, s.box()) {
			return errBobOutside
		}
		set = s.setBob
	}
	err := set(id.Number, b.Ball)
	if err == nil {
		s.Cue.Striker = sim.ID{}
	}
	return err
}

func ballID(number int) sim.ID { return sim.ID{Kind: sim.KindBall, Number: number} }

type ballEditor struct{}

func (ballEditor) inWorld(w *sim.World, id sim.ID) Element {
	b, _ := w.Ball(id.Number) // it is there
	return &Ball{b, hangerIn(w, id.Number)}
}

func (ballEditor) inSnapshot(s *sim.Snapshot, index int) Element {
	return &Ball{s.Balls[index], hangerAt(s, index)}
}

func (ballEditor) templates() []Template {
	return []Template{{Name: BallTemplate, openPlace: (*Stage).openPlaceForBall, at: func(s *Stage, centre sim.Vec) (Element, error) {
		return &Ball{Ball: s.restingBall(centre)}, nil
	}}}
}

func (ballEditor) stretch(state *sim.State, from sim.Vec) {
	for i := range state.Balls {
		state.Balls[i].Position = stretchedPlace(state.Balls[i].Position, from, state.Arena)
	}
}

func (ballEditor) keepInside(state *sim.State, from sim.Vec) {
	for i := range state.Balls {
		carry(&state.Balls[i], from, state)
	}
}

// carry takes a ball into another arena, which may have gained or lost its depth. It may be left beyond a seam.
func carry(b *sim.Ball, from sim.Vec, to *sim.State) {
	switch {
	case from.Z == 0:
		b.Position.Z = to.Arena.Z / 2
	case to.Arena.Z == 0:
		b.Velocity.Z, b.Spin.X, b.Spin.Y = 0, 0, 0
	}
	b.Position = withinWalls(b.Position, b.Radius, to)
}

// roundStep is the power of ten that a placed ball's position is a multiple of.
func roundStep(arena sim.Vec) float64 {
	return math.Pow(10, math.Floor(math.Log10(min(arena.X, arena.Y)/8)))
}

func onGrid(p sim.Vec, step float64) sim.Vec {
	round := func(at float64) float64 { return printable.Round(math.Round(at/step)*step, 12) }
	return sim.Vec{X: round(p.X), Y: round(p.Y), Z: round(p.Z)}
}

// restingBall has round numbers, near those of the scene's first ball if it opened with one.
func (s *Stage) restingBall(near sim.Vec) sim.Ball {
	arena, model := s.arena(), s.Initial.firstBall
	side := min(arena.X, arena.Y, cmp.Or(arena.Z, arena.X))
	b := sim.Ball{Radius: printable.Round(min(cmp.Or(model.Radius*s.sliders.size, side/20), side/4), 1), Mass: printable.Round(cmp.Or(model.Mass, 1), 1)}
	b.Position = Inside(onGrid(near, roundStep(arena)), b.Radius, arena)
	return b
}

// isClearFor looks at the ball's centre and around its rim.
func (s *Stage) isClearFor(b *sim.Ball) bool {
	_, covering := s.World.At(b.Position)
	for degrees := 0.0; degrees < 360 && covering == 0; degrees += 30 {
		_, covering = s.World.At(b.Position.Add(sim.Heading(degrees).Scale(b.Radius)))
	}
	return covering == 0
}

// openPlaceForBall fills the middle row first, from its ends, so that two balls make a head-on pair.
// It prefers a place that the other balls can reach.
func (s *Stage) openPlaceForBall() sim.Vec {
	arena, reach := s.arena(), s.reach()
	var beyond sim.Vec
	for _, y := range []float64{0.5, 0.3, 0.7, 0.1, 0.9} {
		for _, x := range []float64{0.25, 0.75, 0.5, 0.1, 0.9} {
			place := sim.Vec{X: x * arena.X, Y: y * arena.Y, Z: arena.Z / 2}
			switch b := s.restingBall(place); {
			case !s.isClearFor(&b):
			case reach.Contains(b.Position):
				return place
			default:
				beyond = cmp.Or(beyond, place)
			}
		}
	}
	return cmp.Or(beyond, arena.Scale(0.5))
}

// Fire adds a ball as given. Whatever is in its way makes room.
func Fire(b sim.Ball) Edit {
	return Edit{Name: "fire", Role: SetsUpAtStart, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		_, err := (&Ball{Ball: b}).add(s)
		if invalid, ok := errors.AsType[*sim.InvalidError](err); ok {
			return fmt.Errorf("the launcher's ball: %w", invalid.Err)
		}
		return err
	}}
}

// Lift puts the selected ball's underside at a height above the floor.
func Lift(name string, height float64) Edit {
	return onSelected(name, func(b *Ball, s *Stage, _ int) error {
		if most := s.arena().Y - 2*b.Radius; height > most {
			return fmt.Errorf("the ceiling allows a height of %s at most", printable.Number(most, 6))
		}
		b.Position.Y = s.arena().Y - b.Radius - height
		return nil
	})
}
