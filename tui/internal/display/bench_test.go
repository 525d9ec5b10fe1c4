package display

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// crowd has balls that cover about an eighth of the arena, as random ones do.
func crowd(count int, arena sim.Vec) *sim.State {
	random, state := rand.New(rand.NewPCG(1, 1)), &sim.State{Arena: arena}
	radius := math.Sqrt(arena.X * arena.Y / 8 / math.Pi / float64(count))
	for range count {
		state.Balls = append(state.Balls, sim.Ball{
			Position: sim.Vec{X: random.Float64() * arena.X, Y: random.Float64() * arena.Y, Z: random.Float64() * arena.Z},
			Radius:   radius * (0.6 + 0.8*random.Float64()),
		})
	}
	return state
}

// benchmarkFrames draws and encodes frames in which every ball moves.
func benchmarkFrames(b *testing.B, glyphs string, profile term.Profile, width, height int, state *sim.State, camera render.Camera) {
	screen, p := term.NewScreen(profile, width, height), mustMake(b, glyphs)
	var frame []byte
	bytes := 0
	for b.Loop() {
		camera.Pan.X = 1 - camera.Pan.X
		p.Adapt(screen, 0)
		screen.Clear()
		p.Draw(screen, 1, 1, width-30, height-3, &sim.Snapshot{State: *state}, camera, render.Marks{})
		frame = screen.AppendFrame(frame[:0])
		bytes += len(frame)
	}
	b.ReportMetric(float64(bytes)/float64(b.N), "bytes/frame")
}

func BenchmarkMosaics(b *testing.B) {
	state := crowd(200, sim.Vec{X: 400, Y: 221})
	for _, glyphs := range []string{"auto", "sextant", "octant"} {
		b.Run(glyphs, func(b *testing.B) { benchmarkFrames(b, glyphs, kitty, 200, 50, state, render.Camera{}) })
	}
}

func BenchmarkPixels(b *testing.B) {
	for _, count := range []int{12, 200} {
		state := crowd(count, sim.Vec{X: 400, Y: 293})
		b.Run(fmt.Sprint("kitty/", count), func(b *testing.B) { benchmarkFrames(b, "pixel", kitty, 120, 36, state, render.Camera{}) })
		b.Run(fmt.Sprint("sixel/", count), func(b *testing.B) { benchmarkFrames(b, "pixel", sixel, 120, 36, state, render.Camera{}) })
	}
}

func BenchmarkHalfAMillion(b *testing.B) {
	for _, depth := range []float64{0, 300} {
		state := crowd(500_000, sim.Vec{X: 400, Y: 221, Z: depth})
		for _, glyphs := range modes {
			for _, zoom := range []float64{0, 2, 4} {
				b.Run(fmt.Sprintf("depth=%v/%s/zoom=%v", depth, glyphs, zoom), func(b *testing.B) {
					benchmarkFrames(b, string(glyphs), kitty, 200, 50, state, render.Camera{Zoom: zoom})
				})
			}
		}
	}
}

func BenchmarkNoisyBitmap(b *testing.B) {
	random, rows := rand.New(rand.NewPCG(1, 1)), make([]string, sim.MaxBitmapSide)
	for y := range rows {
		row := make([]byte, sim.MaxBitmapSide)
		for x := range row {
			row[x] = "#."[random.IntN(2)]
		}
		rows[y] = string(row)
	}
	for _, depth := range []float64{0, 300} {
		state := &sim.State{Arena: sim.Vec{X: 1200, Y: 1200, Z: depth}}
		state.Obstacles = []sim.Obstacle{{Shape: sim.Bitmap, Position: sim.Vec{X: 88, Y: 88}, Cell: 1, Rows: rows, Angle: 10}}
		for _, glyphs := range []string{"auto", "pixel"} {
			for _, zoom := range []float64{0, 5} {
				b.Run(fmt.Sprintf("depth=%v/%s/zoom=%v", depth, glyphs, zoom), func(b *testing.B) {
					benchmarkFrames(b, glyphs, kitty, 120, 36, state, render.Camera{Zoom: zoom})
				})
			}
		}
	}
}
