package display

import (
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

var (
	dark  = tcell.NewHexColor(0x14161b)
	kitty = term.Profile{Depth: term.TrueColor, Unicode: true, Background: dark, Graphics: term.Kitty, CellWidth: 9, CellHeight: 18}
	sixel = term.Profile{Depth: term.Colors256, Unicode: true, Background: dark, Graphics: term.Sixel, CellWidth: 9, CellHeight: 18}
)

func mustMake(tb testing.TB, glyphs string) *Display {
	tb.Helper()
	p, err := New(glyphs)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// bigAndSpeck is a large ball on the left and a speck on the right.
var bigAndSpeck = sim.State{Arena: sim.Vec{X: 100, Y: 100}, Balls: []sim.Ball{
	{Position: sim.Vec{X: 30, Y: 50}, Radius: 20}, {Position: sim.Vec{X: 80, Y: 20}, Radius: 0.1},
}}

func drawText(p *Display, screen *term.Screen, state *sim.State) string {
	p.Adapt(screen, 0)
	width, height := screen.Size()
	p.Draw(screen, 0, 0, width, height, &sim.Snapshot{State: *state}, render.Camera{}, render.Marks{})
	var text strings.Builder
	for i := range width * height {
		glyph, _, _ := screen.Get(i%width, i/width)
		text.WriteString(glyph)
	}
	return text.String()
}

func TestGlyphsSuitTheTerminal(t *testing.T) {
	const blocks, dots = "▀-▟", "⠁-⣿"
	const sextants, octants = "\U0001fb00-\U0001fb3b", "\U0001cd00-\U0001cde5"
	drawing := func(m term.Mosaic) term.Profile { return term.Profile{Depth: term.TrueColor, Unicode: true, Mosaic: m} }
	plain := term.Profile{Depth: term.Colors256, Unicode: true}
	wide := term.Profile{Depth: term.TrueColor, Unicode: true, WideAmbiguous: true}
	for _, c := range []struct {
		glyphs  string
		profile term.Profile
		sets    []string // each is used, and no other
		why     string
	}{
		{"", kitty, []string{blocks, dots}, ""},
		{"", drawing(term.Sextants), []string{blocks, sextants, dots}, ""},
		{"", drawing(term.Octants), []string{blocks, octants, dots}, ""},
		{"sextant", drawing(term.Octants), []string{blocks, sextants, dots}, ""},
		{"block", drawing(term.Octants), []string{blocks}, ""},
		{"octant", plain, []string{blocks, octants, dots}, ""},
		{"octant", wide, []string{dots}, "two cells wide"},
		{"braille", kitty, []string{dots}, ""},
		{"block", kitty, []string{blocks}, ""},
		{"ascii", kitty, []string{"!-~"}, ""},
		{"pixel", kitty, nil, ""},
		{"pixel", plain, []string{blocks, dots}, "need kitty or sixel"},
		{"pixel", term.Profile{Depth: term.Colors256, Graphics: term.Sixel}, []string{"!-~"}, "size is unknown"},
		{"", term.Profile{Unicode: true}, []string{dots}, ""},
		{"", term.Profile{Depth: term.Colors16, Unicode: true, Console: true}, []string{"▀▄▌▐█"}, ""},
		{"", wide, []string{dots}, ""},
		{"block", wide, []string{dots}, "two cells wide"},
	} {
		p := mustMake(t, c.glyphs)
		text := drawText(p, term.NewScreen(c.profile, 40, 20), &bigAndSpeck)
		isRight := regexp.MustCompile("^[ " + strings.Join(c.sets, "") + "]*$").MatchString(text)
		for _, set := range c.sets {
			isRight = isRight && regexp.MustCompile("["+set+"]").MatchString(text)
		}
		if why := p.Unavailable(); !isRight || !strings.Contains(why, c.why) || (why == "") != (c.why == "") {
			t.Errorf("%q on %+v says %q, and draws %q", c.glyphs, c.profile, why, strings.Join(strings.Fields(text), " "))
		}
	}
}

func TestSmallBallsAreBrailleOnlyInACrowdThatBlocksWouldMakeSquare(t *testing.T) {
	octants := kitty
	octants.Mosaic = term.Octants
	arena := sim.Vec{X: 100, Y: 80} // as many dots
	pegged, few := crowd(60, arena), crowd(60, arena)
	pegged.Obstacles, few.Balls = []sim.Obstacle{{Shape: sim.Peg, Position: sim.Vec{X: 50, Y: 40}, Radius: 9}}, few.Balls[:3]
	for name, c := range map[string]struct {
		state     *sim.State
		profile   term.Profile
		isBraille bool
	}{
		"sixty": {crowd(60, arena), kitty, true}, "in octants": {crowd(60, arena), octants, false},
		"larger": {crowd(25, arena), kitty, false}, "round a peg": {pegged, kitty, false}, "three": {few, kitty, false},
	} {
		text := drawText(mustMake(t, ""), term.NewScreen(c.profile, 50, 20), c.state)
		if has := func(set string) bool { return regexp.MustCompile(set).MatchString(text) }; has("[⠁-⣿]") != c.isBraille || has("[▀-▟]") == c.isBraille {
			t.Errorf("%s: it draws %q", name, strings.Join(strings.Fields(text), " "))
		}
	}
}

func TestASlowLinkGetsFinerBlocksOnlyByName(t *testing.T) {
	for glyphs, want := range map[string]canvas.Mosaic{"auto": canvas.NoMosaic, "octant": canvas.Octants} {
		p := mustMake(t, glyphs)
		p.Adapt(term.NewScreen(term.Profile{Depth: term.TrueColor, Unicode: true, Mosaic: term.Octants}, 1, 1), 1)
		if got := p.mosaic(); got != want {
			t.Errorf("%s gives %d, want %d", glyphs, got, want)
		}
	}
}

func TestNextSkipsWhatCannotBeShownOrLooksTheSame(t *testing.T) {
	for want, profile := range map[string]term.Profile{
		"pixel braille block sextant, octant, ascii": sixel,
		"braille; block sextant, octant, ascii auto": {Depth: term.Colors256, Unicode: true},
		"braille; block sextant octant, ascii auto":  {Depth: term.Colors256, Unicode: true, Mosaic: term.Sextants},
		"braille; block ascii auto braille; block":   {Depth: term.Colors256, Unicode: true, Multiplexed: true},
		"block; sextant, octant, ascii auto block;":  {Unicode: true},
		"braille; block ascii; auto braille; block":  {Depth: term.Colors16, Unicode: true, Console: true},
	} {
		p := mustMake(t, "")
		p.Adapt(term.NewScreen(profile, 1, 1), 0)
		var got []string
		for range 6 {
			got = append(got, strings.Fields(p.Next())[1])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestAClickFindsItsBallAndBallsAreRoundInAnyCell(t *testing.T) {
	for _, glyphs := range []string{"auto", "pixel"} {
		tall := kitty
		tall.CellHeight = 27
		p := mustMake(t, glyphs)
		drawText(p, term.NewScreen(tall, 60, 20), &bigAndSpeck)
		x := map[string]int{"auto": 22, "pixel": 18}[glyphs] // the arena is 40 columns of the 60, or all of them
		if at := p.Viewport().Locate(p.PointAt(x, 10), sim.Vec{}); at.Sub(bigAndSpeck.Balls[0].Position).Len() > 3 {
			t.Errorf("in %s the click is at %v", glyphs, at)
		}
		var ball image.Rectangle
		for i, index := range p.image.Pix {
			if x, y := i%p.image.Stride, i/p.image.Stride; index != 0 && x < p.image.Stride*2/3 {
				ball = ball.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if glyphs == "pixel" && (p.image.Rect.Size() != image.Pt(540, 540) || ball.Size() != image.Pt(216, 216)) {
			t.Errorf("the ball is %v in %v", ball, p.image.Rect)
		}
	}
}

// Touching balls of one colour are the hardest to tell apart.
func TestNeighboursHaveADarkSeam(t *testing.T) {
	state := &sim.State{Arena: sim.Vec{X: 80, Y: 80}}
	for x := 10.3; x < 70; x += 12 {
		state.Balls = append(state.Balls, sim.Ball{Position: sim.Vec{X: x, Y: 42}, Radius: 6, Color: color.RGBA{200, 80, 80, 255}})
	}
	screen := term.NewScreen(kitty, 40, 20)
	drawText(mustMake(t, ""), screen, state)
	red := func(x float64) int32 {
		_, style, _ := screen.Get(int(x/2), 10)
		fg, bg, _ := style.Decompose()
		a, _, _ := fg.RGB()
		b, _, _ := bg.RGB()
		return max(a, b)
	}
	for _, b := range state.Balls {
		if middle, rim := red(b.Position.X-2), red(b.Position.X+5); rim > middle-30 {
			t.Errorf("the ball at %v has red of %d in the middle and %d at the rim", b.Position, middle, rim)
		}
	}
}
