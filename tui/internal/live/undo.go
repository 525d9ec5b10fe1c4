package live

import (
	"errors"
	"math"
	"time"

	"example.com/carom/tui/internal/edit"
)

// Edits of one kind this close together, as in a drag, are undone as one.
const groupWithin = 400 * time.Millisecond

func anyEdit(*historyEntry) bool       { return true }
func startsGroup(e *historyEntry) bool { return e.startsGroup }

// apply makes an edit, and records it.
func (s *Session) apply(e edit.Edit, selected *edit.Selection, times int) error {
	h, world, opening := &s.history, s.stage.World, s.stage.Opening
	if e.IsTransient {
		if err := e.Apply(s.stage, selected, times); !errors.Is(err, edit.ErrNoChange) {
			return err
		}
		return nil
	}
	if s.midway { // a replay can stop only between instants
		world.Watch(nil)
		s.midway = !world.AdvanceWithin(math.Nextafter(world.Time(), math.Inf(1)), 10*workSlice)
		s.stage.Changes = edit.Changes{All: true}
	}
	s.sampleBeforeEdit()
	last := h.lastEdit(len(h.entries), anyEdit)
	record := historyEntry{time: world.Time(), edit: e, selected: *selected, times: times, bytes: e.Bytes}
	record.startsGroup = e.Name != "" && (last < 0 || h.entries[last].edit.Name != e.Name || e.Bytes > 0 || e.KeepsSetup || time.Since(h.editedAt) >= groupWithin)
	h.checkpointAfter(checkpointWork/10, s.stage)

	began, allocated := time.Now(), s.stage.Allocated
	err := s.stage.Make(e, selected, times)
	s.paused = s.paused || e.KeepsSetup
	if errors.Is(err, edit.ErrNoChange) {
		return nil
	} else if _, isPartial := errors.AsType[edit.Shortfall](err); err != nil && !isPartial {
		return err
	}
	record.leadsTo = s.stage.World.Time()
	record.bytes += s.stage.Allocated - allocated // checkpoints share it, and do not count it
	h.push(record)
	h.work += time.Since(began)
	if e.Name != "" {
		h.editedAt = time.Now()
	}
	if e.Restarts {
		s.paddleHit, s.midway = nil, false
		s.recorder.rewindTo(record.leadsTo, true)
	}
	s.afterJump(opening)
	return err
}

// afterJump follows any change of the world but the passing of time.
func (s *Session) afterJump(from *edit.Opening) {
	s.edits++
	s.score.rewindTo(s.stage.Shots, s.stage.World.Time())
	s.report, s.baseline, s.paddles, s.isStill = nil, nil, nil, false
	s.announced = announcedFor(s.stage)
	s.recorder.rewindTo(s.stage.World.Time(), false)
	if s.stage.Opening != from {
		s.score, s.recorder = score{}, recorder{}
		s.pauseIfAsked()
		for _, seat := range s.seats {
			seat.selected = s.stage.Opening.Selected()
		}
	}
}

// restore goes back to the first n entries of history, and plays on to a time.
// The pane and the tempo stay as they are.
func (s *Session) restore(n int, to float64) {
	was := s.stage
	s.stage = s.history.replay(n, was.World)
	began := time.Now()
	s.stage.World.AdvanceTo(to)
	s.history.work += time.Since(began)
	if s.stage.Opening == was.Opening {
		s.stage.Tempo = was.Tempo
	}
	s.paddleHit, s.midway = nil, false
	s.afterJump(was.Opening)
}

// rewindTo is restore for a viewer who has asked for it.
func (s *Session) goBack(n int, to float64) {
	aspect := s.stage.Aspect
	s.restore(n, to)
	s.paused = true
	_ = s.apply(edit.Fit(aspect), &edit.Selection{}, 1) // it keeps its old shape if it must
}

// Fit tells the session the aspect of the pane that a random scene should fill.
// Fits with nothing between them all start from the world before the first, so
// a resize there and back moves no ball.
func (seat *Seat) Fit(aspect float64) {
	fit := edit.Fit(aspect)
	seat.send(command{key: fit.Key, repeats: fit.Repeats, priority: undroppable, run: func(s *Session, _ int) error {
		now, n := s.stage.World.Time(), len(s.history.entries)
		for n > 1 && s.history.entries[n-1].checkpoint != nil && s.history.entries[n-1].time == now {
			n--
		}
		if n > 0 && s.history.entries[n-1].edit.Key == fit.Key && s.history.entries[n-1].time == now && s.stage.Opening.Fills {
			s.restore(n-1, now)
		}
		return s.apply(fit, &seat.selected, 1)
	}})
}

// Rewind pauses, and goes back a second of play. It stops at an edit, and from
// there goes back to the moment before it.
func (seat *Seat) Rewind() {
	seat.send(command{key: "rewind", repeats: edit.Summed, run: func(s *Session, times int) error { return s.undoOrRewind(seat, times, true) }})
}

// Undo pauses, and goes back to the moment before the latest edit.
func (seat *Seat) Undo() {
	seat.send(command{key: "undo", repeats: edit.Summed, run: func(s *Session, times int) error { return s.undoOrRewind(seat, times, false) }})
}

// undoOrRewind works out where some rewinds or undos lead, and then goes there once.
func (s *Session) undoOrRewind(seat *Seat, times int, rewinds bool) (err error) {
	h := &s.history
	n, to, undone := len(h.entries), s.stage.World.Time(), historyEntry{}
	for ; times > 0 && err == nil; times-- {
		floor, earliest := h.lastEdit(n, anyEdit), math.Inf(1)
		if floor >= 0 {
			earliest = h.entries[floor].leadsTo
		} else if n > 0 {
			floor, earliest = 0, h.entries[0].time
		}
		switch start := h.lastEdit(n, startsGroup); {
		case rewinds && to > earliest && (!h.isSuspended || n < len(h.entries)):
			to = max(to-s.stage.Tempo, earliest)
			for n > floor+1 && h.entries[n-1].time > to {
				n--
			}
		case start >= 0:
			n, to, undone = start, h.entries[start].time, h.entries[start]
		case rewinds:
			s.paused, err = true, errors.New("this is as far back as it goes")
		default:
			err = errors.New("nothing to undo")
		}
	}
	if n == len(h.entries) && to == s.stage.World.Time() {
		return err
	}
	hadSelection, base := s.refOf(seat.selected).Kind != "", s.baseline
	s.goBack(n, to)
	switch {
	case undone.edit.Name != "":
		seat.notify("undone: " + undone.edit.Name)
		if !hadSelection && undone.edit.Name == edit.Delete().Name {
			seat.selected = undone.selected
		}
	case base != nil && base.time <= to:
		s.baseline = base
	}
	return err
}
