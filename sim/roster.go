package sim

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// noID stands for the solver's id of a removed ball, or of an obstacle that does not move.
const noID = -1

type ballEntry struct {
	Ball
	number int
	id     int32
}

func (b *Ball) body() model.Body {
	return model.Body{
		Shape: model.Shape{Radius: b.Radius}, Position: geom.Vec(b.Position), Velocity: geom.Vec(b.Velocity), Mass: b.Mass,
		Traits: model.Traits{Spin: geom.Vec(b.Spin), Inertia: b.Inertia, Boundary: model.Boundary{Surface: b.Surface.model()}},
	}
}

// ballList lists the balls in order of number, which is their order in a State.
// A removed ball leaves a hole, so that no other has to move; the holes are
// closed once they are half of the list.
type ballList struct {
	entries    []ballEntry
	tombstones []int32 // a Fenwick tree that counts them
	slotByID   []int32 // by id
	count      int
	issued     int // the highest number so far

	showsNumbers bool // see [Ball.Number]
}

func (r *ballList) shownNumber(at, index int) int {
	if number := r.entries[at].number; r.showsNumbers && number != index+1 {
		return number
	}
	return 0
}

// rebuilt returns a roster of other balls. One keeps the number that it states, if
// that rises and is not a spent one. The rest take over the old numbers in order.
func (r *ballList) rebuilt(balls []Ball) ballList {
	next := ballList{
		entries: make([]ballEntry, len(balls), model.Capacity(len(balls))), tombstones: make([]int32, len(balls)), count: len(balls),
		issued: r.issued, showsNumbers: r.showsNumbers,
	}
	last, old := 0, 0
	for i := range balls {
		e := &next.entries[i]
		e.Ball, e.number, e.Number = balls[i], balls[i].Number, 0
		for old < len(r.entries) && (r.entries[old].id == noID || r.entries[old].number <= last) {
			old++
		}
		switch {
		case e.number > last && r.isAvailable(e.number):
			next.showsNumbers = true
		case old < len(r.entries):
			e.number = r.entries[old].number
		default:
			e.number = next.issued + 1
		}
		last, next.issued = e.number, max(next.issued, e.number)
	}
	return next
}

func (r *ballList) isAvailable(number int) bool {
	_, isInUse := r.find(number)
	return isInUse || number > r.issued && number <= maxNumber
}

const maxNumber = 1e15 // that a state may give

// validateNumbers is strict, as an edit is not: that may copy a ball, number and all.
func (s *State) validateNumbers() error {
	last := 0
	for i := range s.Balls {
		number := cmp.Or(s.Balls[i].Number, last+1)
		if err := within("number", float64(number), 1, maxNumber); err != nil {
			return &InvalidError{KindBall, i, err}
		}
		if number <= last {
			return &InvalidError{KindBall, i, fmt.Errorf("its number is %d, but must be above that of the ball before it, %d", number, last)}
		}
		last = number
	}
	return nil
}

// assignIDs gives each ball its place as its id. There must be no hole.
func (r *ballList) assignIDs() {
	r.slotByID = make([]int32, len(r.entries))
	for i := range int32(len(r.entries)) {
		r.entries[i].id, r.slotByID[i] = i, i
	}
}

// clone takes over the memory of an old one.
func (r *ballList) clone(old *ballList) ballList {
	return ballList{model.CopyInto(old.entries, r.entries), model.CopyInto(old.tombstones, r.tombstones), model.CopyInto(old.slotByID, r.slotByID), r.count, r.issued, r.showsNumbers}
}

// find returns the place in entries of a numbered ball.
func (r *ballList) find(number int) (at int, ok bool) {
	at = number - 1
	if at < 0 || at >= len(r.entries) || r.entries[at].number != number {
		at, ok = slices.BinarySearchFunc(r.entries, number, func(e ballEntry, number int) int { return cmp.Compare(e.number, number) })
		return at, ok && r.entries[at].id != noID
	}
	return at, r.entries[at].id != noID
}

// findID returns the place in entries of the ball with an id, or false for a block's.
func (r *ballList) findID(id int32) (at int, ok bool) {
	if int(id) >= len(r.slotByID) {
		return 0, false
	}
	at = int(r.slotByID[id])
	return at, at < len(r.entries) && r.entries[at].id == id
}

func (r *ballList) tombstonesBefore(at int) (holes int) {
	for ; at > 0 && r.count < len(r.entries); at &= at - 1 {
		holes += int(r.tombstones[at-1])
	}
	return holes
}

// indexAt turns a place in entries into an index in a State.
func (r *ballList) indexAt(at int) int { return at - r.tombstonesBefore(at) }

// slotAt is the inverse of indexAt.
func (r *ballList) slotAt(index int) (at int) {
	for step := 1 << bits.Len(uint(len(r.entries))); step > 0; step /= 2 {
		if at+step <= len(r.entries) {
			if balls := step - int(r.tombstones[at+step-1]); balls <= index {
				at, index = at+step, index-balls
			}
		}
	}
	return at
}

func (r *ballList) add(b Ball, id int32) (number int) {
	at := len(r.entries)
	b.Number = 0
	for int(id) >= len(r.slotByID) {
		r.slotByID = append(r.slotByID, 0)
	}
	r.tombstones = append(r.tombstones, int32(r.tombstonesBefore(at)-r.tombstonesBefore((at+1)&at)))
	r.count, r.issued = r.count+1, r.issued+1
	r.entries, r.slotByID[id] = append(r.entries, ballEntry{b, r.issued, id}), int32(at)
	return r.issued
}

func (r *ballList) remove(at int) {
	r.entries[at].id = noID
	r.count--
	for k := at + 1; k <= len(r.tombstones); k += k & -k {
		r.tombstones[k-1]++
	}
	if 2*r.count >= len(r.entries) {
		return
	}
	r.entries = slices.DeleteFunc(r.entries, func(e ballEntry) bool { return e.id == noID })
	r.tombstones = r.tombstones[:r.count]
	clear(r.tombstones)
	for i := range r.entries {
		r.slotByID[r.entries[i].id] = int32(i)
	}
}

// obstacleList is the obstacles in order of number. Its slices are replaced and
// never written to, so clones share them.
type obstacleList struct {
	all     []Obstacle
	numbers []int
	ids     []int32
	issued  int
}

// rebuilt is like the roster's, and takes over the slice.
func (l *obstacleList) rebuilt(all []Obstacle) obstacleList {
	kept := min(len(all), len(l.numbers))
	next := obstacleList{all, l.numbers[:kept:kept], slices.Repeat([]int32{noID}, len(all)), l.issued}
	for range all[kept:] {
		next.issued++
		next.numbers = append(next.numbers, next.issued)
	}
	return next
}

func (l *obstacleList) find(number int) (index int, ok bool) {
	return slices.BinarySearch(l.numbers, number)
}
