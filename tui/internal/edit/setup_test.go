package edit

import (
	"testing"

	"example.com/carom/sim"
)

func TestALongSetupIsFoldedAndLosesNoEdit(t *testing.T) {
	o, err := SceneSpec{Scene: EmptyScene()}.Open(1)
	if err != nil {
		t.Fatal(err)
	}
	s, selected := NewStage(o, 1, 10), Selection{}
	must := func(e Edit) {
		t.Helper()
		if err := s.Make(e, &selected, 1); err != nil {
			t.Fatal(err)
		}
	}
	s.World.AdvanceTo(1)
	must(Fire(sim.Ball{Position: sim.Vec{X: 1, Y: 1}, Radius: 0.5})) // uses up a number that the setup does not
	must(PlaceInTheOpen(RestingBall))
	const edits = 2*mostSetupEdits + 5
	for range edits {
		must(Ball("mass", func(b *sim.Ball) error {
			b.Mass++
			return nil
		}))
	}
	if s.setup.edits >= mostSetupEdits {
		t.Errorf("the setup keeps %d steps", s.setup.edits)
	}
	must(Restart())
	if b, err := s.World.Ball(selected.Number); err != nil || b.Mass != 1+edits || s.balls() != 1 || s.World.Time() != 0 {
		t.Errorf("at %v there are %d balls, and the selected one is %+v, %v", s.World.Time(), s.balls(), b, err)
	}
}
