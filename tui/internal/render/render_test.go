package render

import (
	"image/color"
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/thing"
)

func TestBallsHaveTheirAreaAndSpecksADot(t *testing.T) {
	for radius, want := range map[float64]float64{20: math.Pi * (20 - inset) * (20 - inset), 1e-6: 1} {
		var r Renderer
		r.Draw(&sim.State{Arena: sim.Vec{X: 100, Y: 100}, Balls: []sim.Ball{{Position: sim.Vec{X: 40.3, Y: 50.1}, Radius: radius}}}, Camera{}, Look{}, 100, 100)
		dots := 0.0
		for _, dot := range r.Dots {
			if dot != canvas.Empty {
				dots++
			}
		}
		if math.Abs(dots/want-1) > 0.01 {
			t.Errorf("radius %v covers %v dots, want %v", radius, dots, want)
		}
	}
}

// The contrast ratio is that of the Web Content Accessibility Guidelines.
func TestEveryColourReadsOnDarkAndLight(t *testing.T) {
	var palette []color.RGBA
	for n := range 16 {
		palette = append(palette, thing.Color(n))
	}
	for _, c := range append([]color.RGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {0, 0, 100, 255}, {255, 255, 0, 255}}, palette...) {
		shades := tonesOf(c, false)
		r, g, b := shades.flat().RGB()
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		luminance := 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
		if onBlack, onWhite := (luminance+0.05)/0.05, 1.05/(luminance+0.05); onBlack < 4 || onWhite < 1.9 {
			t.Errorf("%v has contrast %.1f on black and %.1f on white", c, onBlack, onWhite)
		}
	}
}

func TestNearSpheresAreLargerAndHideFarOnes(t *testing.T) {
	front := Camera{Turn: -openingTurn, Climb: -openingClimb}
	near := sim.Ball{Position: sim.Vec{X: 50, Y: 50, Z: 20}, Radius: 10, Color: color.RGBA{255, 0, 0, 255}}
	far := sim.Ball{Position: sim.Vec{X: 50, Y: 50, Z: 80}, Radius: 10, Color: color.RGBA{0, 255, 0, 255}}
	for _, balls := range [][]sim.Ball{{near, far}, {far, near}} {
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: 100}, Balls: balls}
		var r Renderer
		r.Draw(&state, front, Look{Finish: Shaded}, 200, 200)
		for _, dot := range r.Dots {
			if red, green, blue := dot.RGB(); green > red && green > blue {
				t.Fatal("the far sphere shows")
			}
		}
		at := r.Lens.Project(near.Position)
		if picked := r.Lens.Pick(&state, at.Point, 1); balls[picked.Index] != near || at.Scale <= r.Lens.Project(far.Position).Scale {
			t.Errorf("picked %v, at scale %v", picked, at.Scale)
		}
	}
}

func TestLocateUndoesProject(t *testing.T) {
	lens := Camera{Zoom: 1.5, Turn: 70, Climb: -35, Pan: sim.Vec{X: 9}}.Lens(sim.Vec{X: 300, Y: 200, Z: 100}, 160, 90)
	want := canvas.Point{X: 31, Y: 77}
	if got := lens.Project(lens.Locate(want, sim.Vec{X: 10, Y: 150, Z: 30})); math.Hypot(got.X-want.X, got.Y-want.Y) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}
