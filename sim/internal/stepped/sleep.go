package stepped

import (
	"math"
	"unsafe"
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
	Poses     []Pose
	WallForce float64

	pairs     []pair     // a and b count within Poses
	tractions []traction // of each pair, unless the world is plain
	substep   float64
}

// SleeperBytes is about what an island takes for each of its bodies.
func (s *Solver) SleeperBytes() int {
	bytes := unsafe.Sizeof(Pose{}) + 4*unsafe.Sizeof(pair{})
	if s.hasSpin {
		bytes += 4 * unsafe.Sizeof(traction{})
	}
	return int(bytes)
}

// Wake restores the contacts of an island, once those of its bodies that still
// belong to it have been added. isMember tells which they are.
func (s *Solver) Wake(is *Island, isMember func(id int32) bool) {
	for k, p := range is.pairs {
		a, b := is.Poses[p.a].ID, p.b
		if !isMember(a) || b >= 0 && !isMember(is.Poses[b].ID) {
			continue
		}
		var held traction
		if is.tractions != nil {
			held = is.tractions[k]
		}
		p.a = s.indexOf[a]
		if b >= 0 {
			p.b = s.indexOf[is.Poses[b].ID]
			if p.b < p.a {
				p.a, p.b, held = p.b, p.a, held.swapped()
			}
		}
		s.pairs = append(s.pairs, p)
		if s.hasSpin {
			s.tractions = append(s.tractions, held)
		}
	}
	s.neighbourList.stale = true
	if s.stepControl.byLoad == 0 || is.substep < s.stepControl.byLoad {
		s.stepControl.byLoad = is.substep
	}
}

// addSleepTime adds a time to how long the island has been still, and reports whether that is long enough.
func (is *restSums) addSleepTime(time, g float64) (maySleep bool) {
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
func (s *Solver) putToSleep(result *stepResult) {
	placeOf := sized(s.buffers.head, len(s.bodies))
	s.buffers.head = placeOf
	for i := range s.members {
		is := &s.islands[s.roots[i]]
		if is.asleep == nil {
			continue
		}
		pose := Pose{ID: s.members[i].id, Position: s.bodies[i].position, Spin: s.sleepingSpin(i)}
		placeOf[i], is.asleep.Poses = int32(len(is.asleep.Poses)), append(is.asleep.Poses, pose)
		is.asleep.WallForce += s.withdraw(int32(i), result)
	}
	for k, p := range s.pairs {
		island := s.islands[s.roots[p.a]].asleep
		if island == nil || p.load == 0 || p.b >= 0 && s.roots[p.b] != s.roots[p.a] {
			continue
		}
		p.a = placeOf[p.a]
		if p.b >= 0 {
			p.b = placeOf[p.b]
		}
		island.pairs = append(island.pairs, p)
		if s.hasSpin {
			island.tractions = append(island.tractions, s.tractions[k])
		}
	}
}
