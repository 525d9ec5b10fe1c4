package exact

import (
	"slices"

	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file decides when bodies that lose energy, or many that are linked, cost too much to follow, and must be stepped.
// A body's streak is the work that it has taken since it last flew across streakGap, less what smooth motion has earned.
// Lengths are shares of the smaller size, and work is in the units of a [model.Log].
const (
	streakGap = 1e-3

	// A crowd is this many bodies, joined by gaps under crowdGap. It is looked for once in leastStreak hits, and is stepped at once.
	crowd, crowdGap, leastStreak = 24, 0.05, 12

	// Up to model.FewBodies may have a streak of mostStreak. For more it falls with the square of their number.
	mostStreak = 200_000

	// The hits of one instant count for no more than this.
	mostEach = mostStreak / 8

	// An island earns this much in its Pace.
	earnedWork = 10_000

	// A pile lets go of linked bodies every few steps, so it forgives them only one part in this many of their streak.
	forgivenPart = 16

	// More linked bodies than a crowd have to keep time, even if they are elastic. They earn workASecond instead, which takes
	// most of a second to do. Their streak counts in units of largeUnit, so that it has room for a burst of hits.
	workASecond, largeUnit = 1_500_000, 4

	// But a scene with a short unit of time is played slowly. So they earn at least this share of the usual, which pays for a free swing.
	swingShare = 0.1
)

func isLargeLinked(bodies int, hasLinks bool) bool { return hasLinks && bodies > crowd }

// effortOf is what some work adds to a streak.
func effortOf(work int, isLarge bool) int {
	if isLarge {
		return work / largeUnit
	}
	return work
}

// earnedBy is what some seconds of an island's motion take off its members' streaks.
func earnedBy(is *island.Island, seconds float64) int32 {
	rate := earnedWork / is.Pace
	if isLargeLinked(len(is.Members), is.HasLinks()) {
		rate = max(workASecond, swingShare*rate) / largeUnit
	}
	return int32(min(rate*seconds, mostStreak))
}

// chatter keeps the bodies' streaks.
type chatter struct {
	*system
	group []int32 // holds nothing between calls
}

// countChatter counts a hit in its bodies' streaks, and reports whether the stepped solver should take them from here.
func (s *chatter) countChatter(h *hit) (isCrowded bool) {
	size := s.sizeOf(&h.contact)
	extend := func(i int32) int32 {
		if a := &s.records[i]; s.gapClosed(h, i) > streakGap*size {
			a.streak = 0
		} else if h.b != model.Fixed {
			a.streak = min(a.streak, mostStreak) + 1
		}
		return s.records[i].streak
	}
	h.streak = extend(h.a)
	if h.b == model.Fixed || h.Restitution == 1 {
		return false
	}
	h.streak = min(h.streak, extend(h.b))
	return h.streak > mostStreak || h.streak > 0 && h.streak%leastStreak == 0 && len(s.crowdAround(h.contact, crowdGap)) >= crowd
}

// addEffort gives bodies the longest of their streaks, plus some work. It reports whether that is more than they may have,
// if so many of them are in contact.
func (s *chatter) addEffort(bodies []int32, touching, work int) (isTooCostly bool) {
	streak := 0
	for _, i := range bodies {
		streak = max(streak, int(s.records[i].streak))
	}
	streak = max(0, min(streak+work, mostStreak+1))
	for _, i := range bodies {
		s.records[i].streak = int32(streak)
	}
	count := max(touching, model.FewBodies)
	return streak > mostStreak*model.FewBodies*model.FewBodies/count/count
}

// crowdAround lists a contact's bodies and the wakeful ones within some sizes of
// them, and so on, until it has a crowd.
func (s *chatter) crowdAround(c contact, within float64) []int32 {
	c = s.ordered(c)
	group := s.group[:0]
	group = append(group, c.a)
	if c.b != model.Fixed {
		group = append(group, c.b)
	}
	for at := 0; at < len(group) && len(group) < crowd; at++ {
		i, from := group[at], len(group)
		for _, j := range s.around(i, within) {
			if s.records[j].mode == asleep || slices.Contains(group, j) {
				continue
			}
			if _, gap := s.contactOf(i, j, 0); gap < within*min(s.shapeOf(i).Size(), s.shapeOf(j).Size()) {
				group = append(group, j)
			}
		}
		s.byID(group[from:])
	}
	s.group = group
	s.log.Spend(len(group))
	return group
}
