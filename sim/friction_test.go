package sim_test

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

const g = 9.81

func rough(state sim.State, restitution, friction float64) sim.State {
	state.Restitution, state.Friction = restitution, friction
	return state
}

func spinning(b sim.Ball, wx, wy, wz float64) sim.Ball {
	b.Spin = sim.Vec{X: wx, Y: wy, Z: wz}
	return b
}

func bouncing(b sim.Ball, restitution float64) sim.Ball {
	b.Surface.Restitution = sim.Stated(restitution)
	return b
}

func TestWhoseRestitutionCounts(t *testing.T) {
	unstated := sim.Coefficient{}
	for _, c := range []struct {
		ball, wall sim.Coefficient
		want       float64
	}{{unstated, unstated, 0.2}, {sim.Stated(0.9), unstated, 0.9}, {unstated, sim.Stated(1), 1}, {sim.Stated(0.9), sim.Stated(0.7), 0.7}, {sim.Stated(0), sim.Stated(0.7), 0}} {
		for _, obstacles := range [][]sim.Obstacle{nil, {box(0, 0, 0.5, 20)}} {
			state := with(elastic(100, 20, ball(2, 5, -2, 0, 0.05, 1)), 0, 0.2, obstacles...)
			state.Balls[0].Surface.Restitution = c.ball
			if obstacles == nil {
				state.Walls.Restitution = c.wall
			} else {
				obstacles[0].Surface.Restitution = c.wall
			}
			end, _ := after(t, state, 2)
			wantNear(t, "the rebound", end.Balls[0].Velocity.X, 2*c.want, 1e-14)
		}
	}
}

func TestABounceGripsOrSkids(t *testing.T) {
	for _, c := range []struct{ friction, vx, wz, wantVx, wantWz float64 }{
		{1, 2, 0, 2 * 5.0 / 7, 2 * 5.0 / 7 / 0.05},
		{0.05, 2, 0, 2 - 0.05*3.4, 0.05 * 3.4 / 0.4 / 0.05},
		{1, 0.5, -80, (5*0.5 - 2*4) / 7, (5*0.5 - 2*4) / 7 / 0.05},
	} {
		end, _ := after(t, rough(elastic(100, 20, spinning(ball(10, 19, c.vx, 2, 0.05, 1), 0, 0, c.wz)), 0.7, c.friction), 1)
		wantVec(t, "the velocity", end.Balls[0].Velocity, xy(c.wantVx, -1.4), 1e-13)
		wantVec(t, "the spin", end.Balls[0].Spin, sim.Vec{Z: c.wantWz}, 1e-11)
	}
}

func TestHitsAtOneInstantStaySymmetric(t *testing.T) {
	rise := math.Sqrt(3)
	for _, restitution := range []float64{1, 0.9, 0.3} {
		state := rough(elastic(100, 100, bouncing(ball(40, 50, 3, 0, 1, 1), restitution), ball(50, 50, 0, 0, 1, 2),
			ball(50+rise, 49, 0, 0, 1, 1), ball(50+rise, 51, 0, 0, 1, 1), bouncing(ball(52+rise, 49, 0, 0, 1, 1), 0.5), bouncing(ball(52+rise, 51, 0, 0, 1, 1), 0.5)), 0.95, 0.2)
		end, _ := after(t, state, 5)
		for _, i := range []int{2, 4} {
			upper, lower := end.Balls[i], end.Balls[i+1]
			wantVec(t, "a mirrored velocity", upper.Velocity, xy(lower.Velocity.X, -lower.Velocity.Y), 1e-12)
			wantVec(t, "a mirrored spin", upper.Spin, lower.Spin.Scale(-1), 1e-12)
		}
		wantVec(t, "the momentum", end.Totals().Momentum, xy(3, 0), 1e-12)
		if energy(end) >= energy(state) || end.Balls[2].Spin.Z == 0 {
			t.Errorf("the energy goes from %v to %v, and the spin is %v", energy(state), energy(end), end.Balls[2].Spin)
		}
	}
}

func onFloor(b sim.Ball, friction float64) sim.State {
	b.Position.Y = 20 - b.Radius
	return rough(with(elastic(100, 20, b), g, 0), 0.5, friction)
}

func TestASkidTurnsIntoARoll(t *testing.T) {
	for _, k := range []float64{0.4, 0.5, 1} {
		for _, heading := range []sim.Vec{{X: 1}, {X: 0.6, Z: 0.8}} {
			state := onFloor(sim.Ball{Position: xy(1, 0), Velocity: heading.Scale(2), Radius: 0.05, Inertia: k}, 0.3)
			if heading.Z != 0 {
				state.Arena.Z, state.Balls[0].Position.Z = 100, 1
			}
			end, stats := after(t, state, 3)
			final := 2 / (1 + k)
			skid := (2 - final) / (0.3 * g)
			wantVec(t, "the velocity", end.Balls[0].Velocity, heading.Scale(final), 1e-13)
			wantVec(t, "the spin", end.Balls[0].Spin, sim.Vec{X: -heading.Z, Z: heading.X}.Scale(final/0.05), 1e-11)
			wantVec(t, "the way", end.Balls[0].Position.Sub(state.Balls[0].Position), heading.Scale((2+final)/2*skid+final*(3-skid)), 1e-12)
			wantNear(t, "the bodies stepped", float64(stats.Stepped), 0, 0)
		}
	}
}

func TestRollingAndSlidingComeToAStop(t *testing.T) {
	state := onFloor(spinning(ball(1, 0, 2, 0, 0.05, 1), 0, 0, 40), 0.3)
	state.RollingFriction, state.Obstacles = 0.05, []sim.Obstacle{block(50, 19.5, 1, 0.5, 2, -2, 0)}
	w := newWorld(t, state)
	w.AdvanceTo(9)
	wantNear(t, "the ball", w.State().Balls[0].Position.X, 1+4/(2*0.05*g), 1e-12)
	wantNear(t, "the block", w.State().Obstacles[0].Position.X, 50-4/(2*0.3*g), 1e-12)
	if !w.IsStill() {
		t.Errorf("something moves: %+v", w.State())
	}
}

// onRamp puts a ball at rest on a slope that falls to the right.
func onRamp(degrees, friction, inertia float64) (state sim.State, down sim.Vec) {
	down = sim.Heading(degrees)
	top, foot := xy(0, 1), xy(0, 1).Add(down.Scale(18))
	b := sim.Ball{Position: top.Add(down).Add(xy(down.Y, -down.X).Scale(0.05)), Radius: 0.05, Inertia: inertia}
	return rough(with(elastic(100, 20, b), g, 0, polygon(top, foot, xy(0, foot.Y))), 0.5, friction), down
}

func TestRamps(t *testing.T) {
	for name, c := range map[string]struct{ degrees, inertia, rolling, share, drag float64 }{
		"a sphere rolls":            {20, 0.4, 0, 1 / 1.4, 0},
		"a hoop is slower":          {20, 1, 0, 0.5, 0},
		"a steep one is too smooth": {70, 0.4, 0, 1, 0.3},
		"rolling friction slows":    {20, 0.4, 0.1, 1 / 1.4, 0.1},
		"or holds":                  {5, 0.4, 0.1, 0, 0},
	} {
		state, down := onRamp(c.degrees, 0.3, c.inertia)
		state.RollingFriction = c.rolling
		end, _ := after(t, state, 1.5)
		wantVec(t, name, end.Balls[0].Velocity, down.Scale(1.5*g*(c.share*down.Y-c.drag*down.X)), 1e-12)
	}
}

// The reference is a plain integration of the same law, in small steps.
func TestASkidAcrossASlopeCurves(t *testing.T) {
	state, down := onRamp(40, 0.2, 0.4)
	state.Arena.Z, state.Balls[0].Position.Z, state.Balls[0].Velocity.Z = 50, 1, 3
	end, _ := after(t, state, 1.2)
	velocity, slip := xy(0, 3), xy(0, 3) // down the slope, and across it
	for range 120_000 {
		friction := slip.Scale(-0.2 * g * down.X / slip.Len())
		velocity, slip = velocity.Add(xy(g*down.Y, 0).Add(friction).Scale(1e-5)), slip.Add(xy(g*down.Y, 0).Add(friction.Scale(3.5)).Scale(1e-5))
	}
	wantVec(t, "the velocity", end.Balls[0].Velocity, down.Scale(velocity.X).Add(sim.Vec{Z: velocity.Y}), 2e-4)
}

// It leaves where the normal force ends: cos θ = 2 / (3 + k), or 10/17 for a sphere that does not slip.
func TestABallRollsOffAPeg(t *testing.T) {
	start := sim.Heading(-89)
	state := rough(with(elastic(40, 40, sim.Ball{Position: xy(20, 20).Add(start.Scale(5)), Radius: 1, Mass: 1}), g, 0, peg(20, 20, 4)), 0.5, 100)
	w := newWorld(t, state)
	for w.State().Balls[0].Position.Y < 22 {
		promptly(t, w, w.Time()+0.01)
	}
	cosine := 2 * -start.Y / 3.4
	wantNear(t, "the spin", w.State().Balls[0].Spin.Z, math.Sqrt(g*5*cosine), 0.02)
}

func TestFrictionFollowsThePieceUnderfoot(t *testing.T) {
	ice, carpet := box(0, 10, 5, 1), box(5, 10, 50, 1)
	carpet.Surface.Friction = sim.Stated(0.3)
	end, _ := after(t, with(elastic(100, 20, ball(1, 9.5, 2, 0, 0.5, 1)), g, 0.5, ice, carpet), 5)
	skid := 2 * 2.0 / 7 / (0.3 * g)
	wantVec(t, "the place", end.Balls[0].Position, xy(5+12.0/7*skid+10.0/7*(3-skid), 9.5), 1e-8)
}

// On two rails whose contacts are 37° from upright, it rolls on 0.8 of its radius.
func TestABallRollsAlongRailsForEver(t *testing.T) {
	state := rough(with(elastic(1, 1, spinning(ball(0.5, 0.46, 0, 0, 0.03, 1), -1/0.024, 0, 0)), g, 0, peg(0.47, 0.5, 0.02), peg(0.53, 0.5, 0.02)), 0.5, 0.5)
	state.Arena.Z, state.Balls[0].Position.Z, state.Balls[0].Velocity.Z = 20, 1, 1
	end, _ := after(t, state, 7)
	wantNear(t, "the speed", end.Balls[0].Velocity.Z, 1, 2e-3)
}

func TestAnInertiaOfZeroIsASolidSpheres(t *testing.T) {
	state := rough(elastic(10, 10, ball(5, 5, 3, 1, 1, 1)), 1, 0.5)
	unstated, _ := after(t, state, 2)
	state.Balls[0].Inertia = sim.SolidSphere
	stated, _ := after(t, state, 2)
	if got, want := stated.Balls[0].Spin, unstated.Balls[0].Spin; got != want || want.Z == 0 {
		t.Errorf("the spin is %v, want %v and not 0", got, want)
	}
}
