package impact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Bath is a surface with a temperature, as a ball meets it.
type Bath struct {
	Temperature float64 // kT
	Time        float64
	At, Normal  geom.Vec // the ball's centre, and the direction toward it
}

// ThermalSpeed is √(kT/m), for the reduced mass of a ball and a surface.
func ThermalSpeed(ball, surface *Body, temperature float64) float64 {
	return math.Sqrt(temperature * (ball.InverseMass + surface.InverseMass))
}

// Thermalise is the hit of a ball on a bath, which is scenery or a block. It returns
// the impulse along the normal, and the energy that it has given as seen from the surface.
//
// A wall is met by fast balls more often, so the speed away from it has Rayleigh's
// distribution. Along it the velocity has Gauss's, by the method of Box and Muller.
func (s Space) Thermalise(ball, surface *Body, bath *Bath) (impulse, heat float64) {
	parting, normal := ball.Velocity.Sub(surface.Velocity), bath.Normal
	random := model.RandomFrom(bath.Time, bath.At.X, bath.At.Y, bath.At.Z, parting.Len())
	rayleigh := func() float64 { return math.Sqrt(-2 * math.Log(model.Uniform(&random))) }
	away, gauss := rayleigh(), geom.Heading(360*model.Uniform(&random)).Scale(rayleigh())
	across := geom.Vec{X: -normal.Y, Y: normal.X}
	if normal.Z != 0 { // the front or the back wall
		across = geom.Vec{X: 1}
	}
	drawn := normal.Scale(away).Add(across.Scale(gauss.X))
	if s == Deep {
		drawn = drawn.Add(geom.Cross(normal, across).Scale(gauss.Y))
	}
	given := drawn.Scale(ThermalSpeed(ball, surface, bath.Temperature)).Sub(parting).Scale(1 / (ball.InverseMass + surface.InverseMass))
	given.Z = (float64(drawn.Z*math.Sqrt(bath.Temperature*ball.InverseMass)) - parting.Z) / ball.InverseMass // a block cannot recoil in depth
	flat := geom.Flat(given)
	ball.Velocity, surface.Velocity = ball.Velocity.Add(given.Scale(ball.InverseMass)), surface.Velocity.Sub(flat.Scale(surface.InverseMass))
	return given.Dot(normal), given.Dot(parting) + (float64(given.Dot(given)*ball.InverseMass)+float64(flat.Dot(flat)*surface.InverseMass))/2
}
