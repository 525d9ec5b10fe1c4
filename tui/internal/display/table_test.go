package display

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// The arena's pane in a terminal of 80 × 24.
const paneWidth, paneHeight = 50, 21

func nineBall(t *testing.T) sim.State {
	t.Helper()
	s, _ := scene.Builtin("nine-ball")
	return s.State
}

func paneOf(t *testing.T, glyphs string, profile term.Profile, state sim.State) (screen *term.Screen, text string) {
	t.Helper()
	d, screen := mustMake(t, glyphs), term.NewScreen(profile, paneWidth, paneHeight)
	d.Adapt(screen, 0)
	d.Draw(screen, 0, 0, paneWidth, paneHeight, &sim.Snapshot{State: state, ZoneCounts: make([]sim.ZoneCount, len(state.Zones))}, render.Camera{}, render.Marks{})
	var all strings.Builder
	for i := range paneWidth * paneHeight {
		glyph, _, _ := screen.Get(i%paneWidth, i/paneWidth)
		all.WriteString(glyph)
	}
	return screen, all.String()
}

func labelled(t *testing.T, text string, at sim.Vec, radius float64) sim.Ball {
	t.Helper()
	label, err := sim.NewLabel(text)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Ball{Position: at, Radius: radius, Label: label}
}

func TestEachBallOfTheRackShowsItsNumberAndNoPocketACount(t *testing.T) {
	for _, depth := range []term.Depth{term.NoColor, term.Colors16, term.Colors256, term.TrueColor} {
		for _, glyphs := range []string{"auto", "block", "braille", "sextant", "octant"} {
			state := nineBall(t)
			for range 8 { // wherever it lies among the cells
				for i := range state.Balls {
					state.Balls[i].Position = state.Balls[i].Position.Add(sim.Vec{X: 0.008, Y: 0.016})
				}
				_, text := paneOf(t, glyphs, term.Profile{Depth: depth, Unicode: true}, state)
				digits := slices.DeleteFunc([]rune(text), func(r rune) bool { return r < '0' || r > '9' })
				slices.Sort(digits)
				if string(digits) != "123456789" {
					t.Fatalf("%s at depth %d shows %q", glyphs, depth, string(digits))
				}
			}
		}
	}
}

func TestATableHasClothAndTheNineAStripe(t *testing.T) {
	state := nineBall(t)
	state.Balls = []sim.Ball{labelled(t, "9", state.Arena.Scale(0.5), 0.076)}
	state.Balls[0].Color.R, state.Balls[0].Color.A = 0xff, 0xff
	for _, profile := range []term.Profile{kitty, {Depth: term.Colors256, Unicode: true}} {
		screen, text := paneOf(t, "auto", profile, state)
		at := slices.Index([]rune(text), '9')
		colors := func(dx, dy int) (fg, bg tcell.Color) {
			_, style, _ := screen.Get(at%paneWidth+dx, at/paneWidth+dy)
			fg, bg, _ = style.Decompose()
			return fg, bg
		}
		isWhite := func(c tcell.Color) bool { r, g, b := c.RGB(); return min(r, g, b) > 200 }
		if fg, bg := colors(1, 0); !isWhite(fg) && !isWhite(bg) {
			t.Errorf("beside the nine are %v and %v", fg, bg)
		}
		_, cloth := colors(8, 2)
		if r, g, b := cloth.RGB(); g < 100 || g < 3*max(r, b)/2 {
			t.Errorf("the cloth is %v", cloth)
		}
		if _, floor := colors(0, -10); floor.Valid() {
			t.Errorf("beyond the rail is %v", floor)
		}
	}
}

func TestALabelIsTextAndShowsOnlyWhereItsBallDoes(t *testing.T) {
	flat := sim.State{Arena: sim.Vec{X: 100, Y: 84}, Balls: []sim.Ball{
		labelled(t, "a\x1b[2J", sim.Vec{X: 20, Y: 40}, 15), labelled(t, "speck", sim.Vec{X: 70, Y: 40}, 0.01),
	}}
	if _, text := paneOf(t, "auto", kitty, flat); !strings.Contains(text, "a\ufffd[2J") || !strings.Contains(text, "speck") {
		t.Errorf("got %q", text)
	}
	deep := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: 100}, Balls: []sim.Ball{
		labelled(t, "near", sim.Vec{X: 50, Y: 50, Z: 45}, 40), labelled(t, "far", sim.Vec{X: 40, Y: 55, Z: 92}, 5),
	}}
	if _, text := paneOf(t, "auto", kitty, deep); !strings.Contains(text, "near") || strings.Contains(text, "far") {
		t.Errorf("got %q", text)
	}
}

func TestAPeriodicTableHasClothAndRailsOnlyAlongItsWalls(t *testing.T) {
	state := nineBall(t)
	state.Balls, state.Zones, state.Obstacles, state.Periodic = nil, nil, nil, sim.Axes{true}
	screen, _ := paneOf(t, "auto", kitty, state)
	run := func(x, y, dx, dy int) (seen string) { // from the middle outward
		for ; x >= 0 && y >= 0; x, y = x+dx, y+dy {
			_, style, _ := screen.Get(x, y)
			_, bg, _ := style.Decompose()
			if r, g, _ := bg.RGB(); g > r+50 {
				seen += "c"
			} else if r > g+30 {
				seen += "r"
			}
		}
		return string(slices.Compact([]rune(seen)))
	}
	if up, left := run(paneWidth/2, paneHeight/2, 0, -1), run(paneWidth/2, paneHeight/2, -1, 0); up != "cr" || left != "c" {
		t.Errorf("of cloth and rail, there is %q upward and %q to the left", up, left)
	}
}
