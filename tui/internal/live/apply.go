package live

import (
	"errors"
	"math"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// apply makes an edit, and records it.
func (s *Session) apply(e edit.Edit, selected *sim.ID, times int) error {
	h, world, initial := &s.history, s.stage.World, s.stage.Initial
	if e.Role != edit.Transient {
		if s.midway { // a replay can stop only between instants
			world.Watch(nil)
			s.midway = !world.AdvanceWithin(math.Nextafter(world.Time(), math.Inf(1)), 10*workSlice)
		}
		s.sampleBeforeEdit()
		h.checkpointAfter(checkpointWork/10, s.stage)
	}
	began := time.Now()
	err := h.log.Make(s.stage, e, selected, times)
	s.paused = s.paused || e.Role == edit.Restarts
	if errors.Is(err, edit.ErrNoChange) {
		return nil
	}
	if edit.IsRefusal(err) || e.Role == edit.Transient {
		return err
	}
	h.edited(time.Since(began), s.stage)
	if e.Role != edit.Automatic {
		s.undos = undoSeries{}
	}
	if e.Role.BeginsRun() {
		s.paddleHit, s.midway, s.turn = nil, false, turn{}
		s.recorder.rewindTo(s.stage.World.Time(), true)
	}
	s.afterJump(initial)
	return err
}

// applyFor makes a client's edit, and tells the client if that has replaced a game.
func (s *Session) applyFor(client *Client, e edit.Edit, times int) error {
	wasUnderWay, edits := s.stage.Game.IsUnderWay(), s.edits
	err := s.apply(e, &client.selected, times)
	if wasUnderWay && e.Role.BeginsRun() && s.edits != edits {
		client.notify("the game is set aside: u brings it back")
	}
	return err
}

// afterJump follows any change of the world but the passing of time.
func (s *Session) afterJump(from *edit.InitialScene) {
	s.edits++
	s.score.rewindTo(s.stage.Cue.Shots, s.stage.World.Time())
	s.report, s.baseline, s.paddles, s.isStill = nil, nil, nil, false
	s.announced, s.news = announcedFor(s.stage), nil
	s.recorder.rewindTo(s.stage.World.Time(), false)
	if s.stage.Initial != from {
		s.score, s.recorder = score{}, recorder{}
		s.pauseIfAsked()
		for _, client := range s.clients {
			client.selected = s.stage.Initial.Selected()
		}
	}
}

// Fit tells the session the aspect of the pane that a random scene should fit.
// Fits with nothing between them all start from the world before the first, so
// a resize there and back moves no ball.
func (client *Client) Fit(aspect float64) {
	fit := edit.Fit(aspect)
	client.send(command{key: fit.Key, repeats: fit.Repeats, priority: undroppable, run: func(s *Session, _ int) error {
		now, edits := s.stage.World.Time(), s.history.log.Entries
		if n := len(edits); n > 0 && edits[n-1].Key == fit.Key && edits[n-1].Time == now && s.history.stranded == 0 && s.stage.Initial.FitsPane {
			s.restore(n-1, now)
		}
		return s.apply(fit, &client.selected, 1)
	}})
}
