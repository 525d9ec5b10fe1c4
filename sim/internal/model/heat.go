package model

import (
	"math"
	"math/rand/v2"

	"example.com/carom/sim/internal/geom"
)

// RandomFrom returns random numbers that follow from some values. It keeps no state, so the
// draws repeat after a rewind. It leaves out their last bits, which a saved scene may round.
func RandomFrom(values ...float64) rand.PCG {
	var random rand.PCG
	for _, value := range values {
		random.Seed(random.Uint64(), uint64(math.Float32bits(float32(value+0)))*0x9e3779b97f4a7c15)
	}
	return random
}

// Uniform draws a number above 0 and below 1.
func Uniform(random *rand.PCG) float64 { return (float64(random.Uint64()>>12) + 0.5) / (1 << 52) }

// MaxThermalHits is how many thermal hits a ball gets with no time between them. One that is wedged would take them without end.
const MaxThermalHits = 32

// ThermalHit is a ball that meets a surface with a temperature.
type ThermalHit struct {
	Temperature      float64 // kT
	Time             float64
	At, Normal       geom.Vec // the ball's centre, and the direction toward it
	Parting          geom.Vec // the ball's velocity less the surface's
	InverseMass      float64  // the ball's
	InverseBlockMass float64  // that of a block that the surface is of, or 0
	IsDeep           bool
}

// ThermalSpeed is √(kT/m).
func (h *ThermalHit) ThermalSpeed() float64 {
	return math.Sqrt(h.Temperature * (h.InverseMass + h.InverseBlockMass))
}

// Impulse returns what the ball is given, and the block is given back but for its z.
//
// A wall is met by fast balls more often, so the speed away from it has Rayleigh's
// distribution. Along it the velocity has Gauss's, by the method of Box and Muller.
func (h *ThermalHit) Impulse() geom.Vec {
	random := RandomFrom(h.Time, h.At.X, h.At.Y, h.At.Z, h.Parting.Len())
	rayleigh := func() float64 { return math.Sqrt(-2 * math.Log(Uniform(&random))) }
	away, gauss := rayleigh(), geom.Heading(360*Uniform(&random)).Scale(rayleigh())
	across := geom.Vec{X: -h.Normal.Y, Y: h.Normal.X}
	if h.Normal.Z != 0 { // the front or the back wall
		across = geom.Vec{X: 1}
	}
	drawn := h.Normal.Scale(away).Add(across.Scale(gauss.X))
	if h.IsDeep {
		drawn = drawn.Add(geom.Cross(h.Normal, across).Scale(gauss.Y))
	}
	impulse := drawn.Scale(h.ThermalSpeed()).Sub(h.Parting).Scale(1 / (h.InverseMass + h.InverseBlockMass))
	impulse.Z = (float64(drawn.Z*math.Sqrt(h.Temperature*h.InverseMass)) - h.Parting.Z) / h.InverseMass
	return impulse
}

// Heat returns the energy that an impulse gives, as seen from the surface.
func (h *ThermalHit) Heat(impulse geom.Vec) float64 {
	flat := geom.Flat(impulse)
	return impulse.Dot(h.Parting) + (float64(impulse.Dot(impulse)*h.InverseMass)+float64(flat.Dot(flat)*h.InverseBlockMass))/2
}

// ContactTemperature returns the temperature of a contact between a and b, and whether
// it is b that takes it. Only a ball takes a temperature, and only from what is no ball.
func ContactTemperature(a, b *Boundary, aIsBall, bIsBall bool) (temperature Coefficient, ballIsB bool) {
	switch {
	case aIsBall == bIsBall:
		return Coefficient{}, false
	case aIsBall:
		return b.Temperature, false
	}
	return a.Temperature, true
}
