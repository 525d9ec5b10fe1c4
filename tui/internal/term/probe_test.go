package term

import (
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

func TestATerminalThatRepeatsATrueColourHasIt(t *testing.T) {
	for answer, want := range map[string]Depth{
		"\x1bP1$r0;48:2::1:2:3m\x1b\\": TrueColor,
		"\x1bP1$r48;2;1;2;3m\x1b\\":    TrueColor,
		"\x1bP1$r0;48:5:16m\x1b\\":     Colors256,
		"\x1bP0$r\x1b\\":               Colors256,
	} {
		d := newDecoder()
		d.feed([]byte(answer))
		if got := d.answers.refine(Profile{Depth: Colors256}, tcell.WindowSize{}).Depth; got != want || len(d.events) > 0 {
			t.Errorf("%q gives depth %d and %d events, want depth %d", answer, got, len(d.events), want)
		}
	}
}

func TestATerminalIsAskedAndBelievedByWhatItIs(t *testing.T) {
	for _, c := range []struct {
		name, identity             string
		getsStrings, isAskedColors bool
		graphics                   Graphics
		isMultiplexed              bool
	}{
		{"", "1;2", false, false, NoGraphics, false}, // Terminal.app, urxvt and GNU screen
		{"", "6", false, false, NoGraphics, false},   // PuTTY and Alacritty
		{"tmux 3.6a", "1;2;4", false, false, NoGraphics, true},
		{"Zellij(4301)", "62;4", true, false, NoGraphics, true},
		{"Zellij(4500)", "62;4;52", true, true, Sixel, false},
		{"kitty(0.26.5)", "62;", true, false, NoGraphics, false},
		{"XTerm(379)", "64;1;2;6;9;15;16;17;18;21;22;28", true, false, NoGraphics, false},
		{"XTerm(379)", "63;1;2;4;6;9;15;16;22;28", true, true, Sixel, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			r, terminal := dial(t, time.Millisecond, map[string]string{
				query: reply, askIdentity: "\x1b[?" + c.identity + "c", askName: "\x1bP>|" + c.name + "\x1b\\",
			})
			_, _ = play(t.Context(), terminal, time.Second)
			terminal.Close(t.Context())
			beforeFrames, _, _ := strings.Cut(r.received.String(), beginFrame)
			for question, want := range map[string]bool{"\x1b_": c.getsStrings, "\x1bP": c.getsStrings, askSixel: c.isAskedColors, "\x1b]11;?\a": true} {
				if strings.Contains(beforeFrames, question) != want || strings.Count(r.received.String(), question) != strings.Count(beforeFrames, question) {
					t.Errorf("%+v: %q is asked wrongly in %.300q", c, question, r.received.String())
				}
			}
			if p := terminal.Profile(); p.Graphics != c.graphics || p.Multiplexed != c.isMultiplexed {
				t.Errorf("%+v: got %+v", c, p)
			}
		})
	}
}

func TestLateQuestionsAreFollowedByAWholeFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, terminal := dial(t, 300*time.Millisecond, map[string]string{query: reply, askIdentity: "\x1b[?64;1c"})
		_, _ = play(t.Context(), terminal, 2*time.Second)
		terminal.Close(t.Context())
		before, after, _ := strings.Cut(r.received.String(), askTrueColor)
		if next, _, _ := strings.Cut(after, endFrame); !strings.Contains(before, endFrame) || !strings.Contains(next, "\x1b[2J") {
			t.Errorf("%.200q comes before them, and %.200q after", before, after)
		}
	})
}

func TestNothingIsAskedAfterLeaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, terminal := dial(t, time.Second, map[string]string{query: reply, askIdentity: "\x1b[?62;c"})
		terminal.Close(t.Context())
		if strings.Contains(r.received.String(), askKitty) || r.unread > 0 {
			t.Errorf("it was sent %q, and has %d replies on their way", r.received.String(), r.unread)
		}
	})
}

func TestACellsSizeIsTheTerminalsOwnWord(t *testing.T) {
	for _, c := range []struct {
		answer       string
		window, want image.Point
	}{
		{"\x1b[6;20;10t", image.Pt(640, 480), image.Pt(10, 20)},
		{"\x1b[6;20;10t", image.Pt(1600, 960), image.Pt(10, 20)},
		{"", image.Pt(640, 480), image.Point{}},
		{"", image.Pt(484, 316), image.Pt(6, 13)},
		{"\x1b[6;0;0t", image.Pt(484, 316), image.Pt(6, 13)},
	} {
		d := decodeInPieces(c.answer, 9)
		p := d.answers.refine(Profile{}, tcell.WindowSize{Width: 80, Height: 24, PixelWidth: c.window.X, PixelHeight: c.window.Y})
		if got := image.Pt(p.CellWidth, p.CellHeight); got != c.want {
			t.Errorf("%q in a window of %v gives %v, want %v", c.answer, c.window, got, c.want)
		}
	}
}

func TestACellsSizeFollowsAChangeOfFont(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, terminal := dial(t, time.Millisecond, map[string]string{query: reply, askCellSize: "\x1b[6;20;10t"})
		defer terminal.Close(t.Context())
		_, _ = play(t.Context(), terminal, time.Second)
		r.with(func() { r.answers[askCellSize] = "\x1b[6;30;15t" })
		terminal.resized <- struct{}{}
		_, _ = play(t.Context(), terminal, time.Second)
		if p := terminal.Profile(); p.CellWidth != 15 || p.CellHeight != 30 {
			t.Errorf("got %+v", p)
		}
	})
}
