package placement

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Fits reports whether a ball is no wider than the arena.
func Fits(arena geom.Vec, radius float64) bool {
	across := 2 * radius * (1 - geom.Touch/2)
	return across <= min(arena.X, arena.Y) && (arena.Z == 0 || across <= arena.Z)
}

// PackingFraction is the share of the arena that the balls cover.
func PackingFraction(balls []model.Body, scenery *model.Scenery) float64 {
	sum := 0.0
	for i := range balls {
		sum += BallVolume(balls[i].Radius, scenery.Dimensions())
	}
	return sum / scenery.Volume()
}

// BallVolume is a disc's area or a sphere's volume.
func BallVolume(radius float64, dimensions int) float64 {
	if dimensions == 3 {
		return float64(4 * math.Pi / 3 * radius * radius * radius)
	}
	return float64(math.Pi * radius * radius)
}

// WouldJam reports whether balls would pack a share of a box too tightly for random places.
func WouldJam(box *model.Scenery, share, radius float64, count int) bool {
	const flatJam, deepJam = 0.5, 0.33 // past these shares, random places take long to find, or run out
	jam := flatJam
	if box.Arena.Z > 0 {
		jam = deepJam
	}
	sides, volume := geom.Axes(box.Arena), share
	for _, side := range sides[:box.Dimensions()] {
		volume *= max(side-radius, 0)
	}
	return BallVolume(radius, box.Dimensions())*float64(count) > jam*volume
}
