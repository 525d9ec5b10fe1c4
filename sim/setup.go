package sim

import (
	"errors"
	"fmt"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/room"
)

// ErrNoRoom is the cause of an error about balls that do not fit.
var ErrNoRoom = errors.New("no room")

// ringOf drops repeated points, such as a last one that closes the outline.
func ringOf(points []Vec) geom.Polygon {
	ring := slices.Compact(slices.Clone(points))
	if last := len(ring) - 1; last > 0 && ring[last] == ring[0] {
		return ring[:last]
	}
	return ring
}

// scenery indexes the obstacles that stand still, and lists those that do not.
func (s *State) scenery() (scenery *model.Scenery, blocks []int) {
	var segments []geom.Segment
	var solids []model.Solid
	for i := range s.Obstacles {
		o := &s.Obstacles[i]
		switch points, radius := o.Outline(); {
		case o.IsBlock():
			blocks = append(blocks, i)
		case len(points) > 2:
			solids = append(solids, model.Solid{Polygon: ringOf(points), Owner: i})
		default:
			segments = append(segments, geom.NewSegment(points[0], points[len(points)-1], radius, i))
		}
	}
	return model.NewScenery(s.Arena, segments, solids), blocks
}

// setup puts a state in the solvers' terms.
func (s *State) setup(scenery *model.Scenery, blocks []int) *model.Setup {
	bodies := make([]model.Body, 0, len(s.Balls)+len(blocks))
	for _, b := range s.Balls {
		bodies = append(bodies, model.Body{Shape: model.Shape{Radius: b.Radius}, Position: b.Position, Velocity: b.Velocity, Mass: b.Mass})
	}
	for _, i := range blocks {
		o := &s.Obstacles[i]
		bodies = append(bodies, model.Body{
			Shape: model.Shape{Half: o.half()}, Position: geom.Flat(o.Position).Add(o.half()), Velocity: o.Velocity, Mass: o.Mass,
		})
	}
	return &model.Setup{
		Scenery: scenery, Gravity: s.Gravity, Restitution: s.Restitution, Time: s.Time,
		Bodies: bodies, Balls: len(s.Balls),
	}
}

// makeRoom moves the balls that overlap something by more than tolerance
// radii, and lists those it moved. On an error the state is unchanged.
func (s *State) makeRoom(setup *model.Setup, blocks []int, tolerance float64, work int) (moved []int, err error) {
	if clash := room.WorstClash(setup); clash.Depth > tolerance {
		other := "a wall"
		if clash.Body != model.Fixed {
			clash.Owner = blocks[clash.Body-setup.Balls]
		}
		if clash.Owner >= 0 {
			other = fmt.Sprintf("obstacle %d", clash.Owner+1)
		}
		return nil, fmt.Errorf("%w: obstacle %d, a block, overlaps %s", ErrNoRoom, blocks[clash.Block-setup.Balls]+1, other)
	}
	if room.Overlap(setup) <= tolerance {
		return nil, nil
	}
	if !room.Separate(setup, tolerance, work) {
		return nil, fmt.Errorf("%w: the balls overlap, and could not be pushed apart to fit", ErrNoRoom)
	}
	for i := range s.Balls {
		if p := setup.Bodies[i].Position; p != s.Balls[i].Position {
			s.Balls[i].Position, moved = p, append(moved, i)
		}
	}
	return moved, nil
}

// deepestOverlap is the worst overlap of any body, as a share of its size.
func deepestOverlap(setup *model.Setup) float64 {
	return max(room.Overlap(setup), room.WorstClash(setup).Depth)
}
