package main

import (
	"log"
	"runtime"
	"syscall"
	"time"

	"example.com/carom/sim"
)

const frameRate, framesATurn = 60, 15

type engine interface {
	frame(number int)
	finish() sim.State
}

// run is an engine, and what it has cost.
type run struct {
	engine
	cores, frames   int
	wall, processor time.Duration
}

func newRun(e engine) *run { return &run{engine: e, cores: 1} }

type carom struct{ *sim.World }

func (c carom) frame(number int)  { c.AdvanceTo(float64(number+1) / frameRate) }
func (c carom) finish() sim.State { return c.State() }

func newCarom(start sim.State) *run {
	world, err := sim.New(start)
	if err != nil {
		log.Fatal(err)
	}
	world.AdvanceTo(1e-9) // which builds the solver
	return newRun(carom{world})
}

// frameCost is in milliseconds, by the wall clock.
func (r *run) frameCost() float64 { return r.wall.Seconds() * 1000 / float64(r.frames) }

// hitRate is in millions a second. The engine must be carom.
func (r *run) hitRate() float64 {
	stats := r.engine.(carom).Stats()
	return float64(stats.BallCollisions+stats.WallCollisions+stats.ObstacleCollisions) / r.wall.Seconds() / 1e6
}

// byTurns plays some seconds of each run. They take turns, so that all meet the same load on the machine.
func byTurns(seconds int, runs ...*run) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	runtime.GC()
	for range seconds * frameRate / framesATurn {
		for _, r := range runs {
			runtime.GOMAXPROCS(r.cores)
			began, used := time.Now(), processorTime()
			for range framesATurn {
				r.frame(r.frames)
				r.frames++
			}
			r.wall += time.Since(began)
			time.Sleep(5 * time.Millisecond) // for workers to stop spinning
			r.processor += processorTime() - used
		}
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		log.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
