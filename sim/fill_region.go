package sim

import (
	"math"
	"math/rand/v2"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// fillRegion finds places for the balls of one fill.
type fillRegion struct {
	in     *Zone
	radius float64       // of a ball
	corner geom.Vec      // of a box that holds the part of the region that is in the arena
	box    model.Scenery // that box, as an empty arena
	others *placement.Space
}

func newFillRegion(f *Fill, arena Vec, others *placement.Space) *fillRegion {
	low, high := Vec{}, arena
	if in := &f.In; *in != (Zone{}) {
		reach := Vec{X: in.Radius, Y: in.Radius}
		low, high = in.Position.Sub(reach), in.Position.Add(reach).Add(Vec{X: in.Width, Y: in.Height})
	}
	corner := geom.Vec{X: max(low.X, 0), Y: max(low.Y, 0)}
	size := geom.Vec{X: max(min(high.X, arena.X)-corner.X, 0), Y: max(min(high.Y, arena.Y)-corner.Y, 0), Z: arena.Z}
	return &fillRegion{&f.In, f.Ball.Radius, corner, model.Scenery{Arena: size}, others}
}

// hasRoomAt takes a place that is measured from the box's corner.
func (r *fillRegion) hasRoomAt(p geom.Vec, radius float64) bool {
	p = p.Add(r.corner)
	isInside := r.in.Radius == 0 || geom.Flat(p.Sub(geom.Vec(r.in.Position))).Len()+float64(radius*(1-geom.Touch)) <= r.in.Radius
	return isInside && r.others.IsFree(p, radius)
}

// places returns so many or, failing that, as many as it found.
func (r *fillRegion) places(random *rand.Rand, count int) (places []geom.Vec) {
	if !placement.Fits(r.box.Arena, r.radius) {
		return nil
	}
	// A box with more sites than this has no room only by being nearly all solid, and its lattice would take minutes.
	const mostSites = 4 * MaxBalls
	hasLattice, mostTries := r.box.Volume() <= mostSites*placement.BallVolume(r.radius, r.box.Dimensions()), math.MaxInt
	if hasLattice {
		mostTries = 4 * MaxBalls // a few seconds' worth, since each try in a large fill misses the cache
	}
	if !placement.WouldJam(&r.box, 1, r.radius, count) {
		places = r.randomPlaces(random, count, mostTries)
	}
	if len(places) < count && hasLattice {
		if sites := placement.LatticeSites(random, &r.box, r.radius, count, r.hasRoomAt); len(sites) > len(places) {
			places = sites
		}
	}
	for i := range places {
		places[i] = places[i].Add(r.corner)
	}
	return places
}

// randomPlaces gives up as the region nears jamming, where each ball takes ever more tries.
func (r *fillRegion) randomPlaces(random *rand.Rand, count, mostTries int) (places []geom.Vec) {
	const spareTries, triesPerBall = 100_000, 20
	empty := State{Arena: Vec(r.box.Arena)}
	own, tries := placement.NewSpace(empty.emptySetup(empty.scenery(nil)), r.radius, count, nil), 0
	isFree := func(p geom.Vec, radius float64) bool {
		tries++
		return own.IsFree(p, radius) && r.hasRoomAt(p, radius)
	}
	for len(places) < count && tries <= min(spareTries+triesPerBall*len(places), mostTries) {
		p, found := placement.RandomPlace(random, r.box.Arena, r.radius, isFree)
		if !found {
			break
		}
		own.Insert(p, r.radius)
		places = append(places, p)
	}
	return places
}
