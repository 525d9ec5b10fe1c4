package model

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Compound is an obstacle with an index of its own: a ring, a bitmap, or one that is
// driven. Its curves are kept where they are before the drive moves them.
type Compound struct {
	Owner int // index of the obstacle
	Drive geom.Drive

	Curves []geom.Curve
	Solid  geom.Polygon // the inside of the curves, if they have one

	// A bitmap has these instead.
	Bitmap        *geom.Bitmap
	Corner, Along geom.Vec // where its top left corner is, and the unit vector along its rows
	Cell          float64

	index        geom.Tree // of Curves
	first        Fixture
	box, sweep   geom.Box // its bounds, and those of all that the drive takes it through
	inner, outer float64  // its least and greatest distance from the pivot
	isRound      bool     // turning leaves its shape as it is
}

// count is how many fixtures the compound has. A ring has one for each way that a block can touch it.
func (c *Compound) count() int {
	switch {
	case c.Bitmap != nil:
		return c.Bitmap.Edges()
	case c.isArc():
		return geom.ArcFeatures
	}
	return len(c.Curves)
}

// meeting yields the fixtures, counted within the compound, that a shape may meet in a box of the compound's own space.
func (c *Compound) meeting(shape Shape, box geom.Box) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		index, each := c.index, 1
		switch {
		case c.Bitmap != nil:
			index, box = c.Bitmap.Index, box.Map(c.toCells).Grow(geom.Touch)
		case shape.IsBlock() && c.isArc():
			each = geom.ArcFeatures
		default:
			each = c.Curves[0].BallFeatures()
		}
		for k := range index.Query(box) {
			for feature := range each {
				if !yield(k + feature) {
					return
				}
			}
		}
	}
}

func (c *Compound) isArc() bool { return c.Bitmap == nil && c.Curves[0].IsArc() }

// IsDriven reports whether the compound ever moves.
func (c *Compound) IsDriven() bool { return c.Drive != geom.Drive{} }

// prepare works out the index and the bounds.
func (c *Compound) prepare() {
	c.box, c.inner = geom.Bound(), geom.Never
	boxes := make([]geom.Box, len(c.Curves))
	for k := range c.Curves {
		least, most := c.Curves[k].Reach(c.Drive.Pivot)
		boxes[k], c.inner, c.outer = c.Curves[k].Box(), min(c.inner, least), max(c.outer, most)
		c.box = c.box.Union(boxes[k])
	}
	if c.Bitmap != nil {
		c.inner, c.box = 0, geom.Box{Right: float64(len(c.Bitmap.Rows[0])), Bottom: float64(len(c.Bitmap.Rows))}.Map(func(cell geom.Vec) geom.Vec {
			corner := c.fromCells(cell)
			c.outer = max(c.outer, corner.Sub(c.Drive.Pivot).Len())
			return corner
		})
	}
	if c.Solid != nil && c.Solid.Contains(c.Drive.Pivot) {
		c.inner = 0
	}
	c.index, c.sweep = geom.NewTree(boxes), c.box.Union(c.box.Shifted(c.Drive.By))
	if c.Drive.Rate != 0 {
		c.sweep = geom.Bound(c.Drive.Pivot).Grow(c.outer)
		c.isRound = len(c.Curves) == 1 && c.Curves[0].IsRoundAbout(c.Drive.Pivot)
	}
}

func (c *Compound) fromCells(at geom.Vec) geom.Vec {
	return c.Corner.Add(geom.Rotate(at.Scale(c.Cell), c.Along))
}

func (c *Compound) toCells(at geom.Vec) geom.Vec {
	return geom.Unrotate(at.Sub(c.Corner), c.Along).Scale(1 / c.Cell)
}

func (c *Compound) curve(k int) geom.Curve {
	if c.Bitmap == nil {
		return c.Curves[k%len(c.Curves)]
	}
	from, to := c.Bitmap.Edge(k)
	return geom.Curve{Segment: geom.NewSegment(c.fromCells(from), c.fromCells(to), 0, c.Owner)}
}

func (c *Compound) holds(at geom.Vec) bool {
	if c.Bitmap != nil {
		return c.Bitmap.Contains(c.toCells(at))
	}
	return c.Solid.Contains(at)
}

// frameAt is the frame of the compound's shape, which for a round one stands still.
func (c *Compound) frameAt(clock geom.Clock) geom.Frame {
	if c.isRound {
		return geom.Frame{Heading: geom.Vec{X: 1}, Until: c.Drive.At(clock).Until}
	}
	return c.Drive.At(clock)
}

// mayReach reports whether the compound ever comes within some distance of a point.
func (c *Compound) mayReach(at geom.Vec, distance float64) bool {
	if c.Drive.Rate == 0 {
		return c.sweep.Overlaps(geom.Bound(at).Grow(distance))
	}
	return c.clearance(at) <= distance
}

// clearance is how far a point is from the ring that a turning compound sweeps.
func (c *Compound) clearance(at geom.Vec) float64 {
	distance := geom.Flat(at).Sub(c.Drive.Pivot).Len()
	return max(distance-c.outer, c.inner-distance)
}

// topSpeed is that of the fastest point of the compound's shape.
func (c *Compound) topSpeed(frame *geom.Frame) float64 {
	return frame.Velocity.Len() + float64(math.Abs(frame.Spin)*c.outer)
}

// nearest returns the normal toward a shape, its gap to one of the compound's fixtures, and the point of that which is nearest.
func (c *Compound) nearest(k int, shape Shape, at, velocity geom.Vec, frame *geom.Frame) (normal geom.Vec, gap float64, point geom.Vec) {
	curve := c.curve(k)
	switch {
	case shape.IsBlock() && !curve.IsArc() && frame.Spin == 0:
		var o geom.Outline
		curve.AroundBlock(&o, shape.Half)
		normal, gap = o.Nearest(frame.ToLocal(at))
		return normal, gap, curve.PointToward(normal) // which matters only on a peg that spins
	case shape.IsBlock():
		block := geom.Block{Half: shape.Half, Curve: &curve, Frame: frame, Feature: k}
		return block.Nearest(at, velocity)
	}
	normal, gap = curve.FeatureGap(k, frame.ToLocal(at), shape.Radius)
	normal = geom.Rotate(normal, frame.Heading)
	return normal, gap, at.Sub(normal.Scale(shape.Radius + gap))
}

// leastGap is how far a shape must move, at least, to touch a fixture. The gap to an arc's faces
// jumps as a ball comes round its end, so for a ball the whole arc counts.
func (c *Compound) leastGap(k int, shape Shape, at geom.Vec, frame *geom.Frame) (gap float64) {
	if c.isArc() && !shape.IsBlock() && k == geom.ArcStart {
		_, gap = c.Curves[0].Gap(frame.ToLocal(at), shape.Radius)
	} else {
		_, gap, _ = c.nearest(k, shape, at, geom.Vec{}, frame)
	}
	return gap
}
