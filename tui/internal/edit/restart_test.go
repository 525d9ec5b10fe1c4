package edit

import (
	"reflect"
	"testing"

	"example.com/carom/sim"
)

func heavier() Edit {
	return Change("mass", func(b *Ball) error {
		b.Mass++
		return nil
	})
}

// afterAShot has a ball that was fired in play, and so has used up a number that the setup does not.
func afterAShot(t *testing.T) loggedStage {
	s := stageOf(t, SceneSpec{Scene: EmptyScene()}, 100)
	s.World.AdvanceTo(1)
	s.must(t, &sim.ID{}, Fire(sim.Ball{Position: xy(1, 1), Radius: 0.5}))
	return s
}

func TestALongSetupIsFoldedAndLosesNoEdit(t *testing.T) {
	s, selected := afterAShot(t), sim.ID{}
	s.must(t, &selected, TemplateNamed(BallTemplate).PlaceInTheOpen())
	const edits = 2*mostOlder + 5
	for range edits {
		s.must(t, &selected, heavier())
		s.log.Forget(s.Stage, 1)
	}
	if len(s.log.older) > mostOlder {
		t.Errorf("the log keeps %d entries", len(s.log.older))
	}
	s.must(t, &selected, Restart())
	if b, err := s.World.Ball(selected.Number); err != nil || b.Mass != 1+edits || s.balls() != 1 || s.World.Time() != 0 {
		t.Errorf("at %v there are %d balls, and the selected one is %+v, %v", s.World.Time(), s.balls(), b, err)
	}
}

func TestARestartRemovesTheBallsThatWereRemovedAndNotTheNewestOfTheSetup(t *testing.T) {
	s, selected := afterAShot(t), sim.ID{}
	place := TemplateNamed(BallTemplate).PlaceInTheOpen()
	s.must(t, &selected, place, heavier(), place, Fire(sim.Ball{Position: xy(9, 1), Radius: 0.5}), Add(-2), Restart())
	if balls := s.World.State().Balls; len(balls) != 1 || balls[0].Mass != 2 {
		t.Errorf("the setup has %+v", balls)
	}
}

func TestForgettingChangesNoRestart(t *testing.T) {
	var forgetful *Log
	storm(t, func(t *testing.T, s loggedStage, e Edit, selected sim.ID, times int) {
		if len(s.log.Entries) == 0 {
			forgetful = NewLog(s.Stage)
		}
		had := len(s.log.Entries)
		_ = s.Make(e, &selected, times) // refused or not
		forgetful.Entries = append(forgetful.Entries, s.log.Entries[had:]...)
		forgetful.Forget(s.Stage, len(forgetful.Entries)/2)
		if had%16 == 0 && !reflect.DeepEqual(forgetful.Setup(s.Stage).World.State(), s.log.Setup(s.Stage).World.State()) {
			t.Fatalf("after %q the setups differ", e.Name)
		}
	})
}
