package edit

import (
	"reflect"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func TestAddedBallsGoInsideTheDrum(t *testing.T) {
	hexagon, err := scene.Builtin("hexagon")
	if err != nil {
		t.Fatal(err)
	}
	emptied := SceneSpec{Scene: hexagon, Random: &sim.Scatter{Within: hexagon.State.Reach()}}
	emptied.Scene.State.Balls = nil
	for name, c := range map[string]struct {
		spec  SceneSpec
		edits []Edit
		want  int
	}{
		"beside its own":     {SceneSpec{Scene: hexagon}, []Edit{Add(1), Add(9)}, 22},
		"once they are gone": {SceneSpec{Scene: hexagon}, []Edit{Add(-12), Add(10)}, 10},
		"in place of them":   {emptied, []Edit{Add(10)}, 10},
	} {
		s := stageOf(t, c.spec, 100)
		s.World.AdvanceTo(0.4)
		for _, e := range c.edits {
			if err := s.Make(e, &sim.ID{}, 1); err != nil {
				t.Fatal(err)
			}
		}
		inside := 0
		for _, b := range s.World.State().Balls {
			if b.Position.Sub(xy(200, 168)).Len()+b.Radius < 161 {
				inside++
			}
		}
		if inside != c.want {
			t.Errorf("%s: %d balls are inside, want %d", name, inside, c.want)
		}
	}
}

func TestAddingToAFullArenaUsesUpNoRandomNumbers(t *testing.T) {
	s := stageOf(t, randomBalls(1, 300), 10)
	before := fingerprintOf(s)
	if err := s.Make(Add(1), &sim.ID{}, 1); !IsRefusal(err) || !reflect.DeepEqual(fingerprintOf(s), before) {
		t.Errorf("got %v, or the stage has changed", err)
	}
}
