package geom

import "math"

// Lengths here are shares of the smaller body's size, so no scale is special.
const (
	// Touch is the gap, either way, within which two bodies touch. It is part
	// of the scene format.
	Touch = 1e-9

	// Graze is the depth below which passing a curved surface is a miss, so
	// rounding cannot deflect a body that slides flush past a corner.
	Graze = Touch / 10

	// Sink is how far a body that lies on a surface presses into it before that is a hit.
	// So the hit takes time to come, and is slow enough to begin a lasting contact.
	Sink = Touch / 2

	// LeastBounce is the height under which a body does not bounce, and its contact lasts.
	LeastBounce = 10 * Touch

	// Seam is the highest step between two pieces that count as one surface.
	Seam = 1e-6

	// blockCorner rounds the corners where a block meets a sharp shape, so a
	// contact always has a normal. It must stay well above Seam.
	blockCorner = 1e-5

	// leastRingClearance is the room that a ball needs inside a ring. With less it would rattle without end.
	leastRingClearance = 1e-3

	// SpeedNoise is the share of a speed that rounding may have put into any
	// component: 128 units in the last place.
	SpeedNoise = 1.0 / (1 << 45)

	// leastSpeed is noise at any scale: the product of a few such would underflow.
	leastSpeed = 1e-100
)

// Never is the time of an event that does not happen.
var Never = math.Inf(1)

// Noise returns the closing speed below which bodies with these velocities
// count as not approaching.
func Noise(a, b Vec) float64 {
	return float64(SpeedNoise*math.Sqrt(a.Dot(a)+b.Dot(b))) + leastSpeed
}
