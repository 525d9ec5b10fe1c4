package measure

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim"
)

// A box or a polygon with a straight face from wall to wall is a partition, such as a
// piston. The chamber is the compartments between partitions that have a ball in them.

// leastFaceShare is the share of the arena that such a face reaches across at least.
const leastFaceShare = 0.95

// interval is a stretch along one axis.
type interval struct{ from, to float64 }

// Faces returns how far along an axis lie the first and the last of an obstacle's sides
// that close the arena off, before any drive has moved it. With none, first > last.
func Faces(o *sim.Obstacle, axis, arena sim.Vec) (first, last float64) {
	first, last = math.Inf(1), math.Inf(-1)
	isLongBox := o.Shape == sim.Box && max(o.Width/arena.X, o.Height/arena.Y) >= leastFaceShare
	if !isLongBox && o.Shape != sim.Polygon || o.Turn.Rate != 0 {
		return first, last
	}
	across := sim.Vec{X: axis.Y, Y: axis.X}
	points, _ := o.Outline()
	for i, from := range points {
		to, side := points[(i+1)%len(points)], across.Dot(arena)
		reach := min(max(from.Dot(across), to.Dot(across)), side) - max(min(from.Dot(across), to.Dot(across)), 0)
		if at := from.Dot(axis); at == to.Dot(axis) && reach >= leastFaceShare*side {
			first, last = min(first, at), max(last, at)
		}
	}
	return first, last
}

// HasPiston reports whether a partition can move.
func HasPiston(state *sim.State) bool {
	return slices.ContainsFunc(state.Obstacles, func(o sim.Obstacle) bool {
		if !o.IsBlock() && !o.IsDriven() {
			return false
		}
		left, right := Faces(&o, sim.Vec{X: 1}, state.Arena)
		top, bottom := Faces(&o, sim.Vec{Y: 1}, state.Arena)
		return left <= right || top <= bottom
	})
}

// chamberOf returns the chamber's area and the length of the arena's walls round it, or in 3D its volume and their area.
func chamberOf(state *sim.State) (volume, wallSize float64) {
	arena, axis := state.Arena, sim.Vec{X: 1}
	dividers := partitions(state, axis)
	if len(dividers) == 0 {
		axis = sim.Vec{Y: 1}
		dividers = partitions(state, axis)
	}
	along, across := axis.Dot(arena), sim.Vec{X: axis.Y, Y: axis.X}.Dot(arena)
	length, ends, from := 0.0, 0.0, 0.0
	for _, next := range append(dividers, interval{along, along}) {
		compartment := interval{from, min(next.from, along)}
		if compartment.to > compartment.from && (len(dividers) == 0 || holdsABall(state, compartment, axis)) {
			length += compartment.to - compartment.from
			if compartment.from == 0 {
				ends++
			}
			if compartment.to == along {
				ends++
			}
		}
		from = max(from, next.to)
	}
	hasWalls := sim.Vec{X: 1, Y: 1, Z: 1}
	for k, has := range [3]*float64{&hasWalls.X, &hasWalls.Y, &hasWalls.Z} {
		if state.Periodic[k] {
			*has = 0
		}
	}
	volume, wallSize = length*across, 2*length*sim.Vec{X: axis.Y, Y: axis.X}.Dot(hasWalls)+ends*across*axis.Dot(hasWalls)
	if arena.Z > 0 {
		return volume * arena.Z, wallSize*arena.Z + 2*volume*hasWalls.Z
	}
	return volume, wallSize
}

func partitions(state *sim.State, axis sim.Vec) (found []interval) {
	for i := range state.Obstacles {
		o := &state.Obstacles[i]
		if first, last := Faces(o, axis, state.Arena); first <= last {
			now := o.At(state.Time)
			first, last = Faces(&now, axis, state.Arena)
			found = append(found, interval{first, last})
		}
	}
	found = slices.DeleteFunc(found, func(s interval) bool { return s.from > s.to }) // it has slid aside
	slices.SortFunc(found, func(a, b interval) int { return cmp.Compare(a.from, b.from) })
	return found
}

func holdsABall(state *sim.State, compartment interval, axis sim.Vec) bool {
	for i := range state.Balls {
		if at := state.Balls[i].Position.Dot(axis); at > compartment.from && at < compartment.to {
			return true
		}
	}
	return false
}
