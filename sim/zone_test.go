package sim_test

import (
	"slices"
	"testing"

	"example.com/carom/sim"
)

func withZones(state sim.State, zones ...sim.Zone) sim.State {
	state.Zones = zones
	return state
}

func numbersOf(s sim.State) (numbers []int) {
	for _, b := range s.Balls {
		numbers = append(numbers, b.Number)
	}
	return numbers
}

func TestAZoneCountsEachEntry(t *testing.T) {
	// The ball bounces between heights of 0 and 45, every 6 s. It starts at the top.
	w := newWorld(t, withZones(with(elastic(100, 100, ball(50, 54, 0, 0, 1, 1)), 10, 1),
		sim.Zone{Position: xy(0, 70), Width: 100, Height: 1e-3}, sim.Zone{Position: xy(50, 50), Radius: 10},
		sim.Zone{Position: xy(0, 90), Width: 100, Height: 10}, sim.Zone{Position: xy(0, 0), Width: 49.99, Height: 100}))
	w.AdvanceTo(60)
	if got, want := w.ZoneCounts(), []sim.ZoneCount{{0, 20}, {1, 10}, {0, 10}, {0, 0}}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestZonesSideBySideHoldEveryBallOnce(t *testing.T) {
	left, right := sim.Zone{Width: 50, Height: 100}, sim.Zone{Position: xy(50, 0), Width: 50, Height: 100}
	for _, state := range []sim.State{elastic(100, 100), with(elastic(100, 100), 100, 0.3)} {
		w := newWorld(t, scattered(t, withZones(state, left, right), sim.Scatter{Count: 150, Radius: 2}))
		atFirst := w.ZoneCounts()[0].Inside
		for now := 0.37; now < 5; now += 0.37 {
			w.AdvanceTo(now)
			counts, inLeft := w.ZoneCounts(), 0
			for _, b := range w.State().Balls {
				if b.Position.X < 50 {
					inLeft++
				}
			}
			if counts[0].Inside != inLeft || counts[1].Inside != 150-inLeft || int(counts[0].Entered-counts[1].Entered) != inLeft-atFirst {
				t.Fatalf("at %v s %d are on the left, from %d, but the counts are %v", now, inLeft, atFirst, counts)
			}
		}
	}
}

func TestADrainTakesABallAsItEnters(t *testing.T) {
	gate := sim.Zone{Position: xy(100, 0), Width: 50, Height: 300, Drain: true}
	start := withZones(elastic(400, 300, ball(90, 50, 10, 0, 2, 1), ball(20, 100, 10, 0, 2, 1), ball(300, 150, 0, 0, 2, 1), ball(300, 250, 0, 0, 2, 1)), gate)
	w := newWorld(t, start)
	w.AdvanceTo(1 - 1e-6)
	before := w.Count(sim.KindBall)
	w.AdvanceTo(1 + 1e-6)
	reloaded := newWorld(t, w.State())
	if got := numbersOf(reloaded.State()); before != 4 || !slices.Equal(got, []int{2, 3, 4}) || w.Stats().Supplied.Drains != -50 {
		t.Errorf("%d balls before, then numbers %v and %+v", before, got, w.Stats())
	}
	if err := reloaded.Edit(func(s *sim.State) error { s.Balls = append(s.Balls[1:], s.Balls[0]); return nil }); err != nil {
		t.Fatal(err)
	}
	if got := numbersOf(reloaded.State()); !slices.Equal(got, []int{3, 4, 5}) {
		t.Errorf("after an edit the numbers are %v", got)
	}
}

func TestNothingSkipsASmallDrain(t *testing.T) {
	speck := sim.Zone{Position: xy(200, 98), Radius: 1e-3, Drain: true}
	for name, state := range map[string]sim.State{
		"a fast ball":    elastic(400, 100, ball(20, 98, 3e8, 0, 2, 1)),
		"a ball at rest": elastic(400, 100, ball(200, 98, 0, 0, 2, 1)),
		"a pushed ball":  rough(with(elastic(400, 100, ball(150, 98, 0, 0, 2, 1)), 100, 0, moving(box(130, 0, 10, 100), 100, 0, 2)), 0, 0.5),
	} {
		if end, _ := after(t, withZones(state, speck), 2); len(end.Balls) > 0 {
			t.Errorf("%s is left: %+v", name, end.Balls)
		}
	}
}

func TestAZoneCountsOnUntilItIsMoved(t *testing.T) {
	first, second := sim.Zone{Position: xy(20, 50), Radius: 2}, sim.Zone{Position: xy(30, 50), Radius: 2}
	w := newWorld(t, withZones(elastic(100, 100, ball(10, 50, 10, 0, 1, 1)), first, second))
	w.AdvanceTo(3)
	first.Radius, second.Name = 3, "renamed"
	succeed(t, w.SetZones([]sim.Zone{second, first}))
	if got, want := w.ZoneCounts(), []sim.ZoneCount{{0, 1}, {0, 0}}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}
