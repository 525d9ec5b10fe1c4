package live

import (
	"fmt"
	"math"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
)

const (
	// A step, or a search for the next collision, computes for no longer than this.
	longestSearch = 400 * time.Millisecond

	// searchAhead is how far that search looks, in seconds at the usual playing speed.
	searchAhead = 3600
)

// TogglePause stops or starts the clock.
func (seat *Seat) TogglePause() {
	seat.do(urgent, func(s *Session) error {
		s.paused = !s.paused
		return nil
	})
}

// Hold stops the clock for the length of a drag, unless others share it, or lets it go on.
func (seat *Seat) Hold(holding bool) {
	seat.do(undroppable, func(*Session) error {
		seat.holding = holding
		return nil
	})
}

// mayGoOn reports whether a search that began at a time may take longer.
func (s *Session) mayGoOn(began time.Time) bool {
	spent := time.Since(began)
	return spent < longestSearch && (spent < progressEvery || s.inbox.urgent.Load() == 0)
}

// Step pauses, and advances one frame.
func (seat *Seat) Step() {
	seat.send(command{key: "step", run: func(s *Session, _ int) error {
		began := time.Now()
		s.paused, s.report = true, nil
		s.advance(s.stage.World.Time()+frameTime*s.stage.Tempo, func() bool { return s.mayGoOn(began) })
		return nil
	}})
}

// NextCollision runs to the next collision, of the selected body if there is
// one, and pauses there. If it finds none, the clock stays where it was.
func (seat *Seat) NextCollision() {
	seat.send(command{key: "next collision", run: func(s *Session, _ int) error {
		s.takeBaseline()
		var found *sim.Collision
		selected, began := handleOf(s.stage, seat.selected), time.Now()
		isAny := selected.index < 0 || selected.Kind == sim.KindSource || selected.Kind == sim.KindZone
		find := func(c sim.Collision) bool {
			if found == nil && (isAny || selected.is(c.A) || selected.is(c.B)) {
				first := c
				found = &first
			}
			return found == nil
		}
		s.paused = true
		from, scout := s.stage.World.Time(), s.stage.World.Clone()
		scout.Watch(find)
		horizon := from + searchAhead*s.stage.Opening.UsualTempo()
		for {
			arrived := scout.AdvanceWithin(horizon, workSlice)
			if arrived || found != nil || !s.mayGoOn(began) {
				break
			}
		}
		if found == nil {
			return fmt.Errorf("no collision in the next %s s", printable.Number(scout.Time()-from, 2))
		}
		// The world follows the scout, now that it is known how far apart the samples must be.
		leap := found.Time - from
		found = nil
		s.watch(find)
		s.runTo(math.Inf(1), max(min(sampleEvery*s.stage.Tempo, leap/leastLeapSamples), leap/leapSamples), func() bool { return found == nil })
		s.report, s.midway = found, true
		s.afterAdvance(time.Since(began))
		return nil
	}})
}

// watch passes collisions to also, if it is not nil, and notes hits for the record, on a paddle and in billiards.
// With none of that to do, watching costs nothing.
func (s *Session) watch(also func(sim.Collision) bool) {
	if s.paddles == nil {
		s.paddles = s.stage.Paddles()
	}
	isScored, striker := s.isBilliards(), handleOf(s.stage, edit.Selection{Kind: sim.KindBall, Number: s.stage.Striker})
	isRecorded := s.followsHits()
	if also == nil && !isRecorded && len(s.paddles) == 0 && !isScored {
		s.stage.World.Watch(nil)
		return
	}
	s.stage.World.Watch(func(c sim.Collision) bool {
		if c.A.Kind == sim.KindBall && c.B.Kind == sim.KindObstacle && s.paddles[c.B.Index] {
			hit := c
			s.paddleHit = &hit
		}
		if isScored {
			s.score.note(&c, s.stage.Shots, striker)
		}
		wantsSample, goesOn := false, true
		if isRecorded {
			wantsSample = s.recorder.RecordHit(&c)
		}
		if also != nil {
			goesOn = also(c)
		}
		return goesOn && !wantsSample
	})
}
