package edit

import (
	"errors"
	"math"
	"slices"
	"testing"

	"example.com/carom/sim"
)

// cradleOf hangs touching balls of radius 0.5, in an arena 12 wide, on strings of length 5 from (4, 1) onward.
func cradleOf(t *testing.T, count int) loggedStage {
	t.Helper()
	s, selected := stageOf(t, SceneSpec{Scene: EmptyScene()}, 200), sim.ID{}
	s.must(t, &selected, ToggleGravity(), Join(sim.String, End{Point: xy(4, 1)}, End{Point: xy(4.2, 6)}))
	for range count - 1 {
		s.must(t, &selected, HangBeside())
	}
	return s
}

func (s loggedStage) on(t *testing.T, id sim.ID, edits ...Edit) {
	t.Helper()
	s.must(t, &id, edits...)
}

// wantAngles also wants every string taut and every ball still.
func (s loggedStage) wantAngles(t *testing.T, degrees ...float64) {
	t.Helper()
	state := s.World.State()
	if len(state.Balls) != len(degrees) {
		t.Fatalf("there are %d balls", len(state.Balls))
	}
	for i, b := range state.Balls {
		sin, cos := math.Sincos(degrees[i] * math.Pi / 180)
		if want := xy(4+float64(i)+5*sin, 1+5*cos); b.Position.Sub(want).Len() > 1e-6 || b.Velocity.Len() > 0 || state.Links[i].Length != 5 {
			t.Errorf("ball %d is at %v with a velocity of %v, and not still at %v", i+1, b.Position, b.Velocity, want)
		}
	}
}

func pullTo(degrees float64) Edit {
	return Change("angle", func(b *Ball) error { return b.SetAngle(degrees) })
}

func TestAPulledBallPushesOnlyThePendulumsInItsWay(t *testing.T) {
	for name, pull := range map[string]func(s loggedStage){
		"the ball's angle": func(s loggedStage) { s.on(t, ballID(3), pullTo(30)) },
		"the link's angle": func(s loggedStage) { s.on(t, linkID(3), Reshape(1, -30)) },
		"a drag":           func(s loggedStage) { s.on(t, ballID(3), MoveTo(xy(7, 1+math.Sqrt(3)))) },
		"in steps":         func(s loggedStage) { s.on(t, ballID(3), pullTo(1), pullTo(11), pullTo(30)) },
	} {
		t.Run(name, func(t *testing.T) {
			s := cradleOf(t, 5)
			pull(s)
			s.wantAngles(t, 0, 0, 30, 30, 30)
			s.on(t, ballID(2), pullTo(-20))
			s.wantAngles(t, -20, -20, 30, 30, 30)
			s.World.AdvanceTo(2)
			s.on(t, sim.ID{}, Restart())
			s.wantAngles(t, -20, -20, 30, 30, 30)
		})
	}
}

func TestAPullStopsWhereABallMeetsTheWall(t *testing.T) {
	s, second := cradleOf(t, 3), ballID(2)
	atWall := -math.Asin(3.5/5) * 180 / math.Pi
	s.on(t, ballID(1), MoveTo(xy(0, 1)))
	s.wantAngles(t, atWall, 0, 0)
	if err := s.Make(pullTo(-60), &second, 1); !errors.Is(err, PartialError{errRowAtWall}) {
		t.Errorf("it gives %v", err)
	}
	s.wantAngles(t, atWall, atWall, 0)
}

func TestALinksLengthTakesItsBallAlongUnlessItIsASpring(t *testing.T) {
	setLength := func(length float64) Edit {
		return Change("length", func(l *Link) error { l.SetLength(length); return nil })
	}
	setType := func(to sim.LinkType) Edit { return Change("type", func(l *Link) error { l.SetType(to); return nil }) }
	s, link := cradleOf(t, 1), linkID(1)
	for _, step := range []struct {
		edit      Edit
		y, length float64
	}{{setLength(7), 8, 7}, {setLength(20), 8, 7}, {setType(sim.Spring), 8, 7}, {setLength(3), 8, 3}, {setType(sim.Rod), 8, 7}, {MoveBy(xy(0, 1)), 9, 7}} {
		err := s.Make(step.edit, &link, 1)
		if l := linkIn(s.World, 1); l.Bob.Sub(xy(4, step.y)).Len() > 1e-9 || l.Length != step.length {
			t.Fatalf("%q gives %+v and %v", step.edit.Name, l, err)
		}
	}
}

func TestJoinPinsABallOrHangsANewOneAndRefusesABadPair(t *testing.T) {
	ball, point := End{Ball: ballID(1)}, End{Point: xy(7, 6.1)}
	s := cradleOf(t, 1)
	s.on(t, sim.ID{}, Join(sim.Spring, point, ball))
	if l, _ := s.World.Link(2); l.A != 1 || l.Anchor != xy(7, 6) || l.Length != 3 || l.Stiffness <= 0 {
		t.Errorf("a point and a ball give %+v", l)
	}
	s.on(t, sim.ID{}, Join(sim.Rod, ball, End{Point: xy(4.1, 8)}))
	s.World.AdvanceTo(0.1)
	s.on(t, sim.ID{}, Restart())
	if l := linkIn(s.World, 3); l.A != 2 || l.B != 1 || l.Bob != xy(4, 8) || l.Length != 2 {
		t.Errorf("a ball and a point give %+v", l)
	}
	for _, ends := range [][2]End{{ball, ball}, {point, point}, {ball, {Ball: ballID(9)}}, {{Ball: ballID(9)}, ball}, {{Ball: ballID(9)}, point}} {
		s := cradleOf(t, 1)
		ends[0].Point.Y, ends[1].Point.Y = 6, 6
		if err := s.Make(Join(sim.Rod, ends[0], ends[1]), &sim.ID{}, 1); !IsRefusal(err) || s.balls() != 1 || s.World.Count(sim.KindLink) != 1 {
			t.Errorf("%v gives %v and %+v", ends, err, s.World.State())
		}
	}
}

func TestCopiesFillTheRightAndThenTheLeft(t *testing.T) {
	s := cradleOf(t, 11) // from x = 1 to 11
	if l := linkIn(s.World, 9); l.Base != xy(3, 1) || l.Bob != xy(3, 6) {
		t.Errorf("the ninth is %+v", l)
	}
	if last := linkID(11); !IsRefusal(s.Make(HangBeside(), &last, 1)) {
		t.Error("a twelfth finds room")
	}
}

func TestCuttingABallCutsWhatItHangsBy(t *testing.T) {
	s, second := cradleOf(t, 2), ballID(2)
	s.on(t, sim.ID{}, Join(sim.Spring, End{Ball: ballID(1)}, End{Ball: second}))
	s.on(t, second, Cut())
	if s.World.Has(linkID(2)) || s.World.Count(sim.KindLink) != 2 {
		t.Errorf("it leaves %+v", s.World.State().Links)
	}
	s.on(t, second, Cut())
	if err := s.Make(Cut(), &second, 1); !errors.Is(err, ErrNoLink) {
		t.Errorf("with no link left it gives %v", err)
	}
	s.on(t, sim.ID{}, Restart())
	if count := s.World.Count(sim.KindLink); count != 3 {
		t.Errorf("a restart brings back %d links", count)
	}
}

func TestANewLengthKeepsEveryVelocity(t *testing.T) {
	for name, link := range map[string]sim.Link{
		"a pendulum":             {Type: sim.String, A: 2, Anchor: xy(6, 3)},
		"a dumbbell":             {Type: sim.Rod, A: 1, B: 2},
		"one tied the other way": {Type: sim.Rod, A: 2, B: 1},
	} {
		scene := EmptyScene()
		balls := []sim.Ball{{Position: xy(6, 4), Velocity: xy(-1, 0), Radius: 0.2, Mass: 1}, {Position: xy(6, 6), Velocity: xy(3, 0), Radius: 0.2, Mass: 1}}
		scene.State.Balls, scene.State.Links = slices.Clone(balls), []sim.Link{link}
		s := stageOf(t, SceneSpec{Scene: scene}, 200)
		s.on(t, linkID(1), Change("length", func(l *Link) error { l.SetLength(4); return nil }))
		state := s.World.State()
		for i, b := range state.Balls {
			if b.Velocity.Sub(balls[i].Velocity).Len() > 1e-9 || math.Abs(state.Span(&state.Links[0])-4) > 1e-9 {
				t.Errorf("%s becomes %+v", name, state)
			}
		}
	}
}

func TestAnAngleOutsideTheArenaIsRefusedPlainly(t *testing.T) {
	s, ball := cradleOf(t, 1), ballID(1)
	if err := s.Make(pullTo(-170), &ball, 1); !errors.Is(err, errBobOutside) {
		t.Errorf("it gives %v", err)
	}
	s.wantAngles(t, 0)
}
