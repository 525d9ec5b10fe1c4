package live

import (
	"errors"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// restore goes back to the first n entries of history, and plays on to a time.
// The pane and the tempo stay as they are.
func (s *Session) restore(n int, to float64) {
	was := s.stage
	s.stage = s.history.replay(n, to, was.World)
	if s.stage.Initial == was.Initial {
		s.stage.Tempo = was.Tempo
	}
	s.paddleHit, s.midway, s.turn = nil, false, turn{}
	s.afterJump(was.Initial)
}

// goBack is restore for a viewer who has asked for it.
func (s *Session) goBack(n int, to float64) {
	aspect := s.stage.Aspect
	s.restore(n, to)
	s.paused = true
	_ = s.apply(edit.Fit(aspect), &sim.ID{}, 1) // it keeps its old shape if it must
}

// Rewind pauses, and goes back a second of play. It stops at an edit, and from
// there goes back to the moment before it. It never passes the start of the run.
func (client *Client) Rewind() {
	client.send(command{key: "rewind", repeats: edit.Summed, run: func(s *Session, times int) error { return s.undoOrRewind(client, times, true) }})
}

// Undo pauses, and goes back to the moment before the latest edit.
func (client *Client) Undo() {
	client.send(command{key: "undo", repeats: edit.Summed, run: func(s *Session, times int) error { return s.undoOrRewind(client, times, false) }})
}

// undoOrRewind works out where some rewinds or undos lead, and then goes there once.
// Once a game has begun, only the edit that began its run can be taken back, and so no shot.
func (s *Session) undoOrRewind(client *Client, times int, rewinds bool) (err error) {
	if err := s.checkInterference(client); err != nil {
		return err
	}
	h, entries := &s.history, s.history.log.Entries
	n, to, undone := h.undoable(), s.stage.World.Time(), edit.Entry{}
	isLoneUndo, isInGame := times == 1 && !rewinds, s.stage.Game.HasBegun()
	for ; times > 0 && err == nil; times-- {
		floor, earliest := h.lastEdit(n, byViewer), math.Inf(1)
		if floor >= 0 {
			earliest = entries[floor].LeadsTo
		} else if len(h.checkpoints) > 0 {
			earliest = h.checkpoints[0].stage.World.Time()
		}
		switch start := h.lastEdit(n, startsGroup); {
		case isInGame && (rewinds || floor < 0 || !entries[floor].Role.BeginsRun()):
			err = errInGame
		case rewinds && to <= s.stage.RunStart():
			s.paused, err = true, errors.New("this is the start of the run: u takes edits back")
		case rewinds && to > earliest && (h.stranded == 0 || n < h.stranded):
			to = max(to-s.stage.Tempo, earliest)
			for n > floor+1 && entries[n-1].Time > to {
				n--
			}
		case start >= 0 && (!rewinds || !entries[start].Role.BeginsRun()):
			n, to, undone, isInGame = start, entries[start].Time, entries[start], entries[start].WasInGame
		case rewinds:
			s.paused, err = true, errors.New("this is as far back as it goes")
		default:
			err = errors.New("nothing to undo")
		}
	}
	if n == h.undoable() && to == s.stage.World.Time() {
		return err
	}
	if undone.Name != "" {
		s.rescue(client, entries[n:], isLoneUndo)
	}
	hadSelection, base := s.stage.World.Has(client.selected), s.baseline
	s.goBack(n, to)
	switch {
	case undone.Name != "":
		client.notify("undone: " + undone.Name)
		if !hadSelection && undone.Name == edit.Delete().Name {
			client.selected = undone.Selected
		}
	case base != nil && base.time <= to:
		s.baseline = base
	}
	return err
}
