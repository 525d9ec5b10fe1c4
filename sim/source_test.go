package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

func TestASourceKeepsItsBeatThroughASave(t *testing.T) {
	start := elastic(400, 300)
	start.Sources = []sim.Source{{Ball: ball(20, 100, 10, 0, 2, 0), Rate: 2, Spread: 40, Count: 5, HasCount: true}}
	whole, _ := after(t, start, 4)
	for _, pause := range []float64{0, 0.5, 1.2} {
		saved, _ := after(t, start, pause)
		end, _ := after(t, saved, 4-pause)
		if len(end.Balls) != 5 || end.Sources[0].Count != 0 {
			t.Fatalf("%d balls, and %d left", len(end.Balls), end.Sources[0].Count)
		}
		for k, b := range end.Balls {
			wantVec(t, "the place", b.Position, whole.Balls[k].Position, 1e-9)
			wantNear(t, "the distance", b.Position.Sub(xy(20, 100)).Len(), 35-5*float64(k), 1e-9)
			wantNear(t, "the heading", math.Atan2(b.Velocity.Y, b.Velocity.X)*180/math.Pi, 0, 20)
		}
	}
}

func TestASourceSkipsABallWhenItsPlaceIsTakenOrTheWorldIsFull(t *testing.T) {
	start := elastic(400, 300)
	start.Sources = []sim.Source{{Ball: ball(20, 100, 4, 0, 2, 0), Rate: 4}} // the place is free again, just, at every fourth beat
	w := newWorld(t, start)
	w.LimitSources(12)
	w.AdvanceTo(10)
	wantNear(t, "the balls after 10 s", float64(w.Count(sim.KindBall)), 10, 0)
	w.AdvanceTo(20)
	wantNear(t, "the balls at the limit", float64(w.Count(sim.KindBall)), 12, 0)
}

func TestATapAndADrainRunInConstantMemory(t *testing.T) {
	slow(t)
	state := withZones(with(elastic(100, 100), 100, 1, peg(50, 50, 10)), sim.Zone{Position: xy(0, 90), Width: 100, Height: 10, Drain: true})
	state.Sources = []sim.Source{{Ball: ball(50, 5, 0, 60, 1, 0), Rate: 20, Spread: 60}}
	w, most := newWorld(t, state), [2]int{}
	for second := range 2000 {
		w.AdvanceTo(float64(second))
		most[second/1000] = max(most[second/1000], w.Footprint())
	}
	stats := w.Stats()
	if most[1] > most[0]*5/4 || stats.Drained < 30_000 || int(stats.Emitted-stats.Drained) != w.Count(sim.KindBall) {
		t.Errorf("the memory goes from %d to %d, with %+v", most[0], most[1], stats)
	}
	wantNear(t, "the energy that is left", stats.Supplied.Total()/energy(w.State()), 1, 1e-8)
}

func TestASourceSpreadsItsBallsEvenlyAtOneSpeed(t *testing.T) {
	start := sim.State{Arena: sim.Vec{X: 1e4, Y: 1e4, Z: 1e4}, Restitution: 1}
	start.Sources = []sim.Source{{Ball: sim.Ball{Position: start.Arena.Scale(0.5), Velocity: xy(10, 0), Radius: 1}, Rate: 1, Spread: 40}}
	end, _ := after(t, start, 400)
	var heading2, tilt2 float64
	for _, b := range end.Balls {
		wantNear(t, "the speed", b.Velocity.Len(), 10, 1e-12)
		heading, tilt := math.Atan2(b.Velocity.Y, b.Velocity.X)*180/math.Pi, math.Asin(b.Velocity.Z/10)*180/math.Pi
		heading2, tilt2 = heading2+heading*heading/400, tilt2+tilt*tilt/400
	}
	wantNear(t, "the heading's variance", heading2, 40*40/12.0, 20)
	wantNear(t, "the tilt's variance", tilt2, 40*40/12.0, 20)
}

func TestSetSourcesTakesEffectFromNowOrNotAtAll(t *testing.T) {
	w := newWorld(t, elastic(400, 300))
	w.AdvanceTo(1.2)
	source := sim.Source{Ball: ball(20, 100, 10, 0, 1, 0), Rate: 2, Count: 5, HasCount: true}
	succeed(t, w.SetSources([]sim.Source{source}))
	refusal := w.SetSources([]sim.Source{source, {}})
	w.AdvanceTo(2.2) // past 1.5 and 2
	source.Count = 3
	if got := w.Sources(); refusal == nil || len(got) != 1 || got[0] != source || w.Count(sim.KindBall) != 2 {
		t.Errorf("%+v with %d balls, after the error %v", got, w.Count(sim.KindBall), refusal)
	}
}

func TestASourceIsBlockedByWhatStaysInItsWay(t *testing.T) {
	for name, c := range map[string]struct {
		speed     float64
		obstacles []sim.Obstacle
		limit     int
		isBlocked bool
	}{
		"free":                  {100, nil, 99, false},
		"skipping every second": {10, nil, 99, false},
		"behind its own ball":   {0, nil, 99, true},
		"buried":                {100, []sim.Obstacle{peg(20, 100, 10)}, 99, true},
		"in a full world":       {100, nil, 2, true},
	} {
		start := with(elastic(4000, 300), 0, 1, c.obstacles...)
		start.Sources = []sim.Source{{Ball: ball(20, 100, c.speed, 0, 2, 0), Rate: 4}}
		w := newWorld(t, start)
		w.LimitSources(c.limit)
		for time := 3.0; time < 5; time += 0.1 {
			w.AdvanceTo(time)
			if blocked := w.BlockedSources(); len(blocked) == 1 != c.isBlocked {
				t.Fatalf("%s: %v at %v s", name, blocked, time)
			}
		}
	}
}

func TestASourceThatHasJustLetABallGoIsNotBlocked(t *testing.T) {
	start := elastic(400, 300)
	// The large ball is clear of the source's place after 2.9 s. The source's own take 0.4 s to clear it.
	start.Balls = []sim.Ball{ball(50, 100, 0, 10, 27, 0)}
	start.Sources = []sim.Source{{Ball: ball(50, 100, 0, -10, 2, 0), Rate: 5}}
	w := newWorld(t, start)
	w.AdvanceTo(2.85)
	if len(w.BlockedSources()) != 1 {
		t.Error("it is not blocked while it is covered")
	}
	for time := 3.01; time < 5; time += 0.05 {
		w.AdvanceTo(time)
		if w.Stats().Emitted == 0 || len(w.BlockedSources()) > 0 {
			t.Fatalf("at %v s it has let %d balls go, and the blocked ones are %v", time, w.Stats().Emitted, w.BlockedSources())
		}
	}
}
