package ui

import (
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/term"
)

// fakeTty answers status queries at once. A fault makes its next read or write panic.
type fakeTty struct {
	input   chan string
	drained chan struct{}

	lock                  sync.Mutex
	written               bytes.Buffer
	raw                   bool
	readFault, writeFault bool
}

func newFakeTty() *fakeTty { return &fakeTty{input: make(chan string, 64)} }

func (f *fakeTty) with(use func()) {
	f.lock.Lock()
	defer f.lock.Unlock()
	use()
}

func (f *fakeTty) Start() error {
	f.with(func() { f.raw, f.drained = true, make(chan struct{}) })
	return nil
}

func (f *fakeTty) Stop() error {
	f.with(func() { f.raw = false })
	return nil
}

func (f *fakeTty) Drain() error        { close(f.drained); return nil }
func (f *fakeTty) Close() error        { return nil }
func (f *fakeTty) NotifyResize(func()) {}
func (f *fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

func (f *fakeTty) Read(p []byte) (int, error) {
	select {
	case text := <-f.input:
		f.with(func() { panicOnce(&f.readFault) })
		return copy(p, text), nil
	case <-f.drained:
		return 0, io.EOF
	}
}

func (f *fakeTty) Write(p []byte) (int, error) {
	f.with(func() {
		panicOnce(&f.writeFault)
		f.written.Write(p)
	})
	f.input <- strings.Repeat("\x1b[0n", bytes.Count(p, []byte("\x1b[5n")))
	return len(p), nil
}

func panicOnce(fault *bool) {
	if *fault {
		*fault = false
		panic("a planted fault")
	}
}

func (f *fakeTty) wantRestored(t *testing.T) {
	t.Helper()
	if out := f.written.String(); f.raw || strings.LastIndex(out, "\x1b[?1049l") < strings.LastIndex(out, "\x1b[?2026h") {
		t.Error("the terminal was not restored")
	}
}

func TestAPanicInAnyGoroutineRestoresTheTerminal(t *testing.T) {
	row, _ := actionFor("k")
	defer func(run func(*window, int)) { row.run = run }(row.run)
	for name, plant := range map[string]func(*window, *fakeTty){
		"screen": func(*window, *fakeTty) { panic("a planted fault") },
		"reader": func(_ *window, f *fakeTty) { f.with(func() { f.readFault = true }) },
		"writer": func(_ *window, f *fakeTty) { f.with(func() { f.writeFault = true }) },
		"simulation": func(w *window, _ *fakeTty) {
			w.world.client.Edit(edit.Change("fault", func(*edit.Ball) error { panic("a planted fault") }))
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			tty := newFakeTty()
			row.run = func(w *window, _ int) { plant(w, tty) }
			tty.input <- "nk"
			err := Play(t.Context(), tty, term.Profile{}, randomBalls(3), live.Options{}, Options{})
			if err == nil || !strings.Contains(err.Error(), "a planted fault") || strings.Contains(err.Error(), "\n") {
				t.Errorf("%s: got the error %v", name, err)
			}
			tty.wantRestored(t)
		})
	}
}

func TestFramesFollowTheClockAndStopWhilePaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tty := newFakeTty()
		ctx, stop := context.WithCancel(t.Context())
		go func() {
			defer stop()
			framesIn := func(duration time.Duration) (frames, size int) {
				tty.with(tty.written.Reset)
				time.Sleep(duration)
				tty.with(func() { frames, size = bytes.Count(tty.written.Bytes(), []byte("\x1b[?2026h")), tty.written.Len() })
				return frames, size
			}
			tty.input <- strings.Repeat("+-", 100)
			if frames, _ := framesIn(2 * time.Second); frames < 118 || frames > 123 {
				t.Errorf("%d frames in 2 s, want 120", frames)
			}
			// With every display on, and a notice that goes by itself.
			tty.input <- "5tvhn m"
			time.Sleep(time.Second)
			if frames, _ := framesIn(noticeTime); frames != 1 {
				t.Errorf("%d frames to take a notice down", frames)
			}
			if _, size := framesIn(time.Minute); size > 0 {
				t.Errorf("%d bytes while paused", size)
			}
		}()
		err := Play(ctx, tty, term.Profile{Unicode: true}, randomBalls(30), live.Options{}, Options{})
		if ctx.Err() == nil {
			t.Error(err)
		}
		tty.wantRestored(t)
	})
}
