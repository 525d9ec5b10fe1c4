package picture

import (
	"image/color"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/term"
)

func TestAHeatedWallShowsAllAlongBesideSpecks(t *testing.T) {
	const columns, rows = 40, 10
	state := &sim.State{Arena: sim.Vec{X: 80, Y: 40}, WallTemperature: sim.Stated(1)} // a dot to a unit of length
	for i := range 100 {                                                              // three in every second cell along the floor
		state.Balls = append(state.Balls, sim.Ball{Position: sim.Vec{X: float64(i%20)*4 + 0.5, Y: 36.5 + float64(i%3)}, Radius: 0.1, Color: color.RGBA{G: 255, A: 255}})
	}
	screen := term.NewScreen(kitty, columns, rows)
	drawText(mustMake(t, ""), screen, state)
	const bottomDots = 0xc0
	_, lining, _ := screen.Get(columns/2, 0)
	for x := range columns {
		text, style, _ := screen.Get(x, rows-1)
		if glyph := []rune(text)[0]; glyph&^0xff != 0x2800 || glyph&bottomDots != bottomDots || style != lining {
			t.Errorf("column %d of the floor is %q, in %v", x, text, style)
		}
	}
}
