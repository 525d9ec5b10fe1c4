package live

import (
	"time"

	"example.com/carom/sim"
)

const (
	// A step, or a search for the next collision, gives up after this long.
	longestSearch = 400 * time.Millisecond

	// A step first does so many slices of work, however long a busy machine takes over them.
	leastStepSlices = 400
)

// TogglePause stops or starts the clock.
func (client *Client) TogglePause() {
	client.do(urgent, func(s *Session) error {
		if err := s.checkInterference(client); err != nil && !s.paused {
			return err
		}
		s.paused = !s.paused
		return nil
	})
}

// Hold stops the clock for the length of a drag, unless others share it, or lets it go on.
func (client *Client) Hold(holding bool) {
	client.do(undroppable, func(*Session) error {
		client.holding = holding
		return nil
	})
}

// isInterrupted reports whether a command that began at a time should make way for an urgent one.
func (s *Session) isInterrupted(began time.Time) bool {
	return time.Since(began) >= progressEvery && s.inbox.urgent.Load() > 0
}

// Step pauses, and advances one frame.
func (client *Client) Step() {
	client.send(command{key: "step", run: func(s *Session, _ int) error {
		if err := s.checkInterference(client); err != nil {
			return err
		}
		s.step(time.Now())
		return nil
	}})
}

func (s *Session) step(began time.Time) {
	s.paused, s.report = true, nil
	s.advance(s.stage.World.Time()+frameTime*s.stage.Tempo, func(slices int) bool {
		return (slices < leastStepSlices || time.Since(began) < longestSearch) && !s.isInterrupted(began)
	})
}

// watch passes collisions to also, if it is not nil, and notes hits for the record, on a paddle, in billiards and in a game.
// With none of that to do, watching costs nothing.
func (s *Session) watch(also func(sim.Collision) bool) {
	if s.paddles == nil {
		s.paddles = s.stage.Paddles()
	}
	isScored, isRecorded := s.isBilliards(), s.followsHits()
	if also == nil && !isRecorded && len(s.paddles) == 0 && !isScored && !s.stage.Game.IsInShot() {
		s.stage.World.Watch(nil)
		return
	}
	s.stage.World.Watch(func(c sim.Collision) bool {
		if c.A.Kind == sim.KindBall && s.paddles[c.B.ID] {
			hit := c
			s.paddleHit = &hit
		}
		s.stage.Game.Note(&c)
		if isScored {
			s.score.note(&c, s.stage.Cue)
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

// partnerIn returns what a body has hit, if it took part in a collision.
func partnerIn(c *sim.Collision, body sim.ID) (other sim.ID, isIn bool) {
	switch body {
	case sim.ID{}:
		return other, false
	case c.B.ID:
		return c.A.ID, true
	}
	return c.B.ID, body == c.A.ID
}
