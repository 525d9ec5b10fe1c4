package sim_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/carom/sim"
)

// hangingRow has touching balls of radius 1, on strings of 20 from y = 10.
func hangingRow(count int) sim.State {
	s := with(elastic(100, 100), 10, 1)
	for k := range count {
		x := 45 + 2*float64(k)
		s.Balls, s.Links = append(s.Balls, ball(x, 30, 0, 0, 1, 1)), append(s.Links, sim.Link{Type: sim.String, A: k + 1, Anchor: xy(x, 10)})
	}
	return s
}

// hangingChain has rods of 2, from (50, 10) down.
func hangingChain(count int) sim.State {
	s := with(elastic(100, 100), 10, 1)
	for k := range count {
		s.Balls, s.Links = append(s.Balls, ball(50, 12+2*float64(k), 0, 0, 0.5, 1)), append(s.Links, sim.Link{Type: sim.Rod, A: k + 1, B: k, Anchor: xy(50, 10)})
	}
	return s
}

func wantLengthsKept(t *testing.T, w *sim.World, length float64) {
	t.Helper()
	s := w.State()
	for i, l := range s.Links {
		if span := s.Span(&l); l.Length != length || span > length*(1+1e-6) || l.Type == sim.Rod && span < length*(1-1e-6) || s.Pressed {
			t.Errorf("link %d has a length of %v and a span of %v; pressed: %v", i+1, l.Length, span, s.Pressed)
		}
	}
}

func moveBall(w *sim.World, number int, to sim.Vec) error {
	b, _ := w.Ball(number)
	b.Position = to
	return w.SetBall(number, b)
}

func TestAChainFollowsItsEndAsFarAsItReaches(t *testing.T) {
	w := newWorld(t, hangingChain(20))
	for _, c := range []struct{ to, want sim.Vec }{{xy(60, 45), xy(60, 45)}, {xy(80, 30), xy(80, 30)}, {xy(99, 10), xy(90, 10)}} {
		succeed(t, moveBall(w, 20, c.to))
		wantVec(t, "the end", w.State().Balls[19].Position, c.want, 0.1)
		wantLengthsKept(t, w, 2)
	}
}

func TestBallsThatArePushedAsideStayOnTheirStrings(t *testing.T) {
	for name, change := range map[string]func(*sim.World) error{
		"a new ball":   func(w *sim.World) error { _, err := w.AddBall(ball(47.9, 29.5, 0, 0, 2, 1)); return err },
		"a new peg":    func(w *sim.World) error { _, err := w.AddObstacle(peg(44, 29.5, 2)); return err },
		"a pull along": func(w *sim.World) error { return moveBall(w, 1, xy(46, 30)) },
		"growth": func(w *sim.World) error {
			return w.Edit(func(s *sim.State) error {
				for i := range s.Balls {
					s.Balls[i].Radius = 2
				}
				return nil
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, hangingRow(5))
			succeed(t, change(w))
			wantLengthsKept(t, w, 20)
			if worst, _ := overlaps(w.State()); worst > 1e-9 || len(w.Separated()) == 0 {
				t.Errorf("%v were moved, and left an overlap of %v", w.Separated(), worst)
			}
		})
	}
}

func TestANewLengthMovesTheBallOrIsRefused(t *testing.T) {
	w := newWorld(t, hangingChain(1))
	l, _ := w.Link(1)
	l.Length = 30
	succeed(t, w.SetLink(1, l))
	wantVec(t, "the ball", w.State().Balls[0].Position, xy(50, 40), 1e-9)
	before := w.State()
	l.Length = 500
	if err := w.SetLink(1, l); !errors.Is(err, sim.ErrNoRoom) || !reflect.DeepEqual(w.State(), before) {
		t.Errorf("a rod longer than the arena gives %v, and %+v", err, w.State())
	}
}

func TestLinksFollowTheirBallsNumbers(t *testing.T) {
	w := newWorld(t, hangingChain(4))
	succeed(t, w.RemoveBall(2))
	lasting, _ := w.Link(4)
	if links := w.State().Links; len(links) != 2 || links[1].A != 3 || links[1].B != 2 || lasting.A != 4 || lasting.B != 3 || !slices.Equal(w.LinksOf(3), []int{4}) {
		t.Errorf("the state has %+v, and the world %+v", links, lasting)
	}
	edit(t, w, func(s *sim.State) { s.Balls = s.Balls[:2] })
	if links := w.State().Links; len(links) != 1 || links[0].A != 1 {
		t.Errorf("without the last ball there are %+v", links)
	}
}

func TestWhatCutsAndDrainsGiveAndTakeIsCounted(t *testing.T) {
	s := elastic(100, 100, ball(20, 50, 1, 2, 1, 2), ball(30, 50, -1, 0, 1, 3), ball(70, 20, 0, 20, 1, 1))
	s.Zones = []sim.Zone{{Position: xy(70, 30), Radius: 3, Drain: true}}
	s.Links = []sim.Link{
		{Type: sim.Spring, A: 1, B: 2, Length: 6, Stiffness: 2, Cut: sim.Cut{Time: 0.5, Energy: 7}, HasCut: true},
		{Type: sim.Spring, A: 3, Anchor: xy(70, 10), Length: 4, Stiffness: 0.5},
	}
	wantNear(t, "the springs' energy", s.Totals().Potential, 16+9, 1e-12)
	end, stats := after(t, s, 1)
	wantNear(t, "the energy", energy(end)-stats.Supplied.Total(), energy(s), 1e-5)
	wantVec(t, "the momentum", end.Totals().Momentum, xy(-1, 4), 1e-9)
	if len(end.Links) != 0 || stats.Supplied.Cuts == 0 || stats.Drained != 1 {
		t.Errorf("%+v are left, with %+v", end.Links, stats)
	}
}

func TestAWorldIsNotStillBeforeItsCut(t *testing.T) {
	s := elastic(100, 100, ball(40, 50, 0, 0, 1, 1), ball(42, 50, 0, 0, 1, 3))
	s.Links = []sim.Link{{Type: sim.Rod, A: 1, B: 2, Cut: sim.Cut{Time: 2, Energy: 6}, HasCut: true}}
	if newWorld(t, s).IsStill() {
		t.Error("it is still")
	}
	end, _ := after(t, s, 3)
	wantVec(t, "the light ball", end.Balls[0].Position, xy(37, 50), 1e-9)
	wantVec(t, "the heavy ball", end.Balls[1].Position, xy(43, 50), 1e-9)
}

func TestWhateverIsDoneToLinksTheStateLoadsAndACloneAgrees(t *testing.T) {
	for seed := range uint64(6) {
		w, random := newWorld(t, hangingChain(6)), rand.New(rand.NewPCG(seed, 1))
		anyOf := func(kind sim.Kind) int { return w.Number(kind, random.IntN(max(1, w.Count(kind)))) }
		place := func() sim.Vec { return xy(40+20*random.Float64(), 5+20*random.Float64()) }
		link := func() sim.Link {
			return sim.Link{
				Type: sim.LinkTypes()[random.IntN(3)], A: anyOf(sim.KindBall), B: anyOf(sim.KindBall) * random.IntN(2), Anchor: place(),
				Length: math.Floor(random.Float64()*2) * 8, Stiffness: 5, HasCut: random.IntN(4) == 0, Cut: sim.Cut{Time: w.Time() + 0.1, Energy: 3},
			}
		}
		edits := []func(){ // any of them may be refused
			func() { _, _ = w.AddBall(sim.Ball{Position: place(), Radius: 2, Mass: 1, Sticky: random.IntN(2) == 0}) },
			func() { _, _ = w.AddLink(link()) },
			func() { _ = w.SetLink(anyOf(sim.KindLink), link()) },
			func() { _ = w.CutLink(anyOf(sim.KindLink)) },
			func() { _ = moveBall(w, anyOf(sim.KindBall), place()) },
			func() { _ = w.RemoveBall(anyOf(sim.KindBall) * random.IntN(2)) },
		}
		for step := range 60 {
			edits[random.IntN(len(edits))]()
			clone := w.Clone()
			w.AdvanceTo(w.Time() + 0.05)
			clone.AdvanceTo(w.Time())
			if _, err := sim.New(w.State()); err != nil || !reflect.DeepEqual(clone.State(), w.State()) {
				t.Fatalf("seed %d, step %d: %v from %+v", seed, step, err, w.State())
			}
		}
	}
}

func TestAnEditThatWouldChangeALengthIsRefused(t *testing.T) {
	s := elastic(100, 100, ball(50, 54, 0, 0, 1, 1))
	s.Links = []sim.Link{hung(sim.Rod, 1, xy(50, 50))}
	w := newWorld(t, s)
	_, ballErr := w.AddBall(ball(50, 50.5, 0, 0, 45, 1))
	_, pegErr := w.AddObstacle(peg(50, 50, 10))
	editErr := w.Edit(func(s *sim.State) error {
		s.Obstacles = append(s.Obstacles, peg(50, 50, 10))
		return nil
	})
	if !errors.Is(pegErr, sim.ErrNoRoom) || !errors.Is(editErr, sim.ErrNoRoom) || len(w.State().Obstacles) > 0 || (ballErr == nil) != (w.Count(sim.KindBall) == 2) {
		t.Errorf("the errors are %v, %v and %v, and they leave %+v", ballErr, pegErr, editErr, w.State())
	}
	wantLengthsKept(t, w, 4)
}

func TestABallFindsRoomAnywhereOnALongRope(t *testing.T) {
	s := elastic(140, 120)
	for i := range 100 {
		s.Balls = append(s.Balls, ball(70+0.6*float64(i+1), 10+0.8*float64(i+1), 0, 0, 0.4, 1))
		s.Links = append(s.Links, sim.Link{Type: sim.Rod, A: i + 1, B: i, Anchor: xy(70, 10), Length: 1})
	}
	for i := 0; i < 100; i += 13 {
		w := newWorld(t, s)
		_, err := w.AddBall(ball(s.Balls[i].Position.X+0.4, s.Balls[i].Position.Y, 0, 0, 0.4, 1))
		succeed(t, err)
		wantLengthsKept(t, w, 1)
	}
}
