package sshd

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

func sourceOf(state sim.State) edit.Source {
	return edit.Source{Scene: scene.Scene{Title: "A machine", TimeScale: 1, State: state}}
}

// dotted has an edge for each cell of its bitmap.
func dotted(side int) sim.State {
	state := scene.Rain(sim.Vec{X: 800, Y: 600}, 0)
	rows := slices.Repeat([]string{strings.Repeat("#.", side/2), strings.Repeat(".", side)}, side/2)
	state.Obstacles = []sim.Obstacle{scene.Bitmap(rows, state.Arena)}
	return state
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func TestVisitorsShareTheEdgesOfABitmap(t *testing.T) {
	source := sourceOf(dotted(512))
	before := liveHeap()
	world := must(sim.New(source.Scene.State))
	oneCopy := liveHeap() - before
	defer runtime.KeepAlive(world)
	for _, random := range []*sim.Scatter{nil, {Count: 12}} {
		source.Random, source.FreshSeed = random, true
		ts := serve(t, &Server{Source: source})
		ts.visit().screen.await(t, "Balls")
		before = liveHeap()
		for range 3 {
			ts.visit().screen.await(t, "Balls")
		}
		if each := (liveHeap() - before) / 3; each > oneCopy/4 {
			t.Errorf("a visitor takes %.1f MB, and the bitmap's edges %.1f MB", each/1e6, oneCopy/1e6)
		}
	}
}

func TestASourcePausesAtTheLimitOnBalls(t *testing.T) {
	// Its 200 balls are all due in the first 0.2 s, and 100 would fit.
	state := sim.State{Arena: sim.Vec{X: 4000, Y: 4000}, Restitution: 1}
	for i := range mostBalls - 100 {
		state.Balls = append(state.Balls, sim.Ball{Position: sim.Vec{X: float64(5 + 10*(i%100)), Y: float64(5 + 10*(i/100))}, Radius: 1})
	}
	state.Sources = []sim.Source{{Ball: sim.Ball{Position: sim.Vec{X: 10, Y: 3000}, Velocity: sim.Vec{X: 3000}, Radius: 1}, Rate: 1000, Spread: 10, Count: 200, HasCount: true}}
	clock, count := regexp.MustCompile(`Clock[^C]*?\b(0\.[3-9]|[1-9]\d*\.?)\d* s`), regexp.MustCompile(`\b5,\d{3}\b`)
	for _, shared := range []bool{false, true} {
		g := serve(t, &Server{Source: sourceOf(state), Shared: shared}).visit()
		g.screen.await(t, "Balls")
		until(t, "the clock pass 0.3 s", func() bool { return clock.MatchString(g.wholeFrame(t)) })
		if got := count.FindString(g.wholeFrame(t)); got != "5,000" {
			t.Errorf("there are %q balls", got)
		}
	}
}

var escapes = regexp.MustCompile(`\x1b\[[0-9;?]*[a-zA-Z]`)

// wholeFrame returns the text of a frame that is drawn afresh, from the count of balls on.
func (g *guest) wholeFrame(t *testing.T) (text string) {
	t.Helper()
	from := len(g.screen.String())
	until(t, "a whole frame", func() bool {
		_, text, _ = strings.Cut(escapes.ReplaceAllString(g.screen.String()[from:], " "), "Balls")
		return strings.Contains(text, "quit") || g.WindowChange(24, 80) != nil
	})
	return text
}
