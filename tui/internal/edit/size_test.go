package edit

import (
	"errors"
	"math"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func TestSizeGoesOnUntilTheArenaIsFull(t *testing.T) {
	s := stageOf(t, randomBalls(200, 10), 200)
	if _, isPartial := errors.AsType[PartialError](s.Make(Slide(Size, 1), &sim.ID{}, 1)); !isPartial {
		t.Error("it does not say that it stopped short")
	}
	radius := s.World.State().Balls[0].Radius
	if packing := 200 * math.Pi * radius * radius / (800 * 600); packing < 0.78 || packing > 0.8 {
		t.Errorf("it stops at a packing of %v", packing)
	}
	if err := s.Make(Nudge(Size, 1), &sim.ID{}, 1); !IsRefusal(err) {
		t.Errorf("one more step gives %v", err)
	}
	s.must(t, &sim.ID{}, Nudge(Size, -1))
	if got := s.World.State().Balls[0].Radius; math.Abs(got-20) > 1e-9 {
		t.Errorf("the stop below has a radius of %v", got)
	}
}

func TestGrowingBallsStayInsideTheDrum(t *testing.T) {
	hexagon, err := scene.Builtin("hexagon")
	if err != nil {
		t.Fatal(err)
	}
	s := stageOf(t, SceneSpec{Scene: hexagon}, 100)
	for range 12 {
		_ = s.Make(Nudge(Size, 1), &sim.ID{}, 1) // the last have no room
	}
	for i, b := range s.World.State().Balls {
		if b.Position.Sub(xy(200, 168)).Len()+b.Radius > 161 || s.sliders.size < 1.75 {
			t.Errorf("at %v×, ball %d is at %v", s.sliders.size, i+1, b.Position)
		}
	}
}

func TestAStuckPairStaysTogetherAtAnySize(t *testing.T) {
	s := stageOf(t, SceneSpec{Scene: scene.Scene{State: sim.State{
		Arena: xy(40, 40), Restitution: 1,
		Balls: []sim.Ball{{Position: xy(10, 10), Velocity: xy(2, 0), Radius: 1, Sticky: true}, {Position: xy(14, 10), Radius: 0.5}},
	}}}, 100)
	s.World.AdvanceTo(2)
	for _, size := range []float64{2, 0.5, 1} {
		s.must(t, &sim.ID{}, Set(Size, size))
		state := s.World.State()
		if apart := state.Balls[0].Position.Sub(state.Balls[1].Position).Len(); math.Abs(apart-1.5*size) > 1e-6 || state.Links[0].Length != 1.5*size {
			t.Errorf("at %v×, they are %v apart on %+v", size, apart, state.Links)
		}
	}
}
