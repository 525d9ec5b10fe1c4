package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
)

func (s *pileKeeper) putToSleep(island *stepped.Island) {
	at := slices.Index(s.sleeping, nil)
	if at < 0 {
		at, s.sleeping = len(s.sleeping), append(s.sleeping, nil)
	}
	s.sleeping[at], s.sleepers = island, s.sleepers+len(island.Poses)
	s.launcher.restingImpulse.set(s.now, max(0, s.launcher.restingImpulse.rate+island.WallForce))
	for _, pose := range island.Poses {
		i := s.stopStepping(pose, asleep)
		s.records[i].island = int32(at)
	}
}

// disturb has a sleeper's island wake at the next call of wakeDisturbed.
func (s *pileKeeper) disturb(i int32) {
	if island := s.records[i].island; !slices.Contains(s.disturbed, island) {
		s.disturbed = append(s.disturbed, island)
	}
}

func (s *pileKeeper) wakeDisturbed() {
	for _, at := range s.disturbed {
		if s.sleeping[at] != nil && !s.wakeFew(at) {
			s.takeIn(s.wake(at))
		}
	}
	s.disturbed = s.disturbed[:0]
}

// sleepersOf lists the bodies of an island that no edit has taken from it.
func (s *pileKeeper) sleepersOf(at int32) (bodies []int32) {
	for _, pose := range s.sleeping[at].Poses {
		if s.isAsleepIn(pose.ID, at) {
			bodies = append(bodies, s.slotOf[pose.ID])
		}
	}
	return bodies
}

// endSleep takes an island off the list.
func (s *pileKeeper) endSleep(at int32) {
	island := s.sleeping[at]
	s.sleeping[at], s.sleepers = nil, s.sleepers-len(island.Poses)
	s.launcher.restingImpulse.set(s.now, max(0, s.launcher.restingImpulse.rate-island.WallForce))
}

// wakeFew lets the bodies of a sleeping island fly, if they are few, and reports whether it did.
func (s *pileKeeper) wakeFew(at int32) bool {
	bodies := s.sleepersOf(at)
	if len(bodies) > 0 && len(s.sleeping[at].Poses) > model.FewBodies {
		return false
	}
	s.endSleep(at)
	for _, i := range bodies {
		s.launcher.launch(i, geom.Vec{})
		s.records[i].mode = flying
	}
	for _, i := range bodies {
		s.predictor.predict(i, none)
	}
	return true
}

// wake makes a pile of a sleeping island.
func (s *pileKeeper) wake(at int32) *pile {
	p, earlier := s.newPile(), len(s.newcomers)
	for _, i := range s.sleepersOf(at) {
		s.handOver(i, p)
	}
	s.newcomers = s.newcomers[:earlier] // they are not new to this pile
	p.Wake(s.sleeping[at])
	s.endSleep(at)
	return p
}
