package sim

import (
	"slices"
	"sort"
)

// Snapshot is a world at one instant, for drawing and measuring: its State as [World.Peek] gives it,
// its counts, and each thing's ID. In one that is made by hand, the numbers are those of a file.
type Snapshot struct {
	State
	Stats      Stats
	ZoneCounts []ZoneCount
	Tensions   []float64 // by link

	numbers [len(kinds)][]int
	journal *journal // the world's, when this was taken
	seen    int      // how much of it there was then
}

// ID names the thing at an index.
func (s *Snapshot) ID(kind Kind, index int) ID {
	switch numbers := s.numbers[rowOf(kind)]; {
	case numbers != nil:
		return ID{kind, numbers[index]}
	case kind == KindBall:
		return ID{kind, s.BallNumber(index)}
	}
	return ID{kind, index + 1}
}

// Index returns a thing's place in its list, or −1 if it is not there.
func (s *Snapshot) Index(id ID) int {
	if index, found := sort.Find(s.Count(id.Kind), func(i int) int { return id.Number - s.ID(id.Kind, i).Number }); found {
		return index
	}
	return -1
}

// journal lists the numbers of the balls that have been changed or removed one at a time, so that a snapshot
// of a million can follow an edit of one. Whatever may change them all sets the world's journal to nil.
type journal struct{ changed []int }

// mostChanges is where listing them stops paying.
const mostChanges = 16384

func (w *World) noteChange(ball int) {
	if w.journal == nil || len(w.journal.changed) >= mostChanges {
		w.journal = nil
		return
	}
	w.journal.changed = append(w.journal.changed, ball)
}

// Snapshot brings a snapshot up to date, in its own memory. If that, or else the latest one, was taken since the clock
// last moved, only the balls that edits have changed are read. The latest is left as it is, and may be nil.
func (w *World) Snapshot(into, latest *Snapshot) {
	into.ZoneCounts, into.Tensions, into.Stats = w.ZoneCounts(), w.appendTensions(into.Tensions[:0]), w.Stats()
	if w.journal == nil {
		w.journal = &journal{}
	}
	const ballRow = 0
	if into.journal != w.journal && latest != nil && latest.journal == w.journal { // copying is far quicker than reading the world
		into.Balls, into.numbers[ballRow] = append(into.Balls[:0], latest.Balls...), append(into.numbers[ballRow][:0], latest.numbers[ballRow]...)
		into.journal, into.seen = latest.journal, latest.seen
	}
	first := ballRow
	if into.journal == w.journal {
		first++
		balls, numbers := w.patched(into.Balls, into.numbers[ballRow], w.journal.changed[into.seen:])
		w.read(&into.State, kinds[first:])
		into.Balls, into.numbers[ballRow] = balls, numbers
	} else {
		w.Peek(&into.State)
	}
	for row := first; row < len(kinds); row++ {
		into.numbers[row] = kinds[row].numbers(w).appendTo(into.numbers[row][:0])
	}
	into.journal, into.seen = w.journal, len(w.journal.changed)
}

// patched brings some balls and their numbers up to date, given the numbers of those that have changed since.
func (w *World) patched(balls []Ball, numbers, changed []int) ([]Ball, []int) {
	shifted := len(balls) // the first whose index has changed
	for _, number := range changed {
		index, wasThere := slices.BinarySearch(numbers, number)
		switch slot, isThere := w.balls.find(number); {
		case wasThere && isThere:
			balls[index] = w.ballAt(slot)
			balls[index].Number = w.balls.shownNumber(number, index)
		case wasThere:
			balls, numbers, shifted = slices.Delete(balls, index, index+1), slices.Delete(numbers, index, index+1), min(shifted, index)
		}
	}
	for index := len(balls); index < w.balls.count; index++ {
		slot := w.balls.slotAt(index)
		balls, numbers = append(balls, w.ballAt(slot)), append(numbers, w.balls.entries[slot].number)
	}
	for index := shifted; index < len(balls); index++ {
		balls[index].Number = w.balls.shownNumber(numbers[index], index)
	}
	return balls, numbers
}
