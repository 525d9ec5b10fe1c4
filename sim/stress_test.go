package sim_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

var (
	firstMix = flag.Uint64("mix.from", 1, "the seed of the first mixed scene")
	mixCount = flag.Uint64("mix.count", 60, "how many mixed scenes to try")
	mixScale = flag.Int("mix.scale", 1, "multiplies their numbers of balls")
	mixKeep  = flag.String("mix.keep", "", "a folder for the scenes that fail")
)

// Each scene runs for mixSeconds, and is checked mixChecks times. It has hung if
// one stretch takes mixWork, in collisions, which is some seconds on any machine.
const mixSeconds, mixChecks, mixWork = 4.0, 8, 4_000_000

// mixer draws the things of a scene.
type mixer struct{ *rand.Rand }

func (m mixer) between(least, most float64) float64 { return least + (most-least)*m.Float64() }
func (m mixer) oneIn(n int) bool                    { return m.IntN(n) == 0 }
func (m mixer) oneOf(values ...float64) float64     { return values[m.IntN(len(values))] }

func (m mixer) surface() (s sim.Surface) {
	if m.oneIn(5) {
		s.Restitution = sim.Stated(m.oneOf(0, 0.5, 0.9, 1))
	}
	if m.oneIn(5) {
		s.Friction = sim.Stated(m.oneOf(0, 0.2, 1))
	}
	if m.oneIn(10) {
		s.RollingFriction = sim.Stated(m.oneOf(0, 0.05))
	}
	return s
}

func (m mixer) temperature(oneIn int) (kT sim.Coefficient) {
	if m.oneIn(oneIn) {
		return sim.Stated(m.oneOf(1, 300, 10_000))
	}
	return kT
}

func (m mixer) shape(x, y float64) sim.Obstacle {
	size := m.between(8, 35)
	switch m.IntN(8) {
	case 0:
		return peg(x, y, size/2)
	case 1:
		return box(x-size/2, y, size, m.between(3, 30))
	case 2:
		return paddle(x, y, 2*size, m.between(0.5, 5), m.between(0, 180))
	case 3:
		return polygon(xy(x-size, y+size/2), xy(x, y-size), xy(x+size, y+size/2), xy(x, y))
	case 4:
		return ring(x, y, size, m.oneOf(0, 2), m.between(0, 360), m.between(0, 360))
	case 5:
		return line(xy(x-size, y-size/2), xy(x, y+m.between(-size, size)), xy(x+size, y-size/2))
	case 6:
		return bitmap(x-size/2, y-size/2, size/4, "#..#", "#..#", "##.#", ".###")
	}
	if m.oneIn(2) {
		return ring(x, y, size+10, m.oneOf(0, 2), 0, 0)
	}
	return drum(x, y, size+15, 3+m.IntN(5))
}

func (m mixer) obstacle(arena sim.Vec, isPlain bool) sim.Obstacle {
	x, y := m.between(0.1, 0.9)*arena.X, m.between(0.2, 0.9)*arena.Y
	o := m.shape(x, y)
	switch m.IntN(8) {
	case 0:
		o = turning(o, m.oneOf(-200, -30, 45, 120))
	case 1:
		o = moving(o, m.between(-60, 60), m.between(-60, 60), m.between(0.5, 4))
		o.Move.Start, o.Move.Repeat = m.oneOf(0, 1), m.oneIn(2)
	case 2:
		o = block(x, y, m.between(4, 18), m.between(4, 14), m.oneOf(2, 50, 1000), m.between(-40, 40), m.between(-40, 40))
	}
	if !isPlain {
		o.Surface, o.Temperature = m.surface(), m.temperature(12)
	}
	return o
}

func (m mixer) vary(b *sim.Ball, isDeep bool) {
	b.Mass *= m.oneOf(1, 1, 1, 0.1, 20)
	b.Surface, b.Inertia, b.Spin.Z = m.surface(), m.oneOf(0, 0, 0.5, 1), m.oneOf(0, 20)*m.between(-1, 1)
	if isDeep {
		b.Spin.X, b.Spin.Y = m.between(-9, 9), m.between(-9, 9)
	}
}

// mixedScene draws on every feature. One scene in four is plain: nothing in it can lose energy.
func mixedScene(seed uint64) sim.State {
	m := mixer{rand.New(rand.NewPCG(seed, 0))}
	for {
		s, isPlain := elastic(m.between(120, 300), m.between(120, 220)), m.oneIn(4)
		switch m.IntN(8) {
		case 0, 1:
			s.Arena.Z, s.Gravity = m.between(12, 50), m.oneOf(0, 100)
		case 2:
			if !isPlain {
				s.Table = sim.Table{Gravity: 100, Friction: 0.2, RollingFriction: m.oneOf(0.01, 0.05), SpinningFriction: 0.02}
			}
		default:
			s.Gravity = m.oneOf(0, 30, 100, 400)
		}
		if !isPlain {
			s = rough(s, m.oneOf(0, 0.3, 0.7, 0.95, 1), m.oneOf(0, 0, 0.2, 0.8))
			s.RollingFriction, s.Walls, s.WallTemperature = m.oneOf(0, 0, 0.03), m.surface(), m.temperature(8)
		}
		for range m.IntN(7) {
			s.Obstacles = append(s.Obstacles, m.obstacle(s.Arena, isPlain))
		}
		radius := m.between(1.5, 4) / math.Sqrt(float64(*mixScale))
		for range max(0, m.IntN(5)-2) {
			b := ball(m.between(0.1, 0.9)*s.Arena.X, m.between(0.05, 0.4)*s.Arena.Y, m.between(-60, 60), m.between(-20, 40), radius, 0)
			b.Position.Z = s.Arena.Z / 2
			s.Sources = append(s.Sources, sim.Source{Ball: b, Rate: m.between(1, 20), Spread: m.oneOf(0, 40), Count: m.IntN(30), HasCount: m.oneIn(2)})
		}
		for range max(0, m.IntN(5)-1) {
			z := sim.Zone{Position: xy(m.between(0, s.Arena.X), m.between(0.3, 1)*s.Arena.Y), Drain: m.oneIn(3), Radius: m.between(5, 30)}
			if m.oneIn(2) {
				z.Radius, z.Width, z.Height = 0, m.between(10, 80), m.between(10, 80)
			}
			s.Zones = append(s.Zones, z)
		}
		err := s.Scatter(sim.Scatter{Count: (1 + m.IntN(120)) * *mixScale, Radius: radius, Speed: m.oneOf(0, 10, 60), Seed: m.Uint64()})
		for i := 0; i < len(s.Balls) && !isPlain && seed%2 == 0; i++ {
			m.vary(&s.Balls[i], s.Arena.Z > 0 || s.Table.Gravity > 0)
		}
		if _, refusal := sim.New(s); err == nil && refusal == nil { // a block may have been put in something
			return s
		}
	}
}

func canLoseEnergy(s sim.State) bool {
	isLossy := s.Restitution < 1 || s.Friction+s.RollingFriction+s.Table.Gravity > 0 || s.Walls != sim.Surface{}
	for _, b := range s.Balls {
		isLossy = isLossy || b.Surface != sim.Surface{}
	}
	for _, o := range s.Obstacles {
		isLossy = isLossy || o.Surface != sim.Surface{}
	}
	return isLossy
}

// enclosures tells, for each ball's number, which of the closed hollow shapes it is in.
func enclosures(s sim.State) map[int]uint {
	inside, number := map[int]uint{}, 0
	for _, b := range s.Balls {
		number = max(number+1, b.Number)
		inside[number] = 0
		for k, o := range s.Obstacles {
			p := undriven(o, xy(b.Position.X, b.Position.Y), s.Time)
			if o.Closed && distanceTo(polygon(o.Points...), p) < 0 || o.Shape == sim.Ring && o.From == o.To && p.Sub(o.Position).Len() < o.Radius {
				inside[number] |= 1 << k
			}
		}
	}
	return inside
}

// faultOf holds a world to the laws, given the state that it was made from.
func faultOf(w *sim.World, start sim.State) error {
	now, stats := w.State(), w.Stats()
	if want := len(start.Balls) + int(stats.Emitted-stats.Drained); len(now.Balls) != want {
		return fmt.Errorf("there are %d balls, not %d", len(now.Balls), want)
	}
	if worst, _ := overlaps(now); !(worst <= 0.13) {
		return fmt.Errorf("an overlap of %g radii", worst)
	}
	before := enclosures(start)
	for number, inside := range enclosures(now) {
		if was, isOld := before[number]; isOld && was != inside {
			return fmt.Errorf("ball %d has crossed a closed shape", number)
		}
	}
	supplied := stats.Supplied
	gain := energy(now) - energy(start) - supplied.Total()
	scale := energy(now) + energy(start) + math.Abs(supplied.Work) + math.Abs(supplied.Heat) + supplied.Sources
	if !(gain <= 1e-3*scale) || !canLoseEnergy(start) && stats.Jams == 0 && math.Abs(gain) > 1e-6*scale {
		return fmt.Errorf("the energy has gone from %g to %g, with %+v supplied", energy(start), energy(now), supplied)
	}
	for k, count := range w.ZoneCounts() {
		surely, perhaps := 0, 0
		for _, b := range now.Balls {
			depth := depthIn(now.Zones[k], xy(b.Position.X, b.Position.Y))
			if depth > 1e-6 {
				surely++
			}
			if depth > -1e-6 {
				perhaps++
			}
		}
		if !now.Zones[k].Drain && (count.Inside < surely || count.Inside > perhaps) {
			return fmt.Errorf("zone %d counts %d balls, and holds %d", k+1, count.Inside, surely)
		}
	}
	return nil
}

func depthIn(z sim.Zone, p sim.Vec) float64 {
	d := p.Sub(z.Position)
	if z.Radius > 0 {
		return z.Radius - d.Len()
	}
	return min(d.X, d.Y, z.Width-d.X, z.Height-d.Y)
}

func fileOf(s sim.State) ([]byte, error) {
	var file bytes.Buffer
	err := scene.Write(&file, scene.Scene{State: s}, nil)
	return file.Bytes(), err
}

// reloaded saves a world and opens it again, which must change nothing.
func reloaded(w *sim.World) (*sim.World, error) {
	saved := w.State()
	file, err := fileOf(saved)
	if err != nil {
		return nil, err
	}
	read, _, err := scene.Read(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	next, err := sim.New(read.State)
	switch {
	case err != nil:
		return nil, err
	case len(next.Separated()) > 0:
		return nil, fmt.Errorf("balls %v had to be moved", next.Separated())
	case math.Abs(energy(next.State())-energy(saved)) > 1e-9*energy(saved):
		return nil, fmt.Errorf("its energy of %g became %g", energy(saved), energy(next.State()))
	}
	return next, nil
}

// runMixed goes on from a saved file half way. It returns the last state that a world was made from.
func runMixed(start sim.State) (sim.State, error) {
	w, err := sim.New(start)
	if err != nil {
		return start, err
	}
	start = w.State()
	for check := 1; check <= mixChecks; check++ {
		if !w.AdvanceWithin(mixSeconds*float64(check)/mixChecks, *mixScale*mixWork) {
			return start, fmt.Errorf("it hangs at %v s: %+v", w.Time(), w.Stats())
		}
		if err := faultOf(w, start); err != nil {
			return start, fmt.Errorf("at %v s: %w", w.Time(), err)
		}
		next, err := reloaded(w)
		if err != nil {
			return start, fmt.Errorf("saved at %v s: %w", w.Time(), err)
		}
		if check == mixChecks/2 {
			w, start = next, next.State()
		}
	}
	return start, nil
}

func keep(t *testing.T, name string, state sim.State) {
	file, err := fileOf(state)
	if err == nil {
		err = os.WriteFile(filepath.Join(*mixKeep, name+".json"), file, 0o666)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestScenesThatMixEveryFeatureKeepTheLaws(t *testing.T) {
	for seed := *firstMix; seed < *firstMix+*mixCount; seed++ {
		name := fmt.Sprint(seed)
		t.Run(name, func(t *testing.T) {
			start, fault := runMixed(mixedScene(seed))
			if fault != nil {
				t.Error(fault)
			}
			if fault != nil && *mixKeep != "" {
				keep(t, name, start)
			}
		})
	}
}
