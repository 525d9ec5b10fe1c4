package live

import (
	"slices"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// Work is all that has been built by hand up to a revision, or a game up to a move.
type Work struct {
	Scenes   []scene.Scene // the setup, after the present moment if the setup lacks some of it
	Revision edit.Revision
}

func (s *Session) work() Work {
	work, setup := Work{Revision: s.stage.Revision}, s.stage
	if !setup.IsAtSetup() {
		setup = s.history.log.Setup(setup)
	}
	if setup.Revision != work.Revision {
		work.Scenes = append(work.Scenes, s.stage.Scene())
	}
	work.Scenes = append(work.Scenes, setup.Scene())
	return work
}

// CaptureWork returns what has been built, and any game that is under way, once every earlier command has been
// carried out. It is for a session's only client, since it also reads one that has failed.
func (client *Client) CaptureWork() (works []Work) {
	capture := func(s *Session) {
		works = []Work{s.work()}
		if game := s.stage.UnfinishedGame(); game != nil {
			works = append(works, Work{[]scene.Scene{game.Scene()}, game.LastMove})
		}
	}
	if !client.await(nil, capture) {
		capture(client.session)
	}
	return works
}

// undoSeries is steps back with no edit between them.
type undoSeries struct {
	before       *Work // nil until a step takes back an edit made by hand
	isHandedOver bool
}

// rescue comes before a step that takes some entries back. It hands the client the work as
// it was before the series, once. A lone undo is taken to be meant, unless another step follows.
func (s *Session) rescue(client *Client, entries []edit.Entry, isLoneUndo bool) {
	series := &s.undos
	if series.before == nil {
		if !slices.ContainsFunc(entries, edit.Entry.IsByHand) {
			return
		}
		series.before = new(s.work())
		if isLoneUndo {
			return
		}
	}
	if !series.isHandedOver {
		series.isHandedOver = true
		client.lock.Lock()
		defer client.lock.Unlock()
		client.undone = append(client.undone, *series.before)
	}
}

// TakeUndoneWork returns what this client's undos and rewinds have taken back since it was last called.
func (client *Client) TakeUndoneWork() (undone []Work) {
	client.lock.Lock()
	defer client.lock.Unlock()
	undone, client.undone = client.undone, nil
	return undone
}
