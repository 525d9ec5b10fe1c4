package sim

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/carom/sim/internal/buffer"
)

// noID stands for the solver's id of a removed ball, or of an obstacle that does not move.
const noID = -1

// ballEntry is a ball as it was last set. Once there is a solver, that has its motion.
type ballEntry struct {
	Ball
	number int
	id     int32 // in the solver; noID for a tombstone
}

// ballList lists the balls in order of number, which is their order in a State.
// A removed ball leaves a tombstone, so that no other has to move, until they
// are half of the list. A slot is a place in entries, tombstones included.
type ballList struct {
	entries    []ballEntry
	tombstones []int32 // a Fenwick tree that counts them
	slotByID   []int32
	count      int
	issued     int // the highest number so far

	showsNumbers bool // see [Ball.Number]
}

// shownNumber is the [Ball.Number] of a ball with a lasting number, at an index.
func (l *ballList) shownNumber(number, index int) int {
	if l.showsNumbers && number != index+1 {
		return number
	}
	return 0
}

// rebuilt returns a list of other balls. One keeps the number that it states, if
// that rises and is not a spent one. The rest take over the old numbers in order.
func (l *ballList) rebuilt(balls []Ball) ballList {
	next := ballList{
		entries: make([]ballEntry, len(balls), buffer.Capacity(len(balls))), tombstones: make([]int32, len(balls)), count: len(balls),
		issued: l.issued, showsNumbers: l.showsNumbers,
	}
	last, old := 0, 0
	for i := range balls {
		e := &next.entries[i]
		e.Ball, e.number, e.Number = balls[i], balls[i].Number, 0
		for old < len(l.entries) && (l.entries[old].id == noID || l.entries[old].number <= last) {
			old++
		}
		switch {
		case e.number > last && l.isAvailable(e.number):
			next.showsNumbers = true
		case old < len(l.entries):
			e.number = l.entries[old].number
		default:
			e.number = next.issued + 1
		}
		last, next.issued = e.number, max(next.issued, e.number)
	}
	return next
}

// isAvailable refuses the number of a ball that has gone.
func (l *ballList) isAvailable(number int) bool {
	_, isInUse := l.find(number)
	return isInUse || number > l.issued && number <= maxNumber
}

// assignIDs gives each ball its slot as its id. There must be no tombstone.
func (l *ballList) assignIDs() {
	l.slotByID = make([]int32, len(l.entries))
	for i := range int32(len(l.entries)) {
		l.entries[i].id, l.slotByID[i] = i, i
	}
}

// clone takes over the memory of an old one.
func (l *ballList) clone(old *ballList) ballList {
	c := *l
	c.entries, c.tombstones = buffer.Copy(old.entries, l.entries), buffer.Copy(old.tombstones, l.tombstones)
	c.slotByID = buffer.Copy(old.slotByID, l.slotByID)
	return c
}

// find returns the slot of a numbered ball.
func (l *ballList) find(number int) (slot int, ok bool) {
	slot = number - 1
	if slot < 0 || slot >= len(l.entries) || l.entries[slot].number != number {
		slot, ok = slices.BinarySearchFunc(l.entries, number, func(e ballEntry, number int) int { return cmp.Compare(e.number, number) })
		return slot, ok && l.entries[slot].id != noID
	}
	return slot, l.entries[slot].id != noID
}

// findID returns the slot of the ball with an id, or false for a block's.
func (l *ballList) findID(id int32) (slot int, ok bool) {
	if int(id) >= len(l.slotByID) {
		return 0, false
	}
	slot = int(l.slotByID[id])
	return slot, slot < len(l.entries) && l.entries[slot].id == id
}

func (l *ballList) tombstonesBefore(slot int) (count int) {
	for ; slot > 0 && l.count < len(l.entries); slot &= slot - 1 {
		count += int(l.tombstones[slot-1])
	}
	return count
}

// indexAt turns a slot into an index in a State.
func (l *ballList) indexAt(slot int) int { return slot - l.tombstonesBefore(slot) }

// slotAt is the inverse of indexAt.
func (l *ballList) slotAt(index int) (slot int) {
	for step := 1 << bits.Len(uint(len(l.entries))); step > 0; step /= 2 {
		if slot+step <= len(l.entries) {
			if balls := step - int(l.tombstones[slot+step-1]); balls <= index {
				slot, index = slot+step, index-balls
			}
		}
	}
	return slot
}

func (l *ballList) add(b Ball, id int32) (number int) {
	slot := len(l.entries)
	b.Number = 0
	for int(id) >= len(l.slotByID) {
		l.slotByID = append(l.slotByID, 0)
	}
	l.tombstones = append(l.tombstones, int32(l.tombstonesBefore(slot)-l.tombstonesBefore((slot+1)&slot)))
	l.count, l.issued = l.count+1, l.issued+1
	l.entries, l.slotByID[id] = append(l.entries, ballEntry{b, l.issued, id}), int32(slot)
	return l.issued
}

func (l *ballList) remove(slot int) {
	l.entries[slot].id = noID
	l.count--
	for k := slot + 1; k <= len(l.tombstones); k += k & -k {
		l.tombstones[k-1]++
	}
	if 2*l.count >= len(l.entries) {
		return
	}
	l.entries = slices.DeleteFunc(l.entries, func(e ballEntry) bool { return e.id == noID })
	l.tombstones = l.tombstones[:l.count]
	clear(l.tombstones)
	for i := range l.entries {
		l.slotByID[l.entries[i].id] = int32(i)
	}
}

func (l *ballList) len() int               { return l.count }
func (l *ballList) numberAt(index int) int { return l.entries[l.slotAt(index)].number }

func (l *ballList) indexOf(number int) int {
	if slot, ok := l.find(number); ok {
		return l.indexAt(slot)
	}
	return -1
}

func (l *ballList) appendTo(numbers []int) []int {
	numbers = slices.Grow(numbers, l.count)
	if l.issued == l.count { // none has gone, so the entries need not be read
		for number := range l.count {
			numbers = append(numbers, number+1)
		}
		return numbers
	}
	for i := range l.entries {
		if l.entries[i].id != noID {
			numbers = append(numbers, l.entries[i].number)
		}
	}
	return numbers
}
