// Peerbench runs carom and Chipmunk in turn on the same start states, and prints
// what each costs and how right it stays. It is a module of its own, so that
// carom needs neither cgo nor Chipmunk.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"math"
	"runtime"
	"slices"
	"time"

	"example.com/carom/sim"
)

const frameRate = 60

type engine interface {
	frame(number int)
	finish() sim.State
}

type carom struct{ *sim.World }

func (c carom) frame(number int)  { c.AdvanceTo(float64(number+1) / frameRate) }
func (c carom) finish() sim.State { return c.State() }

type workload struct {
	name    string
	start   func() (sim.State, error)
	seconds int
	tuning  tuning
}

func gas(count int) func() (sim.State, error) {
	return func() (sim.State, error) {
		side := math.Sqrt(float64(count) * math.Pi / 0.3)
		state := sim.State{Arena: sim.Vec{X: side, Y: side}, Restitution: 1}
		err := state.Scatter(sim.Scatter{Count: count, Seed: 1, Radius: 1, Speed: 30})
		return state, err
	}
}

// pile is a 100 × 100 lattice that fills the arena. Slow, scattered velocities
// keep its columns from landing exactly on top of each other.
func pile() (sim.State, error) {
	state := sim.State{Arena: sim.Vec{X: 300, Y: 300}, Gravity: 100, Restitution: 0.3}
	err := state.Scatter(sim.Scatter{Count: 10_000, Seed: 1, Radius: 1, Speed: 1})
	for i := range state.Balls {
		state.Balls[i].Position = sim.Vec{X: 1.5 + 3*float64(i%100), Y: 1.5 + 3*float64(i/100)}
	}
	return state, err
}

// meanOverlap is over the pairs that overlap, in radii.
func meanOverlap(state sim.State) float64 {
	balls := slices.SortedFunc(slices.Values(state.Balls), func(a, b sim.Ball) int { return cmp.Compare(a.Position.X, b.Position.X) })
	sum, count := 0.0, 0.0
	for i, a := range balls {
		for _, b := range balls[i+1:] {
			if b.Position.X-a.Position.X > 2*a.Radius {
				break
			}
			if depth := 2 - b.Position.Sub(a.Position).Len()/a.Radius; depth > 0 {
				sum, count = sum+depth, count+1
			}
		}
	}
	return sum / max(count, 1)
}

// measure runs an engine, prints a row, and returns the time a frame, by the wall clock, in milliseconds.
func measure(w workload, name string, e engine, start sim.State) float64 {
	runtime.GC()
	var total, longest time.Duration
	for number := range w.seconds * frameRate {
		began := time.Now()
		e.frame(number)
		took := time.Since(began)
		total, longest = total+took, max(longest, took)
	}
	end := e.finish()
	was, is := start.Totals(), end.Totals()
	drift := (is.Kinetic+is.Potential)/(was.Kinetic+was.Potential) - 1
	mean := total.Seconds() * 1000 / float64(w.seconds*frameRate)
	fmt.Printf("%-8s %-9s %9.2f %9.1f %14.2g %12.2f%%\n", w.name, name, mean, longest.Seconds()*1000, drift, 100*meanOverlap(end))
	return mean
}

func main() {
	only := flag.String("only", "", "run just this workload: gas, gas100k or pile")
	alone := flag.Bool("alone", false, "leave Chipmunk out")
	substeps := flag.Int("substeps", 4, "Chipmunk's steps a frame for the pile")
	iterations := flag.Int("iterations", 10, "Chipmunk's solver iterations for the pile")
	flag.Parse()

	fmt.Printf("%-8s %-9s %9s %9s %14s %13s\n", "workload", "engine", "ms/frame", "longest", "energy change", "mean overlap")
	for _, w := range []workload{
		{"gas", gas(10_000), 10, tuning{1, 10}},
		{"gas100k", gas(100_000), 3, tuning{1, 10}},
		{"pile", pile, 10, tuning{*substeps, *iterations}},
	} {
		if *only != "" && *only != w.name {
			continue
		}
		start, err := w.start()
		if err != nil {
			log.Fatal(err)
		}
		world, err := sim.New(start)
		if err != nil {
			log.Fatal(err)
		}
		own := measure(w, "carom", carom{world}, start)
		if !*alone {
			peer := measure(w, "Chipmunk", newChipmunk(start, w.tuning), start)
			fmt.Printf("%-8s %-9s %8.1fx\n", w.name, "ratio", peer/own)
		}
	}
}
