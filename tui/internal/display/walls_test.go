package display

import (
	"image/color"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/term"
)

func isBraille(glyph rune) bool { return glyph&^0xff == 0x2800 }

// specks fills an arena with green ones, right up to its walls.
func specks(arena sim.Vec) *sim.State {
	state := &sim.State{Arena: arena}
	for i := range 100 * 100 {
		at := sim.Vec{X: (float64(i%100) + 0.5) * arena.X / 100, Y: (float64(i/100) + 0.5) * arena.Y / 100}
		state.Balls = append(state.Balls, sim.Ball{Position: at, Radius: 0.01, Color: color.RGBA{G: 255, A: 255}})
	}
	return state
}

func TestAHeatedWallIsOneCellThickOnEverySideAndTouchesTheBalls(t *testing.T) {
	const columns, rows = 30, 20
	for _, arena := range []sim.Vec{{X: 420, Y: 300}, {X: 130, Y: 300}, {X: 60, Y: 80}} {
		state, screen := specks(arena), term.NewScreen(kitty, columns, rows)
		state.WallTemperature = sim.Stated(1)
		drawText(mustMake(t, ""), screen, state)
		isWarm := func(c tcell.Color) bool { r, g, _ := c.RGB(); return r > g+16 }
		kindAt := func(x, y int) string {
			text, style, _ := screen.Get(x, y)
			switch fg, bg, _ := style.Decompose(); {
			case isWarm(fg) || isWarm(bg):
				return "#"
			case isBraille([]rune(text)[0]):
				return "o"
			}
			return " "
		}
		var across, down string
		for x := range columns {
			across += kindAt(x, rows/2)
		}
		for y := range rows {
			down += kindAt(columns/2, y)
		}
		for _, line := range []string{across, down} {
			if strings.ReplaceAll(strings.TrimSpace(line), "o", "") != "##" || !strings.Contains(line, "#o") || !strings.Contains(line, "o#") {
				t.Errorf("a cut through %v is %q", arena, line)
			}
		}
	}
}

func TestASpeckKeepsItsColourBesideAPeg(t *testing.T) {
	state, screen := specks(sim.Vec{X: 80, Y: 40}), term.NewScreen(kitty, 40, 10) // a dot to a unit of length
	state.Balls = state.Balls[:200]
	state.Balls[0].Position = sim.Vec{X: 40.5, Y: 20.5}
	state.Obstacles = []sim.Obstacle{{Shape: sim.Peg, Position: sim.Vec{X: 41, Y: 23}, Radius: 2}}
	drawText(mustMake(t, ""), screen, state)
	_, alone, _ := screen.Get(20, 0)
	if text, style, _ := screen.Get(20, 5); style != alone || text == "⠁" {
		t.Errorf("the cell of both is %q, in %v", text, style)
	}
}

func TestARingOfOneDotIsAllSolid(t *testing.T) {
	state := &sim.State{Arena: sim.Vec{X: 80, Y: 40}, Obstacles: []sim.Obstacle{{Shape: sim.Ring, Position: sim.Vec{X: 40, Y: 20}, Radius: 15, Thickness: 1.2}}}
	if text := drawText(mustMake(t, ""), term.NewScreen(kitty, 40, 10), state); strings.ContainsFunc(text, isBraille) || strings.TrimSpace(text) == "" {
		t.Errorf("it is %q", text)
	}
}
