package live

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

// hitTimes returns the first instants at which a run of the library has a collision.
func hitTimes(t *testing.T, state sim.State, count int) (times []float64) {
	t.Helper()
	w, err := sim.New(state)
	if err != nil {
		t.Fatal(err)
	}
	w.Watch(func(c sim.Collision) bool {
		if len(times) == 0 || c.Time > times[len(times)-1] {
			times = append(times, c.Time)
		}
		return len(times) < count
	})
	w.AdvanceTo(100)
	return times
}

func TestNextCollisionStopsAtEveryHit(t *testing.T) {
	for _, name := range []string{"two-balls", "cradle", "course", "stadium", "pool", "hexagon", "paddle", "piston", "fountain", "galton"} {
		spec := builtin(t, name)
		session(t, spec, Options{Paused: true}, func(t *testing.T, seat *Seat) {
			for i, want := range hitTimes(t, spec.Scene.State, 40) {
				seat.NextCollision()
				if v := view(seat); v.Report == nil || v.Report.Time != want || math.Abs(v.Time-want) > 1e-9 {
					t.Errorf("%s: press %d stops at %v for %+v, want %v", name, i+1, v.Time, v.Report, want)
					return
				}
			}
		})
	}
}
