package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// cellSegments remembers which segments a body in each cell can reach, so that few searches go through the scenery's tree.
// A cell's are found when they are first asked for. They are in the scene's order, so that of two which are flush the first is hit.
type cellSegments struct {
	runs   []struct{ from, to int32 } // in listed, for each cell; to counts from 1, and is 0 until then
	listed []listedSegment
}

type listedSegment struct {
	box   geom.Box
	index int32
}

// forget is for a change of the scenery, or of the grid's levels.
func (c *cellSegments) forget() { c.runs, c.listed = c.runs[:0], c.listed[:0] }

// segmentsNear returns those that a body can reach before it leaves its cell. They are valid until the next call.
func (s *system) segmentsNear(a *record) []listedSegment {
	c := &s.cellSegments
	if int(a.cell) < len(c.runs) && c.runs[a.cell].to > 0 {
		return c.listed[c.runs[a.cell].from : c.runs[a.cell].to-1]
	}
	l, from := &s.grid.levels[a.level], len(c.listed)
	low, high := l.bounds(a.place, float64(l.capacity*(1+2*overhang))+float64(4*s.Rounding()))
	for k := range s.Index.Query(geom.Bound(low, high)) {
		c.listed = append(c.listed, listedSegment{s.Segments[k].Box(), int32(k)})
	}
	found := c.listed[from:]
	slices.SortFunc(found, func(a, b listedSegment) int { return int(a.index - b.index) })
	if l.table > 0 { // a hashed level's cells are shared
		c.listed = c.listed[:from]
		return found
	}
	c.runs = append(c.runs, make([]struct{ from, to int32 }, len(s.grid.first)-len(c.runs))...)
	c.runs[a.cell].from, c.runs[a.cell].to = int32(from), int32(len(c.listed)+1)
	return found
}

// mayTouchScenery is a quick test for a body that is not stepping.
func (s *system) mayTouchScenery(i int32) bool {
	a := &s.records[i]
	if s.HasCompounds() || !s.grid.levels[a.level].isInterior(a) {
		return true
	}
	if len(s.Segments) == 0 {
		return false
	}
	near := s.segmentsNear(a)
	if len(near) == 0 {
		return false
	}
	p, _ := s.stateOf(i)
	own := geom.Box{Left: p.X, Top: p.Y, Right: p.X, Bottom: p.Y}.Grow(float64(s.shapeOf(i).Reach()*(1+overhang)) + float64(4*s.Rounding()))
	for k := range near {
		if near[k].box.Overlaps(own) {
			return true
		}
	}
	return false
}
