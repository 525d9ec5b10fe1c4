package live

import (
	"errors"
	"math"
	"time"

	"example.com/carom/tui/internal/edit"
)

func anyEdit(*historyEntry) bool       { return true }
func startsGroup(e *historyEntry) bool { return e.startsGroup }

// restore goes back to the first n entries of history, and plays on to a time.
// The pane and the tempo stay as they are.
func (s *Session) restore(n int, to float64) {
	was := s.stage
	s.stage = s.history.replay(n, was.World)
	began := time.Now()
	s.stage.World.AdvanceTo(to)
	s.history.work += time.Since(began)
	if s.stage.Initial == was.Initial {
		s.stage.Tempo = was.Tempo
	}
	s.paddleHit, s.midway = nil, false
	s.afterJump(was.Initial)
}

// goBack is restore for a viewer who has asked for it.
func (s *Session) goBack(n int, to float64) {
	aspect := s.stage.Aspect
	s.restore(n, to)
	s.paused = true
	_ = s.apply(edit.Fit(aspect), &edit.Selection{}, 1) // it keeps its old shape if it must
}

// Rewind pauses, and goes back a second of play. It stops at an edit, and from
// there goes back to the moment before it.
func (client *Client) Rewind() {
	client.send(command{key: "rewind", repeats: edit.Summed, run: func(s *Session, times int) error { return s.undoOrRewind(client, times, true) }})
}

// Undo pauses, and goes back to the moment before the latest edit.
func (client *Client) Undo() {
	client.send(command{key: "undo", repeats: edit.Summed, run: func(s *Session, times int) error { return s.undoOrRewind(client, times, false) }})
}

// undoOrRewind works out where some rewinds or undos lead, and then goes there once.
func (s *Session) undoOrRewind(client *Client, times int, rewinds bool) (err error) {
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
	hadSelection, base := s.stage.Ref(client.selected).Kind != "", s.baseline
	s.goBack(n, to)
	switch {
	case undone.edit.Name != "":
		client.notify("undone: " + undone.edit.Name)
		if !hadSelection && undone.edit.Name == edit.Delete().Name {
			client.selected = undone.selected
		}
	case base != nil && base.time <= to:
		s.baseline = base
	}
	return err
}
