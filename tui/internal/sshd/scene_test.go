//go:build unix

package sshd

import (
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

func specOf(state sim.State) edit.SceneSpec {
	return edit.SceneSpec{Scene: scene.Scene{Title: "A machine", TimeScale: 1, State: state}}
}

// dotted has an edge for each cell of its bitmap.
func dotted(side int) sim.State {
	state := scene.Rain(sim.Vec{X: 800, Y: 600}, 0)
	rows := slices.Repeat([]string{strings.Repeat("#.", side/2), strings.Repeat(".", side)}, side/2)
	state.Obstacles = []sim.Obstacle{scene.FitBitmap(rows, state.Arena)}
	return state
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func TestVisitorsShareTheEdgesOfABitmap(t *testing.T) {
	spec := specOf(dotted(512))
	before := liveHeap()
	world := must(sim.New(spec.Scene.State))
	oneCopy := liveHeap() - before
	defer runtime.KeepAlive(world)
	for _, random := range []*sim.Scatter{nil, {Count: 12}} {
		spec.Random, spec.FreshSeed = random, true
		ts := serve(t, &Server{Scenes: only(spec)})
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

// BenchmarkAVisitorOfAMachine runs the clients in the same process, so the figures include those.
func BenchmarkAVisitorOfAMachine(b *testing.B) {
	const visitors = 2
	drum := sim.State{Arena: sim.Vec{X: 800, Y: 600}, Restitution: 1}
	if err := drum.Scatter(sim.Scatter{Count: 200}); err != nil {
		b.Fatal(err)
	}
	drum.Obstacles = []sim.Obstacle{{Shape: sim.Paddle, Position: sim.Vec{X: 400, Y: 300}, Length: 300, Turn: sim.Turn{Rate: 1e9}}}
	flood := sim.State{Arena: drum.Arena, Restitution: 1}
	for i := range sim.MaxSources {
		ball := sim.Ball{Position: sim.Vec{X: float64(10 + 20*(i%40)), Y: float64(10 + 20*(i/40))}, Velocity: sim.Vec{X: 100}, Radius: 1}
		flood.Sources = append(flood.Sources, sim.Source{Ball: ball, Rate: 1e6, Spread: 360})
	}
	for name, state := range map[string]sim.State{"words": must(scene.Builtin("words")).State, "dots": dotted(1024), "drive": drum, "sources": flood} {
		b.Run(name, func(b *testing.B) {
			empty := liveHeap()
			ts := serve(b, &Server{Scenes: only(specOf(state))})
			_ = must(ts.dial("guest")).Close() // it has answered, so the scene is open
			idle := liveHeap()
			var guests []*guest
			for range visitors {
				guests = append(guests, (&guest{forgets: true}).enter(must(ts.dial("guest")), 80, 24))
			}
			began := processorTime(b)
			for b.Loop() {
				time.Sleep(10 * time.Second)
			}
			b.ReportMetric((processorTime(b)-began).Seconds()/b.Elapsed().Seconds()/visitors, "cores/visitor")
			b.ReportMetric(float64(guests[0].frames.Load())/b.Elapsed().Seconds(), "fps")
			b.ReportMetric((idle-empty)/1e6, "MB/server")
			b.ReportMetric((liveHeap()-idle)/1e6/visitors, "MB/visitor")
		})
	}
}

// BenchmarkAClass has thirty visitors from one address, who take the lessons in turn. Their clients run in the same process.
func BenchmarkAClass(b *testing.B) {
	var lessons []Scene
	for name := range strings.FieldsSeq("two-balls three-balls cradle gas mixing brownian piston boyle conduction wave chaos beats ballistic atmosphere superball") {
		lessons = append(lessons, Scene{name, edit.SceneSpec{Scene: must(scene.Builtin(name))}})
		lessons[len(lessons)-1].Scene.View.IsPaused = false
	}
	ts := serve(b, &Server{Scenes: lessons})
	var guests []*guest
	for i := range 30 {
		guests = append(guests, ts.visitAs(&guest{forgets: true, command: lessons[i%len(lessons)].Name}))
	}
	time.Sleep(time.Second)
	for _, g := range guests {
		g.frames.Store(0)
	}
	began := processorTime(b)
	for b.Loop() {
		time.Sleep(10 * time.Second)
	}
	var rates []float64
	for _, g := range guests {
		rates = append(rates, float64(g.frames.Load())/b.Elapsed().Seconds())
	}
	b.ReportMetric((processorTime(b)-began).Seconds()/b.Elapsed().Seconds(), "cores")
	b.ReportMetric(slices.Min(rates), "slowest-fps")
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func TestAPlayersNameIsOnlyText(t *testing.T) {
	ts := serve(t, &Server{Shared: true, Scenes: only(edit.SceneSpec{Scene: must(scene.Builtin(scene.NineBall))})})
	new(guest).enter(must(ts.dial("\x1b]2;x\a\u009bann")), 80, 24).shows(t, "ann")
	other := ts.visit()
	other.shows(t, "ann")
	ts.stop()
	for _, text := range []string{other.screen.String(), ts.log.String()} {
		if strings.Contains(text, "\x1b]2;x") || strings.ContainsRune(text, '\u009b') {
			t.Errorf("the name is passed on in %q", text)
		}
	}
}
