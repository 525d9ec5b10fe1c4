package exact

import "example.com/carom/sim/internal/model"

// AddLink joins two balls, or a ball and a point, at the time that Advance has reached. It returns the link's handle.
func (s *Solver) AddLink(l model.Link) (handle int32) {
	handle = s.links.Add(l)
	s.relink(&l)
	return handle
}

// RemoveLink takes one out. A ball's must be taken out before the ball is.
func (s *Solver) RemoveLink(handle int32) {
	l := *s.links.At(handle)
	s.links.Remove(handle)
	s.relink(&l)
}

// relink has the ends of a link that has come or gone find their forces afresh.
func (s *Solver) relink(l *model.Link) {
	s.beginEdit()
	for _, id := range [2]int32{l.A, l.B} {
		if id == model.Fixed {
			continue
		}
		switch i := s.slotOf[id]; s.records[i].mode {
		case stepping:
			s.cut(s.pileKeeper.startStepping(s.linkedTo([]int32{i}, i)...))
		case asleep:
			s.pileKeeper.disturb(i)
		default:
			s.islandKeeper.dissolve(i)
			s.predictor.predict(i, none)
		}
	}
}
