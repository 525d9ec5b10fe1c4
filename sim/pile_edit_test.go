package sim_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"example.com/carom/sim"
)

// severalPiles has heaps that slide toward each other, and a press that stalls on the last.
func severalPiles(c chance) sim.State {
	state := rough(with(elastic(120, 40), pick(c, 0.0, 100, 100), 1, moving(box(100, 20, 20, 2), 0, 17, 0.5)), c.between(0, 0.5), pick(c, 0, 0.3))
	for heap := range 5 {
		speed := c.between(-30, 30)
		for _, b := range pressedRows(c, 2+25*float64(heap), 40, 1, 4+c.IntN(5), 3+c.IntN(4)) {
			b.Velocity.X = speed
			state.Balls = append(state.Balls, b)
		}
	}
	state.Pressed = true
	return state
}

// anyEdit returns one that may be refused.
func anyEdit(c chance, s sim.State) func(*sim.World) error {
	a, b, at := s.Balls[c.IntN(len(s.Balls))], s.Balls[c.IntN(len(s.Balls))], xy(c.between(2, 98), c.between(30, 39))
	edits := []func(*sim.World) error{
		func(w *sim.World) error { return w.RemoveBall(a.Number) },
		func(w *sim.World) error { return w.Push(a.Number, at.Sub(a.Position)) },
		func(w *sim.World) error { _, err := w.AddBall(ball(at.X, at.Y, 0, 0, 1.5, 3)); return err },
		func(w *sim.World) error { _, err := w.AddObstacle(peg(at.X, at.Y-5, 1)); return err },
		func(w *sim.World) error {
			_, err := w.AddLink(sim.Link{Type: sim.String, A: a.Number, B: b.Number})
			return err
		},
	}
	return edits[c.IntN(len(edits))]
}

func TestEditedPilesKeepTheLawsAndACloneKeepsUp(t *testing.T) {
	for seed := range max(*mixCount, 4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := chance{rand.New(rand.NewPCG(seed, 3))}
			w := newWorld(t, severalPiles(c))
			twin, given := w.Clone(), energy(w.State())
			for range 25 {
				before := w.State()
				change := anyEdit(c, before)
				if (change(w) == nil) != (change(twin) == nil) {
					t.Fatal("only one of the two took an edit")
				}
				given += energy(w.State()) - energy(before)
				to := w.Time() + c.between(0, 0.06)
				w.AdvanceTo(to)
				twin.AdvanceTo((twin.Time() + to) / 2)
				twin = twin.Clone()
				twin.AdvanceTo(to)
				end, work := w.State(), w.Stats().Supplied.Total()
				if worst, _ := overlaps(end); worst > overlapLimit(true) || energy(end) > (given+work)*(1+gainLimit(true)) {
					t.Fatalf("at %v s: an overlap of %v, and an energy of %v out of %v", to, worst, energy(end), given+work)
				}
				if !reflect.DeepEqual(twin.State(), end) {
					t.Fatalf("at %v s the clone differs", to)
				}
			}
		})
	}
}
