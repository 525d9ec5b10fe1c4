package ui

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/term"
)

var errSessionEnded = errors.New("the simulation has ended")

// Play runs a world of the viewer's own on a terminal, until they quit, the
// context ends or something fails. The terminal is restored in every case.
func Play(ctx context.Context, tty tcell.Tty, profile term.Profile, spec edit.SceneSpec, simulation live.Options, options Options) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var running sync.WaitGroup
	defer running.Wait()
	// The session outlasts the screen, which asks it for unsaved work on the way out.
	simulating, stopSimulating := context.WithCancel(context.WithoutCancel(ctx))
	defer stopSimulating()
	return show(ctx, tty, profile, options, func(aspect float64) (*live.Session, error) {
		session, err := live.New(spec, aspect, simulation)
		if err == nil {
			running.Go(func() { stop(RunSession(simulating, session)) })
		}
		return session, err
	})
}

// Watch is like Play, for a session that others share.
func Watch(ctx context.Context, tty tcell.Tty, profile term.Profile, session *live.Session, options Options) error {
	return show(ctx, tty, profile, options, func(float64) (*live.Session, error) { return session, nil })
}

// RunSession runs a session until the context ends, and returns a panic as an error.
func RunSession(ctx context.Context, session *live.Session) error {
	return guard.Run(func() error {
		session.Run(ctx)
		return nil
	})
}

func show(ctx context.Context, tty tcell.Tty, profile term.Profile, options Options, open func(aspect float64) (*live.Session, error)) error {
	terminal, err := term.Open(tty, profile)
	if err != nil {
		return err
	}
	defer terminal.Close(ctx)
	terminal.StallTime = options.StallTime
	return guard.Run(func() error {
		w, err := newWindow(terminal.Screen, options)
		if err != nil {
			return err
		}
		session, err := open(w.paneAspect)
		if err != nil {
			return err
		}
		client := session.Join(options.Visitor)
		if client == nil {
			return cmp.Or(context.Cause(ctx), errSessionEnded)
		}
		defer client.Leave()
		w.attach(client)
		defer w.preview.close()
		ended := guard.Run(func() error { return w.loop(ctx, terminal) })
		return cmp.Or(w.files.keepUnsavedWork(), w.gif.saveAtExit(options.onExitNote), ended) // before the terminal is restored, which can take long
	})
}

// loop draws when something has changed, the frame clock allows it and the link
// has room. Otherwise it sleeps.
func (w *window) loop(ctx context.Context, terminal *term.Terminal) error {
	interval := time.Second / time.Duration(cmp.Or(w.options.FPS, 60))
	var due time.Time
	for stale := true; !w.quits; {
		wait := term.Forever
		isChanged, again := w.animate()
		stale = stale || isChanged
		if stale {
			now := time.Now()
			wait = due.Sub(now)
			if wait <= 0 {
				wait = terminal.Delay()
				w.throughput.observe(now, wait > 0)
			}
			if wait <= 0 {
				w.draw()
				terminal.Flush()
				w.gif.capture(now)
				w.throughput.measure(terminal.RoundTrip(), terminal.HasBeenFast())
				w.throughput.drew(now)
				// The session's ticks set the rhythm. Half an interval of slack
				// keeps this limit from beating against them.
				due = due.Add(interval)
				if due.Before(now.Add(interval / 2)) {
					due = now.Add(interval / 2)
				}
				stale, wait = false, term.Forever
			}
		}
		wait = min(wait, again)
		if w.status.notice != "" { // a world at rest sends no view to take it down by
			wait = min(wait, w.status.timeLeft())
		}
		events, err := terminal.Wait(ctx, w.world.client.Changed(), wait)
		if err != nil {
			return err
		}
		stale = w.status.expire() || stale
		for _, event := range events {
			stale = true
			if !w.quits {
				w.handle(event)
			}
		}
		if w.suspends {
			w.suspends = false
			if err := terminal.Suspend(ctx, w.options.Suspend); err != nil {
				return err
			}
		}
	}
	return nil
}

// animate lets what is under way on other goroutines show. It returns whether to draw afresh, and when to be called again.
func (w *window) animate() (isChanged bool, again time.Duration) {
	again, highlighted := term.Forever, ""
	switch d := w.dialogs.current.(type) {
	case *loading:
		d.poll()
		isChanged, again = true, progressEvery
	case *opener:
		if d.ShowsAside() {
			highlighted = d.Highlighted().Value
		}
	}
	if highlighted != "" {
		again = time.Second / previewRate
	}
	if w.gif.saving != nil {
		again = min(again, progressEvery)
	}
	hasSaved, hasMoved := w.gif.poll(), w.preview.follow(highlighted)
	return isChanged || hasSaved || hasMoved, again
}
