package sim

import (
	"fmt"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// How many contacts may be looked at to push balls apart. An edit must answer
// at once; a file may take seconds.
const (
	loadWork = 300_000_000
	editWork = 12_000_000
)

// Overlaps, in radii.
const (
	// pressedOverlap is accepted in a state that is Pressed: anything short of
	// a centre inside a solid. Scenes of version 1 can hold that much, and must open whole.
	pressedOverlap = 2

	// editOverlap is the least that an edit of a pile leaves alone.
	editOverlap = 0.02

	// slidingOverlap is what lasting contact can leave outside a pile.
	slidingOverlap = 10 * geom.Seam
)

// toleranceAfter is the overlap that an edit leaves alone, given the deepest before it.
func toleranceAfter(deepest float64) float64 {
	switch {
	case deepest <= geom.Touch:
		return geom.Touch
	case deepest <= slidingOverlap:
		return slidingOverlap
	}
	return max(editOverlap, min(deepest*1.001, pressedOverlap))
}

// separate moves the balls that overlap something by more than tolerance
// radii, and lists those it moved. On an error the state is unchanged.
// The scenery shares what it can with an old one, which may be nil.
func (s *State) separate(old *model.Scenery, tolerance float64, work int) (scenery *model.Scenery, moved []int, err error) {
	setup, blocks := s.setup(s.scenery(old))
	if err := separateBodies(setup, blocks, tolerance, work); err != nil {
		return nil, nil, err
	}
	for i := range s.Balls {
		if p := setup.Bodies[i].Position; Vec(p) != s.Balls[i].Position {
			s.Balls[i].pushTo(p, &setup.Period)
			moved = append(moved, i)
		}
	}
	return setup.Scenery, moved, nil
}

// separateBodies is the same for a setup, which an error leaves in disarray.
func separateBodies(setup *model.Setup, blocks []int, tolerance float64, work int) error {
	if worst := placement.DeepestBlockOverlap(setup); worst.Depth > tolerance {
		other := "a wall"
		if worst.Body != model.Fixed {
			worst.Owner = blocks[worst.Body-setup.Balls]
		}
		if worst.Owner >= 0 {
			other = fmt.Sprintf("obstacle %d", worst.Owner+1)
		}
		return fmt.Errorf("%w: obstacle %d, a block, overlaps %s", ErrNoRoom, blocks[worst.Block-setup.Balls]+1, other)
	}
	if placement.Overlap(setup) <= tolerance {
		return nil
	}
	separated := placement.Separate(setup, tolerance, work)
	if !separated {
		return fmt.Errorf("%w: the balls overlap, and could not be pushed apart to fit", ErrNoRoom)
	}
	return nil
}

func (s *State) deepestOverlap(scenery *model.Scenery) float64 {
	setup, _ := s.setup(scenery)
	return deepestOverlap(setup)
}

// deepestOverlap is the worst overlap of any body, as a share of its size.
func deepestOverlap(setup *model.Setup) float64 {
	return max(placement.Overlap(setup), placement.DeepestBlockOverlap(setup).Depth)
}
