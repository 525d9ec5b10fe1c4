package sim_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/carom/sim"
)

// twoOfEachKind must grow with every list that a State gains.
func twoOfEachKind() sim.State {
	s := with(elastic(100, 100, ball(10, 10, 1, 0, 1, 1), ball(20, 10, 0, 1, 1, 1)), 0, 1, peg(30, 30, 2), block(80, 5, 5, 5, 1, 0, 0))
	s.Sources = []sim.Source{{Ball: ball(50, 10, 0, 9, 1, 1), Rate: 1}, {Ball: ball(60, 10, 0, 9, 1, 1), Rate: 2}}
	s.Zones = []sim.Zone{{Name: "first", Position: xy(0, 90), Width: 100, Height: 10, Drain: true}, {Name: "second", Position: xy(9, 9), Radius: 5}}
	s.Links = []sim.Link{{Type: sim.String, A: 1, B: 2, Length: 300}, {Type: sim.Spring, A: 2, Anchor: xy(20, 5), Length: 5, Stiffness: 0.01}}
	return s
}

func TestEveryListOfAStateIsAKindThatAWorldKeeps(t *testing.T) {
	state, lists := twoOfEachKind(), 0
	for field, list := range reflect.ValueOf(state).Fields() {
		if list.Kind() != reflect.Slice {
			continue
		}
		lists++
		if list.Len() != 2 || reflect.ValueOf(state.Clone()).FieldByName(field.Name).Pointer() == list.Pointer() {
			t.Errorf("%s is missing from twoOfEachKind, or a clone shares it", field.Name)
		}
	}
	var snapshot sim.Snapshot
	newWorld(t, state).Clone().Snapshot(&snapshot, nil)
	if lists != len(sim.Kinds()) || !reflect.DeepEqual(snapshot.State, state) {
		t.Errorf("%d lists and the kinds %v give %+v", lists, sim.Kinds(), snapshot.State)
	}
}

func TestAThingKeepsItsIDWhenAnEarlierOneGoesAndACloneKeepsBoth(t *testing.T) {
	for _, kind := range sim.Kinds() {
		w := newWorld(t, twoOfEachKind())
		first, second, clone := w.ID(kind, 0), w.ID(kind, 1), w.Clone()
		succeed(t, w.Remove(first))
		edit(t, w, func(*sim.State) {})
		var now sim.Snapshot
		w.Snapshot(&now, nil)
		if w.Has(first) || w.ID(kind, 0) != second || now.Index(first) != -1 || now.Index(second) != 0 || clone.ID(kind, 0) != first {
			t.Errorf("once %v has gone, the first is %v", first, w.ID(kind, 0))
		}
		if err := w.Remove(first); !errors.Is(err, sim.ErrNotFound) {
			t.Errorf("removing %v again gives %v", first, err)
		}
	}
}

func TestAPatchedSnapshotIsTheWorld(t *testing.T) {
	w, random := newWorld(t, twoOfEachKind()), rand.New(rand.NewPCG(1, 1))
	anyBall := func() int { return w.Number(sim.KindBall, random.IntN(max(1, w.Count(sim.KindBall)))) }
	newBall := func() sim.Ball { return ball(5+20*random.Float64(), 5+20*random.Float64(), 0, 30, 2, 1) }
	edits := []func(){ // any of them may be refused
		func() { _, _ = w.AddBall(newBall()) },
		func() { _ = w.Scatter(sim.Scatter{Count: 2, Radius: 1, Seed: random.Uint64()}) },
		func() { _ = w.SetBall(anyBall(), newBall()) },
		func() { _ = w.RemoveBall(anyBall()) },
		func() { _ = w.SetObstacle(1, peg(5+20*random.Float64(), 15, 3)) },
		func() { _ = w.SetVelocities(func(b sim.Ball) sim.Vec { return b.Velocity.Rotate(20) }) },
		func() { w.AdvanceTo(w.Time() + 0.2) },
		func() { w.CopyFrom(w.Clone()) },
		func() {
			b, _ := w.Ball(anyBall())
			b.Color.R++
			_ = w.SetBall(anyBall(), b)
		},
	}
	var snapshots [3]sim.Snapshot
	var latest *sim.Snapshot
	for step := range 1000 {
		edits[random.IntN(len(edits))]()
		next, want := &snapshots[random.IntN(len(snapshots))], sim.State{}
		w.Snapshot(next, latest)
		w.Peek(&want)
		if !slices.Equal(next.Balls, want.Balls) || !reflect.DeepEqual(next.Obstacles, want.Obstacles) || !slices.Equal(next.Links, want.Links) {
			t.Fatalf("at step %d the snapshot has %+v, want %+v", step, next.State, want)
		}
		for i := range want.Balls {
			if id := w.ID(sim.KindBall, i); next.ID(sim.KindBall, i) != id || next.Index(id) != i {
				t.Fatalf("at step %d the snapshot has %v at %d, want %v", step, next.ID(sim.KindBall, i), i, id)
			}
		}
		latest = next
	}
	if w.Stats().Drained == 0 {
		t.Error("no ball was drained, so none has stated its number")
	}
}
