package sim_test

import (
	"reflect"
	"runtime"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

// machine has something of each kind that clones share, or must not.
func machine(t *testing.T) *sim.World {
	t.Helper()
	state := with(elastic(100, 100), 20, 0.9, turning(paddle(50, 50, 30, 1, 0), 90), ring(20, 20, 10, 1, 0, 270),
		bitmap(70, 10, 4, "#.#", "###"), block(70, 80, 8, 8, 20, -5, 0))
	state.Sources = []sim.Source{{Ball: ball(50, 5, 0, 30, 1, 0), Rate: 10, Spread: 40, Count: 15, HasCount: true}}
	state.Zones = []sim.Zone{{Position: xy(0, 90), Width: 30, Height: 10, Drain: true}, {Position: xy(50, 50), Radius: 20}}
	w := newWorld(t, scattered(t, state, sim.Scatter{Count: 60, Radius: 1, Speed: 30}))
	w.AdvanceTo(0.5)
	return w
}

func TestClonesRunSideBySide(t *testing.T) {
	play := func(w *sim.World) {
		w.AdvanceTo(1)
		if err := w.SetObstacle(2, peg(20, 20, 5)); err != nil {
			t.Error(err)
		}
		if err := w.RemoveBall(w.Number(sim.KindBall, 0)); err != nil {
			t.Error(err)
		}
		w.AdvanceTo(2)
	}
	alone, original := machine(t), machine(t)
	play(alone)
	worlds := []*sim.World{original, original.Clone(), original.Clone()}
	var group sync.WaitGroup
	for _, w := range worlds {
		group.Go(func() { play(w) })
	}
	group.Wait()
	for i, w := range worlds {
		if !reflect.DeepEqual(w.State(), alone.State()) || w.Stats() != alone.Stats() || !reflect.DeepEqual(w.ZoneCounts(), alone.ZoneCounts()) {
			t.Errorf("world %d ends with %+v, want %+v", i, w.Stats(), alone.Stats())
		}
	}
}

func TestACloneHasNoWatcher(t *testing.T) {
	w, calls := machine(t), 0
	w.Watch(func(sim.Collision) bool { calls++; return true })
	w.Clone().AdvanceTo(1)
	ofClone := calls
	w.AdvanceTo(1)
	if ofClone > 0 || calls == 0 {
		t.Errorf("the clone made %d calls, and the original %d", ofClone, calls-ofClone)
	}
}

func TestAWorldSharesNoMemoryWithItsCaller(t *testing.T) {
	start := func() sim.State {
		state := with(elastic(100, 100, ball(50, 50, 0, 0, 1, 1)), 0, 1, line(xy(5, 5), xy(9, 9)), bitmap(70, 10, 4, "#."))
		state.Sources, state.Zones = []sim.Source{{Ball: ball(50, 5, 0, 0, 1, 1), Rate: 1}}, []sim.Zone{{Radius: 1}}
		return state
	}
	spoil := func(s sim.State) {
		s.Balls[0].Radius, s.Obstacles[0].Points[0].X, s.Obstacles[1].Rows[0], s.Sources[0].Rate, s.Zones[0].Radius = 2, 1, "##", 2, 2
	}
	given := start()
	w := newWorld(t, given)
	spoil(given)
	edit(t, w, func(s *sim.State) { given = *s })
	spoil(given)
	spoil(w.State())
	o, err := w.Obstacle(1)
	succeed(t, err)
	succeed(t, w.SetObstacle(1, o))
	o.Points[1].Y = 1
	o, err = w.Obstacle(1)
	succeed(t, err)
	o.Points[1].Y = 2
	if got := w.State(); !reflect.DeepEqual(got, start()) {
		t.Errorf("got %+v", got)
	}
}

func TestALargeWorldIsReadOnSeveralCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	state := elastic(1000, 1000)
	for i := range 41_000 {
		state.Balls = append(state.Balls, ball(2+4*float64(i%240), 2+4*float64(i/240), 0, 0, 1, 1))
	}
	w := newWorld(t, state)
	if err := w.RemoveBall(1); err != nil {
		t.Fatal(err)
	}
	var got sim.State
	w.Peek(&got)
	if !reflect.DeepEqual(got.Balls, state.Balls[1:]) {
		t.Error("the balls are not those that are left, in order")
	}
}

func TestACopyOwesNothingToTheWorldItOverwrote(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, _ := anyScene(t)
		second, _ := anyScene(t)
		original, copied := newWorld(t, first), newWorld(t, second)
		promptly(t, original, 0.1)
		promptly(t, copied, 0.2)
		copied.CopyFrom(original)
		before := original.State()
		promptly(t, copied, 0.5)
		if !reflect.DeepEqual(original.State(), before) {
			t.Fatalf("the original has moved with its copy")
		}
		promptly(t, original, 0.5)
		if !reflect.DeepEqual(copied.State(), original.State()) {
			t.Fatalf("the copy has another future")
		}
	})
}
