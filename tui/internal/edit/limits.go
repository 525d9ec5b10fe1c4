package edit

import (
	"fmt"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/printable"
)

// The limits on what is built follow from the one on balls, at about equal cost.
const (
	ballsPerPart, ballsPerPoint = 8, 2
	cellsPerBall, leastCells    = 256, 1 << 18 // the least has room for a word
)

func errAtLimit(limit int, things string) error {
	return fmt.Errorf("the limit here is %s %s", printable.Count(limit), things)
}

// addPart has add put one last in its list, unless the limit on parts leaves no room for it.
func (s *Stage) addPart(k sim.Kind, add func(*sim.World) error) (sim.ID, error) {
	parts := 1 - s.World.Count(sim.KindLink) // which have a limit of their own
	for _, k := range kind.Parts {
		parts += s.World.Count(k)
	}
	if most := s.maxBodies / ballsPerPart; parts > most {
		return sim.ID{}, errAtLimit(most, "obstacles, sources and zones")
	}
	err := add(s.World)
	return s.World.ID(k, s.World.Count(k)-1), err
}

// admit refuses some more points and cells, if they would pass a limit.
func (s *Stage) admit(morePoints, moreCells int) error {
	points, cells := morePoints, moreCells
	for _, o := range s.obstacles() {
		points, cells = points+len(o.Points), cells+cellsOf(o)
	}
	if most := s.maxBodies / ballsPerPoint; morePoints > 0 && points > most {
		return errAtLimit(most, "points of lines and polygons")
	}
	if most := max(leastCells, s.maxBodies*cellsPerBall); moreCells > 0 && cells > most {
		return errAtLimit(most, "cells of bitmaps")
	}
	return nil
}

func cellsOf(o *sim.Obstacle) int {
	if len(o.Rows) == 0 {
		return 0
	}
	return len(o.Rows) * len(o.Rows[0])
}

// bytesOf is about what an obstacle's points and rows take, with a bitmap's edges.
func bytesOf(o *sim.Obstacle) int { return 24*len(o.Points) + 3*cellsOf(o) }
