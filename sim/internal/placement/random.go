package placement

import (
	"math/rand/v2"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// tries is how many places are tried before there is said to be no room.
const tries = 20000

// RandomPlace picks a free place for a ball, every one being as likely.
func RandomPlace(random *rand.Rand, arena geom.Vec, radius float64, isFree func(p geom.Vec, radius float64) bool) (geom.Vec, bool) {
	along := func(length float64) float64 { return radius + float64(random.Float64()*(length-float64(2*radius))) }
	for try := 0; try < tries && Fits(arena, radius); try++ {
		p := geom.Vec{X: along(arena.X), Y: along(arena.Y)}
		if arena.Z > 0 {
			p.Z = along(arena.Z)
		}
		if isFree(p, radius) {
			return p, true
		}
	}
	return geom.Vec{}, false
}

// Nearby picks a free place for a ball, searching outward from a point. Another
// search from there starts near where the last one ended.
func (s *Space) Nearby(random *rand.Rand, from geom.Vec, radius float64) (geom.Vec, bool) {
	distance := radius / 4
	if from.Sub(s.lastFrom).Len() < s.lastDistance/4 {
		distance = max(distance, 0.95*s.lastDistance)
	}
	for ; distance < 2*s.Arena.Len(); distance *= 1.002 {
		p := s.Confine(model.Shape{Radius: radius}, from.Add(RandomDirection(random, s.Dimensions()).Scale(distance)))
		if s.IsFree(p, radius) {
			s.lastFrom, s.lastDistance = from, distance
			return p, true
		}
	}
	return RandomPlace(random, s.Arena, radius, s.IsFree)
}

// RandomDirection returns a unit vector. It uses no sines, whose last bit
// differs between processors.
func RandomDirection(random *rand.Rand, dimensions int) geom.Vec {
	for {
		v := geom.Vec{X: float64(random.Float64()) - 0.5, Y: float64(random.Float64()) - 0.5}
		if dimensions == 3 {
			v.Z = float64(random.Float64()) - 0.5
		}
		if unit, length := geom.Direction(v); length <= 0.5 && length > 1e-3 {
			return unit
		}
	}
}
