package theory

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// The formulas and the solver know nothing of each other, so each tests the other.
// The formulas are for a box without end. In these, the walls' own share of the
// volume raises the pressure by a few percent.
func TestMeasuredPressureMatchesTheEquationsOfState(t *testing.T) {
	for arena, tolerance := range map[sim.Vec]float64{{X: 170, Y: 170}: 0.03, {X: 45, Y: 45, Z: 45}: 0.09} {
		state := sim.State{Arena: arena, Restitution: 1}
		if err := state.Scatter(sim.Scatter{Count: 2500, Radius: 1, Speed: 30}); err != nil {
			t.Fatal(err)
		}
		w, err := sim.New(state)
		if err != nil {
			t.Fatal(err)
		}
		w.AdvanceTo(8)
		gas := Of(&state)
		if measured := w.Stats().Pressure; gas.WhyNotHard() != "" || math.Abs(measured/gas.HardPressure()-1) > tolerance || measured < 1.5*gas.IdealPressure() {
			t.Errorf("in %v: measured %v, ideal %v, hard %v", arena, measured, gas.IdealPressure(), gas.HardPressure())
		}
	}
}

func TestTheSpeedCurveHasTheRightArea(t *testing.T) {
	for _, depth := range []float64{0, 50} {
		state := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: depth}}
		if err := state.Scatter(sim.Scatter{Count: 100, Radius: 1, Speed: 7}); err != nil {
			t.Fatal(err)
		}
		gas, area, meanSquare := Of(&state), 0.0, 0.0
		for v := 0.005; v < 40; v += 0.01 {
			area, meanSquare = area+0.01*gas.SpeedDensity(v), meanSquare+0.01*v*v*gas.SpeedDensity(v)
		}
		if math.Abs(area-1) > 1e-4 || math.Abs(meanSquare-49) > 1e-2 {
			t.Errorf("depth %v: area %v, ⟨v²⟩ %v", depth, area, meanSquare)
		}
	}
}

func gasOf30(t *testing.T) sim.State {
	t.Helper()
	state := sim.State{Arena: sim.Vec{X: 100, Y: 100}, Restitution: 1}
	if err := state.Scatter(sim.Scatter{Count: 30, Radius: 1, Speed: 10}); err != nil {
		t.Fatal(err)
	}
	return state
}

func TestSpinIsNoPartOfTheTemperature(t *testing.T) {
	state := gasOf30(t)
	state.Balls[3].Spin.Z = 1e12
	// N·kT is the energy of flight in 2D: 30 × ½ × 1 × 10².
	if got := Of(&state).IdealPressure(); math.Abs(got-1500.0/(100*100)) > 1e-12 {
		t.Errorf("the ideal pressure is %v", got)
	}
}

func TestAnyLossRulesOutTheory(t *testing.T) {
	half := sim.Stated(0.5)
	for i, c := range []struct {
		want   string
		change func(*sim.State)
	}{
		{"", func(s *sim.State) { s.Walls = sim.Surface{Restitution: sim.Stated(1), Friction: sim.Stated(0)} }},
		{"it is on a table", func(s *sim.State) { s.Table.Gravity = 9.81 }},
		{"it has friction", func(s *sim.State) { s.Friction = 0.1 }},
		{"it has friction", func(s *sim.State) { s.RollingFriction = 0.1 }},
		{"it has friction", func(s *sim.State) { s.Balls[29].Surface.Friction = half }},
		{"it has friction", func(s *sim.State) { s.Obstacles = []sim.Obstacle{{Surface: sim.Surface{RollingFriction: half}}} }},
		{"hits lose energy", func(s *sim.State) { s.Walls.Restitution = half }},
		{"hits lose energy", func(s *sim.State) { s.Balls[4].Surface.Restitution = half }},
	} {
		state := gasOf30(t)
		c.change(&state)
		if got := Of(&state).WhyNotMaxwell(); got != c.want {
			t.Errorf("case %d: got %q, want %q", i, got, c.want)
		}
	}
}

func TestTheoryKnowsWhereItApplies(t *testing.T) {
	for want, spoil := range map[string]func(*sim.State){
		"":                 func(*sim.State) {},
		"too few balls":    func(s *sim.State) { s.Balls = s.Balls[:5] },
		"hits lose energy": func(s *sim.State) { s.Restitution = 0.9 },
		"it has gravity":   func(s *sim.State) { s.Gravity = 1 },
		"it has obstacles": func(s *sim.State) { s.Obstacles = make([]sim.Obstacle, 1) },
		"mixed sizes":      func(s *sim.State) { s.Balls[7].Radius = 3 },
	} {
		state := gasOf30(t)
		spoil(&state)
		if Of(&state).WhyNotHard() != want {
			t.Errorf("got %q, want %q", Of(&state).WhyNotHard(), want)
		}
	}
}

func TestTheEquationsOfStateBeginWithTheKnownVirialSeries(t *testing.T) {
	const fill = 0.01
	for depth, c := range map[float64]struct{ size, second, third float64 }{0: {math.Pi, 2, 3.128}, 1: {4 * math.Pi / 3, 4, 10}} {
		state := sim.State{Arena: sim.Vec{X: c.size / fill, Y: 1, Z: depth}, Balls: []sim.Ball{{Radius: 1, Mass: 1, Velocity: sim.Vec{X: 1}}}}
		gas := Of(&state)
		fourth := (gas.HardPressure()/gas.IdealPressure() - 1 - c.second*fill - c.third*fill*fill) / (fill * fill * fill)
		if want := 4.258 + depth*(18.365-4.258); math.Abs(fourth-want) > 0.4 {
			t.Errorf("with a depth of %v, the fourth coefficient is %v, want %v", depth, fourth, want)
		}
	}
}

func TestAGasThatIsDrivenHasNoEquilibrium(t *testing.T) {
	heated := func(temperature float64) func(*sim.State) {
		return func(s *sim.State) {
			s.WallTemperature, s.Obstacles = sim.Stated(1), []sim.Obstacle{{}, {Temperature: sim.Stated(temperature)}}
		}
	}
	for want, change := range map[string]func(*sim.State){
		"":                    heated(1),
		"heat flows through":  heated(2),
		"it has moving parts": func(s *sim.State) { s.Obstacles = []sim.Obstacle{{Turn: sim.Turn{Rate: 1}}} },
		"it has a source":     func(s *sim.State) { s.Sources = []sim.Source{{}} },
		"it has a drain":      func(s *sim.State) { s.Zones = []sim.Zone{{Drain: true}} },
	} {
		state := gasOf30(t)
		change(&state)
		if got := Of(&state).WhyNotMaxwell(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
