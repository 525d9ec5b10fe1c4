package sleep

import (
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/contact"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
)

const (
	// checkEvery is the number of steps between looks at the islands. A large pile that
	// is taking short steps gets the square of it.
	checkEvery = 5

	// An island of more members than this is not released while they overlap,
	// since one hit on it would be a hit on them all.
	smallIsland = 64

	// A few members that touch no others are released, to go on by constraints, once
	// the islands have been looked at this many times. They may have come here for costing too much.
	leastChecks = 20

	// Members that hang in chains may go with those few, up to this many in all.
	mostReleased = 256
)

// island is the sums that tell whether some members that touch are free, or at rest.
type island struct {
	members             int
	hanging, rigidLinks int // members that only links act on; rods and strings
	bearing, overlaps   bool
	hasNewcomer         bool    // a member has had fewer than leastChecks
	touchesDrive        bool    // a surface that moves is touching it
	moved               float64 // the most since the last look
	crept               float64 // the same, of members that friction acts on
	size                float64 // the largest
	sleepTime, slowest  float64 // see member.Record
	weight, unrest      float64 // m·|g|, and the kinetic energy
	asleep              *Island
}

// findIslands numbers the sets of members that near contacts and links join, and clears their sums.
func (s *Sorter) findIslands() {
	s.roots = buffer.Sized(s.roots, len(s.store.Bodies))
	s.list.Run(s.stages.join)
	s.links.Unite(s.roots)
	s.islands = buffer.Sized(s.islands, s.roots.Number())
	clear(s.islands)
}

func (s *Sorter) joinIslands(g *neighbour.Group) {
	s.roots.Separate(g.First, g.End)
	contacts, infos := s.contacts.Of(g)
	for k := range contacts {
		if c, info := &contacts[k], &infos[k]; min(c.Gap, info.Gap) < contact.NearGap*info.Size {
			s.roots.Unite(c.A, c.B)
		}
	}
}

// checkIslands puts still islands to sleep, and has the members of free ones leave.
func (s *Sorter) checkIslands(seconds float64, out *Outcome) {
	s.findIslands()
	s.sumRest()
	s.countHanging()
	if s.store.HasSpin {
		s.sumSpinUnrest(seconds)
	}
	for k := range s.islands {
		is := &s.islands[k]
		if is.members == 0 || is.isFree() {
			continue
		}
		maySleep := is.addSleepTime(seconds, s.laws.TotalGravity())
		if maySleep {
			is.asleep = &Island{Poses: make([]member.Pose, 0, is.members), substep: s.plan.Substep}
			out.Asleep = append(out.Asleep, is.asleep)
		}
	}
	for i := range s.store.Members {
		m, is := &s.store.Members[i], &s.islands[s.roots[i]]
		m.Bearing, m.CheckedAt, m.SleepTime, m.Slowest = false, s.store.Bodies[i].Position, is.sleepTime, is.slowest
		m.Checks = min(m.Checks+1, leastChecks)
		if is.isFree() {
			s.leaving = append(s.leaving, int32(i))
		}
	}
	if len(out.Asleep) > 0 {
		s.putToSleep(out)
	}
}

func (s *Sorter) sumRest() {
	for i := range s.store.Members {
		m, b, is := &s.store.Members[i], &s.store.Bodies[i], &s.islands[s.roots[i]]
		if m.Gone {
			continue
		}
		is.members++
		if is.members == 1 {
			is.sleepTime, is.slowest = m.SleepTime, m.Slowest
		}
		moved := b.Position.Sub(m.CheckedAt).Len()
		is.moved, is.size = max(is.moved, moved), max(is.size, m.Size)
		_, touchesDrive := s.contacts.WorkOn(i)
		is.touchesDrive = is.touchesDrive || touchesDrive
		is.bearing, is.sleepTime, is.slowest = is.bearing || m.Bearing, min(is.sleepTime, m.SleepTime), max(is.slowest, m.Slowest)
		is.hasNewcomer = is.hasNewcomer || m.Checks < leastChecks
		is.weight += s.laws.TotalGravity() / b.InverseMass
		is.unrest += b.Velocity.Dot(b.Velocity) / (2 * b.InverseMass)
	}
	for c, info := range s.contacts.AmongMembers {
		if info.Slack-info.Gap > geom.Seam*info.Size {
			s.islands[s.roots[c.A]].overlaps = true
		}
	}
}

// countHanging adds the links to the islands' sums.
func (s *Sorter) countHanging() {
	if s.links.Len() == 0 {
		return
	}
	s.hangs = buffer.Sized(s.hangs, len(s.store.Motions))
	clear(s.hangs)
	for l := range s.links.Each {
		s.hangs[l.A], s.hangs[l.B] = true, true
		if l.IsRigid {
			s.islands[s.roots[l.A]].rigidLinks++
		}
	}
	for c := range s.contacts.Each {
		if c.Impulse > 0 {
			s.hangs[c.A], s.hangs[c.B] = false, false
		}
	}
	for i := range s.store.Members {
		if s.hangs[i] {
			s.islands[s.roots[i]].hanging++
		}
	}
}

func (is *island) isFree() bool {
	return !is.bearing && (is.members <= smallIsland || !is.overlaps) ||
		is.members-is.hanging <= model.FewBodies && is.members <= mostReleased && is.rigidLinks <= is.members+model.FewBodies && !is.hasNewcomer
}
