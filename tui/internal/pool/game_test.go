package pool

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// placed is a ball's x, y, vx and vy. The built-in table has side pockets at x = 1.35, and a cushion at y = 0.08.
type placed map[int][4]float64

func tableWith(balls placed) sim.State {
	usual := standardRack()
	state := usual.Clone()
	state.Balls = nil
	for ball, b := range usual.Balls {
		if at, isThere := balls[ball]; isThere {
			b.Position, b.Velocity = sim.Vec{X: at[0], Y: at[1]}, sim.Vec{X: at[2], Y: at[3]}
			state.Balls = append(state.Balls, b)
		}
	}
	return state
}

func begin(t *testing.T, state sim.State, saved scene.Game) (*Game, *sim.World, error) {
	t.Helper()
	w, err := sim.New(state)
	if err != nil {
		t.Fatal(err)
	}
	saved.Rules = scene.NineBall
	g, err := Start(saved, w)
	w.Watch(func(c sim.Collision) bool {
		g.Note(&c)
		return true
	})
	return &g, w, err
}

func TestAVerdictIsCarriedOut(t *testing.T) {
	aside := [4]float64{2.3, 1.1}
	for name, c := range map[string]struct {
		balls        placed
		turn, winner int
		isInHand     bool
		left         scene.BallSet
	}{
		"a pot":                    {placed{0: {1.35, 0.6, 0, -1}, 1: {1.35, 0.35}, 9: aside}, 2, 0, false, set(0, 9)},
		"a miss":                   {placed{0: {0.8, 0.6, 0, -1}, 1: {0.8, 0.35}, 9: aside}, 1, 0, false, set(0, 1, 9)},
		"a win":                    {placed{0: {1.35, 0.6, 0, -1}, 9: {1.35, 0.35}}, 2, 2, false, set(0)},
		"the nine by a foul":       {placed{0: {1.35, 0.6, 0, -1}, 9: {1.35, 0.35}, 1: aside}, 1, 0, true, set(0, 1, 9)},
		"the nine's spot is taken": {placed{0: {1.35, 0.6, 0, -1}, 9: {1.35, 0.35}, 1: {1.858, 0.715}}, 1, 0, true, set(0, 1, 9)},
		"another ball by a foul":   {placed{0: {1.35, 0.6, 0, -1}, 2: {1.35, 0.35}, 1: {0.5, 0.5}, 9: aside}, 1, 0, true, set(0, 1, 9)},
		"the cue ball down":        {placed{0: {1.35, 0.6, 0, -1}, 9: aside}, 1, 0, true, set(0, 9)},
		"a cushion before the hit": {placed{0: {0.8, 0.2, 0, -0.8}, 1: {0.8, 0.4}, 9: aside}, 1, 0, true, set(0, 1, 9)},
	} {
		g, w, err := begin(t, tableWith(c.balls), scene.Game{Turn: 2, Shots: 3})
		w.AdvanceTo(20)
		if err := errors.Join(err, g.EndShot(w)); err != nil || !w.IsStill() {
			t.Fatalf("%s: %v, or the balls move", name, err)
		}
		if g.Turn != c.turn || g.Winner != c.winner || g.BallInHand != c.isInHand || g.Shots != 4 || g.OnTable(w) != c.left {
			t.Errorf("%s gives %+v and %+v, with %v left", name, g.Game, g.Last, g.OnTable(w).List())
		}
		if name == "a cushion before the hit" && !strings.Contains(g.Last.Foul, "cushion") {
			t.Errorf("%s is the foul %q", name, g.Last.Foul)
		}
	}
}

func TestABallInHandGoesOnlyWhereThereIsRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for shots, farthest := range []float64{0.811, 2.7} {
		g, w, _ := begin(t, standardRack(), scene.Game{Turn: 1, Shots: shots, BallInHand: true})
		for range 200 {
			asked := sim.Vec{X: 3.1*random.Float64() - 0.2, Y: 1.8*random.Float64() - 0.2}
			if err := g.Place(w, asked); err != nil {
				t.Fatal(err)
			}
			w.AdvanceTo(w.Time() + 1)
			b, isThere := g.Ball(w, CueBall)
			isOpen := asked.X > 0.4 && asked.X < 0.8 && asked.Y > 0.4 && asked.Y < 1.1
			if p := b.Position; !isThere || p.X > farthest || min(p.X, p.Y, 2.7-p.X, 1.43-p.Y) < 0.08 || isOpen && p != asked {
				t.Fatalf("asked for %v after %d shots, it is at %v", asked, shots, p)
			}
		}
		for ball := 1; ball <= Nine; ball++ {
			if b, _ := g.Ball(w, ball); b.Position != standardRack().Balls[ball].Position {
				t.Errorf("the %d was pushed to %v", ball, b.Position)
			}
		}
		g.BallInHand = false
		if err := g.Place(w, sim.Vec{X: 0.5, Y: 0.5}); !errors.Is(err, ErrNotInHand) {
			t.Errorf("a ball that is not in hand gives %v", err)
		}
	}
}

func TestTheLoserBreaksAFullRack(t *testing.T) {
	g, w, _ := begin(t, tableWith(placed{3: {1, 1}}), scene.Game{Turn: 1, Shots: 9, Winner: 1})
	w.AdvanceTo(5)
	next, w, err := g.Rack(w)
	if g = &next; err != nil || w.Time() != 0 {
		t.Fatalf("%v, or the clock goes on", err)
	}
	for ball, want := range standardRack().Balls {
		if b, _ := g.Ball(w, ball); b.Position.Sub(want.Position).Len() > 1e-9 || b.Color != want.Color {
			t.Errorf("ball %d is %+v", ball, b)
		}
	}
	if g.Turn != 2 || !g.BallInHand || g.HasBegun() || !g.AwaitsShot() {
		t.Errorf("the game is %+v", g.Game)
	}
}

func TestAWorldThatDoesNotSuitIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*sim.State){
		`"table"`:            func(s *sim.State) { s.Table = sim.Table{} },
		"needs a cue ball":   func(s *sim.State) { s.Balls = s.Balls[1:] },
		`the label "9"`:      func(s *sim.State) { s.Balls = s.Balls[:Nine] },
		"only one cue ball":  func(s *sim.State) { s.Balls[2].Label = s.Balls[0].Label },
		"which another ball": func(s *sim.State) { s.Balls[2].Label = s.Balls[1].Label },
		"no sticky ball":     func(s *sim.State) { s.Balls[1].Sticky = true },
		"not in a pocket":    func(s *sim.State) { s.Balls[Nine].Position = sim.Vec{X: 1.35, Y: 0.08} },
		"no source":          func(s *sim.State) { s.Sources = []sim.Source{{Ball: s.Balls[0], Rate: 1}} },
	} {
		state := standardRack()
		state = state.Clone()
		spoil(&state)
		if _, _, err := begin(t, state, scene.Game{Turn: 1}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestARackThatPutsTheNineInAPocketIsRefused(t *testing.T) {
	state := tableWith(placed{3: {1, 1}})
	state.Zones = append(state.Zones, sim.Zone{Position: standardRack().Balls[Nine].Position, Radius: 0.05, Drain: true})
	g, w, _ := begin(t, state, scene.Game{Turn: 1, Winner: 1})
	if _, _, err := g.Rack(w); err == nil || !strings.Contains(err.Error(), "pocket") {
		t.Errorf("got %v", err)
	}
}

func TestAShotThatWouldNeverEndIsStopped(t *testing.T) {
	for speed, limit := range map[float64]string{0.01: "time", 1000: "hits"} {
		state := tableWith(placed{0: {0.8, 0.6, 0, speed}, 9: {2, 1}})
		state.Table, state.Walls, state.Restitution, state.Friction, state.Obstacles = sim.Table{Gravity: 9.81}, sim.Surface{}, 1, 0, nil
		g, w, err := begin(t, state, scene.Game{Turn: 1, Shots: 3})
		for w.Time() < 100 && !g.IsShotOver(w) {
			w.AdvanceTo(w.Time() + 1)
		}
		// 2,000 crossings of 1.278 m take 2.6 s at 1000 m/s, and 200 of 3.055 m take 79.1 s at the top speed.
		if want := map[string]float64{"hits": 3, "time": 80}[limit]; w.Time() != want {
			t.Errorf("the limit on %s ends it at %v s", limit, w.Time())
		}
		if err := errors.Join(err, g.EndShot(w)); err != nil || !w.IsStill() || g.Turn != 2 {
			t.Errorf("%v, or the game is %+v", err, g.Game)
		}
	}
}
