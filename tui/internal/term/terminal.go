// Package term drives one terminal, local or remote: a tcell.Screen to draw on
// (screen.go), the bytes of a frame (encode.go), when to send one (pacer.go),
// keys and clicks (input.go), and leaving it as it was found.
//
// Of carom it imports only guard.
package term

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/guard"
)

const (
	// The alternate screen, no wrapping, and SGR reports of clicks and drags.
	// The keypad is left numeric, so its + and - are ordinary keys.
	enter = "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h"
	leave = "\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[m\x1b[2J\x1b[H\x1b[?1049l" + showCursor

	// How long a lone escape waits to become a sequence. It waits longer when
	// it may be the start of a reply.
	escapeWait, replyWait = 30 * time.Millisecond, 250 * time.Millisecond

	// leaveWait bounds each wait on a terminal that is being left.
	leaveWait = 3 * time.Second

	// Forever is a wait that only an event ends.
	Forever = time.Duration(math.MaxInt64)
)

// ErrLost is the cause of an error from a terminal that has gone.
var ErrLost = errors.New("the terminal was lost")

// ErrStalled says that a terminal has stopped taking what it is sent.
var ErrStalled = errors.New("the terminal stopped reading")

// Terminal belongs to one goroutine. Two of its own do the blocking reads and writes.
type Terminal struct {
	*Screen
	tty     tcell.Tty
	decoder *decoder
	pacer   pacer
	resized chan struct{}
	heardAt time.Time

	input    chan []byte // closed, after readErr is set, when reading ends
	readErr  error
	written  chan error
	writing  bool
	outgoing []byte
}

// Open takes a terminal over, until Close.
func Open(tty tcell.Tty, profile Profile) (*Terminal, error) {
	t := &Terminal{Screen: NewScreen(profile, 0, 0), tty: tty, decoder: newDecoder(), resized: make(chan struct{}, 1)}
	tty.NotifyResize(func() {
		select {
		case t.resized <- struct{}{}:
		default:
		}
	})
	return t, t.start()
}

func (t *Terminal) start() error {
	if err := t.tty.Start(); err != nil {
		return err
	}
	t.measure()
	input := make(chan []byte)
	t.input, t.written, t.writing, t.outgoing = input, make(chan error, 1), false, nil
	go func() {
		defer close(input)
		t.readErr = guard.Run(func() error {
			for {
				chunk := make([]byte, 512)
				n, err := t.tty.Read(chunk)
				if input <- chunk[:n]; err != nil {
					return fmt.Errorf("%w: %w", ErrLost, err)
				}
			}
		})
	}()
	t.send(append(t.outgoing, enter...))
	return nil
}

func (t *Terminal) measure() {
	size, err := t.tty.WindowSize()
	if err != nil || size.Width <= 0 || size.Height <= 0 {
		size.Width, size.Height = 80, 24
	}
	t.SetSize(size.Width, size.Height)
}

// send starts to write bytes and a query. The last write must have ended.
func (t *Terminal) send(out []byte) {
	out = append(out, query...)
	t.outgoing, t.writing = out, true
	t.pacer.sent(time.Now(), len(out))
	go func(written chan<- error) {
		written <- guard.Run(func() error {
			if _, err := t.tty.Write(out); err != nil {
				return fmt.Errorf("%w: %w", ErrLost, err)
			}
			return nil
		})
	}(t.written)
}

// Delay returns how long until the link has room for a frame, unless Wait returns first.
func (t *Terminal) Delay() time.Duration {
	if t.writing {
		return Forever
	}
	return t.pacer.delay(time.Now())
}

// Silence returns how long a terminal that used to answer has owed a reply. At a
// frame every few seconds, its buffers would take hours to fill and block a write.
func (t *Terminal) Silence() time.Duration {
	if t.pacer.silentFrom.IsZero() {
		return 0
	}
	return time.Since(t.pacer.silentFrom)
}

// Flush sends what has changed on the screen. Delay must have returned 0.
func (t *Terminal) Flush() {
	frame := t.AppendFrame(append(t.outgoing[:0], query...))
	if len(frame) == len(query) {
		return
	}
	if now := time.Now(); t.pacer.wantsProbe(now) {
		t.pacer.sent(now, 0)
	} else {
		frame = append(frame[:0], frame[len(query):]...)
	}
	t.send(frame)
}

// Wait returns at the first input, resize, signal on wake or progress on the
// link, or after a time. Its events are valid until the next call. A signal on
// wake is reported as a tcell.EventInterrupt.
func (t *Terminal) Wait(ctx context.Context, wake <-chan struct{}, longest time.Duration) ([]tcell.Event, error) {
	d := t.decoder
	d.events = d.events[:0]
	giveUpIn := Forever
	if d.waiting() {
		if giveUpIn = escapeWait; t.pacer.answered && len(t.pacer.flights) > 0 || len(d.partial) > 1 {
			giveUpIn = replyWait
		}
		giveUpIn -= time.Since(t.heardAt)
	}
	timer := time.NewTimer(min(longest, giveUpIn))
	defer timer.Stop()
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case <-timer.C:
		if giveUpIn <= longest {
			d.giveUp()
		}
	case <-wake:
		d.events = append(d.events, tcell.NewEventInterrupt(nil))
	case <-t.resized:
		t.measure()
		d.events = append(d.events, tcell.NewEventResize(t.Size()))
	case err := <-t.written:
		t.writing = false
		return nil, err
	case chunk, open := <-t.input:
		if !open {
			t.input = nil
			return nil, t.readErr
		}
		t.heardAt = time.Now()
		for d.feed(chunk); d.replies > 0; d.replies-- {
			t.pacer.replied(t.heardAt)
		}
		if len(d.events) > 0 {
			t.pacer.keyAt = t.heardAt
		}
	}
	return d.events, nil
}

// stop restores the terminal. It first reads the replies that are still on
// their way, which the shell would otherwise print.
func (t *Terminal) stop() error {
	ctx, cancel := context.WithTimeout(context.Background(), leaveWait)
	defer cancel()
	// A failed read or write changes nothing here: the other may still work.
	waitWhile := func(busy func() bool) {
		for busy() && ctx.Err() == nil {
			_, _ = t.Wait(ctx, nil, 20*time.Millisecond)
		}
	}
	if waitWhile(func() bool { return t.writing }); !t.writing {
		t.send([]byte(leave))
	}
	waitWhile(func() bool { return t.writing || t.input != nil && time.Now().Before(t.pacer.settledAt()) })
	_ = t.tty.Drain() // ends the read; if that fails the terminal is gone, and so is the read
	for open := t.input != nil; open; {
		_, open = <-t.input
	}
	t.input = nil
	t.pacer = pacer{}
	return t.tty.Stop()
}

// Suspend restores the terminal, calls pause, and takes the terminal over again.
func (t *Terminal) Suspend(pause func()) error {
	if err := t.stop(); err != nil {
		return err
	}
	pause()
	return t.start()
}

// Close restores the terminal for good.
func (t *Terminal) Close() {
	_ = t.stop() // it fails only if the terminal is gone
	t.tty.NotifyResize(nil)
	_ = t.tty.Close()
}
