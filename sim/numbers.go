package sim

import (
	"cmp"
	"fmt"
)

// Count returns how many balls, obstacles, sources or zones there are.
func (w *World) Count(kind Kind) int {
	switch kind {
	case KindBall:
		return w.balls.count
	case KindObstacle:
		return len(w.obstacles.all)
	case KindSource:
		return len(w.sources.all)
	case KindZone:
		return len(w.zones.all)
	}
	return 0
}

// Number returns the number of the ball or obstacle at an index in the world's
// State, or 0 if there is none.
func (w *World) Number(kind Kind, index int) int {
	switch {
	case index < 0 || index >= w.Count(kind) || kind != KindBall && kind != KindObstacle:
		return 0
	case kind == KindBall:
		return w.balls.entries[w.balls.slotAt(index)].number
	}
	return w.obstacles.numbers[index]
}

// Index is the inverse of [World.Number]. It returns −1 if nothing has the number.
func (w *World) Index(kind Kind, number int) int {
	if slot, ok := w.balls.find(number); ok && kind == KindBall {
		return w.balls.indexAt(slot)
	}
	if index, ok := w.obstacles.find(number); ok && kind == KindObstacle {
		return index
	}
	return -1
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
