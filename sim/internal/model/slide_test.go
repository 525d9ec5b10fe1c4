package model

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

func TestPhasesOnASlopeAreTheTextbooks(t *testing.T) {
	x := func(value float64) geom.Vec { return geom.Vec{X: value} }
	ball := func(speed, spin float64) Slider {
		return Slider{Velocity: x(speed), Spin: geom.Vec{Z: spin}, Radius: 2, Inertia: 0.4, Size: 2}
	}
	block := func(speed float64) Slider { return Slider{Velocity: x(speed), Inertia: 0.4, Size: 1} }
	for _, c := range []struct {
		name                           string
		body                           Slider
		pull, friction, rolling        float64 // under a pressing of 10
		acceleration, angular, seconds float64
	}{
		{"ice", ball(3, 1), 7, 0, 0, 7, 0, geom.Never},
		{"a skid", ball(7, 0), 0, 0.2, 0, -2, 2.5, 1},
		{"top spin", ball(0, 3.5), 0, 0.2, 0, 2, -2.5, 1},
		{"rolling to rest", ball(4, 2), 0, 0.2, 0.01, -0.1, -0.05, 40},
		{"rolling down", ball(0, 0), 7, 0.21, 0, 5, 2.5, geom.Never},
		{"too steep to roll", ball(0, 0), 7, 0.19, 0, 5.1, 2.375, geom.Never},
		{"held by rolling friction", ball(0, 0), 0.7, 0.5, 0.06, 0, 0, geom.Never},
		{"a block that holds", block(0), 4, 0.5, 0, 0, 0, geom.Never},
		{"one that gives way", block(0), 6, 0.5, 0, 1, 0, geom.Never},
		{"one that is thrown up", block(-18), 4, 0.5, 0, 9, 0, 2},
		{"and down", block(3), 4, 0.5, 0, -1, 0, 3},
	} {
		plane := Plane{Normal: geom.Vec{Y: -1}, Pull: x(c.pull), Pressing: 10, Friction: c.friction, RollingFriction: c.rolling, IsPlanar: true}
		p := plane.PhaseOf(&c.body, 0)
		testkit.NearVec(t, c.name+": acceleration", p.Acceleration, x(c.acceleration), 1e-12)
		testkit.NearVec(t, c.name+": angular", p.AngularAcceleration, geom.Vec{Z: c.angular}, 1e-12)
		testkit.Near(t, c.name+": length", p.Length, c.seconds, 1e-12)
	}
}

func TestASlideAcrossASlopeHasNoClosedForm(t *testing.T) {
	plane := Plane{Normal: geom.Vec{Y: -1}, Pull: geom.Vec{X: 1}, Pressing: 10, Friction: 0.5}
	testkit.Equal(t, "length", plane.PhaseOf(&Slider{Velocity: geom.Vec{Z: 1}, Inertia: 0.4, Size: 1}, 0).Length, 0)
}

// Friction acts at the point of contact, and so keeps the angular momentum about it.
func TestASkidOnClothEndsAsThatSays(t *testing.T) {
	c, table := testkit.Seeded(), Table{Gravity: 10, Friction: 0.2}
	for range 100 {
		b := Slider{Velocity: c.Vec(2), Spin: c.Vec(3), Radius: 2, Inertia: c.Between(0.2, 1), Size: 2}
		rolled := geom.Vec{X: -b.Spin.Y, Y: b.Spin.X}.Scale(b.Radius)
		velocity, spin := table.After(b, 100)
		testkit.NearVec(t, "velocity", velocity, b.Velocity.Add(rolled.Scale(b.Inertia)).Scale(1/(1+b.Inertia)), 1e-12)
		testkit.NearVec(t, "spin", spin, geom.Vec{X: velocity.Y / 2, Y: -velocity.X / 2, Z: b.Spin.Z}, 1e-12)
	}
}
