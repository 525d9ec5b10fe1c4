package live

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
)

// Seat is one viewer's place at a session. Its methods send commands and,
// but for the captures and Sync, return without waiting for them.
type Seat struct {
	session *Session
	changed chan struct{}

	isBehind atomic.Bool // a command has been sent since the last Sync

	lock         sync.Mutex
	newest, held *View

	// These belong to the session's goroutine.
	selected edit.Selection
	notice   string
	notices  int
	forecast *forecast // nil unless it is aiming
	holding  bool      // a drag is under way, and the clock waits for it
}

// Join takes a seat, and returns once it has a view, or nil if the session has ended.
func (s *Session) Join() *Seat {
	seat := &Seat{session: s, changed: make(chan struct{}, 1)}
	seat.do(urgent, func(s *Session) error {
		s.seats, seat.selected = append(s.seats, seat), s.stage.Opening.Selected()
		return nil
	})
	select {
	case <-seat.changed:
		return seat
	case <-s.done:
		return nil
	}
}

// Leave gives the seat up, with its view and any of its commands that have fallen behind.
func (seat *Seat) Leave() {
	seat.do(clearing, func(s *Session) error {
		s.seats = slices.DeleteFunc(s.seats, func(other *Seat) bool { return other == seat })
		return nil
	})
}

// Changed signals that there is a newer view.
func (seat *Seat) Changed() <-chan struct{} { return seat.changed }

// View returns the newest view. The balls of the one before may then be written over.
func (seat *Seat) View() *View {
	seat.lock.Lock()
	defer seat.lock.Unlock()
	seat.held = seat.newest
	return seat.held
}

// do queues a command that repeats no other. An error from it becomes the seat's notice.
func (seat *Seat) do(p priority, run func(*Session) error) {
	seat.send(command{priority: p, run: func(s *Session, _ int) error { return run(s) }})
}

func (seat *Seat) send(c command) {
	seat.isBehind.Store(true)
	seat.session.inbox.send(seat, c)
}

func (seat *Seat) notify(notice string) {
	seat.notice = notice
	seat.notices++
}

// Edit changes the world.
func (seat *Seat) Edit(e edit.Edit) {
	c := command{key: cmp.Or(e.Key, e.Name), repeats: e.Repeats}
	c.run = func(s *Session, times int) error { return s.apply(e, &seat.selected, times) }
	if e.KeepsSetup {
		c.priority = undroppable
	} else if e.Restarts {
		c.priority = clearing
	}
	seat.send(c)
}

// Select chooses a ball or a part of the latest view, or nothing.
func (seat *Seat) Select(chosen entity.Ref) {
	number := seat.lastingNumber(chosen)
	seat.do(undroppable, func(s *Session) error {
		seat.selected = s.stage.At(chosen.Kind, chosen.Index)
		seat.selected.Number = cmp.Or(number, seat.selected.Number)
		return nil
	})
}

// lastingNumber is that of a ball in the latest view, if drains may have moved it up the list since. Otherwise it is 0.
func (seat *Seat) lastingNumber(ball entity.Ref) int {
	seat.lock.Lock()
	defer seat.lock.Unlock()
	if v := seat.held; v != nil && v.Stats.Drained > 0 && ball.Kind == sim.KindBall && ball.Index < len(v.Balls) {
		return v.NumberOf(ball.Index)
	}
	return 0
}

// SelectNext moves the selection forward (1) or back (−1) among the things of one kind, or of several in turn.
func (seat *Seat) SelectNext(direction int, kinds ...sim.Kind) {
	seat.do(undroppable, func(s *Session) error {
		world, now := s.stage.World, s.stage.Ref(seat.selected)
		next, count := min(direction, 0), 0
		for _, kind := range kinds {
			if kind == now.Kind {
				next = count + now.Index + direction
			}
			count += world.Count(kind)
		}
		if count == 0 {
			return errors.New("there is no " + string(kinds[0]) + " to select")
		}
		next = (next + count) % count
		for _, kind := range kinds {
			if next < world.Count(kind) {
				seat.selected = s.stage.At(kind, next)
				break
			}
			next -= world.Count(kind)
		}
		return nil
	})
}

// SelectCueBall brings it back if it is pocketed. If it has gone for good, the first ball will do.
func (seat *Seat) SelectCueBall() {
	seat.do(undroppable, func(s *Session) error {
		err := s.returnCueBall()
		seat.selected = s.stage.CueBall()
		if s.stage.Index(seat.selected) < 0 {
			seat.selected = s.stage.At(sim.KindBall, 0)
		}
		return err
	})
}

// Capture returns the scene as it is once every earlier command has been carried
// out, or false if the session has ended.
func (seat *Seat) Capture() (now scene.Scene, ok bool) {
	ok = seat.await(nil, func(s *Session) { now = s.stage.Scene() })
	return now, ok
}

// CaptureWithCopy also returns the same moment as [edit.ResetTo] takes it.
func (seat *Seat) CaptureWithCopy() (now scene.Scene, stage *edit.Stage, ok bool) {
	ok = seat.await(nil, func(s *Session) { now, stage = s.stage.Scene(), s.stage.Copy() })
	return now, stage, ok
}

// CaptureHandiwork returns the scenes that hold all that was done by hand, and their
// edit.Stage.Handiwork. That is the setup, after the present moment if the setup lacks
// some of it. It is for a session's only seat, since it also reads one that has failed.
func (seat *Seat) CaptureHandiwork() (scenes []scene.Scene, handiwork int64) {
	capture := func(s *Session) {
		setup := s.stage
		if !setup.IsAtSetup() {
			setup = setup.Setup()
		}
		handiwork = s.stage.Handiwork
		if setup.Handiwork != handiwork {
			scenes = append(scenes, s.stage.Scene())
		}
		scenes = append(scenes, setup.Scene())
	}
	if !seat.await(nil, capture) {
		capture(seat.session)
	}
	return scenes, handiwork
}

// Sync returns true once the view shows every command sent so far, or false after a short wait.
func (seat *Seat) Sync() bool {
	if !seat.isBehind.Load() {
		return true
	}
	isSynced := seat.await(time.After(seat.session.options.SyncWait), (*Session).publish)
	seat.isBehind.Store(!isSynced)
	return isSynced
}

// await is like do, but reports whether the command ran before the session
// ended or giveUp, which may be nil, fired.
func (seat *Seat) await(giveUp <-chan time.Time, run func(*Session)) bool {
	ran := make(chan struct{})
	seat.do(undroppable, func(s *Session) error {
		run(s)
		close(ran)
		return nil
	})
	select {
	case <-ran:
		return true
	case <-seat.session.done:
	case <-giveUp:
	}
	return false
}
