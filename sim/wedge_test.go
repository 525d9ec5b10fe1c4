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
	start.Pressed = true
	w := newWorld(t, start)
	if !w.AdvanceWithin(2, 100_000) || w.Stats().Supplied.Heat > 10*10_000 {
		t.Errorf("at %v s: %+v", w.Time(), w.Stats())
	}
}

// The second ball leans on the first, and slides round an end of the bowl onto its face.
func TestABallThatComesRoundAnArcsEndMeetsItsFace(t *testing.T) {
	for _, side := range []float64{-1, 1} {
		for _, restitution := range []float64{0, 0.5} {
			start := with(elastic(200, 200, ball(100, 110, 0, 0, 10, 0), ball(100+5*side, 91, 0, 0, 9, 0)), 200, restitution, ring(100, 100, 20, 0, 0, 180))
			end, _ := after(t, start, 3)
			if worst, _ := overlaps(end); worst > 0.01 {
				t.Errorf("on side %v at e = %v, an overlap of %v radii", side, restitution, worst)
			}
		}
	}
}

func TestABallThatJustFitsATurningCupDoesNotStopTheClock(t *testing.T) {
	w := newWorld(t, with(elastic(400, 300, ball(200, 150, 30, 50, 10, 0)), 0, 0, turning(ring(200, 150, 10, 0, 0, 180), 10)))
	hasArrived := w.AdvanceWithin(1, 2_000_000)
	if worst, _ := overlaps(w.State()); !hasArrived || worst > 0.01 {
		t.Errorf("at %v s the overlap is %v radii", w.Time(), worst)
	}
}

// A smooth roller's turning changes nothing, so the ball lies where it would by a peg.
func TestABallLiesStillBetweenASmoothRollerAndAWall(t *testing.T) {
	w := newWorld(t, with(elastic(300, 300, ball(294, 150, 0, 0, 5, 0)), 200, 0, turning(peg(262.5, 200, 30), -200)))
	if !w.AdvanceWithin(10, 500_000) {
		t.Fatalf("it has got only to %v s", w.Time())
	}
	wantVec(t, "its place", w.State().Balls[0].Position, xy(295, 200-math.Sqrt(35*35-32.5*32.5)), 1e-3)
}

// A smooth drum's turn is no force on anything, so its balls can only lose energy.
func TestASmoothDrumGivesItsBallsNothing(t *testing.T) {
	balls := elastic(100, 100, ball(30, 50, 0, 0, 6, 0), ball(32, 63, 0, 0, 5, 0), ball(43, 52, 0, 0, 4, 0))
	w := newWorld(t, with(balls, 100, 0, turning(ring(50, 50, 35, 0, 0, 0), 30)))
	for before := energy(w.State()); w.Time() < 20; {
		w.AdvanceTo(w.Time() + 2)
		now := energy(w.State())
		if now > before*(1+1e-6) {
			t.Fatalf("by %v s the energy has risen from %v to %v", w.Time(), before, now)
		}
		before = now
	}
}
