package live

import (
	"fmt"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
)

const (
	// A step, or a search for the next collision, computes for no longer than this.
	longestSearch = 400 * time.Millisecond

	// searchAhead is how far that search looks, in seconds at the usual playing speed.
	searchAhead = 3600
)

// TogglePause stops or starts the clock.
func (seat *Seat) TogglePause() {
	seat.do(func(s *Session) error {
		s.paused = !s.paused
		return nil
	})
}

// Hold stops the clock for the length of a drag, unless others share it, or lets it go on.
func (seat *Seat) Hold(holding bool) {
	seat.do(func(*Session) error {
		seat.holding = holding
		return nil
	})
}

// Step pauses, and advances one frame.
func (seat *Seat) Step() {
	seat.do(func(s *Session) error {
		began := time.Now()
		s.paused, s.report = true, nil
		s.advance(s.world.Time()+frameTime*s.tempo, func() bool { return time.Since(began) < longestSearch })
		return nil
	})
}

// NextCollision runs to the next collision, of the selected body if there is
// one, and pauses there. If it finds none, the clock stays where it was.
func (seat *Seat) NextCollision() {
	seat.do(func(s *Session) error {
		var found *sim.Collision
		involves := func(p sim.Party) bool { return seat.selected == render.Thing{Kind: p.Kind, Index: p.Index} }
		world, before, began := s.world, s.marks, time.Now()
		s.world, s.paused = world.Clone(), true
		s.watch(func(c sim.Collision) bool {
			if found == nil && (seat.selected.Kind == "" || involves(c.A) || involves(c.B)) {
				first := c
				found = &first
			}
			return found == nil
		})
		to := world.Time() + searchAhead*s.opening.usualTempo()
		for !s.world.AdvanceWithin(to, slice) && found == nil && time.Since(began) < longestSearch {
			continue
		}
		if found == nil {
			looked := s.world.Time() - world.Time()
			s.world, s.marks = world, before
			return fmt.Errorf("no collision in the next %s s", plain.Number(looked, 2))
		}
		s.report = found
		s.history.played(time.Since(began), s.world, s.marks)
		return nil
	})
}

// watch passes collisions to also, if it is not nil, and notes hits on a paddle.
// With neither to do, watching costs nothing.
func (s *Session) watch(also func(sim.Collision) bool) {
	if also == nil && len(s.paddles) == 0 {
		s.world.Watch(nil)
		return
	}
	s.world.Watch(func(c sim.Collision) bool {
		if c.A.Kind == sim.KindBall && c.B.Kind == sim.KindObstacle && s.paddles[c.B.Index] {
			hit := c
			s.paddleHit = &hit
		}
		return also == nil || also(c)
	})
}
