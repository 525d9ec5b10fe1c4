package edit

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/entity"
)

// numbering gives sources, or zones, lasting numbers as a world gives its
// bodies. The list is replaced and never written to, so clones share it.
type numbering struct {
	numbers []int
	issued  int
}

func numberingOf(count int) numbering {
	n := numbering{make([]int, count), count}
	for i := range n.numbers {
		n.numbers[i] = i + 1
	}
	return n
}

// numbering is nil for a kind that the world numbers.
func (s *Stage) numbering(kind sim.Kind) *numbering {
	switch kind {
	case sim.KindSource:
		return &s.sources
	case sim.KindZone:
		return &s.zones
	}
	return nil
}

// Index is [sim.World.Index] for sources and zones too.
func (s *Stage) Index(selected Selection) int {
	if n := s.numbering(selected.Kind); n != nil {
		return slices.Index(n.numbers, selected.Number)
	}
	return s.World.Index(selected.Kind, selected.Number)
}

// At is the inverse of Index.
func (s *Stage) At(kind sim.Kind, index int) Selection {
	if n := s.numbering(kind); n != nil && index >= 0 && index < len(n.numbers) {
		return Selection{kind, n.numbers[index]}
	}
	return Selection{kind, s.World.Number(kind, index)}
}

// part returns one that is there.
func (s *Stage) part(selected Selection) Part {
	p := Part{Kind: selected.Kind, Time: s.World.Time()}
	switch selected.Kind {
	case sim.KindSource:
		p.Source = s.World.Sources()[s.Index(selected)]
	case sim.KindZone:
		p.Zone = s.World.Zones()[s.Index(selected)]
	default:
		p.Obstacle, _ = s.World.Obstacle(selected.Number)
	}
	return p
}

func (s *Stage) parts() (all []Part) {
	for _, o := range s.obstacles() {
		all = append(all, Part{Kind: sim.KindObstacle, Obstacle: o, Time: s.World.Time()})
	}
	for _, source := range s.World.Sources() {
		all = append(all, Part{Kind: sim.KindSource, Source: source})
	}
	for _, zone := range s.World.Zones() {
		all = append(all, Part{Kind: sim.KindZone, Zone: zone})
	}
	return all
}

func (s *Stage) obstacles() []sim.Obstacle {
	all := make([]sim.Obstacle, s.World.Count(sim.KindObstacle))
	for i := range all {
		all[i], _ = s.World.Obstacle(s.World.Number(sim.KindObstacle, i)) // it is there
	}
	return all
}

func (s *Stage) addPart(p *Part) (added Selection, err error) {
	if err := s.admit(p); err != nil {
		return added, err
	}
	switch p.Kind {
	case sim.KindSource:
		err = s.World.SetSources(append(s.World.Sources(), p.Source))
	case sim.KindZone:
		err = s.World.SetZones(append(s.World.Zones(), p.Zone))
	default:
		_, err = s.World.AddObstacle(p.Obstacle)
	}
	if err != nil {
		return added, err
	}
	if n := s.numbering(p.Kind); n != nil {
		*n = numbering{append(slices.Clip(n.numbers), n.issued+1), n.issued + 1}
	}
	s.Allocated += bytesOf(&p.Obstacle)
	return s.At(p.Kind, s.World.Count(p.Kind)-1), s.noteMoved(nil)
}

func (s *Stage) changePart(selected Selection, change func(*Part) error) error {
	p, index := s.part(selected), s.Index(selected)
	if err := change(&p); err != nil {
		return err
	}
	switch p.Kind {
	case sim.KindSource:
		return s.World.SetSources(slices.Replace(s.World.Sources(), index, index+1, p.Source))
	case sim.KindZone:
		return s.World.SetZones(slices.Replace(s.World.Zones(), index, index+1, p.Zone))
	}
	return s.noteMoved(s.World.SetObstacle(selected.Number, p.Obstacle))
}

func (s *Stage) removePart(selected Selection) (err error) {
	index := s.Index(selected)
	switch selected.Kind {
	case sim.KindSource:
		err = s.World.SetSources(slices.Delete(s.World.Sources(), index, index+1))
	case sim.KindZone:
		err = s.World.SetZones(slices.Delete(s.World.Zones(), index, index+1))
	default:
		err = s.World.RemoveObstacle(selected.Number)
	}
	if n := s.numbering(selected.Kind); n != nil && err == nil {
		n.numbers = slices.Delete(slices.Clone(n.numbers), index, index+1)
	}
	return err
}

// Walls changes their surface or their temperature.
func Walls(name string, change func(*Part) error) Edit {
	return Edit{Name: name, Apply: func(s *Stage, _ *Selection, _ int) error {
		return s.rewrite(func(state *sim.State) error {
			walls := PartOf(state, entity.Ref{})
			err := change(&walls)
			state.Walls, state.WallTemperature = walls.Obstacle.Surface, walls.Obstacle.Temperature
			return err
		})
	}}
}
