package edit

import (
	"fmt"

	"example.com/carom/sim"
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

// admit refuses a part for which the limits leave no room.
func (s *Stage) admit(p *Part) error {
	parts, points := 1, len(p.Obstacle.Points)
	for _, kind := range PartKinds {
		parts += s.World.Count(kind)
	}
	for _, o := range s.obstacles() {
		points += len(o.Points)
	}
	if most := s.maxBodies / ballsPerPart; parts > most {
		return errAtLimit(most, "obstacles, sources and zones")
	}
	if most := s.maxBodies / ballsPerPoint; points > most && len(p.Obstacle.Points) > 0 {
		return errAtLimit(most, "points of lines and polygons")
	}
	return s.admitCells(cellsOf(&p.Obstacle))
}

// admitCells refuses some more cells of bitmaps, if they would pass the limit.
func (s *Stage) admitCells(more int) error {
	cells, most := more, max(leastCells, s.maxBodies*cellsPerBall)
	for _, o := range s.obstacles() {
		cells += cellsOf(&o)
	}
	if more > 0 && cells > most {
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
