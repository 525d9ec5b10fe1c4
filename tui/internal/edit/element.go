package edit

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/kind"
)

// Element is a copy of one thing in a world, at one moment, which an edit changes and puts back.
type Element interface {
	// Centre is where its middle is now.
	Centre() sim.Vec

	// Pivot is the point that stays where it is when it is turned or scaled.
	Pivot() sim.Vec

	// CannotRotate says why turning it would do nothing, or is nil.
	CannotRotate() error

	// moveTo takes its centre to a point, or as near as the walls allow. A point beyond a seam is on the other side.
	moveTo(centre sim.Vec, box *sim.State)

	// reshape scales it by a factor, and turns it clockwise by some degrees.
	reshape(factor, degrees float64, box *sim.State) error

	// add puts it last in its list, and store in the place of the one with an ID.
	add(s *Stage) (sim.ID, error)
	store(s *Stage, id sim.ID) error
}

// editor is what edits know of one kind.
type editor interface {
	// These two return a thing that is there.
	inWorld(w *sim.World, id sim.ID) Element
	inSnapshot(s *sim.Snapshot, index int) Element

	// templates are what the Build tab offers.
	templates() []Template

	// stretch spreads them over a state's arena, which has taken the pane's shape.
	stretch(state *sim.State, from sim.Vec)

	// keepInside follows a change of a state's arena by hand.
	keepInside(state *sim.State, from sim.Vec)
}

var editors = kind.NewTable[editor](ballEditor{}, obstacleEditor{}, sourceEditor{}, zoneEditor{}, linkEditor{})

// ElementOf returns a thing in a snapshot, or nil if it is not there.
func ElementOf(s *sim.Snapshot, id sim.ID) Element {
	if index := s.Index(id); index >= 0 {
		return editors[id.Kind].inSnapshot(s, index)
	}
	return nil
}

// change reads a thing, and puts it back once it has been changed. It must be an E.
func change[E Element](s *Stage, id sim.ID, mutate func(E) error) error {
	if !s.World.Has(id) {
		return ErrNothingSelected
	}
	e, isE := editors[id.Kind].inWorld(s.World, id).(E)
	if !isE {
		return ErrNothingSelected
	}
	if err := mutate(e); err != nil {
		return err
	}
	return e.store(s, id)
}

func flat(v sim.Vec) sim.Vec { return sim.Vec{X: v.X, Y: v.Y} }
