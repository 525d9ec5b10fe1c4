package edit

import (
	"errors"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

// Source is a source as an [Element].
type Source struct{ sim.Source }

// Centre implements Element.
func (s *Source) Centre() sim.Vec { return s.Ball.Position }

// Pivot implements Element.
func (s *Source) Pivot() sim.Vec { return s.Ball.Position }

// CannotRotate implements Element.
func (s *Source) CannotRotate() error {
	if flat(s.Ball.Velocity) == (sim.Vec{}) {
		return errors.New("a source with no speed has no angle")
	}
	return nil
}

func (s *Source) moveTo(centre sim.Vec, box *sim.State) {
	s.Ball.Position = box.Wrap(withinWalls(centre, s.Ball.Radius, box))
}

func (s *Source) reshape(factor, degrees float64, box *sim.State) error {
	s.Ball.Radius, s.Ball.Velocity = s.Ball.Radius*factor, s.Ball.Velocity.Rotate(degrees)
	s.moveTo(s.Centre(), box)
	return nil
}

func (s *Source) add(stage *Stage) (sim.ID, error) {
	return stage.addPart(sim.KindSource, func(w *sim.World) error { return w.SetSources(append(w.Sources(), s.Source)) })
}

func (s *Source) store(stage *Stage, id sim.ID) error {
	index := stage.World.Index(id.Kind, id.Number)
	return stage.World.SetSources(slices.Replace(stage.World.Sources(), index, index+1, s.Source))
}

type sourceEditor struct{}

func (sourceEditor) inWorld(w *sim.World, id sim.ID) Element {
	return &Source{w.Sources()[w.Index(id.Kind, id.Number)]}
}

func (sourceEditor) inSnapshot(s *sim.Snapshot, index int) Element { return &Source{s.Sources[index]} }

func (sourceEditor) templates() []Template { return []Template{partTemplate("Source", newSource)} }

func (sourceEditor) stretch(state *sim.State, from sim.Vec) {
	for i := range state.Sources {
		b := &state.Sources[i].Ball
		b.Position = Inside(stretchedPlace(b.Position, from, state.Arena), b.Radius, state.Arena)
	}
}

func (sourceEditor) keepInside(state *sim.State, from sim.Vec) {
	for i := range state.Sources {
		b := &state.Sources[i].Ball
		carry(b, from, state)
		b.Position = state.Wrap(b.Position)
	}
}

// newSource points down, and lets go balls like the scene's own, far enough apart that none is held back.
func newSource(s *Stage, unit float64) Element {
	b := sim.Ball{Radius: unit / 2.5 * s.sliders.size}
	if models := s.Initial.models; len(models) > 0 {
		b = sim.Ball{Radius: models[0].Radius * s.sliders.size, Mass: models[0].Mass, Inertia: models[0].Inertia, Surface: models[0].Surface}
	}
	tempo := s.Initial.UsualTempo()
	b.Velocity.Y = printable.Round(max(4*unit, 10*b.Radius)*s.sliders.speed/tempo, 2)
	return &Source{sim.Source{Ball: b, Rate: printable.Round(3/tempo, 2), Spread: 20}}
}
