// Package live runs a world in real time, on a goroutine of its own.
//
//	screen ──Seat's methods──▶ commands ──▶ Session.Run ──▶ Seat.View ──▶ screen
//
// Commands are relative ("one more ball") and are applied in order between
// ticks, also while paused, so none is lost in a burst. Views are immutable and
// only the newest is kept, so a slow screen drops frames and holds nothing up.
// Any number of seats can share a session.
//
// Of carom it imports sim, scene, render (for Thing and the palette) and plain.
package live

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"example.com/carom/sim"
)

const (
	// slice is the work between looks at the clock and the commands: about a millisecond.
	slice = 2000

	// mostTicksAtOnce bounds catching up, so that a hiccup is not made up in a jump.
	mostTicksAtOnce = 4

	// A burst of commands shows its progress this often.
	progressEvery = 50 * time.Millisecond

	// frameTime is what one press of the step key advances, at playing speed 1.
	frameTime = 1.0 / 60
)

// Options are a session's settings and limits. The zero value suits a local terminal.
type Options struct {
	FPS       int     // ticks a second; 60 if 0
	Paused    bool    // at the start
	Tour      bool    // move through the built-in scenes
	MaxBodies int     // how far edits may raise the number of balls, or of obstacles; sim's limits if 0
	History   int     // bytes of checkpoints; defaultHistory if 0
	CPU       float64 // the share of one core that it may use; all of one if 0
}

// Session is one running world.
type Session struct {
	options  Options
	commands chan command
	done     chan struct{}

	// The rest belongs to Run's goroutine.
	world *sim.World
	marks
	tempo   float64 // simulated seconds a real second
	paused  bool
	aspect  float64 // of the pane that a random scene fills
	history history
	random  *rand.Rand
	seats   []*Seat

	edits    int // counts every jump of the world
	report   *sim.Collision
	energies []Sample
	pace     float64 // the share of the playing speed achieved lately
	tour     tour

	lastTick    time.Time
	publishCost time.Duration
}

type command struct {
	seat *Seat
	add  int // balls to add or, if negative, remove; neighbouring ones are merged
	run  func(*Session) error
}

// New opens a source for a pane of this aspect, width over height.
func New(source Source, aspect float64, options Options) (*Session, error) {
	options.FPS = cmp.Or(options.FPS, 60)
	options.MaxBodies = cmp.Or(options.MaxBodies, sim.MaxBalls)
	options.CPU = cmp.Or(options.CPU, 1)
	s := &Session{
		options: options, commands: make(chan command, 1024), done: make(chan struct{}),
		paused: options.Paused, aspect: aspect, pace: 1,
		history: history{limit: cmp.Or(options.History, defaultHistory)},
	}
	o, err := source.open(aspect)
	if err != nil {
		return nil, err
	}
	s.random = rand.New(rand.NewPCG(o.seed, 2))
	s.begin(o)
	s.jumped()
	return s, nil
}

// Run plays until the context ends. While paused it does nothing at all.
func (s *Session) Run(ctx context.Context) {
	defer close(s.done)
	interval := time.Second / time.Duration(s.options.FPS)
	timer := time.NewTimer(0)
	defer timer.Stop()
	s.lastTick = time.Now()
	for {
		var tick <-chan time.Time
		wasRunning := s.running()
		if wasRunning {
			timer.Reset(time.Until(s.lastTick.Add(interval)))
			tick = timer.C
		}
		var began time.Time
		select {
		case <-ctx.Done():
			return
		case first := <-s.commands:
			began = time.Now()
			s.obey(ctx, first)
			if !wasRunning {
				s.lastTick = time.Now()
			}
		case <-tick:
			began = time.Now()
		}
		if s.running() {
			s.tick(ctx, interval)
		}
		s.publish()
		if s.options.CPU < 1 {
			timer.Reset(time.Duration(float64(time.Since(began)) * (1/s.options.CPU - 1)))
			select {
			case <-ctx.Done():
			case <-timer.C:
			}
		}
	}
}

// running lets a drag hold the clock only for someone who is alone with it.
func (s *Session) running() bool {
	return !s.paused && (len(s.seats) > 1 || len(s.seats) == 1 && !s.seats[0].holding)
}

// obey carries out a command and those that are waiting behind it, for a while.
func (s *Session) obey(ctx context.Context, next command) {
	began := time.Now()
	for more := true; more; {
		c := next
		more = false
		for !more && len(s.commands) > 0 && time.Since(began) < progressEvery && ctx.Err() == nil {
			if next = <-s.commands; next.seat == c.seat && next.add*c.add > 0 {
				c.add += next.add
			} else {
				more = true
			}
		}
		var err error
		if c.run != nil {
			err = c.run(s)
		} else {
			err = s.changeCount(c.add)
		}
		if err != nil {
			c.seat.notify(err.Error())
		}
	}
}

// tick advances by the whole intervals that have passed. If that takes more
// than an interval, the rest is dropped: the world slows down.
func (s *Session) tick(ctx context.Context, interval time.Duration) {
	now := time.Now()
	elapsed := now.Sub(s.lastTick).Truncate(interval)
	if elapsed == 0 {
		return
	}
	s.lastTick = s.lastTick.Add(elapsed)
	s.report = nil
	s.moveOn(elapsed)

	from := s.world.Time()
	to := from + min(elapsed, mostTicksAtOnce*interval).Seconds()*s.tempo
	budget := max(time.Duration(float64(interval)*s.options.CPU), 2*s.publishCost)
	s.advance(to, func() bool { return time.Since(now) < budget && ctx.Err() == nil })

	achieved := (s.world.Time() - from) / s.tempo / elapsed.Seconds()
	s.pace += (achieved - s.pace) * min(1, 2*min(elapsed, mostTicksAtOnce*interval).Seconds())
}

// advance moves the world toward a time while goOn allows.
func (s *Session) advance(to float64, goOn func() bool) {
	began := time.Now()
	s.watch(nil)
	for !s.world.AdvanceWithin(to, slice) && goOn() {
		continue
	}
	s.history.played(time.Since(began), s.world, s.marks)
}
