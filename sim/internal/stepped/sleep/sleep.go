package sleep

import (
	"math"
	"unsafe"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
)

const (
	// An island sleeps when no member has drifted faster than sleepSpeed, in
	// units of √(size·g), for sleepDelay, in units of √(size/g).
	sleepSpeed, sleepDelay = 0.004, 3

	// It stays awake if its speed has grown this many times, to over creepShare of that: it is toppling.
	topplingGrowth = 3

	// Friction stops what it can hold outright. So a member that it acts on, and that drifts at
	// over creepShare of the limit, may be giving way. Its island takes creepDelay times as long.
	creepShare, creepDelay = 0.1, 4

	// stillness, in sizes, is a movement that is only rounding.
	stillness = 1e-9
)

// Island is a group of members that sleep. It never changes, so clones share it.
type Island struct {
	Poses     []member.Pose
	WallForce float64

	pairs     []neighbour.Pair     // A and B count within Poses
	tractions []neighbour.Traction // of each pair, unless the world is plain
	substep   float64
}

// BytesEach is about what an island takes for each of its bodies.
func BytesEach(hasSpin bool) int {
	bytes := unsafe.Sizeof(member.Pose{}) + 4*unsafe.Sizeof(neighbour.Pair{})
	if hasSpin {
		bytes += 4 * unsafe.Sizeof(neighbour.Traction{})
	}
	return int(bytes)
}

// Wake restores the island's contacts, once those of its bodies that still belong to it have been
// added to the store. It returns the substep that their loads call for.
func (is *Island) Wake(store *member.Store, list *neighbour.List) (substep float64) {
	for k, p := range is.pairs {
		if !store.Has(is.Poses[p.A].ID) || p.B >= 0 && !store.Has(is.Poses[p.B].ID) {
			continue
		}
		var held neighbour.Traction
		if is.tractions != nil {
			held = is.tractions[k]
		}
		p.A = store.IndexOf(is.Poses[p.A].ID)
		if p.B >= 0 {
			p.B = store.IndexOf(is.Poses[p.B].ID)
		}
		list.Restore(p, held)
	}
	return is.substep
}

// addSleepTime adds a time to how long the island has been still, and reports whether that is long enough.
func (is *island) addSleepTime(time, g float64) (maySleep bool) {
	moved := is.moved
	speed := moved / time
	if g == 0 {
		return moved <= stillness*is.size && is.unrest == 0 && !is.touchesDrive
	}
	limit := sleepSpeed * math.Sqrt(is.size*g)
	if is.crept > creepShare*limit*time {
		time /= creepDelay
	}
	switch {
	case is.touchesDrive || speed > limit || is.unrest > 0.01*is.weight*is.size:
		is.sleepTime = 0
	case is.sleepTime == 0 || speed > topplingGrowth*is.slowest && speed > creepShare*limit:
		is.sleepTime, is.slowest = time, speed
	default:
		is.sleepTime, is.slowest = is.sleepTime+time, min(is.slowest, speed)
	}
	return is.sleepTime >= sleepDelay*math.Sqrt(is.size/g) && is.sleepTime > time
}

// putToSleep moves members and their contacts into their islands.
func (s *Sorter) putToSleep(out *Outcome) {
	placeOf := buffer.Sized(s.placeOf, len(s.store.Bodies))
	s.placeOf = placeOf
	for i := range s.store.Members {
		is := &s.islands[s.roots[i]]
		if is.asleep == nil {
			continue
		}
		pose := member.Pose{ID: s.store.Members[i].ID, Position: s.store.Bodies[i].Position, Spin: s.sleepingSpin(i)}
		placeOf[i], is.asleep.Poses = int32(len(is.asleep.Poses)), append(is.asleep.Poses, pose)
		is.asleep.WallForce += s.withdraw(int32(i), out)
	}
	for k, p := range s.list.Pairs {
		asleep := s.islands[s.roots[p.A]].asleep
		if asleep == nil || p.Load == 0 || p.B >= 0 && s.roots[p.B] != s.roots[p.A] {
			continue
		}
		p.A = placeOf[p.A]
		if p.B >= 0 {
			p.B = placeOf[p.B]
		}
		asleep.pairs = append(asleep.pairs, p)
		if s.store.HasSpin {
			asleep.tractions = append(asleep.tractions, s.list.Tractions[k])
		}
	}
}
