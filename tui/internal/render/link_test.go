package render

import (
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func hanging(t sim.LinkType, depth, top float64) *sim.Snapshot {
	return &sim.Snapshot{State: sim.State{
		Arena: sim.Vec{X: 100, Y: 100, Z: depth},
		Balls: []sim.Ball{{Position: sim.Vec{X: 51, Y: 90, Z: depth / 2}, Radius: 3}},
		Links: []sim.Link{{Type: t, A: 1, Anchor: sim.Vec{X: 51, Y: top, Z: depth / 2}, Length: 90 - top}},
	}}
}

func TestARodIsThickerThanAString(t *testing.T) {
	for _, depth := range []float64{0, 60} {
		dots := func(link sim.LinkType) int {
			var r Renderer
			r.Draw(hanging(link, depth, 10), Camera{}, Look{}, Marks{}, 100, 100)
			return len(dotsOf(&r.Canvas))
		}
		if rod, twine := dots(sim.Rod), dots(sim.String); rod < twine+30 {
			t.Errorf("with a depth of %v a rod has %d dots, and a string %d", depth, rod, twine)
		}
	}
}

// A cell that is only partly solid cannot show a line.
func TestAStringLeavesItsBeamFromTheEdgeOfACell(t *testing.T) {
	for top := 20.0; top < 24; top += 0.5 {
		var r Renderer
		state := hanging(sim.String, 0, top)
		state.Obstacles = []sim.Obstacle{{Shape: sim.Box, Position: xy(30, top-6), Width: 40, Height: 6}}
		r.Draw(state, Camera{}, Look{Medium: Blocks}, Marks{}, 100, 100)
		at := r.Viewport.Project(state.Links[0].Anchor)
		const rows = canvas.CellHeight * canvas.Fineness
		x, y := int(at.X*canvas.Fineness), int(at.Y)/canvas.CellHeight*rows
		if r.Solids().At(x, y) != canvas.Empty && r.Solids().At(x, y+rows-1) == canvas.Empty {
			t.Errorf("there is a gap under a beam at %v", top)
		}
	}
}
