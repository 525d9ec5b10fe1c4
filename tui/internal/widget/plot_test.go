package widget

import (
	"slices"
	"strings"
	"testing"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/term"
)

func plotLines(p Plot, width, height int) (lines []string) {
	screen := term.NewScreen(term.Profile{Unicode: true}, width, height)
	p.Draw(screen, Rect{0, 0, width, height}, canvas.Braille)
	for y := range height {
		line := ""
		for x := range width {
			glyph, _, _ := screen.Get(x, y)
			line += glyph
		}
		lines = append(lines, line)
	}
	return lines
}

func TestTicksAreEvenlySpacedAndLabelled(t *testing.T) {
	for _, ends := range [][2]float64{{0, 150e6}, {0, 2e6}, {-3, 8}, {300, 800}, {30_000, 150_000}, {80_000, 120_000}, {0, 0.012}} {
		for height := 8; height < 40; height++ {
			p := Plot{XName: "Volume", From: canvas.Point{X: ends[0], Y: ends[0]}, To: canvas.Point{X: ends[1], Y: ends[1]}}
			lines := plotLines(p, 34+height, height)
			var gaps []int
			last := -1
			for y, line := range lines {
				if strings.Contains(line, "┤") {
					gaps, last = append(gaps, y-last), y
				}
			}
			axis := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "└") })
			labels := strings.Fields(lines[axis+1])
			if len(gaps) < 2 || len(slices.Compact(gaps[1:])) != 1 || len(labels) < max(2, strings.Count(lines[axis], "┬")) {
				t.Fatalf("%v is\n%s", ends, strings.Join(lines, "\n"))
			}
		}
	}
}

func TestAnAxisHasOneUnit(t *testing.T) {
	if got := strings.Join(tickLabels([]float64{0, 5e5, 1e6}), " "); got != "0 0.5M 1M" {
		t.Errorf("got %s", got)
	}
}

func TestACurveLeavesTheBarsWhole(t *testing.T) {
	red, blue := canvas.RGB(200, 0, 0), canvas.RGB(0, 0, 200)
	p := Plot{
		To: canvas.Point{X: 2, Y: 100}, Bars: []Bar{{0, 1, 100}, {1, 2, 1}}, BarColor: blue,
		Curves: []Curve{{Color: red, X: []float64{0, 1, 2}, Y: []float64{100, 2, 2}}},
	}
	for _, glyphs := range []canvas.Glyphs{canvas.Mixed, canvas.Braille, canvas.ASCII} {
		screen := term.NewScreen(term.Profile{Unicode: true, Depth: term.TrueColor}, 8, 4)
		p.drawData(screen, Rect{0, 0, 8, 4}, glyphs)
		for cell := range 8 * 4 {
			x, y := cell%8, cell/8
			_, style, _ := screen.Get(x, y)
			fg, bg, _ := style.Decompose()
			if showsBar := fg == blue.Tcell() || bg == blue.Tcell(); showsBar != (x < 4 || y == 3) {
				t.Errorf("in glyphs %d, the cell at %d, %d is %v on %v", glyphs, x, y, fg, bg)
			}
		}
	}
}
