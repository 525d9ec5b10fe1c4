package edit

import (
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func ring() SceneSpec {
	return SceneSpec{Scene: scene.Scene{State: sim.State{
		Arena: xy(40, 40), Periodic: sim.Axes{true}, Restitution: 1,
		Balls:     []sim.Ball{{Position: xy(38, 4), Radius: 1}, {Position: xy(37, 10), Radius: 1}, {Position: xy(1, 10), Radius: 1}},
		Links:     []sim.Link{{Type: sim.Rod, A: 2, B: 3}},
		Obstacles: []sim.Obstacle{{Shape: sim.Box, Position: xy(34, 15), Width: 4, Height: 2, Mass: 1}, {Shape: sim.Peg, Position: xy(35, 22), Radius: 0.2}},
		Zones:     []sim.Zone{{Position: xy(35, 28), Radius: 2}},
		Sources:   []sim.Source{{Ball: sim.Ball{Position: xy(35, 35), Radius: 1}, Rate: 1}},
	}}}
}

func TestEachKindIsDraggedAcrossASeam(t *testing.T) {
	for _, id := range []sim.ID{ballID(1), linkID(1), {Kind: sim.KindObstacle, Number: 1}, {Kind: sim.KindObstacle, Number: 2}, {Kind: sim.KindZone, Number: 1}, {Kind: sim.KindSource, Number: 1}} {
		s := stageOf(t, ring(), 100)
		centre := func() sim.Vec { return s.box().Wrap(editors[id.Kind].inWorld(s.World, id).Centre()) }
		y := centre().Y
		for _, x := range []float64{39.5, 40.5, 43} {
			s.must(t, &id, MoveTo(xy(x, y)))
			if want := s.box().Wrap(xy(x, y)); centre().Sub(want).Len() > 1e-9 {
				t.Errorf("%v is at %v, and not %v", id, centre(), want)
			}
		}
		if state := s.World.State(); id == ballID(1) && state.Unwrapped(&state.Balls[0]).X != 43 {
			t.Errorf("unwrapped, the ball is at %v", state.Unwrapped(&state.Balls[0]))
		}
	}
}

func TestSwitchingAnAxis(t *testing.T) {
	s, selected := stageOf(t, ring(), 100), ballID(1)
	if err := s.Make(SetPeriodic("", 0, false), &selected, 1); err == nil || !strings.Contains(err.Error(), "link 1 crosses the seam") {
		t.Errorf("a wall through a rod gives the error %v", err)
	}
	s.must(t, &selected, MoveTo(xy(0.25, 4)))
	s.must(t, new(sim.ID{Kind: sim.KindObstacle, Number: 1}), MoveTo(xy(39.5, 16)))
	s.must(t, new(linkID(1)), Delete(), SetPeriodic("", 0, false), SetPeriodic("", 1, true))
	state := s.World.State()
	if state.Periodic.String() != "y" || state.Balls[0].Position.X < 1-1e-6 || state.Obstacles[0].Position.X != 36 {
		t.Errorf("the world is %+v", state)
	}
	if err := s.Make(ToggleGravity(), &selected, 1); err == nil || !strings.Contains(err.Error(), "periodic along y") {
		t.Errorf("gravity gives the error %v", err)
	}
}

func TestARowOfPendulumsIsPulledAcrossASeam(t *testing.T) {
	s := cradleOf(t, 8) // the last hangs at x = 11
	s.must(t, &sim.ID{}, SetPeriodic("", 0, true))
	for _, degrees := range []float64{30, 35} {
		s.on(t, ballID(7), pullTo(degrees))
		state := s.World.State()
		for i := 6; i < 8; i++ {
			if got, want := state.Unwrapped(&state.Balls[i]), xy(4+float64(i), 1).Add(sim.Heading(90-degrees).Scale(5)); got.Sub(want).Len() > 1e-6 {
				t.Errorf("at %v°, ball %d is at %v, and not %v", degrees, i+1, got, want)
			}
		}
	}
}
