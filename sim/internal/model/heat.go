package model

import (
	"math"
	"math/rand/v2"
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
