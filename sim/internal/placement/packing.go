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

// Lattice appends the free sites of a hexagonal lattice, whose layers nest in 3D.
func Lattice(sites []geom.Vec, s *model.Scenery, radius, spacing float64, isFree func(p geom.Vec, radius float64) bool) []geom.Vec {
	if !Fits(s.Arena, radius) {
		return sites
	}
	rowGap, layerGap := float64(spacing*math.Sqrt(3)/2), float64(spacing*math.Sqrt(2.0/3))
	far := s.Confine(model.Shape{Radius: radius}, s.Arena)
	first := s.Confine(model.Shape{Radius: radius}, geom.Vec{})
	for layer, z := 0, first.Z; z <= far.Z; layer, z = layer+1, z+layerGap {
		for row, y := layer, first.Y+float64(layer%2)*rowGap/3; y <= far.Y; row, y = row+1, y+rowGap {
			for x := first.X + float64(float64(row%2)*spacing/2); x <= far.X; x += spacing {
				if p := (geom.Vec{X: x, Y: y, Z: z}); isFree(p, radius) {
					sites = append(sites, p)
				}
			}
		}
	}
	return sites
}
