package live

import (
	"math"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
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
	for _, name := range []string{"two-balls", "cradle", "course", "hexagon", "fountain"} {
		spec := builtin(t, name)
		session(t, spec, Options{Paused: true}, func(t *testing.T, client *Client) {
			for i, want := range hitTimes(t, spec.Scene.State, 20) {
				client.NextCollision()
				if v := view(client); v.Report == nil || v.Report.Time != want || math.Abs(v.Time-want) > 1e-9 {
					t.Errorf("%s: press %d stops at %v for %+v, want %v", name, i+1, v.Time, v.Report, want)
					return
				}
			}
		})
	}
}

func TestNextCollisionSaysWhenTheSelectionHasMadeItPassABounce(t *testing.T) {
	spec := edit.SceneSpec{Scene: edit.EmptyScene()}
	spec.Scene.State.Balls = []sim.Ball{ // they reach the left wall after 1 s and 1.5 s
		{Position: sim.Vec{X: 2, Y: 2}, Velocity: sim.Vec{X: -1}, Radius: 1}, {Position: sim.Vec{X: 2.5, Y: 8}, Velocity: sim.Vec{X: -1}, Radius: 1},
	}
	for index, want := range []struct {
		time   float64
		notice string
	}{{1, ""}, {1.5, "passed other hits, on to that of the selected ball"}} {
		session(t, spec, Options{}, func(t *testing.T, client *Client) {
			client.Select(sim.ID{Kind: sim.KindBall, Number: index + 1})
			client.NextCollision()
			if v := view(client); v.Time != want.time || v.Notice != want.notice {
				t.Errorf("with ball %d selected it stops at %v, with %q", index+1, v.Time, v.Notice)
			}
		})
	}
}

func TestAStepIsAWholeFrameOnABusyMachine(t *testing.T) {
	session(t, random(300, 0), Options{Paused: true}, func(t *testing.T, client *Client) {
		client.Edit(edit.Set(edit.Tempo, 60)) // a frame is a second, and several slices of work
		client.Edit(edit.Set(edit.Speed, 10))
		client.do(undroppable, func(s *Session) error {
			s.step(time.Now().Add(-time.Minute)) // as if it had waited so long for a core
			return nil
		})
		if v := view(client); math.Abs(v.Time-1) > 1e-12 {
			t.Errorf("it stops at %v", v.Time)
		}
	})
}
