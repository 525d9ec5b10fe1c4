package edit

import (
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
)

func TestEachLimitIsReachedAndNotPassed(t *testing.T) {
	const maxBodies = 40
	zigzag := sim.Obstacle{Shape: sim.Line}
	for i := range 10 {
		zigzag.Points = append(zigzag.Points, xy(float64(i), float64(5+i%2)))
	}
	bitmap := sim.Obstacle{Shape: sim.Bitmap, Cell: 0.01, Rows: slices.Repeat([]string{strings.Repeat("#", 512)}, 256)}
	for _, c := range []struct {
		edit  Edit
		fit   int
		limit string
	}{
		{Add(1), 39, "40 balls"},
		{TemplateNamed("Ball").PlaceInTheOpen(), 39, "40 balls"},
		{Fire(sim.Ball{Position: xy(300, 300), Radius: 1}), 39, "40 balls"},
		{TemplateNamed("Peg").PlaceInTheOpen(), 5, "5 obstacles, sources and zones"},
		{TemplateNamed("Source").PlaceInTheOpen(), 5, "5 obstacles, sources and zones"},
		{TemplateNamed("Zone").PlaceInTheOpen(), 5, "5 obstacles, sources and zones"},
		{Draw(zigzag), 2, "20 points of lines and polygons"},
		{Draw(bitmap), 2, "262,144 cells of bitmaps"},
	} {
		s := stageOf(t, randomBalls(1, 1), maxBodies)
		for i := range c.fit {
			if err := s.Make(c.edit, &sim.ID{}, 1); err != nil {
				t.Fatalf("toward %s, edit %d: %v", c.limit, i+1, err)
			}
		}
		if err := s.Make(c.edit, &sim.ID{}, 1); !IsRefusal(err) || err.Error() != "the limit here is "+c.limit {
			t.Errorf("at %s: %v", c.limit, err)
		}
	}
}

func TestAddingPastTheLimitAddsWhatFits(t *testing.T) {
	s := stageOf(t, randomBalls(1, 1), 10)
	if err := s.Make(Add(4), &sim.ID{}, 3); err == nil || IsRefusal(err) || s.balls() != 10 {
		t.Errorf("there are %d balls, with %v", s.balls(), err)
	}
}
