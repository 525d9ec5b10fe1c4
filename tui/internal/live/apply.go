package live

import (
	"errors"
	"math"
	"time"

	"example.com/carom/tui/internal/edit"
)

// Edits of one kind this close together, as in a drag, are undone as one.
const groupWithin = 400 * time.Millisecond

// apply makes an edit, and records it.
func (s *Session) apply(e edit.Edit, selected *edit.Selection, times int) error {
	h, world, initial := &s.history, s.stage.World, s.stage.Initial
	if e.IsTransient {
		err := e.Apply(s.stage, selected, times)
		if errors.Is(err, edit.ErrNoChange) {
			return nil
		}
		return err
	}
	if s.midway { // a replay can stop only between instants
		world.Watch(nil)
		s.midway = !world.AdvanceWithin(math.Nextafter(world.Time(), math.Inf(1)), 10*workSlice)
		s.stage.Changes = edit.Changes{All: true}
	}
	s.sampleBeforeEdit()
	last := h.lastEdit(len(h.entries), anyEdit)
	entry := historyEntry{time: world.Time(), edit: e, selected: *selected, times: times, bytes: e.Bytes}
	entry.startsGroup = e.Name != "" && (last < 0 || h.entries[last].edit.Name != e.Name || e.Bytes > 0 || e.KeepsSetup || time.Since(h.editedAt) >= groupWithin)
	h.checkpointAfter(checkpointWork/10, s.stage)

	began, allocated := time.Now(), s.stage.Allocated
	err := s.stage.Make(e, selected, times)
	s.paused = s.paused || e.KeepsSetup
	if errors.Is(err, edit.ErrNoChange) {
		return nil
	}
	if edit.IsRefusal(err) {
		return err
	}
	entry.leadsTo = s.stage.World.Time()
	entry.bytes += s.stage.Allocated - allocated // checkpoints share it, and do not count it
	h.push(entry)
	h.work += time.Since(began)
	if e.Name != "" {
		h.editedAt = time.Now()
	}
	if e.Restarts {
		s.paddleHit, s.midway = nil, false
		s.recorder.rewindTo(entry.leadsTo, true)
	}
	s.afterJump(initial)
	return err
}

// afterJump follows any change of the world but the passing of time.
func (s *Session) afterJump(from *edit.InitialScene) {
	s.edits++
	s.score.rewindTo(s.stage.Shots, s.stage.World.Time())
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

// Fit tells the session the aspect of the pane that a random scene should fill.
// Fits with nothing between them all start from the world before the first, so
// a resize there and back moves no ball.
func (client *Client) Fit(aspect float64) {
	fit := edit.Fit(aspect)
	client.send(command{key: fit.Key, repeats: fit.Repeats, priority: undroppable, run: func(s *Session, _ int) error {
		now, n := s.stage.World.Time(), len(s.history.entries)
		for n > 1 && s.history.entries[n-1].checkpoint != nil && s.history.entries[n-1].time == now {
			n--
		}
		if n > 0 && s.history.entries[n-1].edit.Key == fit.Key && s.history.entries[n-1].time == now && s.stage.Initial.FitsPane {
			s.restore(n-1, now)
		}
		return s.apply(fit, &client.selected, 1)
	}})
}
