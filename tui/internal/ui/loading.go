package ui

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

const (
	// A file that opens within this time shows no dialog, and keys typed ahead find it open.
	openingGrace = 60 * time.Millisecond

	// progressEvery is how often the dialog is drawn afresh.
	progressEvery = 50 * time.Millisecond
)

// opened is a scene that is ready to play.
type opened struct {
	*edit.InitialScene
	path, summary string
}

// prepare makes the world, once. It reports how many balls it is at work on.
func prepare(ctx context.Context, loaded *load.Loaded, balls *atomic.Int64) (opened, error) {
	if err := ctx.Err(); err != nil {
		return opened{}, err
	}
	balls.Store(int64(len(loaded.State.Balls)))
	world, err := loaded.Settle()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return opened{}, err
	}
	initial, err := edit.SceneSpec{Scene: loaded.Scene, World: world}.Open(1)
	return opened{initial, loaded.OwnPath(), loaded.Summary()}, err
}

// loading is the dialog while a file is opened on another goroutine.
type loading struct {
	*widget.Base
	from   *opener
	name   string
	began  time.Time
	cancel context.CancelFunc
	balls  atomic.Int64 // 0 until the file has been read

	done  chan struct{}
	scene opened
	err   error
}

func startLoading(from *opener, name string) {
	ctx, cancel := context.WithCancel(context.Background())
	l := &loading{from: from, name: name, began: time.Now(), cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(l.done)
		defer cancel()
		l.err = guard.Run(func() error {
			loaded, err := load.Named(name, scene.Options{})
			if err == nil {
				l.scene, err = prepare(ctx, loaded, &l.balls)
			}
			return err
		})
	}()
	l.Base = widget.NewBase(l.draw)
	l.OnKey, l.OnMouse = l.key, ignoreMouse
	from.files.dialogs.open(l)
	select {
	case <-l.done:
		l.poll()
	case <-time.After(openingGrace):
	}
}

// poll closes the dialog if the work is done.
func (l *loading) poll() {
	select {
	case <-l.done:
	default:
		return
	}
	if l.err != nil {
		l.from.Problem = l.err.Error()
		l.from.files.dialogs.open(l.from)
		return
	}
	l.from.files.play(l.scene)
}

func (l *loading) draw(screen tcell.Screen, area widget.Rect) {
	bounds := widget.DialogFrame(screen, area, "Opening", 50, 2)
	doing := "Reading the file"
	if balls := l.balls.Load(); balls > 0 {
		doing = "Placing " + printable.Count(balls) + " balls"
	}
	widget.Text(screen, bounds.Row(0), l.name, widget.Normal)
	widget.Text(screen, widget.TextRight(screen, bounds.Row(1), stopwatch(time.Since(l.began)), widget.Accent), doing, widget.Muted)
}

func (l *loading) key(event *tcell.EventKey) {
	if keyName(event) == "Esc" {
		l.cancel()
		l.from.files.dialogs.close()
		l.from.files.say("opening was cancelled")
	}
}

// Hints implements widget.Dialog.
func (l *loading) Hints() []widget.Hint { return hintsOf("Esc", "cancel") }
