package edit

import (
	"errors"

	"example.com/carom/sim"
)

// Link is a link as an [Element]. Its ends are lasting numbers.
type Link struct{ sim.Link }

// Centre implements Element.
func (l *Link) Centre() sim.Vec { return l.Anchor }

// Pivot implements Element.
func (l *Link) Pivot() sim.Vec { return l.Anchor }

// CannotRotate implements Element.
func (*Link) CannotRotate() error { return errors.New("a link cannot be turned") }

func (l *Link) moveTo(centre, arena sim.Vec) { l.Anchor = Inside(centre, 0, arena) }

func (l *Link) reshape(factor, _ float64, _ sim.Vec) error {
	l.Length *= factor
	return nil
}

func (l *Link) add(s *Stage) (sim.ID, error) {
	number, err := s.World.AddLink(l.Link)
	return sim.ID{Kind: sim.KindLink, Number: number}, err
}

func (l *Link) store(s *Stage, id sim.ID) error { return s.World.SetLink(id.Number, l.Link) }

type linkEditor struct{}

func (linkEditor) inWorld(w *sim.World, id sim.ID) Element {
	l, _ := w.Link(id.Number) // it is there
	return &Link{l}
}

func (linkEditor) inSnapshot(s *sim.Snapshot, index int) Element { return &Link{s.Links[index]} }
func (linkEditor) templates() []Template                         { return nil }
func (linkEditor) stretch(*sim.State, sim.Vec)                   {}
func (linkEditor) keepInside(*sim.State, sim.Vec)                {}
