package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
)

func periodic(state sim.State, axes string) sim.State {
	state.Periodic, _ = sim.ParseAxes(axes)
	return state
}

// periodicScene has balls in an arena from three to thirty of them across. Its seed also chooses gravity, losses, links, pegs and zones.
func periodicScene(seed uint64) sim.State {
	random := rand.New(rand.NewPCG(seed, 1))
	side := func() float64 { return 6 * math.Pow(10, random.Float64()*random.Float64()) }
	s := periodic(elastic(side(), side()), []string{"xy", "x", "y"}[random.IntN(3)])
	if random.IntN(3) == 0 {
		s.Arena.Z, s.Periodic[2] = side(), random.IntN(4) > 0
	}
	if !s.Periodic[1] && random.IntN(3) > 0 {
		s.Gravity = 10
	}
	if random.IntN(2) == 0 {
		s.Restitution, s.Friction = random.Float64(), float64(random.IntN(2))*random.Float64()
	}
	if random.IntN(3) == 0 {
		s.Obstacles = append(s.Obstacles, peg(0.4, 0.5, 0.3))
	}
	if random.IntN(6) == 0 {
		s.Obstacles = append(s.Obstacles, block(3, 2, 1.5, 1, 3, 4, 1))
	}
	s.Zones = []sim.Zone{{Position: xy(-1, 1), Width: 3, Height: 3}, {Position: xy(0.5, 0), Radius: 2}, {Width: s.Arena.X, Height: s.Arena.Y}}
	count := min(1+int(random.Float64()*s.Arena.X*s.Arena.Y*max(1, s.Arena.Z/3)/25), 120)
	for _, radius := range []float64{1, 0.2 + 0.7*random.Float64()} {
		_ = s.AddFills(seed, sim.Fill{Count: count, Ball: sim.Ball{Radius: radius, Velocity: xy(3, 0)}, Speed: 5}) // those that fit
	}
	for i := 1; i < len(s.Balls) && seed%4 == 0; i += 2 {
		l := sim.Link{Type: sim.LinkTypes()[random.IntN(3)], A: i, B: i + 1}
		if l.Type == sim.Spring {
			l.Stiffness = 20
		}
		if s.Span(&l) < 2.9 {
			s.Links = append(s.Links, l)
		}
	}
	return s
}

// periodicFault adds to faultOf what only a periodicScene promises.
func periodicFault(w *sim.World, start *sim.State, wasPiled bool) error {
	s := w.State()
	if whole := w.ZoneCounts()[2]; whole != (sim.ZoneCount{Inside: len(s.Balls)}) {
		return fmt.Errorf("the zone that is the whole arena counts %+v", whole)
	}
	change := s.Totals().Momentum.X - start.Totals().Momentum.X
	if s.Periodic[0] && len(s.Obstacles) == 0 && s.Friction == 0 && math.Abs(change) > gainLimit(wasPiled)*float64(len(s.Balls)) {
		return fmt.Errorf("the momentum changes by %v", change)
	}
	return faultOf(w, *start, wasPiled)
}

func TestPeriodicScenesKeepTheLaws(t *testing.T) {
	for seed := range max(*mixCount, 60) {
		w, wasPiled := newWorld(t, periodicScene(seed)), false
		start := w.State()
		last := start
		for step := 1; step <= 20; step++ {
			arrived := advanceWatching(w, float64(step)/4, 2_000_000, &wasPiled)
			if err := periodicFault(w, &start, wasPiled); err != nil || !arrived {
				t.Fatalf("seed %d at %v s (piled: %v): %v", seed, w.Time(), wasPiled, err)
			}
			now := w.State()
			for i := range now.Balls {
				if d := now.Unwrapped(&now.Balls[i]).Sub(last.Unwrapped(&last.Balls[i])); math.Abs(d.X) > 0.9*start.Arena.X && math.Abs(now.Balls[i].Velocity.X)+math.Abs(last.Balls[i].Velocity.X) < 5 {
					t.Fatalf("seed %d at %v s: ball %d jumps by %v", seed, w.Time(), i+1, d)
				}
			}
			last = now
			if step == 10 {
				var err error
				w, err = reloaded(w)
				if err != nil {
					t.Fatalf("seed %d, saved: %v", seed, err)
				}
				start = w.State()
				last = start // a file holds no laps
			}
		}
	}
}

// A small box and a large one take different ways through the solver.
func TestABoxMovesAsItsTilingDoes(t *testing.T) {
	for seed := range max(*mixCount, 40) {
		small := periodicScene(seed)
		small.Obstacles, small.Zones, small.Restitution = nil, nil, max(small.Restitution, 0.8)
		large, copies := small.Clone(), 3
		axis := sim.Vec{X: small.Arena.X}
		if !small.Periodic[0] {
			axis = sim.Vec{Y: small.Arena.Y}
		}
		large.Arena, large.Links = small.Arena.Add(axis.Scale(float64(copies-1))), nil
		small.Links = nil
		for k := 1; k < copies; k++ {
			for _, b := range small.Balls {
				b.Position = b.Position.Add(axis.Scale(float64(k)))
				large.Balls = append(large.Balls, b)
			}
		}
		one, stats := after(t, small, 1)
		many, _ := after(t, large, 1)
		for i := 0; i < len(one.Balls) && stats.BallCollisions < 4*int64(len(one.Balls)); i++ { // more would be chaos
			if miss := one.Unwrapped(&one.Balls[i]).Sub(many.Unwrapped(&many.Balls[i])).Len(); miss > 1e-5 {
				t.Fatalf("seed %d: ball %d is out by %v", seed, i+1, miss)
			}
		}
	}
}

func TestLastingContactIsTheSameAcrossASeam(t *testing.T) {
	pushing := rough(with(elastic(40, 20, ball(18, 19, 3, 0, 1, 1), ball(20, 19, 3, 0, 1, 2), ball(19, 19-math.Sqrt(3), 3, 0, 1, 1)), g, 0), 0, 0.3)
	swinging := with(elastic(40, 20, ball(24, 5, 0, 0, 1, 1), ball(24, 8, 0, 0, 1, 2)), g, 1)
	swinging.Links = []sim.Link{hung(sim.Rod, 1, xy(20, 5)), {Type: sim.String, A: 1, B: 2}}
	for name, start := range map[string]sim.State{"a heap that slides": pushing, "a double pendulum": swinging} {
		want, _ := after(t, start, 1.5)
		for _, shift := range []float64{19, 20, 21.5} {
			moved := periodic(start.Clone(), "x")
			for i := range moved.Balls {
				moved.Balls[i].Position.X += shift
			}
			for i := range moved.Links {
				moved.Links[i].Anchor.X += shift
			}
			got, _ := after(t, moved, 1.5)
			for i := range got.Balls {
				wantVec(t, name, got.Unwrapped(&got.Balls[i]).Sub(xy(shift, 0)), want.Balls[i].Position, 2e-6)
			}
		}
	}
}

func TestAPileSettlesAcrossASeam(t *testing.T) {
	start := periodic(with(elastic(30, 80), g, 0.2), "x")
	succeed(t, start.AddFills(1, sim.Fill{Count: 250, Ball: sim.Ball{Radius: 1, Velocity: xy(10, 0)}}))
	end, stats := after(t, start, 10)
	for i := range end.Balls {
		if b := &end.Balls[i]; math.Abs(b.Velocity.X-10) > 0.1 || math.Abs(end.Unwrapped(b).X-start.Balls[i].Position.X-100) > 25 {
			t.Fatalf("the smooth floor should let it glide on at 10, but ball %d is %+v, with %+v", i+1, b, stats)
		}
	}
}

func TestThePressureIsTheVirials(t *testing.T) {
	const count, packing, free = 500, 0.3, 0.7
	for dimensions, factor := range map[int]float64{
		2: (1 + packing*packing/8) / (free * free),                                          // Henderson
		3: (1 + packing + packing*packing - packing*packing*packing) / (free * free * free), // Carnahan and Starling
	} {
		volume := count * map[int]float64{2: math.Pi, 3: 4 * math.Pi / 3}[dimensions] / packing
		side := math.Pow(volume, 1/float64(dimensions))
		s := periodic(elastic(side, side), "xyz"[:dimensions])
		s.Arena.Z = side * float64(dimensions-2)
		succeed(t, s.AddFills(1, sim.Fill{Count: count, Ball: sim.Ball{Radius: 1}, Temperature: 1}))
		mixed, _ := after(t, s, 50)
		_, stats := after(t, mixed, 600)
		wantNear(t, "the pressure over the theory's", stats.Pressure/(factor*count/volume), 1, 0.005)
	}
}

// The pull of a link cancels the motion about the centre of mass, so a molecule counts as one ball.
func TestAMoleculeHasThePressureOfOneBall(t *testing.T) {
	for _, kind := range sim.LinkTypes() {
		s := periodic(elastic(20, 20, ball(8, 10, 2, 3, 0.5, 1), ball(12, 10, 2, -3, 0.5, 1)), "xy")
		s.Links = []sim.Link{{Type: kind, A: 1, B: 2, Stiffness: 50}}
		_, stats := after(t, s, 200)
		wantNear(t, "the pressure with a "+string(kind), stats.Pressure/(2*2*2/(2*400.0)), 1, 0.005)
	}
}

func TestEditsMakeRoomAcrossASeam(t *testing.T) {
	w := newWorld(t, periodic(elastic(20, 20, ball(19.8, 0.1, 0, 0, 1, 1)), "xy"))
	_, err := w.AddBall(ball(20.2, 0.1, 0, 0, 1, 1))
	succeed(t, err)
	s := w.State()
	wantNear(t, "their distance", apart(&s, s.Balls[0].Position, s.Balls[1].Position), 2, 0.01)
	wantVec(t, "the first one's place", s.Unwrapped(&s.Balls[0]), xy(19, 0.1), 0.01)
	if kind, number := w.At(xy(19, 19.5)); kind != sim.KindBall || number != 1 {
		t.Errorf("across the seam there is %s %d", kind, number)
	}
	succeed(t, w.Scatter(sim.Scatter{Count: 40, Radius: 1}))
	if again := newWorld(t, w.State()); len(again.Separated()) > 0 {
		t.Errorf("balls %v overlap", again.Separated())
	}
}

func TestWhatCannotBePeriodicIsRefused(t *testing.T) {
	linked := elastic(20, 20, ball(2, 2, 0, 0, 1, 1), ball(9, 10, 0, 0, 1, 1))
	linked.Links = []sim.Link{{Type: sim.Rod, A: 1, B: 2}}
	for _, s := range []sim.State{
		periodic(elastic(5.9, 20, ball(2, 2, 0, 0, 1, 1)), "x"), periodic(with(elastic(20, 20), g, 1), "y"), periodic(elastic(20, 20), "z"),
		periodic(with(elastic(20, 20), 0, 1, peg(1, 5, 1)), "x"), periodic(with(elastic(20, 20), 0, 1, moving(peg(5, 5, 1), 0, 14.5, 1)), "y"),
		periodic(with(elastic(20, 20), 0, 1, block(5, 5, 7, 1, 1, 0, 0)), "x"), periodic(linked, "x"),
	} {
		if _, err := sim.New(s); err == nil || !strings.Contains(err.Error(), "periodic") {
			t.Errorf("%+v gives %v", s, err)
		}
	}
	if axes, err := sim.ParseAxes("ZX"); err != nil || axes.String() != "xz" || slices.ContainsFunc([]string{"xx", "w", "x y"}, func(text string) bool {
		_, err := sim.ParseAxes(text)
		return err == nil
	}) {
		t.Errorf("ZX gives %v and %v, or a bad list is read", axes, err)
	}
}

func TestARowThatClosesOnItselfIsWedged(t *testing.T) {
	for _, room := range []float64{0, 1e-7} {
		w := newWorld(t, periodic(elastic(6+room, 10, ball(0, 5, 3, 0, 1, 1), ball(2, 5, 0, 0, 1, 1), ball(4, 5, 0, 0, 1, 1)), "x"))
		promptly(t, w, 2)
		for _, b := range w.State().Balls {
			wantVec(t, "a velocity", b.Velocity, xy(1, 0), 1e-9)
		}
		if w.Stats().Jams == 0 {
			t.Error("no jam is reported")
		}
	}
}

func TestAPileThatTouchesNoSceneryKeepsItsMomentum(t *testing.T) {
	s := periodic(with(elastic(24, 24), 0, 0), "xy")
	succeed(t, s.AddFills(1, sim.Fill{Count: 130, Ball: sim.Ball{Radius: 1}, Temperature: 1}))
	w, wasPiled := newWorld(t, s), false
	advanceWatching(w, 10, math.MaxInt, &wasPiled)
	if end := w.State(); !wasPiled || end.Totals().Momentum.Len() > 1e-6 {
		t.Errorf("the momentum is %v; it was a pile: %v", end.Totals().Momentum, wasPiled)
	}
}

func TestBallsCanBeAddedBesideOneThatIsGivenPastASeam(t *testing.T) {
	for name, add := range map[string]func(*sim.State) error{
		"a fill":    func(s *sim.State) error { return s.AddFills(1, sim.Fill{Count: 20, Ball: sim.Ball{Radius: 1}}) },
		"a scatter": func(s *sim.State) error { return s.Scatter(sim.Scatter{Count: 20, Radius: 1}) },
	} {
		s := periodic(elastic(20, 20, ball(-5, 30, 0, 0, 3, 1)), "xy")
		succeed(t, add(&s))
		w := newWorld(t, s)
		if s = w.State(); len(w.Separated()) > 0 || s.Unwrapped(&s.Balls[0]) != xy(-5, 30) {
			t.Errorf("after %s, balls %v overlap, and the first is %+v", name, w.Separated(), s.Balls[0])
		}
	}
}
