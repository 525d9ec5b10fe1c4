package render

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/measure"
)

// runOf records some states, and returns the last too.
func runOf(states ...sim.State) (sim.State, *measure.Recording) {
	var recorder measure.Recorder
	for i := range states {
		recorder.Record(&sim.Snapshot{State: states[i]}, nil)
	}
	return states[len(states)-1], recorder.Recording()
}

func ballAt(time, x, y float64) sim.State {
	return sim.State{Time: time, Balls: []sim.Ball{{Position: xy(x, y), Radius: 3, Mass: 1}}}
}

func TestAPathDoesNotJoinAJump(t *testing.T) {
	state, run := runOf(ballAt(0, 10, 20.5), ballAt(1, 50.5, 20.5), ballAt(1, 50.5, 80.5), ballAt(2, 90, 80.5))
	for _, look := range looks {
		var r Renderer
		frame(&r, state, look, Marks{Recording: run, Paths: true})
		if r.Canvas.At(30, 20) == canvas.Empty || r.Canvas.At(70, 80) == canvas.Empty || r.Canvas.At(50, 50) != canvas.Empty {
			t.Errorf("in %+v, a side of the jump is missing, or the jump is drawn", look)
		}
	}
}

func TestATrailIsOnlyAsLongAsItsTime(t *testing.T) {
	var states []sim.State
	for x := 10.0; x <= 90; x++ {
		states = append(states, ballAt(x, x, 50.5))
	}
	var r Renderer
	state, run := runOf(states...)
	frame(&r, state, looks[2], Marks{Recording: run, Trails: Trails{Length: 30}})
	if r.Canvas.At(55, 50) != canvas.Empty || r.Canvas.At(65, 50) == canvas.Empty {
		t.Error("the trail does not begin at 60")
	}
}

func TestTheEarlierPathIsDimmer(t *testing.T) {
	_, earlier := runOf(ballAt(0, 10, 20.5), ballAt(1, 90, 20.5))
	state, run := runOf(ballAt(0, 10, 80.5), ballAt(1, 90, 80.5))
	for _, look := range looks[2:] {
		var r Renderer
		frame(&r, state, look, Marks{Recording: run, Earlier: earlier, Paths: true})
		contrast := func(dot canvas.Color) float64 {
			return math.Abs(oklabOf(dot.RGB()).l - oklabOf(look.Background.RGB()).l)
		}
		if old, now := r.Canvas.At(30, 20), r.Canvas.At(30, 80); old == canvas.Empty || contrast(old) > 0.8*contrast(now) {
			t.Errorf("in %+v, the earlier path is %x and the present one %x", look, old, now)
		}
	}
}

func TestALongPathIsAFewLinesCloseToIt(t *testing.T) {
	const radius = 40 // dots
	var circle []waypoint
	for k := range 8000 {
		circle = append(circle, waypoint{float64(k), sim.Heading(float64(k) * 360 / 8000).Scale(radius)})
	}
	r, lines := Renderer{Viewport: Viewport{scale: 1}}, 0
	r.state = &sim.Snapshot{}
	r.eachSegment(circle, func(from, to sim.Vec) {
		lines++
		if sag := radius - from.Add(to).Len()/2; sag > pathTolerance {
			t.Errorf("a line is %g dots from the circle", sag)
		}
	})
	if lines < 20 || lines > 100 {
		t.Errorf("it has %d lines", lines)
	}
}

func TestTheTotalMomentumIsTheSumOfTheArrows(t *testing.T) {
	state, run := runOf(sim.State{Balls: []sim.Ball{
		{Position: xy(10, 10.5), Velocity: xy(6, 0), Radius: 1, Mass: 1}, {Position: xy(10, 90.5), Velocity: xy(1, 0), Radius: 1, Mass: 3},
	}})
	var r Renderer
	frame(&r, state, Look{}, Marks{Recording: run, Momentum: true})
	lengthIn := func(row, from int) (length float64) {
		for x := from; r.Canvas.At(x, row) != canvas.Empty; x++ {
			length++
		}
		return length
	}
	light, heavy, total := lengthIn(10, 11), lengthIn(90, 11), lengthIn(70, 10)
	if heavy < 5 || math.Abs(light-2*heavy) > 1.5 || math.Abs(total-light-heavy) > 1.5 {
		t.Errorf("momenta of 6, 3 and 9 are %g, %g and %g long", light, heavy, total)
	}
}

func TestACrowdNumbersOnlyTheSelectedBall(t *testing.T) {
	var state sim.State
	for i := range 50 {
		state.Balls = append(state.Balls, sim.Ball{Position: xy(float64(2*i), 50), Radius: 1, Number: 101 + i})
	}
	var r Renderer
	frame(&r, state, Look{}, Marks{Numbers: true, Selected: sim.ID{Kind: sim.KindBall, Number: 145}})
	if len(r.Tags) != 1 || r.Tags[0].Text != "145" {
		t.Errorf("the tags are %+v", r.Tags)
	}
}

func TestTheGridCountsUpFromTheFloorAndFollowsTheZoom(t *testing.T) {
	state := sim.State{Arena: xy(100, 93)}
	for zoom, want := range map[float64][]float64{0: {0, 10, 20, 30, 40, 50, 60, 70, 80, 90}, 2: {36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58}} {
		var r Renderer
		r.Draw(&sim.Snapshot{State: state}, Camera{Zoom: zoom}, Look{}, Marks{Grid: true}, 100, 93)
		var heights []float64
		for _, tick := range slices.DeleteFunc(r.Ticks, func(tick Tick) bool { return !tick.IsHeight }) {
			heights = append(heights, tick.Value)
			if y := r.Viewport.Project(xy(0, 93-tick.Value)).Y; tick.At.Y != y {
				t.Errorf("%+v should be at %g", tick, y)
			}
		}
		if !slices.Equal(heights, want) {
			t.Errorf("at a zoom of %g, the heights are %v", zoom, heights)
		}
	}
}

func BenchmarkOverlays(b *testing.B) {
	walk := measure.Track{ID: sim.ID{Kind: sim.KindBall, Number: 1}, Number: 1}
	for k := range 8000 {
		at := xy(500, 500).Add(sim.Heading(float64(k * k % 360)).Scale(5)).Add(sim.Heading(float64(k) / 4).Scale(float64(k) / 20))
		walk.Now = measure.TrackPoint{Time: float64(k), Position: at}
		walk.Points = append(walk.Points, walk.Now)
	}
	state := sim.State{Arena: xy(1000, 1000), Balls: []sim.Ball{{Position: walk.Now.Position, Radius: 9, Mass: 1}}}
	marks := Marks{Recording: &measure.Recording{Tracks: []measure.Track{walk}}, Paths: true, Numbers: true, Momentum: true, Centre: true, Grid: true}
	for medium, side := range map[Medium]int{Blocks: 200, Pixels: 800} {
		b.Run([...]string{Blocks: "blocks", Pixels: "pixels"}[medium], func(b *testing.B) {
			var r Renderer
			for b.Loop() {
				r.Draw(&sim.Snapshot{State: state}, Camera{}, Look{Medium: medium, Shading: Smooth, Background: black, MarkScale: float64(side) / 200}, marks, side, side)
			}
		})
	}
}
