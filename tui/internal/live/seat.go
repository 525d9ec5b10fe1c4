package live

import (
	"math"
	"slices"
	"sync/atomic"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/render"
)

// Snapshot is the session at one moment. Nothing in it may be changed.
type Snapshot struct {
	sim.State
	Title, Description string
	Stats              sim.Stats
	Totals             sim.Totals
	Paused             bool
	Tempo              float64 // simulated seconds a real second
	UsualTempo         float64 // at which the scene is meant to be watched
	Pace               float64 // the share of Tempo achieved; below 1 in slow motion
	Sliders            [Parameters]Slider

	Edits int // changes whenever the world jumps
	Scene SceneID

	Report    *sim.Collision // the collision that the clock stopped at
	PaddleHit *sim.Collision // the latest ball to hit a paddle

	// Since the latest edit.
	Drift    float64 // of the energy, as a share of what it was
	Pressure float64 // NaN until time has passed

	Energies []Sample
}

// Sample is the total energy at a time.
type Sample struct{ Time, Energy float64 }

// The plot of energy has a sample each tenth of a second of play, for half a minute.
const sampleEvery, mostSamples = 0.1, 300

// View is a snapshot, with what belongs to one seat.
type View struct {
	*Snapshot
	Selected render.Thing
	Notice   string // the latest refusal or remark
	Notices  int    // counts them, since one may repeat
}

// Seat is one viewer's place at a session. Its methods send commands and,
// but for Open, Capture and Sync, return without waiting for them.
type Seat struct {
	session *Session
	changed chan struct{}
	view    atomic.Pointer[View]

	// These belong to the session's goroutine.
	selected render.Thing
	notice   string
	notices  int
	holding  bool // a drag is under way, and the clock waits for it
}

// Join takes a seat, and returns once it has a view, or nil if the session has ended.
func (s *Session) Join() *Seat {
	seat := &Seat{session: s, changed: make(chan struct{}, 1)}
	seat.do(func(s *Session) error {
		s.seats = append(s.seats, seat)
		return nil
	})
	select {
	case <-seat.changed:
		return seat
	case <-s.done:
		return nil
	}
}

// Leave gives the seat up.
func (seat *Seat) Leave() {
	seat.do(func(s *Session) error {
		s.seats = slices.DeleteFunc(s.seats, func(other *Seat) bool { return other == seat })
		return nil
	})
}

// Changed signals that there is a newer view.
func (seat *Seat) Changed() <-chan struct{} { return seat.changed }

// View returns the newest view.
func (seat *Seat) View() *View { return seat.view.Load() }

// do queues a command. An error from it becomes the seat's notice.
func (seat *Seat) do(run func(*Session) error) { seat.send(command{seat: seat, run: run}) }

func (seat *Seat) send(c command) {
	select {
	case seat.session.commands <- c:
	case <-seat.session.done:
	}
}

func (seat *Seat) notify(notice string) {
	seat.notice = notice
	seat.notices++
}

func (s *Session) publish() {
	began := time.Now()
	shot := &Snapshot{
		Title: s.opening.title, Description: s.opening.description, Stats: s.world.Stats(),
		Paused: s.paused, Tempo: s.tempo, UsualTempo: s.opening.usualTempo(), Pace: s.pace,
		Edits: s.edits, Scene: s.opening.id, Report: s.report, PaddleHit: s.paddleHit, Pressure: math.NaN(),
	}
	s.world.Peek(&shot.State)
	shot.Totals = shot.State.Totals()
	energy := shot.Totals.Kinetic + shot.Totals.Potential
	if s.baseline.energy != 0 {
		shot.Drift = (energy - s.baseline.energy) / math.Abs(s.baseline.energy)
	}
	if elapsed := shot.Time - s.baseline.time; elapsed > 0 {
		shot.Pressure = (shot.Stats.WallImpulse - s.baseline.wallImpulse) / elapsed / shot.WallSize()
	}
	s.sample(Sample{shot.Time, energy})
	shot.Energies = s.energies
	for p := range Parameters {
		shot.Sliders[p] = s.slider(p)
	}

	for _, seat := range s.seats {
		if !exists(seat.selected, &shot.State) {
			seat.selected = render.Thing{}
		}
		seat.view.Store(&View{shot, seat.selected, seat.notice, seat.notices})
		select {
		case seat.changed <- struct{}{}:
		default:
		}
	}
	s.publishCost = time.Since(began)
}

// sample only ever appends past what a snapshot holds, or to a copy.
func (s *Session) sample(now Sample) {
	for n := len(s.energies); n > 0 && s.energies[n-1].Time > now.Time; n-- {
		s.energies = s.energies[: n-1 : n-1]
	}
	if n := len(s.energies); n == 0 || now.Time-s.energies[n-1].Time >= sampleEvery*s.tempo {
		s.energies = append(s.energies[max(0, n+1-mostSamples):], now)
	}
}

func exists(thing render.Thing, state *sim.State) bool {
	return thing.Kind == sim.KindBall && thing.Index < len(state.Balls) ||
		thing.Kind == sim.KindObstacle && thing.Index < len(state.Obstacles)
}

// syncWait bounds Sync, so that a world which is busy cannot freeze the screen.
const syncWait = 200 * time.Millisecond

// Sync returns once the view shows every command sent so far, or after a short wait.
func (seat *Seat) Sync() {
	seat.await(time.After(syncWait), func(s *Session) error {
		s.publish()
		return nil
	})
}

// await is like do, but reports whether the command ran before the session
// ended or giveUp, which may be nil, fired.
func (seat *Seat) await(giveUp <-chan time.Time, run func(*Session) error) bool {
	ran := make(chan struct{})
	seat.do(func(s *Session) error {
		err := run(s)
		close(ran)
		return err
	})
	select {
	case <-ran:
		return true
	case <-seat.session.done:
	case <-giveUp:
	}
	return false
}
