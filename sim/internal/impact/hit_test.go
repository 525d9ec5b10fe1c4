package impact

import (
	"math"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

var right, up = geom.Vec{X: 1}, geom.Vec{Y: -1}

// sphere returns a solid one of radius 1.
func sphere(mass float64, velocity geom.Vec) Body {
	return Body{Velocity: velocity, InverseMass: 1 / mass, Radius: 1, InverseInertia: 2.5 / mass}
}

func energyOf(b *Body) float64 {
	return (b.Velocity.Dot(b.Velocity)/b.InverseMass + b.Spin.Dot(b.Spin)*b.Radius*b.Radius/b.InverseInertia) / 2
}

func TestTwoBodiesFollowNewtonsLaw(t *testing.T) {
	a, b := sphere(1, geom.Vec{X: -4, Y: 1}), sphere(3, geom.Vec{})
	Push(&a, &b, right, Impulse(0.5, 4, 1+1.0/3))
	testkit.NearVec(t, "a", a.Velocity, geom.Vec{X: 0.5, Y: 1}, 1e-15)
	testkit.NearVec(t, "b", b.Velocity, geom.Vec{X: -1.5}, 1e-15)
}

func TestFrictionStopsASlipOrTakesItsLimit(t *testing.T) {
	for space, along := range map[Space]geom.Vec{Planar: right, Deep: {X: 0.6, Z: 0.8}} {
		for limit, lost := range map[float64]float64{100: 2, 1: 0.5, 0: 0} {
			ball := sphere(2, along.Scale(7))
			ball.Radius = 5
			space.Rub(&ball, &Body{}, up, limit)
			testkit.NearVec(t, "velocity", ball.Velocity, along.Scale(7-lost), 1e-14)
			testkit.NearVec(t, "spin", ball.Spin, geom.Cross(up, along).Scale(2.5*lost/5), 1e-14)
		}
	}
}

// The flux of a gas has a mean energy of kT along the normal, and half that in each direction across it.
func TestABathGivesTheFluxOfAGas(t *testing.T) {
	const draws, temperature, mass = 20_000, 3.0, 2.0
	var mean geom.Vec
	for k := range draws {
		ball := sphere(mass, geom.Vec{Y: 1})
		_, heat := Deep.Thermalise(&ball, &Body{}, &Bath{Temperature: temperature, Time: float64(k), Normal: up})
		testkit.Near(t, "heat", heat, energyOf(&ball)-1, 1e-12)
		v := ball.Velocity
		mean = mean.Add(geom.Vec{X: v.X * v.X, Y: v.Y * math.Abs(v.Y), Z: v.Z * v.Z}.Scale(mass / 2 / temperature / draws))
	}
	testkit.NearVec(t, "mean energies, in kT", mean, geom.Vec{X: 0.5, Y: -1, Z: 0.5}, 0.03)
}
