package sim_test

import (
	"slices"
	"testing"

	"example.com/carom/sim"
)

func TestAnEditCannotBringBackASpentNumber(t *testing.T) {
	w := newWorld(t, elastic(100, 100, ball(10, 10, 0, 0, 1, 1), ball(20, 10, 0, 0, 1, 1)))
	gone := w.State().Balls[1]
	gone.Number = 2
	succeed(t, w.RemoveBall(2))
	edit(t, w, func(s *sim.State) { s.Balls = append(s.Balls, gone) })
	wantNear(t, "the new ball's number", float64(w.Number(sim.KindBall, 1)), 3, 0)
}

func TestObstaclesKeepTheirNumbersWhenAnEarlierOneGoes(t *testing.T) {
	w := newWorld(t, with(elastic(100, 100), 0, 1, block(5, 5, 5, 5, 1, 0, 0), peg(30, 30, 2), box(50, 50, 9, 9), block(80, 5, 5, 5, 1, 0, 0)))
	succeed(t, w.RemoveObstacle(1))
	added, err := w.AddObstacle(block(5, 80, 5, 5, 1, 0, 0))
	succeed(t, err)
	var found []int
	for _, p := range []sim.Vec{xy(7, 7), xy(30, 30), xy(55, 55), xy(82, 7), xy(7, 82)} {
		_, number := w.At(p)
		found = append(found, number)
	}
	if !slices.Equal(found, []int{0, 2, 3, 4, 5}) || added != 5 || w.Index(sim.KindObstacle, 3) != 1 || w.Index(sim.KindObstacle, 1) != -1 {
		t.Errorf("found %v, after adding number %d", found, added)
	}
}
