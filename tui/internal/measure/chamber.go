package measure

import (
	"cmp"
	"slices"

	"example.com/carom/sim"
)

// A box that leaves no ball room to pass, from wall to wall, is a partition, such
// as a piston. The chamber is the parts of the arena between partitions that have a ball in them.

// span is a stretch along one axis.
type span struct{ from, to float64 }

// chamberOf returns the chamber's area and the length of the arena's walls round it, or in 3D its volume and their area.
func chamberOf(state *sim.State) (volume, wallSize float64) {
	arena := state.Arena
	along, across, pick := arena.X, arena.Y, func(v sim.Vec) (along, across float64) { return v.X, v.Y }
	parts := partitions(state, pick)
	if len(parts) == 0 {
		along, across, pick = arena.Y, arena.X, func(v sim.Vec) (along, across float64) { return v.Y, v.X }
		parts = partitions(state, pick)
	}
	length, ends, from := 0.0, 0.0, 0.0
	for _, next := range append(parts, span{along, along}) {
		room := span{from, min(next.from, along)}
		if room.to > room.from && (len(parts) == 0 || holdsABall(state, room, pick)) {
			length += room.to - room.from
			if room.from == 0 {
				ends++
			}
			if room.to == along {
				ends++
			}
		}
		from = max(from, next.to)
	}
	if arena.Z > 0 {
		return length * across * arena.Z, 2*length*(across+arena.Z) + ends*across*arena.Z
	}
	return length * across, 2*length + ends*across
}

// HasPartition reports whether a box reaches across the arena, and can move.
func HasPartition(state *sim.State) bool {
	return slices.ContainsFunc(state.Obstacles, func(o sim.Obstacle) bool {
		return o.Shape == sim.Box && (o.IsBlock() || o.Move != sim.Move{}) && (o.Height > 0.9*state.Arena.Y || o.Width > 0.9*state.Arena.X)
	})
}

func partitions(state *sim.State, pick func(sim.Vec) (along, across float64)) (found []span) {
	if len(state.Balls) == 0 {
		return nil
	}
	_, width := pick(state.Arena)
	gap := 2 * state.Balls[0].Radius
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; o.Shape == sim.Box && o.Turn.Rate == 0 {
			from, side := pick(o.At(state.Time).Position)
			if length, size := pick(sim.Vec{X: o.Width, Y: o.Height}); side < gap && side+size > width-gap {
				found = append(found, span{from, from + length})
			}
		}
	}
	slices.SortFunc(found, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	return found
}

func holdsABall(state *sim.State, room span, pick func(sim.Vec) (along, across float64)) bool {
	for i := range state.Balls {
		if at, _ := pick(state.Balls[i].Position); at > room.from && at < room.to {
			return true
		}
	}
	return false
}
