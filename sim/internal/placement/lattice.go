package placement

import (
	"math"
	"math/rand/v2"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Touching is the spacing of a lattice whose balls touch.
const Touching = 2

// Lattice is hexagonal, with layers that nest in 3D, or else square or cubic.
type Lattice struct {
	Spacing  float64 // in radii
	IsSquare bool

	// It has a site in the arena's first corner or, if it is centred, at Offset from the middle.
	IsCentred bool
	Offset    geom.Vec // in spacings
}

// Sites appends those that are free.
func (l Lattice) Sites(sites []geom.Vec, s *model.Scenery, radius float64, isFree func(p geom.Vec, radius float64) bool) []geom.Vec {
	if !Fits(s.Arena, radius) {
		return sites
	}
	spacing, shape := float64(l.Spacing*radius), model.Shape{Radius: radius}
	rowGap, layerGap, stagger := float64(spacing*math.Sqrt(3)/2), float64(spacing*math.Sqrt(2.0/3)), 1
	if l.IsSquare {
		rowGap, layerGap, stagger = spacing, spacing, 0
	}
	near, far := s.Confine(shape, geom.Vec{}), s.Confine(shape, s.Arena)
	first := near
	if l.IsCentred {
		site := s.Arena.Scale(0.5).Add(l.Offset.Scale(spacing))
		back := func(from, to, period float64) float64 { return from - float64(math.Ceil((from-to)/period)*period) }
		first = geom.Vec{X: back(site.X, near.X, spacing), Y: back(site.Y, near.Y, 2*rowGap)}
		if s.Arena.Z > 0 {
			first.Z = back(site.Z, near.Z, 2*layerGap)
		}
	}
	if l.Spacing == Touching { // rounding must not cost the row that touches a wall
		slack := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(radius * geom.Touch / 4)
		near, far = near.Sub(slack), far.Add(slack)
	}
	for layer, z := 0, first.Z; z <= far.Z; layer, z = layer+1, z+layerGap {
		for row, y := layer, first.Y+float64(layer%2*stagger)*rowGap/3; y <= far.Y; row, y = row+1, y+rowGap {
			for x := first.X + float64(float64(row%2*stagger)*spacing/2); x <= far.X; x += spacing {
				if p := s.Confine(shape, geom.Vec{X: x, Y: y, Z: z}); x >= near.X && y >= near.Y && z >= near.Z && isFree(p, radius) {
					sites = append(sites, p)
				}
			}
		}
	}
	return sites
}

// lattices are the loosest first. The later ones matter to a few large balls, whose region's edges decide what fits.
var lattices = []Lattice{
	{Spacing: 2.7}, {Spacing: 2.55}, {Spacing: 2.4}, {Spacing: 2.3}, {Spacing: 2.2}, {Spacing: 2.13}, {Spacing: 2.08}, {Spacing: 2.04}, {Spacing: 2.01},
	{Spacing: Touching},
	{Spacing: Touching, IsSquare: true},
	{Spacing: Touching, IsCentred: true},                                                           // round a ball
	{Spacing: Touching, IsCentred: true, Offset: geom.Vec{X: 0.5}},                                 // round a pair
	{Spacing: Touching, IsCentred: true, Offset: geom.Vec{X: 0.5, Y: math.Sqrt(3) / 6}},            // round a triangle
	{Spacing: Touching, IsCentred: true, Offset: geom.Vec{X: 0.5, Y: 0.5, Z: 0.5}, IsSquare: true}, // round a square or a cube
}

// LatticeSites returns, in random order, so many free sites of the first lattice
// that has them, or else all those of the one that has most. It is never nil.
func LatticeSites(random *rand.Rand, box *model.Scenery, radius float64, count int, isFree func(geom.Vec, float64) bool) []geom.Vec {
	sites, tried := []geom.Vec{}, []geom.Vec{}
	for _, lattice := range lattices {
		if tried = lattice.Sites(tried[:0], box, radius, isFree); len(tried) > len(sites) {
			sites, tried = tried, sites
		}
		if len(sites) >= count {
			break
		}
	}
	random.Shuffle(len(sites), func(i, j int) { sites[i], sites[j] = sites[j], sites[i] })
	return sites[:min(count, len(sites))]
}
