package sim_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

var (
	firstMix = flag.Uint64("mix.from", 1, "the seed of the first scene of -mix.count")
	mixCount = flag.Uint64("mix.count", 0, "how many scenes of each kind to try, in place of the usual few")
	mixScale = flag.Int("mix.scale", 1, "multiplies their numbers of balls")
	mixKeep  = flag.String("mix.keep", "", "a folder for the scenes that fail")
)

// Each scene runs for mixSeconds, and is checked mixChecks times. It has hung if
// one stretch takes mixWork, in collisions, which is some seconds on any machine.
const mixSeconds, mixChecks, mixWork = 4.0, 8, 4_000_000

func canLoseEnergy(s sim.State) bool {
	isLossy := s.Restitution < 1 || s.Friction+s.RollingFriction+s.Table.Gravity > 0 || s.Walls != sim.Surface{}
	for _, b := range s.Balls {
		isLossy = isLossy || b.Surface != sim.Surface{}
	}
	for _, o := range s.Obstacles {
		isLossy = isLossy || o.Surface != sim.Surface{}
	}
	return isLossy || len(s.Links) > 0 || slices.ContainsFunc(s.Balls, func(b sim.Ball) bool { return b.Sticky })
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
func faultOf(w *sim.World, start sim.State, wasPiled bool) error {
	now, stats := w.State(), w.Stats()
	if want := len(start.Balls) + int(stats.Emitted-stats.Drained); len(now.Balls) != want {
		return fmt.Errorf("there are %d balls, not %d", len(now.Balls), want)
	}
	limit := overlapLimit(wasPiled)
	if len(now.Balls) > 8 { // an island of more has a wider tolerance
		limit = max(limit, 1e-5)
	}
	if worst, _ := overlaps(now); !(worst <= limit) {
		return fmt.Errorf("an overlap of %g radii", worst)
	}
	if i := slices.IndexFunc(now.Balls, func(b sim.Ball) bool { return now.Wrap(b.Position) != b.Position }); i >= 0 {
		return fmt.Errorf("ball %d is past a seam, at %v", i+1, now.Balls[i].Position)
	}
	for k, l := range now.Links {
		excess := now.Span(&l) - l.Length
		if allowed := 4 * limit * now.Balls[now.BallIndex(l.A)].Radius; l.Type != sim.Spring && excess > allowed || l.Type == sim.Rod && excess < -allowed {
			return fmt.Errorf("link %d is out by %g", k+1, excess)
		}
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
	if !(gain <= gainLimit(wasPiled)*scale) || !canLoseEnergy(start) && stats.Jams == 0 && math.Abs(gain) > 1e-6*scale {
		return fmt.Errorf("the energy has gone from %g to %g, with %+v supplied", energy(start), energy(now), supplied)
	}
	for k, count := range w.ZoneCounts() {
		surely, perhaps := 0, 0
		for _, b := range now.Balls {
			depth := math.Inf(-1)
			for _, p := range images(&now, b.Position) {
				depth = max(depth, depthIn(now.Zones[k], p))
			}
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
	err := scene.Write(&file, scene.Scene{State: s})
	return file.Bytes(), err
}

// reloaded saves a world and opens it again, which must change nothing.
func reloaded(w *sim.World) (*sim.World, error) {
	saved := w.State()
	file, err := fileOf(saved)
	if err != nil {
		return nil, err
	}
	read, err := scene.ReadFile(bytes.NewReader(file), scene.Options{})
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
func runMixed(t *testing.T, start sim.State) (sim.State, error) {
	w, err := sim.New(start)
	if err != nil {
		return start, err
	}
	start, wasPiled := w.State(), false
	for check := 1; check <= mixChecks; check++ {
		if !advanceWatching(w, mixSeconds*float64(check)/mixChecks, *mixScale*mixWork, &wasPiled) {
			return start, fmt.Errorf("it hangs at %v s: %+v", w.Time(), w.Stats())
		}
		if err := faultOf(w, start, wasPiled); err != nil {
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
	if wasPiled {
		t.Log("it became a pile")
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

// stress tries the seeds that the flags ask for, or else the first few and those that have found a fault.
func stress(t *testing.T, sceneOf func(seed uint64) sim.State, few uint64, telling ...uint64) {
	t.Parallel()
	if *mixCount > 0 {
		few, telling = *mixCount, nil
	} else if testing.Short() {
		few, telling = 2, nil
	}
	for k := range few {
		telling = append(telling, *firstMix+k)
	}
	for _, seed := range telling {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			start, fault := runMixed(t, sceneOf(seed))
			if fault != nil {
				t.Error(fault)
			}
			if fault != nil && *mixKeep != "" {
				keep(t, strings.ReplaceAll(t.Name(), "/", "-"), start)
			}
		})
	}
}

func TestStressMixed(t *testing.T) { stress(t, mixedScene, 12, 82, 177, 275, 329, 366, 1343, 10377) }

func TestStressPressed(t *testing.T) { stress(t, pressScene, 0, 8, 11, 123, 192, 406) }

func TestStressCramped(t *testing.T) {
	stress(t, crampedScene, 40, 383, 542, 1224, 1700, 1819, 2703, 3117, 6038, 3348, 3765, 5127, 7088, 22866, 31035, 41961, 45408, 61077, 77711)
}

func TestStressStacked(t *testing.T) { stress(t, stackedScene, 40, 938, 1465, 2302, 3693) }

func TestStressLinked(t *testing.T) { stress(t, linkedScene, 12) }

func TestStressWrapped(t *testing.T) { stress(t, wrappedScene, 16, 1600) }
