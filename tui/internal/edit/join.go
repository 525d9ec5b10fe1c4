package edit

import (
	"cmp"
	"errors"
	"image/color"
	"math"

	"example.com/carom/sim"
)

// End is a ball, or else a point.
type End struct {
	Ball  sim.ID
	Point sim.Vec
}

// Join adds a link, and selects it. A first end that is no ball is a fixed point, and at a second one a new ball hangs.
func Join(t sim.LinkType, first, second End) Edit {
	return Edit{Name: "link", Apply: func(s *Stage, selected *sim.ID, _ int) error {
		l, base := sim.Link{Type: t, A: s.current(second.Ball).Number, B: s.current(first.Ball).Number}, s.rounded(first.Point)
		if first.Ball.Kind != "" {
			b, err := s.World.Ball(l.B)
			if err != nil {
				return errBallGone
			}
			base = b.Position
		}
		if second.Ball.Kind == "" {
			b, at := s.restingBall(second.Point), linedUp(s.rounded(second.Point), base)
			at.Z, l.Anchor = base.Z, base
			b.Position = Inside(at, b.Radius, s.arena())
			return s.hang(b, l, selected)
		}
		b, err := s.World.Ball(l.A)
		if err != nil {
			return errBallGone
		}
		l.Anchor = linedUp(base, b.Position)
		l.Anchor.Z = b.Position.Z
		added, err := (&Link{Link: l}).add(s)
		if err == nil {
			*selected = added
		}
		return err
	}}
}

var errBallGone = errors.New("the ball that was to be linked has gone")

// rounded is finer than a placed ball's position, and about as fine as a click.
func (s *Stage) rounded(p sim.Vec) sim.Vec { return onGrid(p, roundStep(s.arena())/10) }

// linedUp puts a point that is nearly above, below or beside another exactly so.
func linedUp(p, other sim.Vec) sim.Vec {
	const nearly = 0.1 // a slope
	if dx, dy := math.Abs(p.X-other.X), math.Abs(p.Y-other.Y); dx < nearly*dy {
		p.X = other.X
	} else if dy < nearly*dx {
		p.Y = other.Y
	}
	return p
}

// hang adds a ball and its link, whose Anchor is where its other end is, and selects the link.
func (s *Stage) hang(b sim.Ball, l sim.Link, selected *sim.ID) error {
	if s.World.Count(sim.KindLink) >= s.maxBodies {
		return errAtLimit(s.maxBodies, "links")
	}
	if b.Position == l.Anchor {
		return errors.New("a link needs two ends that are apart")
	}
	ball, err := (&Ball{Ball: b}).add(s)
	if err != nil {
		return err
	}
	l.A = ball.Number
	link, err := (&Link{Link: l}).add(s)
	if err != nil {
		return PartialError{err}
	}
	*selected = link
	return nil
}

// HangBeside copies the selected link and its ball, so that the two balls touch. It goes to the right while there is room, and then to the left.
func HangBeside() Edit {
	return Edit{Name: "copy", Apply: func(s *Stage, selected *sim.ID, _ int) error {
		if selected.Kind != sim.KindLink || !s.World.Has(*selected) {
			return ErrNoLink
		}
		l := linkIn(s.World, selected.Number).Link
		b, err := s.World.Ball(l.A)
		if l.B != 0 {
			err = errors.New("only a link to a fixed point can be copied")
		}
		b.Color = color.RGBA{}
		for _, side := range []float64{1, -1} {
			by := sim.Vec{X: side * 2 * b.Radius}
			for next, link := b, l; err == nil; {
				next.Position, link.Anchor = next.Position.Add(by), link.Anchor.Add(by)
				if Inside(next.Position, b.Radius, s.arena()) != next.Position {
					break
				}
				if _, covering := s.World.At(next.Position); covering == 0 {
					return s.hang(next, link, selected)
				}
			}
		}
		return cmp.Or(err, errors.New("there is no room beside it"))
	}}
}
