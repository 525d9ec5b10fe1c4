package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file reads the bodies as of the time that Advance has reached.

// Pose returns where a body is and how it moves, at the time that Advance has reached.
func (s *Solver) Pose(id int32) (position, velocity geom.Vec) {
	return s.poseAt(s.slotOf[id], s.reached)
}

// Body is Pose with the body's shape and mass, and its centre in the box.
func (s *Solver) Body(id int32) model.Body {
	b := s.bodyAt(s.slotOf[id], s.reached)
	inside, laps := s.Period.Wrap(b.Position)
	b.Position, b.Laps = inside, b.Laps.Add(laps)
	return b
}

// Laps returns those that go with a body's Pose, which may lie a little past a seam. There must be one.
func (s *Solver) Laps(id int32) geom.Laps { return s.laps[id] }

// Spin returns a body's, at the time that Advance has reached.
func (s *Solver) Spin(id int32) geom.Vec {
	if s.traits == nil {
		return geom.Vec{}
	}
	return s.spinAt(s.slotOf[id], s.reached)
}

// IsInPile reports whether a body is being stepped, or sleeps.
func (s *Solver) IsInPile(id int32) bool { return s.isInPile(s.slotOf[id]) }

// Within appends the id of every body that may reach into a box.
func (s *Solver) Within(ids []int32, low, high geom.Vec) []int32 {
	return s.idsOf(s.grid.inBox(s.grid.inBox(ids, low, high, false), low, high, true), len(ids))
}

// Prefetch asks the cache for what Pose will need of some bodies. It overwrites the ids.
func (s *Solver) Prefetch(ids []int32) {
	if !canPrefetch || len(s.particles) < prefetchFrom {
		return
	}
	for k, id := range ids {
		ids[k] = s.slotOf[id]
	}
	prefetchAll(s.particles, ids)
	if s.regimes != nil {
		prefetchAll(s.regimes, ids)
	}
}

// Lasting returns how many bodies are being stepped, and how many sleep.
func (s *Solver) Lasting() (stepping, asleep int) { return s.piles.members, s.pileKeeper.sleepers }

// IsStill reports whether nothing moves, or will.
func (s *Solver) IsStill() bool {
	if s.piles.count > 0 || len(s.pileKeeper.disturbed) > 0 || s.islands.moving > 0 {
		return false
	}
	for i := range int32(len(s.particles)) {
		if a := &s.records[i]; a.mode == flying && s.links.Holds(a.id) {
			return false
		}
		moves := s.particles[i].velocity != geom.Vec{} || s.accelerationOf(i) != geom.Vec{} || s.regimes != nil && s.regimes[i].until < geom.Never
		if (moves || s.traits != nil && s.spinAt(i, s.reached) != geom.Vec{}) && s.records[i].mode != vacant {
			return false
		}
	}
	return true
}

// MayPress reports whether bodies can come to be pressed together.
func (s *Solver) MayPress() bool {
	return s.Gravity != 0 || !s.IsElastic() || s.HasCompounds() || s.links.Len() > 0
}

// UnloggedImpulse is what lasting contact has given the walls. The log holds only what hits have.
func (s *Solver) UnloggedImpulse() float64 {
	return s.islands.sumsAt(s.reached).WallImpulse + s.launcher.restingImpulse.sumAt(s.reached) + s.piles.sumsAt(s.reached).WallImpulse
}

// Supplied returns the energy that driven and hot obstacles have given, up to the time that Advance has reached.
func (s *Solver) Supplied() model.Supply {
	total := s.supplied
	total.Work += s.islands.sumsAt(s.reached).Work + s.launcher.surfaceWork.sumAt(s.reached) + s.piles.sumsAt(s.reached).Work
	return total
}

// Tallies returns each zone's, at the time that Advance has reached.
func (s *Solver) Tallies() []Tally {
	c := &s.zoneCounter
	tallies := slices.Clone(c.tallies)
	if c.zones == nil {
		return nil
	}
	for p := range s.piles.each {
		for id, radius := range p.Members {
			if at, _ := s.Pose(id); radius > 0 {
				c.count(tallies, c.observedAt[id], at)
			}
		}
	}
	return tallies
}

// LinksOf yields the handles of a body's links.
func (s *Solver) LinksOf(id int32) func(yield func(int32) bool) { return s.links.Of(id) }

// Tensions returns each link's by its handle, at the time that Advance has reached. It is below 0 in one that pushes.
func (s *Solver) Tensions() []float64 {
	tensions, areUnknown := s.knownTensions()
	if areUnknown { // an edit has just come, and no force has been found
		ahead := s.Clone(nil)
		ahead.Advance(math.Nextafter(s.origin+s.reached, geom.Never), &model.Log{Work: mostStreak})
		tensions, _ = ahead.knownTensions()
	}
	return tensions
}

func (s *Solver) knownTensions() (tensions []float64, areUnknown bool) {
	tensions = make([]float64, s.links.Handles())
	for handle, l := range s.links.All {
		switch i := s.slotOf[l.A]; {
		case l.Type == model.Spring:
			offset, velocity := s.spanAt(l, s.reached)
			along, distance := geom.Direction(offset)
			tensions[handle] = l.Pull(distance, velocity.Dot(along))
		case s.isInPile(i):
			tensions[handle] = s.links.Load(handle).Tension
		case !s.isInIsland(i):
			areUnknown = true
		}
	}
	var stepper island.Stepper
	scenery := s.Scenery
	scenery.Clock.Elapsed = s.reached
	for _, is := range s.islands.each {
		stepper.FindTensions(tensions, is, &scenery, &s.Laws)
	}
	return tensions, areUnknown
}
