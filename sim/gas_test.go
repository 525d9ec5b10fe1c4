package sim_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"testing"

	"example.com/carom/sim"
)

func TestEqualSpeedsRelaxToMaxwell(t *testing.T) {
	slow(t)
	ratio := func(s sim.State) float64 {
		var second, fourth float64
		for _, b := range s.Balls {
			v2 := b.Velocity.Dot(b.Velocity)
			second, fourth = second+v2, fourth+v2*v2
		}
		return fourth * float64(len(s.Balls)) / (second * second)
	}
	for dimensions, want := range map[int]float64{2: 2, 3: 5.0 / 3} {
		w := newWorld(t, gas(t, 1500, dimensions))
		wantNear(t, "⟨v⁴⟩/⟨v²⟩² at the start", ratio(w.State()), 1, 1e-12)
		mean := 0.0
		for sample := range 10 {
			w.AdvanceTo(0.6 + 0.1*float64(sample))
			mean += ratio(w.State()) / 10
		}
		wantNear(t, "⟨v⁴⟩/⟨v²⟩² in equilibrium", mean, want, 0.06)
	}
}

// Li, Nishikawa, Höllmer, Carillo, Maggs and Krauth, "Hard-disk pressure
// computations" (2022), publish a program whose rates these are.
func TestFourDiscsCollideAtThePublishedRates(t *testing.T) {
	_, stats := after(t, elastic(1, 1,
		ball(0.25, 0.25, 1.2, 0.4, 0.15, 1), ball(0.75, 0.25, -0.8, 1.2, 0.15, 1),
		ball(0.25, 0.75, 0.4, -1.6, 0.15, 1), ball(0.75, 0.75, -1.2, -0.4, 0.15, 1)), 4000)
	wantNear(t, "wall collisions a second", float64(stats.WallCollisions)/4000, 17.79, 0.3)
	wantNear(t, "ball collisions a second", float64(stats.BallCollisions)/4000, 13.82, 0.3)
}

func TestAStickyGasDoesNotStopTheClock(t *testing.T) {
	slow(t)
	for _, restitution := range []float64{0, 0.1} {
		start := with(gas(t, 300, 2), 0, restitution)
		w := newWorld(t, start)
		promptly(t, w, 30)
		if worst, _ := overlaps(w.State()); worst > 0.02 || energy(w.State()) > 0.01*energy(start) {
			t.Errorf("overlap %g, and %g of the energy left", worst, energy(w.State())/energy(start))
		}
	}
}

// This is the work that the solver counts, not time, so it holds on any machine.
func TestWorkGrowsWithTheNumberOfBalls(t *testing.T) {
	slices := func(count int) (n float64) {
		side := math.Sqrt(float64(count) * 20)
		state := scattered(t, elastic(side, side), sim.Scatter{Count: count / 1000, Radius: 20, Speed: 2})
		w := newWorld(t, scattered(t, state, sim.Scatter{Count: count, Radius: 1, Speed: 30}))
		for !w.AdvanceWithin(0.3, 500) {
			n++
		}
		return n
	}
	if small, large := slices(1000), slices(16_000); small == 0 || large > 24*small {
		t.Errorf("16 times the balls take %v slices of work against %v", large, small)
	}
}

func TestACrowdInAVastArenaCostsNoMore(t *testing.T) {
	state := gas(t, 4000, 2)
	state.Arena = xy(1e7, 1e7)
	w := newWorld(t, state)
	arrived := w.AdvanceWithin(0.3, 100_000)
	if !arrived {
		t.Errorf("the work ran out at %v s", w.Time())
	}
}

func TestSteppingAllocatesNothingOnceWarm(t *testing.T) {
	if testing.Short() {
		t.Skip("slow, and must run alone")
	}
	furnished := scattered(t, with(elastic(100, 100), 0, 1, peg(20, 20, 5), block(50, 50, 9, 9, 30, 1, 1)), sim.Scatter{Count: 300, Radius: 1, Speed: 30})
	for name, state := range map[string]sim.State{
		"gas": gas(t, 500, 2), "obstacles": furnished,
		"gravity": with(furnished, 30, 1, furnished.Obstacles...), "pile": with(furnished, 100, 0.3, furnished.Obstacles...),
	} {
		w := newWorld(t, state)
		w.AdvanceTo(3)
		if allocations := testing.AllocsPerRun(4, func() { w.AdvanceTo(w.Time() + 0.1) }); allocations > 0 {
			t.Errorf("%s: %v allocations in a tenth of a second", name, allocations)
		}
		if stats := w.Stats(); name == "pile" && (stats.Stepped == 0 || stats.Asleep > 0) {
			t.Errorf("the pile should still be moving, since falling asleep allocates: %+v", stats)
		}
	}
}

// These pin every bit. They must hold on every processor and with -tags purego,
// and change only when a solver is changed on purpose.
func TestFixedScenesEndOnKnownHashes(t *testing.T) {
	obstacles := []sim.Obstacle{peg(20, 20, 5), box(60, 70, 20, 8), polygon(xy(10, 60), xy(35, 70), xy(15, 85)), block(50, 30, 9, 9, 30, 1, 1)}
	furnished := scattered(t, with(elastic(100, 100), 0, 1, obstacles...), sim.Scatter{Count: 200, Seed: 7})
	for _, c := range []struct {
		name  string
		state sim.State
		want  uint64
	}{
		{"gas", gas(t, 500, 2), 0x137d5e2713699033},
		{"spheres", gas(t, 300, 3), 0x23364360f65f7282},
		{"periodic", periodic(with(furnished, 40, 0.8, obstacles...), "x"), 0x81b502bee495d09},
		{"sticky", with(furnished, 0, 0.6, obstacles...), 0xede7cdd6c62be5d5},
		{"gravity", with(furnished, 40, 1, obstacles...), 0x39861cdff55c2580},
		{"pile", with(furnished, 40, 0.4, obstacles...), 0xeac36fe6e3d3dfbc},
	} {
		end, _ := after(t, c.state, 4)
		hash := fnv.New64a()
		for _, b := range end.Balls {
			_, _ = fmt.Fprintln(hash, b.Position, b.Velocity) // a hash takes any write
		}
		if got := hash.Sum64(); got != c.want {
			t.Errorf("%s ends on %#x, want %#x", c.name, got, c.want)
		}
	}
}
