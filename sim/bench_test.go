package sim_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/carom/sim"
)

const frame = 1.0 / 60

// gas is count balls of radius 1 and speed 30 that fill 30% of a square or a cube.
func gas(tb testing.TB, count, dimensions int) sim.State {
	tb.Helper()
	side := math.Sqrt(float64(count) * math.Pi / 0.3)
	state := sim.State{Arena: sim.Vec{X: side, Y: side}, Restitution: 1}
	if dimensions == 3 {
		side = math.Cbrt(float64(count) * 4 / 3 * math.Pi / 0.3)
		state.Arena = sim.Vec{X: side, Y: side, Z: side}
	}
	return scattered(tb, state, sim.Scatter{Count: count, Seed: 1, Radius: 1, Speed: 30})
}

func benchmarkFrames(b *testing.B, state sim.State) {
	w := newWorld(b, state)
	w.AdvanceTo(0.25)
	before := w.Stats().BallCollisions
	b.ReportAllocs()
	for b.Loop() {
		w.AdvanceTo(w.Time() + frame)
	}
	b.ReportMetric(float64(w.Stats().BallCollisions-before)/b.Elapsed().Seconds()/1e6, "Mhits/s")
}

// An operation is one frame, a sixtieth of a second.
func BenchmarkGas(b *testing.B) {
	for _, size := range [][2]int{{1000, 2}, {4096, 2}, {4096, 3}, {10_000, 2}, {100_000, 2}} {
		b.Run(fmt.Sprintf("%dD/%d", size[1], size[0]), func(b *testing.B) { benchmarkFrames(b, gas(b, size[0], size[1])) })
	}
}

func pile(b *testing.B, seed uint64) sim.State {
	state := sim.State{Arena: sim.Vec{X: 300, Y: 300}, Gravity: 100, Restitution: 0.3}
	return scattered(b, state, sim.Scatter{Count: 10_000, Seed: seed, Radius: 1, Speed: 10})
}

// An operation is ten seconds of 10,000 balls falling into a pile.
func BenchmarkPile(b *testing.B) {
	state := pile(b, 1)
	for b.Loop() {
		newWorld(b, state).AdvanceTo(10)
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/600/float64(b.N), "ms/frame")
}

// An operation adds a ball, pushes another, looks at a point and removes one.
// The last size reports its cost over the first's.
func BenchmarkSingleEdits(b *testing.B) {
	var first float64
	for _, count := range []int{1000, sim.MaxBalls - 1} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			state := gas(b, count, 2)
			w, c := newWorld(b, state), chance{rand.New(rand.NewPCG(1, 1))}
			w.AdvanceTo(1e-3)
			anyBall := func() int { return w.Number(sim.KindBall, c.IntN(count)) }
			for b.Loop() {
				x, y := c.between(1, state.Arena.X-1), c.between(1, state.Arena.Y-1)
				_, err := w.AddBall(ball(x, y, 30, 0, 1, 1))
				w.At(xy(y, x))
				if err := errors.Join(err, w.Push(anyBall(), xy(1, 0)), w.RemoveBall(anyBall())); err != nil {
					b.Fatal(err)
				}
			}
			cost := b.Elapsed().Seconds() / float64(b.N)
			first = cmp.Or(first, cost)
			b.ReportMetric(cost/first, "ratio")
		})
	}
}

// An operation plays a pile without friction and with 0.5, by turns, and reports
// what friction costs: over all ten seconds, and over those in which both are awake.
// When a pile falls asleep is chance, so each operation has a new one.
func BenchmarkRoughPile(b *testing.B) {
	var took, awake [2]time.Duration
	for seed := uint64(1); b.Loop(); seed++ {
		smooth, rough := pile(b, seed), pile(b, seed)
		rough.Friction = 0.5
		worlds := [2]*sim.World{newWorld(b, smooth), newWorld(b, rough)}
		for to := 0.25; to <= 10; to += 0.25 {
			bothAreAwake := 2*max(worlds[0].Stats().Asleep, worlds[1].Stats().Asleep) < len(smooth.Balls)
			for i, w := range worlds {
				began := time.Now()
				w.AdvanceTo(to)
				cost := time.Since(began)
				took[i] += cost
				if bothAreAwake {
					awake[i] += cost
				}
				time.Sleep(5 * time.Millisecond) // for the helpers to stop spinning
			}
		}
	}
	b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "ratio")
	b.ReportMetric(awake[1].Seconds()/awake[0].Seconds(), "awake-ratio")
}
