// Package term drives one terminal, local or remote: a tcell.Screen to draw on
// (screen.go), the bytes of a frame (encode.go, image.go), when to send one (pacer.go),
// keys and clicks (tokenizer.go, input.go), what it says of itself (profile.go, probe.go), and
// leaving it as it was found (leave.go). The program's own terminal is opened in local_*.go,
// and console.go makes a Windows console act as one.
//
// The link is whatever carries the bytes to the terminal and back.
//
// Of carom it imports only guard.
package term

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/guard"
)

const (
	// The alternate screen, no wrapping, reports of clicks and drags, bracketed
	// paste, and a numeric keypad, whose + and - are ordinary keys.
	enter = "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h\x1b>"
	leave = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?7h\x1b[m\x1b[2J\x1b[H\x1b[?1049l" + showCursor

	// How long, beyond a round trip, the rest of something is waited for: of a lone
	// escape, of one that may be the start of a reply, and of anything longer.
	escapeWait, replyWait, sequenceWait = 80 * time.Millisecond, 250 * time.Millisecond, time.Second

	// probeWait holds the first frame back for the terminal's answers, so that the picture does not change at once.
	probeWait = 60 * time.Millisecond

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

	// StallTime is how long a terminal that has answered before may owe a reply; for ever if 0.
	// At a frame every few seconds, its buffers would take hours to fill and block a write.
	StallTime time.Duration

	tty                   tcell.Tty
	ttySize               tcell.WindowSize
	decoder               *decoder
	pacer                 pacer
	resized               chan struct{}
	startedAt, receivedAt time.Time

	stopping chan struct{}
	input    chan []byte // closed, after readErr is set, when reading ends
	readErr  error
	written  chan error
	writing  bool
	outgoing []byte
	toAsk    string // questions that wait for the last write to end
}

// Open takes a terminal over, until Close.
func Open(tty tcell.Tty, profile Profile) (*Terminal, error) {
	t := &Terminal{Screen: NewScreen(profile, 0, 0), tty: tty, resized: make(chan struct{}, 1)}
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
	input, stopping := make(chan []byte), make(chan struct{})
	t.decoder, t.startedAt, t.stopping = newDecoder(), time.Now(), stopping
	t.measure()
	t.input, t.written, t.writing, t.outgoing, t.toAsk = input, make(chan error, 1), false, nil, ""
	go func() {
		defer close(input)
		t.readErr = guard.Run(func() error {
			for {
				chunk := make([]byte, 512)
				n, err := t.tty.Read(chunk)
				input <- chunk[:n]
				if err != nil {
					return fmt.Errorf("%w: %w", ErrLost, err)
				}
				select {
				case <-stopping: // a drained terminal need not give an error
					return ErrLost
				default:
				}
			}
		})
	}()
	t.send([]byte(enter+firstQuestions(t.profile)), "")
	return nil
}

func (t *Terminal) measure() {
	size, err := t.tty.WindowSize()
	if err != nil || size.Width <= 0 || size.Height <= 0 {
		size.Width, size.Height = 80, 24
	}
	t.ttySize, t.profile = size, t.decoder.answers.refine(t.profile, size)
	t.SetSize(size.Width, size.Height)
}

// send starts to write bytes, a query and what follows it. The last write must have ended.
func (t *Terminal) send(out []byte, last string) {
	out = append(append(out, query...), last...)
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
// If a reply is overdue, its 0 is a retry, so the caller must go on to Flush.
func (t *Terminal) Delay() time.Duration {
	if t.writing || t.toAsk != "" {
		return Forever
	}
	if left := probeWait - time.Since(t.startedAt); left > 0 && len(t.pacer.unacked) > 0 {
		return left
	}
	return t.pacer.delay(time.Now())
}

// RoundTrip returns the least time lately that the terminal has taken to answer, or Forever if it never has.
func (t *Terminal) RoundTrip() time.Duration {
	if !t.pacer.answered {
		return Forever
	}
	return t.pacer.roundTrip
}

// HasBeenFast reports whether the terminal is not reached by SSH, and has taken bytes faster than a serial
// line or a slow relay can carry them. If it also answers at once, only a busy machine can hold its frames up.
func (t *Terminal) HasBeenFast() bool {
	const fast = 250_000 // bytes a second
	return !t.profile.Remote && t.pacer.peakRate > fast
}

func (t *Terminal) untilStalled() time.Duration {
	if t.StallTime == 0 || t.pacer.silentFrom.IsZero() {
		return Forever
	}
	return t.StallTime - time.Since(t.pacer.silentFrom)
}

// untilGivingUp is how much longer half of a sequence is waited for.
func (t *Terminal) untilGivingUp() time.Duration {
	wait := sequenceWait
	switch {
	case !t.decoder.isWaiting():
		return Forever
	case t.decoder.state == afterEscape && t.pacer.answered && len(t.pacer.unacked) > 0:
		wait = replyWait
	case t.decoder.state == afterEscape:
		wait = escapeWait
	}
	return wait + min(t.pacer.roundTrip, maxBackoff) - time.Since(t.receivedAt)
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
	t.send(frame, "")
}

// Wait returns at the first input, resize, signal on wake or progress on the
// link, or after a time. Its events are valid until the next call. A signal on
// wake is reported as a tcell.EventInterrupt.
func (t *Terminal) Wait(ctx context.Context, wake <-chan struct{}, longest time.Duration) ([]tcell.Event, error) {
	if t.toAsk != "" && !t.writing {
		t.send([]byte(t.toAsk), "")
		t.toAsk = ""
	}
	return t.listen(ctx, wake, longest)
}

// listen is Wait with no new question.
func (t *Terminal) listen(ctx context.Context, wake <-chan struct{}, longest time.Duration) ([]tcell.Event, error) {
	d := t.decoder
	d.events = d.events[:0]
	giveUpIn, stallIn := t.untilGivingUp(), t.untilStalled()
	if stallIn <= 0 {
		return nil, ErrStalled
	}
	timer := time.NewTimer(min(longest, giveUpIn, stallIn))
	defer timer.Stop()
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case <-timer.C:
		if t.untilGivingUp() <= 0 {
			t.receiveRestOrGiveUp()
		}
	case <-wake:
		d.events = append(d.events, tcell.NewEventInterrupt(nil))
	case <-t.resized:
		t.measure()
		if d.answers.cellWidth > 0 && !strings.Contains(t.toAsk, askCellSize) { // the font may have changed
			t.toAsk += askCellSize
		}
		d.events = append(d.events, tcell.NewEventResize(t.Size()))
	case err := <-t.written:
		t.writing = false
		return nil, err
	case chunk, open := <-t.input:
		if !open {
			t.input = nil
			return nil, t.readErr
		}
		t.receive(chunk)
	}
	return d.events, nil
}

// receiveRestOrGiveUp first looks for input that came while a slow frame was drawn.
func (t *Terminal) receiveRestOrGiveUp() {
	select {
	case chunk := <-t.input:
		t.receive(chunk)
	default:
		t.decoder.giveUp()
	}
}

func (t *Terminal) receive(chunk []byte) {
	d := t.decoder
	t.receivedAt = time.Now()
	wasIdentified := d.answers.identities > 0
	d.feed(chunk)
	for range d.replies {
		t.pacer.replied(t.receivedAt)
	}
	d.replies = 0
	if len(d.events) > 0 {
		t.pacer.keyAt = t.receivedAt
	}
	questions := ""
	if !wasIdentified {
		questions = d.answers.secondQuestions(t.profile)
	}
	// The questions reset the pen and may leave a mark, so they too call for a whole frame.
	if profile := d.answers.refine(t.profile, t.ttySize); profile != t.profile || questions != "" {
		t.profile, t.toAsk = profile, t.toAsk+questions
		t.Sync()
		d.events = append(d.events, tcell.NewEventResize(t.Size()))
	}
}
