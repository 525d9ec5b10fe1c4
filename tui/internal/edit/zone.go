package edit

import (
	"errors"
	"slices"

	"example.com/carom/sim"
)

// Zone is a zone as an [Element].
type Zone struct{ sim.Zone }

// Centre implements Element.
func (z *Zone) Centre() sim.Vec { return z.Position.Add(sim.Vec{X: z.Width / 2, Y: z.Height / 2}) }

// Pivot implements Element.
func (z *Zone) Pivot() sim.Vec { return z.Centre() }

// CannotRotate implements Element.
func (*Zone) CannotRotate() error { return errors.New("a zone cannot be turned") }

// SetSize makes it a box or a circle, with the same centre.
func (z *Zone) SetSize(width, height, radius float64) {
	centre := z.Centre()
	z.Width, z.Height, z.Radius = width, height, radius
	z.Position = z.Position.Add(centre.Sub(z.Centre()))
}

func (z *Zone) moveTo(centre sim.Vec, box *sim.State) {
	z.Position = z.Position.Add(flat(stepWithin(z.Centre(), box.Wrap(centre), box)))
}

func (z *Zone) reshape(factor, _ float64, _ *sim.State) error {
	z.SetSize(z.Width*factor, z.Height*factor, z.Radius*factor)
	return nil
}

func (z *Zone) add(s *Stage) (sim.ID, error) {
	return s.addPart(sim.KindZone, func(w *sim.World) error { return w.SetZones(append(w.Zones(), z.Zone)) })
}

func (z *Zone) store(s *Stage, id sim.ID) error {
	index := s.World.Index(id.Kind, id.Number)
	return s.World.SetZones(slices.Replace(s.World.Zones(), index, index+1, z.Zone))
}

type zoneEditor struct{}

func (zoneEditor) inWorld(w *sim.World, id sim.ID) Element {
	return &Zone{w.Zones()[w.Index(id.Kind, id.Number)]}
}

func (zoneEditor) inSnapshot(s *sim.Snapshot, index int) Element { return &Zone{s.Zones[index]} }

func (zoneEditor) templates() []Template {
	return []Template{
		partTemplate("Zone", func(_ *Stage, unit float64) Element { return &Zone{sim.Zone{Width: 5 * unit, Height: 4 * unit}} }),
		partTemplate("Drain", func(_ *Stage, unit float64) Element { return &Zone{sim.Zone{Radius: 1.5 * unit, Drain: true}} }),
	}
}

func (zoneEditor) stretch(state *sim.State, from sim.Vec) {
	for i := range state.Zones {
		z := &state.Zones[i]
		stretchBox(&z.Position, &z.Width, &z.Height, from, state.Arena)
	}
}

func (zoneEditor) keepInside(*sim.State, sim.Vec) {} // a zone may lie outside
