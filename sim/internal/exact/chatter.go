package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// This file decides when collisions have become lasting contact. Lengths are
// shares of the smaller size, and speeds of √(size·g).
const (
	// A streak is a run of collisions that each closed a gap under streakGap.
	// Nothing is lasting before it is leastStreak long.
	streakGap, leastStreak = 1e-3, 12

	// A few bodies are followed through patience/(1 − restitution) collisions,
	// by when they have either parted or collapsed to touching.
	patience = 100

	// A crowd is this many bodies, joined by gaps under crowdGap. It gets no such patience.
	crowd, crowdGap = 24, 0.05

	// slowSpeed is the closing speed below which a collision is chatter.
	slowSpeed = 0.05

	// grazingSlope bounds the angle at which a body that hops off the end of a curve
	// meets what carries on from it, in radians. That is about √(2·Hop).
	grazingSlope = 3e-3

	// A body is cornered when it chatters within this gap of two surfaces, slower than corneredSpeed.
	corneredGap, corneredSpeed = 1e-5, 0.01
)

// chatter is the budget for bodies that lean on curves, or elastically on each
// other. Events follow them best, so they keep them while they are few.
type chatter struct {
	size         float64 // typical; a period is √(size/g)
	since        float64
	spent, limit int // units of work in this period
}

func newChatter(setup *model.Setup) chatter {
	return chatter{size: setup.TypicalSize(), limit: 10_000 + 2*len(setup.Bodies)}
}

func (s *Solver) spendOnChatter(work int, pressing float64) {
	c := &s.chatter
	if elapsed := s.now - c.since; elapsed*elapsed*max(math.Abs(s.Gravity), pressing) > c.size {
		c.since, c.spent = s.now, 0
	}
	c.spent += work
}

// hit is a contact that is closing.
type hit struct {
	contact
	model.Material
	closing     float64
	size        float64
	centripetal float64 // see model.Manifold
	streak      int32   // the shorter of its bodies'
	isSlow      bool    // gravity's chatter, if it goes on

	// A hop is a bounce too low to matter, of a body that gravity presses on a
	// curve or on another body. It is elastic, and is not counted.
	isHop bool

	// A landing is the graze with which a body that has hopped off a curve meets the scenery.
	isLanding bool

	isQuiet bool // it is not counted or reported
}

// gapClosed is about the gap that a hit has closed since one of its bodies was last launched.
func (s *Solver) gapClosed(h *hit, i int32) float64 {
	return h.closing * (s.now - s.particles[i].since)
}

// classify tells a hop and a slow hit from a true collision.
func (s *Solver) classify(h *hit, centripetal float64) {
	c, closing := &h.contact, max(h.closing, 0)
	h.size, h.centripetal = s.shapeOf(c.a).Size(), centripetal
	pressing := centripetal - s.accelerationOf(c.a).Dot(c.normal)
	if c.b != model.Fixed {
		h.size, pressing = min(h.size, s.shapeOf(c.b).Size()), pressing+s.accelerationOf(c.b).Dot(c.normal)
	}
	pressing = max(pressing, float64(s.Table.Friction*s.Table.Gravity)) // cloth presses by fits and starts
	h.isHop = closing*closing < 2*lastBounce*h.size*pressing
	h.isLanding = c.b == model.Fixed && s.Gravity != 0 && s.HasCompounds() && closing < grazingSlope*s.velocityOf(c.a).Len()
	h.isSlow = s.isAtChatterSpeed(h)
	if c.b == model.Fixed || s.isSupported(c.a) && s.isSupported(c.b) {
		h.isSlow = h.isHop // bounces on scenery, and hits along the floor, are always followed
	}
	if s.HasHeat && s.canLift(c) && s.isThermal(c) { // it leaves at a speed that owes nothing to this one
		h.isHop, h.isLanding, h.isSlow, h.Restitution = false, false, false, 1
	}
}

// isQuiet reports whether a hit is no collision, but a hop, a landing, or
// the slow chatter of elastic bodies that lean on each other.
func (s *Solver) isQuiet(h *hit) bool {
	if h.isHop || h.isLanding {
		return true
	}
	if s.Gravity == 0 || h.Restitution < 1 || s.isSupported(h.a) && s.isSupported(h.b) {
		return false
	}
	return s.isAtChatterSpeed(h) && s.records[h.a].streak >= leastStreak && s.gapClosed(h, h.a) <= streakGap*h.size
}

func (s *Solver) isAtChatterSpeed(h *hit) bool {
	closing := max(h.closing, 0)
	return closing*closing < slowSpeed*slowSpeed*h.size*math.Abs(s.Gravity)
}

// countChatter counts a hit in its bodies' streaks, and reports whether the
// stepped solver should take them from here.
func (s *Solver) countChatter(h *hit) (isLasting bool) {
	if h.Restitution == 1 && !h.isSlow {
		return false
	}
	streak := s.extendStreak(h.a, h)
	if h.b != model.Fixed {
		streak = min(streak, s.extendStreak(h.b, h))
	}
	h.streak = streak
	if streak < leastStreak {
		return false
	}
	if h.isSlow {
		s.spendOnChatter(1, h.centripetal)
	}
	switch {
	case h.isSlow && s.chatter.spent > s.chatter.limit:
		return true
	case s.IsElastic():
		return false
	case h.b == model.Fixed:
		return h.isHop && s.isCornered(h)
	case h.isHop || float64(streak)*(1-h.Restitution) > patience:
		return true
	}
	if streak%leastStreak != 0 || s.HasTable() {
		return false
	}
	group := s.crowdAround(h.contact)
	return len(group) >= crowd
}

// countClusterChatter is countChatter for what a hit has turned out to involve.
func (s *Solver) countClusterChatter(first *hit) (isLasting bool) {
	bodies := len(s.cluster.nodes) - 1
	if first.isSlow {
		s.spendOnChatter(len(s.cluster.constraints), first.centripetal)
	}
	if first.b == model.Fixed && bodies > 1 && s.cluster.restitution < 1 { // it passes on to a body, and counts as such a hit
		s.records[first.a].streak++
		first.streak = s.records[first.a].streak
	}
	return bodies > crowd && (first.isHop || first.streak >= leastStreak) || float64(first.streak)*(1-s.cluster.restitution) > patience
}

func (s *Solver) extendStreak(i int32, h *hit) int32 {
	switch a := &s.records[i]; {
	case s.gapClosed(h, i) > streakGap*h.size:
		a.streak = 0
	case h.b != model.Fixed && a.streak < math.MaxInt32/2 || h.isHop && a.streak < leastStreak:
		a.streak++
	}
	return s.records[i].streak
}

// isCornered reports whether a body has come to rest between two surfaces, or on a curve where friction may hold it.
func (s *Solver) isCornered(h *hit) bool {
	p, v := s.stateOf(h.a)
	kinematic, _ := s.kinematicOf(&h.contact)
	isSlow := func(v geom.Vec) bool { return s.isCornerSlow(v, h.size) }
	isCarried := isSlow(geom.Flat(v).Sub(kinematic.velocity))
	isPassed := isSlow(geom.Flat(v)) && isSlow(h.normal.Scale(kinematic.velocity.Dot(h.normal))) // a roller's surface only goes by
	if !isCarried && !isPassed {
		return false
	}
	shape, slope := s.shapeOf(h.a), 2*h.RollingFriction
	if shape.IsBlock() {
		slope = h.Friction
	}
	if isCarried && math.Abs(h.normal.X) < slope*math.Abs(h.normal.Y) {
		return true
	}
	margin := float64(corneredGap*h.size) + s.Rounding()
	s.fixtures = s.Near(s.fixtures[:0], shape, p, margin)
	return slices.ContainsFunc(s.fixtures, func(f model.Fixture) bool {
		normal, gap := s.Gap(shape, p, f)
		return gap <= margin && normal.X*h.normal.X <= 0 && normal.Z == 0 && normal != h.normal
	})
}

func (s *Solver) isCornerSlow(v geom.Vec, size float64) bool {
	return v.Dot(v) <= corneredSpeed*corneredSpeed*size*math.Abs(s.Gravity)
}

// crowdAround lists a contact's bodies and the flying ones that nearly touch
// them, and so on, until it has a crowd.
func (s *Solver) crowdAround(c contact) []int32 {
	group := s.group[:0]
	group = append(group, c.a)
	if c.b != model.Fixed {
		group = append(group, c.b)
	}
	for at := 0; at < len(group) && len(group) < crowd; at++ {
		i := group[at]
		for _, j := range s.neighbours(i, s.grid.levels[s.records[i].level].around) {
			if s.records[j].mode != flying || slices.Contains(group, j) {
				continue
			}
			if _, gap := s.contactOf(i, j, 0); gap < crowdGap*min(s.shapeOf(i).Size(), s.shapeOf(j).Size()) {
				group = append(group, j)
			}
		}
	}
	s.group = group
	s.log.Spend(len(group))
	return group
}
