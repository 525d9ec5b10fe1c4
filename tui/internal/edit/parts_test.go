package edit

import (
	"testing"

	"example.com/carom/sim"
)

func TestAPartKeepsItsNumberWhenAnEarlierOneGoesAndACloneKeepsBoth(t *testing.T) {
	for template, kind := range map[Template]sim.Kind{Peg: sim.KindObstacle, Source: sim.KindSource, Zone: sim.KindZone} {
		s := stageOf(t, SceneSpec{Scene: EmptyScene()}, 100)
		var first, second Selection
		must := func(e Edit, selected *Selection) {
			t.Helper()
			if err := s.Make(e, selected, 1); err != nil {
				t.Fatal(err)
			}
		}
		must(PlaceInTheOpen(template), &first)
		must(PlaceInTheOpen(template), &second)
		checkpoint := s.Clone(nil)
		must(Delete(), &first)
		got := [4]int{s.Index(first), s.Index(second), checkpoint.Index(first), checkpoint.Index(second)}
		if first.Kind != kind || got != [4]int{-1, 0, 0, 1} {
			t.Errorf("%s: the indices of %v and %v, now and before, are %v", template, first, second, got)
		}
	}
}
