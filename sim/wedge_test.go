package sim_test

import (
	"fmt"
	"math"
	"testing"

	"example.com/carom/sim"
)

// A ball lies on both ends of an arc, where Pythagoras puts it.
func TestABallComesToRestOnBothEndsOfAnArc(t *testing.T) {
	for name, c := range map[string]struct {
		arc    sim.Obstacle
		end    float64 // degrees, of the right end
		radius float64
	}{
		"in a ring's gap":            {ring(50, 70, 10, 0, 290, 250), -70, 5},
		"in a gap that barely bars":  {ring(50, 70, 10, 0, 290, 250), -70, 3.43},
		"on a cup that is too small": {ring(50, 70, 4, 1, 10, 170), 10, 6},
	} {
		for _, friction := range []float64{0, 0.5} {
			t.Run(fmt.Sprint(name, friction), func(t *testing.T) {
				end, reach := turned(xy(50+c.arc.Radius, 70), xy(50, 70), c.end), c.radius+c.arc.Thickness/2
				rest := xy(50, end.Y-math.Sqrt(reach*reach-(end.X-50)*(end.X-50)))
				w := newWorld(t, rough(with(elastic(100, 100, ball(50.2, rest.Y-4, 0, 0, c.radius, 1)), 100, 0.3, c.arc), 0.3, friction))
				if !w.AdvanceWithin(5, 200_000) || !w.IsStill() {
					t.Fatalf("it is not still at %v s: %+v", w.Time(), w.Stats())
				}
				wantVec(t, "its place", w.State().Balls[0].Position, rest, 1e-3)
			})
		}
	}
}

// A ball on the floor meets a roller whose underside runs into the nip. Their surfaces
// make an angle α, and friction locks the wedge if α < 2·atan μ.
func TestARollerStallsOnlyIfItsNipLocks(t *testing.T) {
	const alpha = 40 * math.Pi / 180 // so μ = 0.364 is the limit
	for _, restitution := range []float64{0, 0.5, 1} {
		for friction, locks := range map[float64]bool{0.25: false, 0.5: true, 0.9: true} {
			roller := turning(peg(100, 98-22*math.Cos(alpha), 20), -120)
			start := rough(with(elastic(200, 100, ball(100-22*math.Sin(alpha)-1, 98, 5, 0, 2, 1)), 100, 1, roller), restitution, friction)
			w := newWorld(t, start)
			if !w.AdvanceWithin(3, 500_000) {
				t.Fatalf("e = %v, μ = %v: the clock stalls at %v s", restitution, friction, w.Time())
			}
			if hasStalled := len(w.Stalls()) > 0; hasStalled && !locks || !hasStalled && locks && restitution == 0 {
				t.Errorf("e = %v, μ = %v: the stalls are %v", restitution, friction, w.Stalls())
			}
			if speed := w.State().Balls[0].Velocity.Len(); speed > 3*20*120*math.Pi/180 {
				t.Errorf("e = %v, μ = %v: the ball has been shot out at %v", restitution, friction, speed)
			}
		}
	}
}

func TestABallPinchedInAHotSlotTakesNoHeat(t *testing.T) {
	roof := box(20, 80, 60, 14.006)
	roof.Temperature = sim.Stated(10_000)
	start := rough(with(elastic(100, 100, ball(50, 97, 0, 0, 3, 9), ball(44.01, 97, 0, 0, 3, 9)), 400, 1, roof), 0.3, 0.2)
	start.ContactStiffness = 1
	w := newWorld(t, start)
	if !w.AdvanceWithin(2, 100_000) || w.Stats().Supplied.Heat > 10*10_000 {
		t.Errorf("at %v s: %+v", w.Time(), w.Stats())
	}
}
