package edit

import (
	"errors"
	"fmt"
	"math"

	"example.com/carom/sim"
)

// ErrNothingSelected is the error of an edit of the selection.
var ErrNothingSelected = errors.New("nothing is selected: click it, or press n for a ball or e for an object")

// onSelected is an edit of the selected thing, if it is an E.
func onSelected[E Element](name string, mutate func(e E, s *Stage, times int) error) Edit {
	return Edit{Name: name, Apply: func(s *Stage, selected *sim.ID, times int) error {
		return change(s, *selected, func(e E) error { return mutate(e, s, times) })
	}}
}

// Change changes the selected thing, if it is an E.
func Change[E Element](name string, mutate func(E) error) Edit {
	return onSelected(name, func(e E, _ *Stage, _ int) error { return mutate(e) })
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
	return onSelected("move", func(e Element, s *Stage, times int) error {
		e.moveTo(place(e.Centre(), times), s.box())
		return nil
	})
}

// Reshape scales the selected part by a factor, and turns it clockwise by some degrees.
func Reshape(factor, degrees float64) Edit {
	e := onSelected("reshape", func(e Element, s *Stage, times int) error {
		if err := e.CannotRotate(); err != nil && degrees != 0 {
			return err
		}
		return e.reshape(math.Pow(factor, float64(times)), degrees*float64(times), s.box())
	})
	e.Key, e.Repeats = fmt.Sprint("reshape ", factor, degrees), Summed
	return e
}

// Delete removes the selected thing.
func Delete() Edit {
	return Edit{Name: "delete", Apply: func(s *Stage, selected *sim.ID, _ int) error {
		if !s.World.Has(*selected) {
			return ErrNothingSelected
		}
		return s.remove(*selected)
	}}
}

func (s *Stage) remove(id sim.ID) error {
	err := s.World.Remove(id)
	if err == nil && id == s.Cue.Ball {
		s.Cue.Ball = sim.ID{}
	}
	return err
}
