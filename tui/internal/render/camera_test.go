package render

import (
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

func TestLocateUndoesProject(t *testing.T) {
	viewport := Camera{Zoom: 1.5, Yaw: 70, Pitch: -35, Pan: sim.Vec{X: 9}}.Viewport(sim.Vec{X: 300, Y: 200, Z: 100}, 160, 90)
	want := canvas.Point{X: 31, Y: 77}
	if got := viewport.Project(viewport.Locate(want, sim.Vec{X: 10, Y: 150, Z: 30})); math.Hypot(got.X-want.X, got.Y-want.Y) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestZoomingKeepsThePointUnderTheMouse(t *testing.T) {
	arena, about := xy(300, 200), xy(70, 120)
	var camera Camera
	seen := func() Projection {
		viewport := camera.Viewport(arena, 150, 100)
		return viewport.Project(about)
	}
	before := seen()
	camera.Magnify(1, about, arena)
	camera.Magnify(2, about, arena)
	if after := seen(); math.Hypot(after.X-before.X, after.Y-before.Y) > 1e-9 || after.Scale != 8*before.Scale {
		t.Errorf("%+v has become %+v", before, after)
	}
	camera.Magnify(-9, about, arena)
	if camera != (Camera{}) {
		t.Errorf("zoomed out, the camera is %+v", camera)
	}
}
