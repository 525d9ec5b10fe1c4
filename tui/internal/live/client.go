package live

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// Client is one viewer's connection to a session. Its methods send commands and,
// but for the captures and Sync, return without waiting for them.
type Client struct {
	session *Session
	visitor Visitor
	changed chan struct{}

	isBehind atomic.Bool // a command has been sent since the last Sync

	lock         sync.Mutex
	newest, held *View
	undone       []Work // that has yet to be taken

	// These belong to the session's goroutine.
	selected sim.ID
	notice   string
	notices  int
	forecast *forecast // nil unless it is aiming
	holding  bool      // a drag is under way, and the clock waits for it
}

// Join adds a client, and returns once it has a view, or nil if the session has ended.
func (s *Session) Join(visitor Visitor) *Client {
	client := &Client{session: s, visitor: visitor, changed: make(chan struct{}, 1)}
	client.do(urgent, func(s *Session) error {
		s.clients, client.selected = append(s.clients, client), s.stage.Initial.Selected()
		return nil
	})
	select {
	case <-client.changed:
		return client
	case <-s.done:
		return nil
	}
}

// Leave removes the client, with its view and any of its commands that have fallen behind.
func (client *Client) Leave() {
	client.do(clearing, func(s *Session) error {
		s.clients = slices.DeleteFunc(s.clients, func(other *Client) bool { return other == client })
		return nil
	})
}

// Changed signals that there is a newer view.
func (client *Client) Changed() <-chan struct{} { return client.changed }

// View returns the newest view. The lists of the one before may then be written over.
func (client *Client) View() *View {
	client.lock.Lock()
	defer client.lock.Unlock()
	client.held = client.newest
	return client.held
}

// do queues a command that repeats no other. An error from it becomes the client's notice.
func (client *Client) do(p priority, run func(*Session) error) {
	client.send(command{priority: p, run: func(s *Session, _ int) error { return run(s) }})
}

func (client *Client) send(c command) {
	client.isBehind.Store(true)
	client.session.inbox.send(client, c)
}

func (client *Client) notify(notice string) {
	client.notice = notice
	client.notices++
}

// Edit changes the world.
func (client *Client) Edit(e edit.Edit) {
	c := command{key: cmp.Or(e.Key, e.Name), repeats: e.Repeats}
	c.run = func(s *Session, times int) error {
		if err := s.checkEdit(client, e); err != nil {
			return err
		}
		return s.applyFor(client, e, times)
	}
	if e.Role == edit.Restarts { // it keeps what the edits before it do
		c.priority = undroppable
	} else if e.Role.BeginsRun() {
		c.priority = clearing
	}
	client.send(c)
}

// Select chooses a ball or a part, or nothing.
func (client *Client) Select(chosen sim.ID) {
	client.do(undroppable, func(*Session) error {
		client.selected = chosen
		return nil
	})
}

// SelectNext moves the selection forward (1) or back (−1) among the things of one kind, or of several in turn.
func (client *Client) SelectNext(direction int, kinds ...sim.Kind) {
	client.do(undroppable, func(s *Session) error {
		world, now := s.stage.World, client.selected
		next, count := min(direction, 0), 0
		for _, kind := range kinds {
			if kind == now.Kind && world.Has(now) {
				next = count + world.Index(kind, now.Number) + direction
			}
			count += world.Count(kind)
		}
		if count == 0 {
			return errors.New("there is no " + string(kinds[0]) + " to select")
		}
		next = (next + count) % count
		for _, kind := range kinds {
			if next < world.Count(kind) {
				client.selected = world.ID(kind, next)
				break
			}
			next -= world.Count(kind)
		}
		return nil
	})
}

// SelectCueBall brings it back if it is pocketed. If it has gone for good, the first ball will do.
func (client *Client) SelectCueBall() {
	client.do(undroppable, func(s *Session) error {
		err := s.returnCueBall()
		client.selected = s.stage.Cue.Ball
		if !s.stage.World.Has(client.selected) {
			client.selected = s.stage.World.ID(sim.KindBall, 0)
		}
		return err
	})
}

// Capture returns a clone of the stage once every earlier command has been carried out, or nil if the session has ended.
func (client *Client) Capture() (stage *edit.Stage) {
	client.await(nil, func(s *Session) { stage = s.stage.Clone(nil) })
	return stage
}

// Sync returns true once the view shows every command sent so far, or false after a short wait.
func (client *Client) Sync() bool {
	if !client.isBehind.Load() {
		return true
	}
	isSynced := client.await(time.After(client.session.options.SyncWait), (*Session).publish)
	client.isBehind.Store(!isSynced)
	return isSynced
}

// await is like do, but reports whether the command ran before the session
// ended or giveUp, which may be nil, fired.
func (client *Client) await(giveUp <-chan time.Time, run func(*Session)) bool {
	ran := make(chan struct{})
	client.do(undroppable, func(s *Session) error {
		run(s)
		close(ran)
		return nil
	})
	select {
	case <-ran:
		return true
	case <-client.session.done:
	case <-giveUp:
	}
	return false
}
