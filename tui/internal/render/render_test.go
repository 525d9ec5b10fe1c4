package render

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/canvas"
)

func dotsOf(c *canvas.Canvas) (dots []canvas.Color) {
	for i := range c.Width * c.Height {
		if dot := c.At(i%c.Width, i/c.Width); dot != canvas.Empty {
			dots = append(dots, dot)
		}
	}
	return dots
}

func TestBallsHaveTheirAreaAndSpecksADot(t *testing.T) {
	for radius, want := range map[float64]float64{20: math.Pi * (20 - inDots.inset) * (20 - inDots.inset), 1e-6: 1} {
		var r Renderer
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100}, Balls: []sim.Ball{{Position: sim.Vec{X: 40.3, Y: 50.1}, Radius: radius}}}
		r.Draw(&sim.Snapshot{State: state}, Camera{}, Look{}, Marks{}, 100, 100)
		if dots := float64(len(dotsOf(&r.Canvas))); math.Abs(dots/want-1) > 0.01 {
			t.Errorf("radius %v covers %v dots, want %v", radius, dots, want)
		}
	}
}

// contrast is the ratio of the Web Content Accessibility Guidelines.
func contrast(a, b canvas.Color) float64 {
	luminance := func(c canvas.Color) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		r, g, b := c.RGB()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEveryColourReadsOnDarkAndLight(t *testing.T) {
	colors := []color.RGBA{{0, 0, 0, 255}, {255, 255, 255, 255}, {0, 0, 100, 255}, {255, 255, 0, 255}}
	for n := range 16 {
		colors = append(colors, ballcolor.Nth(n))
	}
	for _, c := range []struct {
		told, real  canvas.Color
		solid, thin float64
	}{{canvas.Empty, black, 4, 4}, {canvas.Empty, white, 1.9, 1.9}, {black, black, 4, 6}, {white, white, 1.9, 4.5}} {
		var p palette
		p.adaptTo(Look{Background: c.told})
		for _, given := range colors {
			swatch := p.of(given, 0)
			if solid, thin := contrast(swatch.flat, c.real), contrast(swatch.thin, c.real); solid < c.solid || thin < c.thin {
				t.Errorf("%v on %x, told of %x, has contrast %.1f, and %.1f as a dot", given, c.real, c.told, solid, thin)
			}
		}
	}
}

func TestNearSpheresAreLargerAndHideFarOnesAndSpecks(t *testing.T) {
	front := Camera{Yaw: -openingYaw, Pitch: -openingPitch}
	green := color.RGBA{0, 255, 0, 255}
	near := sim.Ball{Position: sim.Vec{X: 50, Y: 50, Z: 20}, Radius: 10, Color: color.RGBA{255, 0, 0, 255}}
	far := sim.Ball{Position: sim.Vec{X: 50, Y: 50, Z: 80}, Radius: 10, Color: green}
	speck := func(z float64) sim.Ball {
		return sim.Ball{Position: sim.Vec{X: 52, Y: 50, Z: z}, Radius: 0.01, Color: green}
	}
	for _, c := range []struct {
		balls      []sim.Ball
		greenShows bool
	}{{[]sim.Ball{near, far}, false}, {[]sim.Ball{far, near}, false}, {[]sim.Ball{near, speck(50)}, false}, {[]sim.Ball{speck(5), near}, true}} {
		for _, medium := range []Medium{Dots, Blocks} {
			state := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: 100}, Balls: c.balls}
			var r Renderer
			r.Draw(&sim.Snapshot{State: state}, front, Look{Medium: medium, Shading: Smooth}, Marks{}, 200, 200)
			shows := slices.ContainsFunc(append(dotsOf(&r.Canvas), dotsOf(r.solids)...), func(dot canvas.Color) bool {
				red, green, blue := dot.RGB()
				return green > red && green > blue
			})
			if shows != c.greenShows {
				t.Errorf("in medium %d, of %v, green shows: %v", medium, c.balls, shows)
			}
			at := r.Viewport.Project(near.Position)
			if picked := r.Viewport.Pick(&sim.Snapshot{State: state}, at.Point, 1); c.balls[picked.Number-1] != near || at.Scale <= r.Viewport.Project(far.Position).Scale {
				t.Errorf("picked %v, at scale %v", picked, at.Scale)
			}
		}
	}
}

func TestBandsAreATerminalsColoursAndOnlyBrighten(t *testing.T) {
	var p palette
	p.adaptTo(Look{Medium: Blocks, Shading: Banded})
	for n := range 8 {
		bands := slices.Compact(slices.Clone(p.ramp(p.of(ballcolor.Nth(n), 0))[:]))
		for i, band := range bands {
			r, g, b := band.RGB()
			isInCube := !slices.ContainsFunc([]uint8{r, g, b}, func(v uint8) bool { return v != 0 && (v < 95 || v%40 != 15) })
			if len(bands) < 4 || !isInCube || i > 0 && contrast(band, black) <= contrast(bands[i-1], black) {
				t.Fatalf("colour %d has the bands %x", n, bands)
			}
		}
	}
}

func TestTheNearerOfTwoSpecksInADotShows(t *testing.T) {
	near := sim.Ball{Position: sim.Vec{X: 50, Y: 50, Z: 20}, Radius: 0.01, Color: color.RGBA{255, 0, 0, 255}}
	far := sim.Ball{Position: sim.Vec{X: 50, Y: 50, Z: 80}, Radius: 0.01, Color: color.RGBA{0, 255, 0, 255}}
	for _, balls := range [][]sim.Ball{{near, far}, {far, near}} {
		var r Renderer
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: 100}, Balls: balls}
		r.Draw(&sim.Snapshot{State: state}, Camera{Yaw: -openingYaw, Pitch: -openingPitch}, Look{}, Marks{}, 101, 101)
		if red, green, _ := r.Canvas.At(50, 50).RGB(); red <= green {
			t.Errorf("of %v, the far one shows", balls)
		}
	}
}

var looks = []Look{{}, {Monochrome: true}, {Medium: Blocks, Shading: Smooth, Background: black}, {Medium: Pixels, Shading: Smooth, Background: white}}

// frame returns every dot of both canvases, at a dot to a unit of length.
func frame(r *Renderer, state sim.State, look Look, marks Marks) (dots []canvas.Color) {
	state.Arena.X, state.Arena.Y = 100, 100
	r.Draw(&sim.Snapshot{State: state}, Camera{}, look, marks, 100, 100)
	for _, c := range []*canvas.Canvas{&r.Canvas, r.solids} {
		for i := range c.Width * c.Height {
			dots = append(dots, c.At(i%c.Width, i/c.Width))
		}
	}
	return dots
}
