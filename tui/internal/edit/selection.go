package edit

import (
	"errors"
	"fmt"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/entity"
)

// Selection is a ball or a part, by its lasting number. The zero value is nothing.
type Selection struct {
	Kind   sim.Kind
	Number int
}

// Ref returns where a selected thing is in the world's state now, or nothing if it has gone.
func (s *Stage) Ref(selected Selection) entity.Ref {
	if index := s.Index(selected); index >= 0 {
		return entity.Ref{Kind: selected.Kind, Index: index}
	}
	return entity.Ref{}
}

// ErrNothingSelected is the error of an edit of the selection.
var ErrNothingSelected = errors.New("nothing is selected: click it, or press n for a ball or e for a part")

// onSelected is an edit of the selected thing. Either function may be nil, if that kind will not do.
func onSelected(name string, ball func(b *sim.Ball, s *Stage, times int) error, part func(p *Part, s *Stage, times int) error) Edit {
	return Edit{Name: name, Apply: func(s *Stage, selected *Selection, times int) error {
		switch {
		case s.Index(*selected) < 0:
		case selected.Kind == sim.KindBall && ball != nil:
			return s.changeBall(selected.Number, func(b *sim.Ball) error { return ball(b, s, times) })
		case selected.Kind != sim.KindBall && part != nil:
			return s.changePart(*selected, func(p *Part) error { return part(p, s, times) })
		}
		return ErrNothingSelected
	}}
}

// Ball changes the selected ball.
func Ball(name string, change func(*sim.Ball) error) Edit {
	return onSelected(name, func(b *sim.Ball, _ *Stage, _ int) error { return change(b) }, nil)
}

// Change changes the selected part.
func Change(name string, change func(*Part) error) Edit {
	return onSelected(name, nil, func(p *Part, _ *Stage, _ int) error { return change(p) })
}

// MoveTo takes the selected thing's centre to a point, within the arena.
func MoveTo(to sim.Vec) Edit {
	e := move(func(sim.Vec, int) sim.Vec { return to })
	e.Repeats = Superseded
	return e
}

// MoveBy shifts the selected thing, within the arena.
func MoveBy(by sim.Vec) Edit {
	e := move(func(centre sim.Vec, times int) sim.Vec { return centre.Add(by.Scale(float64(times))) })
	e.Key, e.Repeats = fmt.Sprint("move by ", by), Summed
	return e
}

func move(place func(centre sim.Vec, times int) sim.Vec) Edit {
	return onSelected("move", func(b *sim.Ball, s *Stage, times int) error {
		b.Position = Inside(place(b.Position, times), b.Radius, s.arena())
		return nil
	}, func(p *Part, s *Stage, times int) error {
		p.moveTo(place(p.Centre(), times), s.arena())
		return nil
	})
}

// Reshape scales the selected part by a factor, and turns it clockwise by some degrees.
func Reshape(factor, degrees float64) Edit {
	e := onSelected("reshape", nil, func(p *Part, s *Stage, times int) error {
		if err := p.CannotRotate(); err != nil && degrees != 0 {
			return err
		}
		if factor != 1 {
			p.Scale(math.Pow(factor, float64(times)))
		}
		p.Rotate(degrees * float64(times))
		p.confine(s.arena())
		return nil
	})
	e.Key, e.Repeats = fmt.Sprint("reshape ", factor, degrees), Summed
	return e
}

// Delete removes the selected thing.
func Delete() Edit {
	return Edit{Name: "delete", Apply: func(s *Stage, selected *Selection, _ int) error {
		switch {
		case s.Index(*selected) < 0:
			return ErrNothingSelected
		case selected.Kind == sim.KindBall:
			return s.removeBall(selected.Number)
		}
		return s.removePart(*selected)
	}}
}
