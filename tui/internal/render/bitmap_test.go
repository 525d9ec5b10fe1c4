package render

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func TestABitmapCoversItsAreaAtAnyScaleAndAngle(t *testing.T) {
	for _, side := range []int{2, 60, 1024} {
		rows := slices.Repeat([]string{strings.Repeat("#", side)}, side)
		for y := range side / 2 {
			rows[y] = strings.Repeat("#", side/2) + strings.Repeat(".", side/2)
		}
		for angle, open := range map[float64][2]int{0: {65, 35}, 135: {50, 70}} {
			var r Renderer
			bitmap := sim.Obstacle{Shape: sim.Bitmap, Position: xy(20, 20), Cell: 60 / float64(side), Rows: rows, Angle: angle}
			frame(&r, sim.State{Obstacles: []sim.Obstacle{bitmap}}, Look{}, Marks{})
			if dots := float64(len(dotsOf(&r.Canvas))); math.Abs(dots/2700-1) > 0.03 || r.Canvas.At(open[0], open[1]) != canvas.Empty {
				t.Errorf("%d cells across, turned by %v, cover %v dots, or the open quarter", side, angle, dots)
			}
		}
	}
}

func TestABitmapsWallShowsThoughFarThinnerThanADot(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 333) + "#" + strings.Repeat(".", 666)}, 1000)
	var r Renderer
	frame(&r, sim.State{Obstacles: []sim.Obstacle{{Shape: sim.Bitmap, Cell: 0.1, Rows: rows}}}, Look{}, Marks{})
	if dots := len(dotsOf(&r.Canvas)); dots < 100 || dots > 110 {
		t.Errorf("it covers %d dots, want 100", dots)
	}
}
