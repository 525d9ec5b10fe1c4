package live

import "example.com/carom/sim"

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
