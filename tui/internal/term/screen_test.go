package term

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestFramesReproduceTheScreen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	colors := []tcell.Color{tcell.ColorDefault, tcell.ColorDefault, tcell.NewHexColor(0xff0000), tcell.NewHexColor(0x0087ff)}
	s, e := NewScreen(Profile{Depth: Colors256, Unicode: true}, 23, 7), newEmulator(t, 23, 7)
	for frame := range 2000 {
		if frame%3 == 0 {
			s.Clear()
		}
		for range random.IntN(80) {
			style := tcell.StyleDefault.Foreground(colors[random.IntN(4)]).Background(colors[random.IntN(3)])
			s.SetContent(random.IntN(25)-1, random.IntN(9)-1, []rune("  a⣿█é界\x1b")[random.IntN(8)], nil, style.Bold(random.IntN(9) == 0).Reverse(random.IntN(9) == 0))
		}
		e.play(string(s.AppendFrame(nil)))
		if !slices.Equal(e.cells, s.cells) {
			t.Fatalf("frame %d:\nshown %v\nwant  %v", frame, e.cells, s.cells)
		}
		if again := s.AppendFrame(nil); len(again) > 0 {
			t.Fatalf("an unchanged screen sends %q", again)
		}
	}
}

func TestEachDepthGetsItsOwnCodes(t *testing.T) {
	for depth, want := range map[Depth]string{TrueColor: "\x1b[38;2;239;83;95m", Colors256: "\x1b[38;5;203m", Colors16: "\x1b[31m", NoColor: "H"} {
		s := NewScreen(Profile{Depth: depth}, 2, 1)
		s.SetContent(0, 0, '╭', nil, tcell.StyleDefault.Foreground(tcell.NewHexColor(0xef535f)))
		if frame := string(s.AppendFrame(nil)); !strings.Contains(frame, want) || !strings.Contains(frame, "H+") || depth == NoColor && strings.Contains(frame, "[3") {
			t.Errorf("depth %d sends %q, want %q and an ASCII corner", depth, frame, want)
		}
	}
}

func TestDetect(t *testing.T) {
	for settings, want := range map[string]Profile{
		"TERM=xterm-256color LANG=en_GB.UTF-8":          {Depth: Colors256, Unicode: true},
		"TERM=tmux-256color COLORTERM=truecolor":        {Depth: TrueColor, Unicode: true, Multiplexed: true},
		"TERM=screen COLORTERM=truecolor TMUX=a":        {Depth: TrueColor, Unicode: true, Multiplexed: true},
		"TERM=screen.xterm-kitty COLORTERM=24bit":       {Depth: Colors256, Unicode: true, Multiplexed: true},
		"TERM=xterm-256color COLORTERM=truecolor STY=1": {Depth: Colors256, Unicode: true},
		"TERM=xterm LANG=C":                             {Depth: Colors16},
		"TERM=linux LANG=de_DE.utf8@euro":               {Depth: Colors16, Unicode: true, Console: true},
		"TERM=vt100 LANG=C.UTF-8":                       {},
		"TERM=unheard-of LANG=C.UTF-8 LC_ALL=zh_CN.GBK": {Depth: Colors256},
		"TERM=xterm-kitty NO_COLOR=1 LC_CTYPE=UTF-8":    {Unicode: true},
		"TERM=../../etc/passwd LANG=en_US.ISO-8859-1":   {Depth: Colors256},
	} {
		env := map[string]string{}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			env[name] = value
		}
		if got := Detect(func(name string) string { return env[name] }); got != want {
			t.Errorf("%s: got %+v, want %+v", settings, got, want)
		}
	}
}

func TestDrawingAgreesWithTcellsOwnScreen(t *testing.T) {
	random, own, peer := rand.New(rand.NewPCG(3, 4)), NewScreen(Profile{Depth: TrueColor, Unicode: true}, 9, 3), tcell.NewSimulationScreen("")
	if err := peer.Init(); err != nil {
		t.Fatal(err)
	}
	peer.SetSize(9, 3)
	for turn := range 500 {
		x, y, choice := random.IntN(11), random.IntN(5)-1, random.IntN(21)
		style := tcell.StyleDefault.Foreground(tcell.NewHexColor(random.Int32N(1 << 24))).Background(tcell.NewHexColor(0x102030)).Bold(x%2 == 0)
		for _, s := range []tcell.Screen{own, peer} {
			[]func(){
				func() { s.PutStr(x, y, "café") }, func() { s.PutStrStyled(x, y, "a ⣿", style) }, func() { s.Put(x, y, "xy", style) },
				func() { s.SetCell(x, y, style, 'c') }, func() { s.Fill('.', style) },
			}[choice/5]()
		}
		for i := range 27 {
			got, gotStyle, _ := own.Get(i%9, i/9)
			if want, wantStyle, _ := peer.Get(i%9, i/9); got != want || gotStyle != wantStyle {
				t.Fatalf("turn %d, cell %d: got %q in %v, want %q in %v", turn, i, got, gotStyle, want, wantStyle)
			}
		}
	}
}

func TestNothingOfAmbiguousWidthIsSentWhereItIsWide(t *testing.T) {
	s := NewScreen(Profile{Unicode: true, WideAmbiguous: true}, 9, 1)
	s.PutStr(0, 0, "╭─●…⣿ж界")
	if frame := string(s.AppendFrame(nil)); !strings.Contains(frame, "+-O~⣿?界") {
		t.Errorf("the frame is %q", frame)
	}
}
