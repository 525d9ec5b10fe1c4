package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Preload guesses the loads of a pile whose springs are already compressed, as
// a saved one's are, so that it does not sag and ring.
func (s *Solver) Preload() {
	s.crossingGroup().end = len(s.bodies)
	s.run(measureStage)
	s.propose()
	s.rebuildPairs() // the members are still at their anchors
	s.setMargins()
	s.findContacts(false)
	for i := range s.members {
		s.members[i].stop, s.motions[i] = 0, motion{velocity: s.bodies[i].velocity}
	}
	for c, info := range s.allContacts { // as yet all overlap is slack
		c.gap -= info.slack
	}
	s.guessLoads()
	if s.restsOnFriction() {
		s.findEquilibrium(quickSearch)
	}
}

// guessLoads makes each load its overlap times the stiffness at which the
// members that touch scenery carry the weight of the rest.
func (s *Solver) guessLoads() {
	grounded := make([]bool, len(s.bodies))
	fixed, _ := s.contactsOf(s.sceneryGroup())
	for k := range fixed {
		grounded[fixed[k].a] = grounded[fixed[k].a] || fixed[k].normal.Y*s.Gravity < 0
	}
	compression := func(c *contact, info *contactInfo) float64 {
		return min(positive(-c.gap), float64(worstOverlap*info.size/2))
	}
	var weight, lift float64
	for i := range s.bodies {
		if !grounded[i] {
			weight += s.Gravity / s.bodies[i].inverseMass
		}
	}
	for c, info := range s.memberContacts {
		up := -compression(c, info) * c.normal.Y * c.shareA / s.bodies[c.a].inverseMass
		if grounded[c.b] && !grounded[c.a] {
			lift += up
		} else if grounded[c.a] && !grounded[c.b] {
			lift -= up
		}
	}
	if weight*lift <= 0 {
		return
	}
	// Springs that are stiffer than needed keep the same force, and take the rest as slack.
	stiffness := weight / lift
	s.stepControl.byLoad = max(springPhase/math.Sqrt(stiffness)/preloadCaution, leastPreloadShare*s.plan.substep)
	for c, info := range s.memberContacts {
		p := &s.pairs[info.pair]
		p.load, p.stiffness = compression(c, info)*stiffness, stiffness
		p.slack = positive(-c.gap) - compression(c, info)
	}
}

// The guess is rough, so the first substeps are this many times shorter than it
// calls for, but no less than leastPreloadShare of the longest.
const preloadCaution, leastPreloadShare = 4, 1e-3

// ResumeSleep has a pile that was saved asleep go back to sleep with the next
// plan, before the guessed loads can stir it. It trusts an island whose members
// are all quite still, and are kept so.
func (s *Solver) ResumeSleep() {
	if s.restsOnFriction() {
		s.trustHeld()
	} else {
		s.trustBraced()
	}
	s.unchecked.steps, s.unchecked.time = checkEvery*checkEvery, math.SmallestNonzeroFloat64
}

// trustBraced trusts the members that stand on something, and are braced against every push.
func (s *Solver) trustBraced() {
	type sides struct{ pushed, braced [6]bool } // toward each end of each axis
	all := make([]sides, len(s.motions))        // the last few stand for scenery
	note := func(i int32, normal geom.Vec, presses bool) {
		for axis, along := range geom.Axes(normal) {
			side := 2*axis + int(math.Float64bits(along)>>63)
			all[i].pushed[side] = all[i].pushed[side] || presses && math.Abs(along) > leastTilt
			all[i].braced[side^1] = all[i].braced[side^1] || along != 0
		}
	}
	for c, info := range s.allContacts {
		if c.gap < nearGap*info.size {
			presses := c.gap < -s.plan.freeUntil*info.size
			note(c.a, c.normal, presses)
			note(c.b, c.normal.Scale(-1), presses)
		}
	}
	for i := range s.members {
		if down := 2 + math.Float64bits(s.Gravity)>>63; s.Gravity != 0 {
			all[i].pushed[down], all[i].braced[down^1] = true, true
		}
		isBraced := s.bodies[i].velocity == geom.Vec{}
		for side, pushed := range all[i].pushed {
			isBraced = isBraced && (!pushed || all[i].braced[side])
		}
		if isBraced {
			s.members[i].sleepTime = geom.Never
		}
	}
}

// leastTilt is the share of a push, along an axis, that needs no brace.
const leastTilt = 0.05
