package sim_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"example.com/carom/sim"
)

func TestOverlapsAreSeparatedAndVelocitiesKept(t *testing.T) {
	heap := slices.Repeat([]sim.Ball{ball(50, 50, 1, 2, 2, 1)}, 200)
	for name, state := range map[string]sim.State{
		"a pair":                     elastic(100, 100, ball(50, 50, 1, 0, 1, 1), ball(51.5, 50, -1, 0, 1, 1)),
		"200 with one centre":        elastic(100, 100, heap...),
		"1,500 with one centre":      elastic(1000, 1000, slices.Repeat(heap[:1], 1500)...),
		"so many that they just fit": elastic(100, 100, slices.Repeat(heap[:1], 560)...),
		"in a corner":                elastic(100, 100, ball(0, 100, 1, 0, 5, 1)),
		"inside a peg":               with(elastic(100, 100, ball(50, 50, 1, 0, 1, 1)), 0, 1, peg(50, 50, 20)),
		"inside a block":             with(elastic(100, 100, ball(50, 50, 1, 0, 1, 1)), 0, 1, block(40, 45, 30, 30, 1, 0, 0)),
		"in a box on the floor":      with(elastic(100, 100, ball(50, 98, 1, 0, 1, 1)), 0, 1, box(20, 60, 60, 40)),
		"in a gap too narrow":        with(elastic(100, 100, ball(50, 99, 1, 0, 2, 1)), 0, 1, paddle(50, 97, 60, 0, 0)),
		"a row longer than room":     elastic(5, 20, ball(1, 5, 0, 1, 1, 1), ball(2.5, 5, 0, 1, 1, 1), ball(4, 5, 0, 1, 1, 1)),
	} {
		w := newWorld(t, state)
		if worst, _ := overlaps(w.State()); worst > 1e-9 || len(w.Separated()) == 0 {
			t.Errorf("%s: overlap %g after moving %v", name, worst, w.Separated())
		}
		for i, b := range w.State().Balls {
			wantVec(t, name, b.Velocity, state.Balls[i].Velocity, 0)
		}
	}
	touching := elastic(100, 100, ball(50, 50, 0, 0, 1, 1), ball(52-1e-10, 50, 0, 0, 1, 1), ball(10, 10, 0, 0, 1, 1), ball(11, 10, 0, 0, 1, 1))
	if moved := newWorld(t, touching).Separated(); !slices.Equal(moved, []int{2, 3}) {
		t.Errorf("moved %v, want only the two that overlap", moved)
	}
}

func TestAFailedEditChangesNothing(t *testing.T) {
	w := newWorld(t, gas(t, 100, 2))
	w.AdvanceTo(1)
	untouched := w.Clone()
	err := w.Edit(func(s *sim.State) error {
		for i := range s.Balls {
			s.Balls[i].Radius = 1.74
		}
		return nil
	})
	if !errors.Is(err, sim.ErrNoRoom) {
		t.Errorf("got %v, want no room", err)
	}
	w.AdvanceTo(2)
	untouched.AdvanceTo(2)
	if !reflect.DeepEqual(w.State(), untouched.State()) {
		t.Error("the world's future changed")
	}
}

func TestScatterFillsFreeSpaceOnly(t *testing.T) {
	for _, c := range []struct {
		arena sim.Vec
		spec  sim.Scatter
	}{
		{xy(1, 1), sim.Scatter{Count: 500}}, {xy(1000, 3), sim.Scatter{Count: 50}},
		{xy(60, 60), sim.Scatter{Count: 850, Radius: 1}}, {sim.Vec{X: 20, Y: 20, Z: 20}, sim.Scatter{Count: 900, Radius: 1}},
	} {
		state := scattered(t, sim.State{Arena: c.arena, Obstacles: []sim.Obstacle{box(0, 0, c.arena.X/5, c.arena.Y/5)}}, c.spec)
		if worst, _ := overlaps(state); worst > 1e-12 || len(state.Balls) != c.spec.Count {
			t.Errorf("%+v: %d balls, overlap %g", c, len(state.Balls), worst)
		}
	}
	full := elastic(10, 10)
	if err := full.Scatter(sim.Scatter{Count: 100, Radius: 2}); !errors.Is(err, sim.ErrNoRoom) || len(full.Balls) < 2 {
		t.Errorf("got %v and %d balls, want no room and the balls that fit", err, len(full.Balls))
	}
}

func TestScatterTakesBallsOfTheDefaultMass(t *testing.T) {
	state := scattered(t, elastic(100, 100, ball(50, 50, 0, 0, 20, 0)), sim.Scatter{Count: 100, Radius: 1})
	if worst, _ := overlaps(state); worst > 0 || len(state.Balls) != 101 || state.Balls[0].Mass != 0 {
		t.Errorf("%d balls, an overlap of %g, and a mass of %v", len(state.Balls), worst, state.Balls[0].Mass)
	}
}

func TestAnEditSeparatesWhatItMovesTogether(t *testing.T) {
	w := newWorld(t, elastic(100, 100, ball(10, 10, 0, 0, 1, 1), ball(50, 50, 0, 0, 1, 1)))
	edit(t, w, func(s *sim.State) { s.Balls[0].Position = xy(49, 50) })
	if worst, _ := overlaps(w.State()); worst > 1e-9 || len(w.Separated()) != 2 {
		t.Errorf("an overlap of %g, after moving %v", worst, w.Separated())
	}
}
