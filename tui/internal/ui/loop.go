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
func Play(ctx context.Context, tty tcell.Tty, profile term.Profile, source edit.Source, world live.Options, options Options) error {
	ctx, stop := context.WithCancelCause(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop(nil)
	return show(ctx, tty, profile, options, func(aspect float64) (*live.Session, error) {
		session, err := live.New(source, aspect, world)
		if err == nil {
			running.Go(func() { stop(RunSession(ctx, session)) })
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
		u, err := newUI(terminal.Screen, options)
		if err != nil {
			return err
		}
		session, err := open(u.paneAspect)
		if err != nil {
			return err
		}
		if u.seat = session.Join(); u.seat == nil {
			return cmp.Or(context.Cause(ctx), errSessionEnded)
		}
		defer u.seat.Leave()
		u.refresh()
		u.fileScene = u.view.Scene
		return u.loop(ctx, terminal)
	})
}

// loop draws when something has changed, the frame clock allows it and the link
// has room. Otherwise it sleeps.
func (u *ui) loop(ctx context.Context, terminal *term.Terminal) error {
	interval := time.Second / time.Duration(cmp.Or(u.options.FPS, 60))
	var due time.Time
	for stale := true; !u.quits; {
		wait := term.Forever
		l, isLoading := u.dialog.(*loading)
		if isLoading {
			l.poll(u)
			stale = stale || u.dialog != l || time.Since(due) >= progressEvery/2
		}
		if stale {
			now := time.Now()
			if wait = due.Sub(now); wait <= 0 {
				wait = terminal.Delay()
				u.link.observe(now, wait > 0)
			}
			if wait <= 0 {
				u.draw()
				terminal.Flush()
				u.link.drew(now)
				// The session's ticks set the rhythm. Half an interval of slack
				// keeps this limit from beating against them.
				if due = due.Add(interval); due.Before(now.Add(interval / 2)) {
					due = now.Add(interval / 2)
				}
				stale, wait = false, term.Forever
			}
		}
		if isLoading {
			wait = min(wait, progressEvery)
		}
		events, err := terminal.Wait(ctx, u.seat.Changed(), wait)
		if err != nil {
			return err
		}
		for _, event := range events {
			stale = true
			if !u.quits {
				u.handle(event)
			}
		}
		if u.suspends {
			if u.suspends = false; u.options.Suspend != nil {
				if err := terminal.Suspend(ctx, u.options.Suspend); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (u *ui) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		u.noteInput()
		u.key(event)
	case *tcell.EventMouse:
		u.noteInput()
		u.point(event)
	case *tcell.EventInterrupt:
		u.refresh()
	}
	if aspect := u.aspect(); aspect != u.paneAspect {
		u.paneAspect = aspect
		u.seat.Fit(aspect)
	}
}

func (u *ui) noteInput() {
	if u.options.OnInput != nil {
		u.options.OnInput()
	}
}

func (u *ui) key(event *tcell.EventKey) {
	u.notice = ""
	u.abandonGesture()
	name := keyName(event)
	switch {
	case name == "Ctrl-Z" || name == "Ctrl-C" || name == "Ctrl-L":
	case u.options.Screensaver:
		u.quits = true
		return
	case u.dialog != nil:
		u.dialog.key(u, event)
		return
	case u.panelKey(event):
		return
	}
	u.perform(name)
}
