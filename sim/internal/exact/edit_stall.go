package exact

import (
	"slices"

	"example.com/carom/sim/internal/model"
)

// Stall goes on from an event that a stall has broken off, with scenery in which some obstacles have stopped.
// The bodies at those, and their piles, lose the strain and the loads that the squeeze had built up.
func (s *Solver) Stall(scenery *model.Scenery, obstacles []int) {
	s.beginEdit()
	for _, is := range s.islands.each {
		if members := s.bodiesOf(nil, is); slices.ContainsFunc(members, func(i int32) bool { return s.isNextTo(i, obstacles) }) {
			s.islandKeeper.dissolve(members[0])
		} else { // a wedge would not find the same forces again
			is.Renumber(&s.Scenery, scenery)
		}
	}
	s.changeScenery(scenery)
	for i := range int32(len(s.particles)) {
		if s.records[i].mode == flying { // it may have been left adrift
			s.launcher.launch(i, s.velocityOf(i))
		}
	}
	squeezed := s.squeezedBy(obstacles)
	for k, id := range squeezed {
		s.Replace(id, s.Body(id))
		for handle := range s.links.Of(id) {
			*s.links.Load(handle) = model.LinkLoad{}
		}
		squeezed[k] = s.slotOf[id]
	}
	s.pileKeeper.startPiles(Pressed, squeezed)
	s.predictor.isStale = true
}

// squeezedBy returns, in order, the ids of the wakeful bodies that are next to some obstacles, and of the rest of their piles.
func (s *Solver) squeezedBy(obstacles []int) (ids []int32) {
	isListed := map[*pile]bool{}
	for i := range int32(len(s.particles)) {
		switch mode := s.records[i].mode; {
		case mode == flying && s.isNextTo(i, obstacles):
			ids = append(ids, s.records[i].id)
		case mode == stepping && !isListed[s.pileOf(i)] && s.isNextTo(i, obstacles):
			isListed[s.pileOf(i)] = true
			for id := range s.pileOf(i).Members {
				ids = append(ids, id)
			}
		}
	}
	slices.Sort(ids)
	return ids
}

func (s *Solver) isNextTo(i int32, obstacles []int) bool {
	p, _ := s.poseAt(i, s.now)
	shape := s.shapeOf(i)
	within := float64(model.BearingGap * shape.Size())
	s.fixtures = s.Near(s.fixtures[:0], shape, p, within)
	return slices.ContainsFunc(s.fixtures, func(f model.Fixture) bool {
		_, gap := s.Gap(shape, p, f)
		return gap <= within && !f.IsWall() && slices.Contains(obstacles, s.Owner(f))
	})
}
