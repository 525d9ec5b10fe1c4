// Package live runs a world in real time, on a goroutine of its own.
//
//	screen ──Client's methods──▶ inbox ──▶ Session.Run ──▶ Client.View ──▶ screen
//
// Sending a command never waits. Commands are applied between ticks, also while
// paused, in each client's own order and in fair shares among clients (queue.go).
// Only the newest view is kept (publish.go), so a slow screen drops frames and
// holds nothing up. What a command changes is package edit's business.
//
//	clock.go, next_collision.go    pausing, stepping, and leaping to a hit
//	apply.go, history.go, undo.go  making an edit, checkpoints, and going back to one
//	work.go                        what would be lost by quitting or going back
//	watch.go, record.go            who is told of each hit; when samples are taken
//	announce.go, score.go          news of stalls and pockets; points in billiards
//	forecast.go                    the paths of a shot that is being aimed
//	game*.go                       a game's turns, moves, seats and forecast, and who may do what
//
// Of carom it imports sim, scene, edit, pool, computer, measure and printable.
package live

import (
	"cmp"
	"context"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

const (
	// workSlice is the work between looks at the clock and the commands: about a millisecond.
	workSlice = 2000

	// mostTicksAtOnce bounds catching up, so that a hiccup is not made up in a jump.
	mostTicksAtOnce = 4

	// A burst of commands shows its progress this often, and lets urgent ones ahead.
	progressEvery = 30 * time.Millisecond

	// frameTime is what one press of the step key advances, at playing speed 1.
	frameTime = 1.0 / 60
)

// Options are a session's settings and limits. The zero value suits a local terminal.
type Options struct {
	FPS         int     // ticks a second; 60 if 0
	Paused      bool    // at the start
	Screensaver bool    // move through the built-in scenes, and keep no history
	MaxBodies   int     // how far edits and sources may raise the number of balls, and with it that of parts; sim's limits if 0
	History     int     // bytes of checkpoints; defaultHistory if 0
	CPU         float64 // the share of one core that it may use; all of one if 0
	IsShared    bool    // its clients are different people, who take a game's seats
	Seed        uint64  // of the computer's play

	// SyncWait bounds Client.Sync, so that a busy world cannot freeze the screen; 80 ms if 0.
	SyncWait time.Duration
}

// Session is one running world.
type Session struct {
	options Options
	inbox   inbox
	done    chan struct{}

	// The rest belongs to Run's goroutine.
	stage     *edit.Stage
	paused    bool
	isStill   bool // nothing moves, so the clock waits for an edit
	midway    bool // the last advance stopped among the events of an instant
	history   history
	undos     undoSeries
	clients   []*Client
	playlist  playlist
	score     score
	announced announced
	news      *News

	turn            turn
	seats           [2]seat
	computerFillsIn bool // for a player whom a shared game lacks

	recorder recorder

	edits     int // counts every jump of the world
	report    *sim.Collision
	paddleHit *sim.Collision
	paddles   map[sim.ID]bool // nil until it is needed
	pace      float64         // the share of the playing speed achieved lately
	lastTick  time.Time

	publisher
}

// New opens a scene for a pane of this aspect, width over height.
func New(spec edit.SceneSpec, aspect float64, options Options) (*Session, error) {
	options.FPS = cmp.Or(options.FPS, 60)
	options.CPU = cmp.Or(options.CPU, 1)
	options.SyncWait = cmp.Or(options.SyncWait, 80*time.Millisecond)
	o, err := spec.Open(aspect)
	if err != nil {
		return nil, err
	}
	s := &Session{
		options: options, inbox: inbox{arrived: make(chan struct{}, 1)}, done: make(chan struct{}),
		stage: edit.NewStage(o, aspect, cmp.Or(options.MaxBodies, sim.MaxBalls)), paused: options.Paused, pace: 1,
	}
	s.pauseIfAsked()
	s.announced = announcedFor(s.stage)
	s.history.log = edit.NewLog(s.stage)
	if !options.Screensaver {
		s.history.start(s.stage, cmp.Or(options.History, defaultHistory))
	}
	return s, nil
}

// pauseIfAsked follows the opening of a scene. A screensaver has no key to play on with.
func (s *Session) pauseIfAsked() {
	s.paused = s.paused || s.stage.Initial.View.IsPaused && !s.options.Screensaver
}

// Run plays until the context ends. While paused, or while nothing moves, it does nothing at all.
func (s *Session) Run(ctx context.Context) {
	defer close(s.done)
	interval := time.Second / time.Duration(s.options.FPS)
	timer := time.NewTimer(0)
	defer timer.Stop()
	s.lastTick = time.Now()
	for ctx.Err() == nil {
		wasRunning := s.running()
		if s.inbox.isEmpty() {
			s.wait(ctx, timer, interval)
		}
		began := time.Now()
		isChanged := s.runCommands(ctx)
		if !wasRunning && !s.options.Screensaver {
			s.lastTick = time.Now()
		}
		// After a command, a world that cannot keep up shows the result first.
		if s.running() && (!isChanged || s.pace > 0.5 || time.Since(s.lastTick) > 16*interval) {
			hasTicked := s.tick(ctx, interval)
			hasRun := s.runCommands(ctx) // what came meanwhile, so that it need not wait for a second publishing
			isChanged = isChanged || hasTicked || hasRun
		}
		if s.playGame() || isChanged {
			s.publish()
		}
		if s.options.CPU < 1 {
			timer.Reset(time.Duration(float64(time.Since(began)) * (1/s.options.CPU - 1)))
			select {
			case <-ctx.Done():
			case <-timer.C:
			}
		}
	}
}

// wait returns when there may be a command, or a tick is due, or something in a game.
func (s *Session) wait(ctx context.Context, timer *time.Timer, interval time.Duration) {
	var tick <-chan time.Time
	due := s.gameAlarm()
	if next := s.lastTick.Add(interval); s.running() && (due.IsZero() || next.Before(due)) {
		due = next
	}
	if !due.IsZero() {
		timer.Reset(time.Until(due))
		tick = timer.C
	}
	select {
	case <-ctx.Done():
	case <-s.inbox.arrived:
	case <-tick:
	}
}

// running lets a drag hold the clock only for someone who is alone with it.
func (s *Session) running() bool {
	return !s.paused && (!s.isStill || s.options.Screensaver) && (len(s.clients) > 1 || len(s.clients) == 1 && !s.clients[0].holding)
}

// runCommands carries out waiting commands for a while, and reports whether there were any.
func (s *Session) runCommands(ctx context.Context) (hasRun bool) {
	for began := time.Now(); ctx.Err() == nil; {
		start := time.Now()
		from, c, ok := s.inbox.take(start.Sub(began) >= progressEvery)
		if !ok {
			break
		}
		if err := c.run(s, c.times); err != nil {
			from.client.notify(err.Error())
		}
		hasRun = true
		hasDropped := s.inbox.charge(from, c, time.Since(start))
		if hasDropped {
			from.client.notify(errBehind.Error())
		}
	}
	return hasRun
}

// tick advances by the whole intervals that have passed, and reports whether
// that changed anything. If it takes more than an interval, the rest is dropped:
// the world slows down.
func (s *Session) tick(ctx context.Context, interval time.Duration) (isChanged bool) {
	now := time.Now()
	elapsed := now.Sub(s.lastTick).Truncate(interval)
	if elapsed == 0 {
		return false
	}
	s.lastTick = s.lastTick.Add(elapsed)
	s.advancePlaylist(elapsed)
	if s.isStill {
		return false
	}
	s.report = nil

	world, played := s.stage.World, min(elapsed, mostTicksAtOnce*interval).Seconds()
	from := world.Time()
	budget := time.Duration(float64(interval) * s.options.CPU)
	s.advance(from+played*s.stage.Tempo, func(int) bool {
		spent := time.Since(now)
		return ctx.Err() == nil && (spent < budget || spent < 2*s.publishCost && len(s.inbox.arrived) == 0)
	})
	s.isStill = world.IsStill()

	achieved := (world.Time() - from) / s.stage.Tempo / elapsed.Seconds()
	s.pace += (achieved - s.pace) * min(1, 2*played)
	if s.isStill {
		s.pace = 1
	}
	return true
}

// advance moves the world toward a time while goOn allows.
func (s *Session) advance(to float64, goOn func(slices int) bool) {
	s.takeBaseline()
	began := time.Now()
	s.watch(nil)
	s.midway = !s.runTo(to, sampleEvery*s.stage.Tempo, goOn)
	s.afterAdvance(time.Since(began))
}

// afterAdvance follows any advance of the clock.
func (s *Session) afterAdvance(work time.Duration) {
	s.history.played(work, s.stage)
	s.announce()
}
