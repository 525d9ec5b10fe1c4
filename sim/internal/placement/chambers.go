package placement

import (
	"slices"

	"example.com/carom/sim/internal/disjoint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// probeShare is the size of the probe against the ball's, which may be pressed into a channel.
	probeShare = 0.99

	// The greatest spread of a cell at the edge of the open space, in radii. Only in a neck can a coarse one join what is apart.
	coarseSpread, neckSpread = 1.0 / 2, 1.0 / 32

	// Splitting stops after so much work, in cells and in fixtures looked at.
	splitWork, splitWorkPerFixture, mostSplitWork = 60_000, 100, 2_000_000

	// A step away from an obstacle nearly doubles the gap, so these are enough for any ball beside it.
	stepsToOpen = 40
)

// Chambers divides the arena into the parts that a ball of some radius cannot leave, as the obstacles
// stand now. They run through the whole depth, so this is a flat problem. The places of the ball's
// centre are cut in halves until each cell is clear, covered or small. A cell is open if the
// ball may fit somewhere in it, and no obstacle passes through it, however thin. Open cells that touch are joined.
type Chambers struct {
	scenery *model.Scenery
	radius  float64     // of the probe
	speck   model.Shape // stands for a point, since a shape with no radius is a block
	cells   []cell      // a binary tree, level by level
}

type cell struct {
	box     geom.Box
	halves  int32 // the index of the first, or 0 for a leaf
	chamber int32 // of a leaf: its number, or Shut
}

// Shut stands for no chamber.
const Shut = -1

// NewChambers is for a ball that fits between the walls.
func NewChambers(scenery *model.Scenery, radius float64) *Chambers {
	c := &Chambers{scenery: scenery, radius: probeShare * radius, speck: model.Shape{Radius: geom.Touch * radius}}
	c.cells = []cell{{box: geom.Bound(geom.Vec{}, scenery.Arena).Grow(-c.radius)}}
	var query SceneryQuery
	work := min(splitWork+splitWorkPerFixture*scenery.FixtureCount(), mostSplitWork)
	for i := 0; i < len(c.cells); i++ {
		box := c.cells[i].box
		centre, spread := centreOf(box), spreadOf(box)
		away, distance := c.nearest(&query, centre, c.radius+spread, false)
		work -= 1 + len(query.found)
		opposes := func(f model.Fixture) bool {
			normal, gap := scenery.Gap(c.speck, centre, f)
			return gap < c.radius+spread && normal.Dot(away) < 0
		}
		isAtEdge := distance > c.radius-spread && distance < c.radius+spread
		switch {
		case isAtEdge && work > 0 && (spread > coarseSpread*c.radius || spread > neckSpread*c.radius && slices.ContainsFunc(query.found, opposes)):
			first, second := halvesOf(box)
			c.cells[i].halves = int32(len(c.cells))
			c.cells = append(c.cells, cell{box: first}, cell{box: second})
		case distance <= max(c.radius-spread, spread):
			c.cells[i].chamber = Shut
		}
	}
	sets := make(disjoint.Sets, len(c.cells))
	sets.Separate(0, len(sets))
	for _, parent := range c.cells {
		if parent.halves != 0 {
			c.join(sets, parent.halves, parent.halves+1)
		}
	}
	sets.Number()
	for i := range c.cells {
		if leaf := &c.cells[i]; leaf.isOpen() {
			leaf.chamber = sets[i]
		}
	}
	return c
}

// nearest returns the flat distance from a point to the obstacles, and perhaps the walls, with the normal
// that points away. Past a limit it may be too great. It looks close by first, since a bitmap may have a million edges.
func (c *Chambers) nearest(q *SceneryQuery, p geom.Vec, limit float64, withWalls bool) (away geom.Vec, distance float64) {
	distance = geom.Never
	for margin := max(limit/16, 2*c.radius); ; margin *= 4 {
		q.found = c.scenery.Near(q.found[:0], c.speck, p, min(margin, limit))
		for _, f := range q.found {
			if normal, gap := c.scenery.Gap(c.speck, p, f); gap < distance && normal.Z == 0 && (withWalls || !f.IsWall()) {
				away, distance = normal, gap
			}
		}
		if margin >= min(distance, limit) {
			return away, distance
		}
	}
}

func (c *cell) isOpen() bool { return c.halves == 0 && c.chamber != Shut }

func centreOf(b geom.Box) geom.Vec {
	return geom.Vec{X: (b.Left + b.Right) / 2, Y: (b.Top + b.Bottom) / 2}
}

// spreadOf is the distance from the centre to a corner.
func spreadOf(b geom.Box) float64 {
	return geom.Vec{X: b.Right - b.Left, Y: b.Bottom - b.Top}.Len() / 2
}

func halvesOf(b geom.Box) (first, second geom.Box) {
	first, second = b, b
	if centre := centreOf(b); b.Right-b.Left >= b.Bottom-b.Top {
		first.Right, second.Left = centre.X, centre.X
	} else {
		first.Bottom, second.Top = centre.Y, centre.Y
	}
	return first, second
}

// join unites the open leaves of one cell with those of another that they touch.
func (c *Chambers) join(sets disjoint.Sets, i, j int32) {
	a, b := &c.cells[i], &c.cells[j]
	switch {
	case !a.box.Overlaps(b.box):
	case a.halves != 0 && (b.halves == 0 || i < j): // the earlier is the larger
		c.join(sets, a.halves, j)
		c.join(sets, a.halves+1, j)
	case b.halves != 0:
		c.join(sets, i, b.halves)
		c.join(sets, i, b.halves+1)
	case a.isOpen() && b.isOpen():
		sets.Unite(i, j)
	}
}

// At returns the chamber of a point, or Shut. From beside an obstacle it walks out into
// the open, each step shorter than the distance to anything, so that it crosses nothing.
func (c *Chambers) At(p geom.Vec) int32 {
	p.Z = c.scenery.Arena.Z / 2
	var query SceneryQuery
	for range stepsToOpen {
		leaf := c.leafNear(p)
		if leaf.isOpen() && leaf.box.Overlaps(geom.Bound(p)) {
			return leaf.chamber
		}
		spread := spreadOf(leaf.box)
		open := max(c.radius, 2*spread) // at this distance, a cell of that size is open
		away, distance := c.nearest(&query, p, open, true)
		if distance <= 0 || distance >= open {
			break
		}
		p = p.Add(away.Scale(min(0.9*distance, open-distance)))
	}
	return Shut
}

func (c *Chambers) leafNear(p geom.Vec) *cell {
	at := &c.cells[0]
	for at.halves != 0 {
		first, second := &c.cells[at.halves], &c.cells[at.halves+1]
		if first.box.Right < at.box.Right && p.X > first.box.Right || first.box.Bottom < at.box.Bottom && p.Y > first.box.Bottom {
			first = second
		}
		at = first
	}
	return at
}

// Bounds holds the chambers that are chosen, with the balls in them.
func (c *Chambers) Bounds(chosen map[int32]bool) geom.Box {
	bounds := geom.Bound()
	for i := range c.cells {
		if leaf := &c.cells[i]; leaf.isOpen() && chosen[leaf.chamber] {
			bounds = bounds.Union(leaf.box)
		}
	}
	return bounds.Grow(2 * c.radius).Within(geom.Bound(geom.Vec{}, c.scenery.Arena))
}
