package term

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// remote is a terminal at the far end of a link, in a synctest bubble. Once it
// is drained its reads give nothing and no error, as a Windows console's do.
type remote struct {
	answers   map[string]string
	roundTrip time.Duration
	input     chan string
	drained   chan struct{}

	lock         sync.Mutex
	stalledUntil time.Time
	unread       int // replies
	losesReplies bool
	frames       int // that it was sent
	received     strings.Builder
}

var (
	question = regexp.MustCompile(`\x1b\[[\d;?>]*[nctSq]|\x1b\].*?\a|\x1b_.*?\x1b\\`)
	plainest = map[string]string{query: reply, askIdentity: "\x1b[?6c"}
)

func dial(t *testing.T, roundTrip time.Duration, answers map[string]string) (*remote, *Terminal) {
	r := &remote{answers: answers, roundTrip: roundTrip, input: make(chan string, 999), drained: make(chan struct{})}
	terminal, err := Open(r, Profile{Depth: TrueColor, Unicode: true})
	if err != nil {
		t.Fatal(err)
	}
	return r, terminal
}

func (r *remote) with(use func()) {
	r.lock.Lock()
	defer r.lock.Unlock()
	use()
}

func (r *remote) Start() error        { return nil }
func (r *remote) Stop() error         { return nil }
func (r *remote) Close() error        { return nil }
func (r *remote) Drain() error        { close(r.drained); return nil }
func (r *remote) NotifyResize(func()) {}
func (r *remote) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

func (r *remote) Read(p []byte) (int, error) {
	select {
	case text := <-r.input:
		r.with(func() { r.unread-- })
		return copy(p, text), nil
	case <-r.drained:
		return 0, nil
	}
}

func (r *remote) Write(p []byte) (int, error) {
	r.with(func() {
		r.frames += strings.Count(string(p), beginFrame)
		r.received.Write(p)
		text := ""
		for _, q := range question.FindAllString(string(p), -1) {
			text += r.answers[q]
		}
		if text != "" && !r.losesReplies {
			r.unread++
			r.stalledUntil = later(r.stalledUntil, time.Now()).Add(time.Microsecond) // which keeps them in order
			time.AfterFunc(time.Until(r.stalledUntil)+r.roundTrip, func() { r.input <- text })
		}
	})
	return len(p), nil
}

// play sends frames for a time, and returns the events, or the first error.
func play(ctx context.Context, terminal *Terminal, span time.Duration) (events []tcell.Event, err error) {
	for end := time.Now().Add(span); time.Now().Before(end) && err == nil; {
		wait := terminal.Delay()
		if wait == 0 {
			terminal.PutStr(0, 0, time.Now().Truncate(50*time.Millisecond).String())
			terminal.Flush()
		}
		var more []tcell.Event
		more, err = terminal.Wait(ctx, nil, 10*time.Millisecond)
		events = append(events, more...)
	}
	return events, err
}

func TestFramesWaitForTheTerminalsReplies(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, terminal := dial(t, 50*time.Millisecond, plainest)
		defer terminal.Close(t.Context())
		framesInFiveSeconds := func() (frames int) {
			if _, err := play(t.Context(), terminal, 5*time.Second); err != nil {
				t.Error(err)
			}
			r.with(func() { frames, r.frames = r.frames, 0 })
			return frames
		}
		flowing := framesInFiveSeconds()
		r.with(func() { r.stalledUntil = time.Now().Add(5 * time.Second) })
		if stalled := framesInFiveSeconds(); flowing < 90 || stalled > 15 {
			t.Errorf("of 100 frames, %d were sent while it answered, and %d while it did not", flowing, stalled)
		}
	})
}

func TestNoReplyIsLeftForTheShell(t *testing.T) {
	for name, c := range map[string]struct{ roundTrip, played, stall, most time.Duration }{
		"a near terminal":        {time.Millisecond, time.Second, 0, 100 * time.Millisecond},
		"before the first reply": {3 * time.Second, 100 * time.Millisecond, 0, 3100 * time.Millisecond},
		"in a stall":             {50 * time.Millisecond, time.Second, 25 * time.Second, 25 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			r, terminal := dial(t, c.roundTrip, plainest)
			_, _ = play(t.Context(), terminal, c.played)
			r.with(func() { r.stalledUntil = time.Now().Add(c.stall) })
			_, _ = play(t.Context(), terminal, c.stall/10)
			began := time.Now()
			terminal.Close(t.Context())
			if r.unread > 0 || time.Since(began) > c.most {
				t.Errorf("%s: %d replies are left after %v", name, r.unread, time.Since(began))
			}
		})
	}
}

func TestLeavingDoesNotWaitForWhatWillNeverCome(t *testing.T) {
	for name, c := range map[string]struct {
		answers             map[string]string
		isDead, isSignalled bool
		most                time.Duration
	}{
		"a terminal that never answers": {nil, false, false, 100 * time.Millisecond},
		"some replies were lost":        {plainest, false, false, 100 * time.Millisecond},
		"a dead link and a signal":      {plainest, true, true, 3100 * time.Millisecond},
		"a dead link":                   {plainest, true, false, 61 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			r, terminal := dial(t, time.Millisecond, c.answers)
			ctx, signal := context.WithCancel(t.Context())
			defer signal()
			_, _ = play(ctx, terminal, 5*time.Second)
			r.with(func() { r.losesReplies = true })
			_, _ = play(ctx, terminal, time.Second)
			r.with(func() { r.losesReplies = c.isDead })
			if c.isSignalled {
				signal()
			}
			began := time.Now()
			terminal.Close(ctx)
			if time.Since(began) > c.most {
				t.Errorf("%s: it took %v", name, time.Since(began))
			}
		})
	}
}

func TestASilentTerminalIsGivenUpOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, terminal := dial(t, 300*time.Millisecond, plainest)
		terminal.StallTime = 30 * time.Second
		_, _ = play(t.Context(), terminal, 5*time.Second)
		r.with(func() { r.losesReplies = true })
		began := time.Now()
		_, err := play(t.Context(), terminal, time.Minute)
		terminal.Close(t.Context())
		if took := time.Since(began); !errors.Is(err, ErrStalled) || took.Round(time.Second) != 30*time.Second {
			t.Errorf("got %v after %v", err, took)
		}
	})
}

func TestASplitSequenceIsWaitedForByTheRoundTrip(t *testing.T) {
	for _, c := range []struct {
		roundTrip, gap time.Duration
		want           string
	}{
		{time.Millisecond, 40 * time.Millisecond, "Up"},
		{time.Millisecond, 400 * time.Millisecond, "Esc Up"},
		{600 * time.Millisecond, 400 * time.Millisecond, "Up"},
	} {
		synctest.Test(t, func(t *testing.T) {
			r, terminal := dial(t, c.roundTrip, plainest)
			defer terminal.Close(t.Context())
			time.AfterFunc(time.Second, func() { r.input <- "\x1b" })
			time.AfterFunc(time.Second+c.gap, func() { r.input <- "[A" })
			var events []tcell.Event
			for end := time.Now().Add(2 * time.Second); time.Now().Before(end); {
				more, _ := terminal.Wait(t.Context(), nil, time.Until(end))
				events = append(events, more...)
			}
			if got := describe(events); got != c.want {
				t.Errorf("%+v: got %s", c, got)
			}
		})
	}
}

func TestATerminalsAnswersRefineItsProfile(t *testing.T) {
	for name, c := range map[string]struct {
		answers map[string]string
		want    Profile
	}{
		"PuTTY": {map[string]string{"\x1b[6n": "\x1b[1;4R", askIdentity: "\x1b[?6c"}, Profile{}},
		"xterm -cjk_width -ti vt340": {
			map[string]string{"\x1b[6n": "\x1b[1;7R", askIdentity: "\x1b[?63;1;2;4;6c", askSixel: "\x1b[?1;0;16S", askBackground: "\x1b]11;rgb:ffff/8080/0000\x1b\\"},
			Profile{WideAmbiguous: true, Graphics: Sixel, SixelColors: 16, Background: tcell.NewHexColor(0xff8000)},
		},
		"kitty": {
			map[string]string{askKitty: "\x1b_Gi=31;OK\x1b\\", askCellSize: "\x1b[6;18;9t", askBackground: "\x1b]11;rgb:00/0/000\a", askIdentity: "\x1b[?62;c"},
			Profile{Graphics: Kitty, CellWidth: 9, CellHeight: 18, Background: tcell.NewHexColor(0)},
		},
		"nonsense": {map[string]string{askCellSize: "\x1b[6;99999999999;9t", askBackground: "\x1b]11;rgb:/-1/x\a", askKitty: "\x1b_Gi=31;ENOSYS\x1b\\", askIdentity: "\x1b[?62c"}, Profile{}},
	} {
		synctest.Test(t, func(t *testing.T) {
			_, terminal := dial(t, time.Millisecond, c.answers)
			defer terminal.Close(t.Context())
			events, _ := play(t.Context(), terminal, time.Second)
			c.want.Depth, c.want.Unicode = TrueColor, true
			if got := terminal.Profile(); got != c.want || describe(events) != "" {
				t.Errorf("%s: got %+v, and the keys %q", name, got, describe(events))
			}
		})
	}
}
