package sim_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/carom/sim"
)

// A smooth joint is no hit, whatever flat surface runs on beneath the curve.
func TestABallComesBackFromAQuarterPipeAsFastAsItWent(t *testing.T) {
	m := mixer{rand.New(rand.NewPCG(1, 3))}
	for range 20 {
		const floor, gravity = 350, 500
		bend, radius, thickness := m.between(40, 150), m.between(2, 13), m.oneOf(0, 4)
		speed := math.Sqrt(2 * gravity * (bend - radius) * m.between(0.01, 0.9))
		s := with(elastic(3000, floor, ball(2499, floor-radius, speed, 0, radius, 1)), gravity, m.oneOf(0, 0.5, 0.9))
		s.Obstacles = []sim.Obstacle{ring(2500, floor-bend, bend+thickness/2, thickness, 0, 90)}
		if m.oneIn(2) {
			s.Arena.Y, s.Obstacles = floor+50, append(s.Obstacles, box(0, floor, 3000, 20))
		}
		end, stats := after(t, s, 1/speed+4*math.Sqrt(bend/gravity))
		wantVec(t, "velocity", end.Balls[0].Velocity, xy(-speed, 0), 1e-5*speed)
		if hits := stats.WallCollisions + stats.ObstacleCollisions; hits != 0 {
			t.Errorf("%d hits in %+v", hits, s)
		}
	}
}

func TestALoopThatTouchesTheWallsHitsNothing(t *testing.T) {
	start := with(elastic(200, 200, ball(100, 190, 1500, 0, 10, 1)), 500, 0.5, ring(100, 100, 100, 0, 0, 0))
	end, stats := after(t, start, 2)
	wantNear(t, "energy", energy(end), energy(start), 1e-6*energy(start))
	if hits := stats.WallCollisions + stats.ObstacleCollisions; hits != 0 {
		t.Errorf("%d hits", hits)
	}
}

// With no bounce, it keeps the part of its velocity that lies along the ramp.
func TestASlowBallClimbsAShallowRamp(t *testing.T) {
	const speed, gravity, radius, angle = 4.0, 500.0, 20.0, math.Pi / 180
	sin, cos := math.Sincos(angle)
	foot := 100 - radius*math.Tan(angle/2) // where its centre is at the hit
	start := with(elastic(400, 100, ball(foot-1, 100-radius, speed, 0, radius, 1)), gravity, 0, line(xy(100, 100), xy(100+200*cos, 100-200*sin)))
	end, _ := after(t, start, 1/speed+speed*cos/(gravity*sin))
	wantNear(t, "height", 100-radius-end.Balls[0].Position.Y, speed*cos*speed*cos/(2*gravity), 1e-6)
}

// valley is two ramps at an angle, joined by an arc that is tangent to both, with a ball at rest some way up one.
func valley(bend, radius, angle, run float64) sim.State {
	sin, cos := math.Sincos(angle)
	centre, degrees := xy(20*bend, 10*bend), angle*180/math.Pi
	s := elastic(40*bend, 20*bend)
	s.Obstacles = []sim.Obstacle{ring(centre.X, centre.Y, bend, 0, 90-degrees, 90+degrees)}
	for _, side := range []float64{-1, 1} {
		down, uphill := xy(side*sin, cos), xy(side*cos, -sin)
		joint, at := centre.Add(down.Scale(bend)), centre.Add(down.Scale(bend-radius)).Add(uphill.Scale(run))
		s.Obstacles, s.Balls = append(s.Obstacles, line(joint, joint.Add(uphill.Scale(8*bend)))), []sim.Ball{ball(at.X, at.Y, 0, 0, radius, 1)}
	}
	return s
}

func TestABallCrossesAValleyWithoutAHit(t *testing.T) {
	m := mixer{rand.New(rand.NewPCG(2, 3))}
	for range 30 {
		bend, angle := m.oneOf(1, 10, 100), m.oneOf(math.Pi/6, math.Atan(0.75), m.between(0.1, 1.3))
		s := valley(bend, bend*m.oneOf(0.05, 0.1, 0.3), angle, bend*m.between(0.1, 5))
		s.Gravity = 10 * bend
		s = rough(s, m.oneOf(0, 0.5, 1), m.oneOf(0, 2))
		end, stats := after(t, s, 4)
		wantNear(t, "energy", energy(end), energy(s), 5e-5*s.Gravity*bend)
		if stats.ObstacleCollisions+stats.WallCollisions > 0 {
			t.Errorf("%+v in %+v", stats, s)
		}
	}
}

// Nothing is hit, so the restitution cannot matter.
func TestRollingFrictionInAValleyIgnoresRestitution(t *testing.T) {
	var lost [2]float64
	for k, restitution := range []float64{0.5, 1} {
		s := rough(valley(1, 0.05, math.Atan(0.75), 3), restitution, 1)
		s.Gravity, s.RollingFriction = 9.81, 0.01
		end, _ := after(t, s, 10)
		lost[k] = energy(s) - energy(end)
	}
	wantNear(t, "the elastic ball's loss", lost[1], lost[0], 1e-4*lost[0])
}

func TestRollingFrictionSlowsABallThatBarelyBounces(t *testing.T) {
	const gravity, rolling, speed, seconds = 10, 0.02, 3, 5
	s := rough(elastic(100, 10, ball(5, 9-1e-4, speed, 0, 1, 1)), 1, 1)
	s.Gravity, s.RollingFriction, s.Balls[0].Spin.Z = gravity, rolling, speed
	end, _ := after(t, s, seconds)
	wantNear(t, "speed", end.Balls[0].Velocity.X, speed-rolling*gravity*seconds, 2e-3)
}
