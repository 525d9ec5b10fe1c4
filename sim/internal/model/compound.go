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

// count is how many fixtures the part has. A ring has one for each way that a block can touch it.
func (p *Compound) count() int {
	switch {
	case p.Bitmap != nil:
		return p.Bitmap.Edges()
	case p.isArc():
		return geom.ArcFeatures
	}
	return len(p.Curves)
}

// meeting yields the fixtures, counted within the part, that a shape may meet in a box of the part's own space.
func (p *Compound) meeting(shape Shape, box geom.Box) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		index, each := p.index, 1
		if p.Bitmap != nil {
			index, box = p.Bitmap.Index, box.Map(p.toCells).Grow(geom.Touch)
		} else if shape.IsBlock() && p.isArc() {
			each = geom.ArcFeatures
		}
		for k := range index.Meeting(box) {
			for feature := range each {
				if !yield(k + feature) {
					return
				}
			}
		}
	}
}

func (p *Compound) isArc() bool { return p.Bitmap == nil && p.Curves[0].IsArc() }

// IsDriven reports whether the part ever moves.
func (p *Compound) IsDriven() bool { return p.Drive != geom.Drive{} }

// prepare works out the index and the bounds.
func (p *Compound) prepare() {
	p.box, p.inner = geom.Bound(), geom.Never
	boxes := make([]geom.Box, len(p.Curves))
	for k := range p.Curves {
		least, most := p.Curves[k].Reach(p.Drive.Pivot)
		boxes[k], p.inner, p.outer = p.Curves[k].Box(), min(p.inner, least), max(p.outer, most)
		p.box = p.box.Union(boxes[k])
	}
	if p.Bitmap != nil {
		p.inner, p.box = 0, geom.Box{Right: float64(len(p.Bitmap.Rows[0])), Bottom: float64(len(p.Bitmap.Rows))}.Map(func(cell geom.Vec) geom.Vec {
			corner := p.fromCells(cell)
			p.outer = max(p.outer, corner.Sub(p.Drive.Pivot).Len())
			return corner
		})
	}
	if p.Solid != nil && p.Solid.Holds(p.Drive.Pivot) {
		p.inner = 0
	}
	p.index, p.sweep = geom.NewTree(boxes), p.box.Union(p.box.Shifted(p.Drive.By))
	if p.Drive.Rate != 0 {
		p.sweep = geom.Bound(p.Drive.Pivot).Grow(p.outer)
		p.isRound = len(p.Curves) == 1 && p.Curves[0].IsRoundAbout(p.Drive.Pivot)
	}
}

func (p *Compound) fromCells(at geom.Vec) geom.Vec {
	return p.Corner.Add(geom.Rotate(at.Scale(p.Cell), p.Along))
}

func (p *Compound) toCells(at geom.Vec) geom.Vec {
	return geom.Unrotate(at.Sub(p.Corner), p.Along).Scale(1 / p.Cell)
}

func (p *Compound) curve(k int) geom.Curve {
	if p.Bitmap == nil {
		return p.Curves[k%len(p.Curves)]
	}
	from, to := p.Bitmap.Edge(k)
	return geom.Curve{Segment: geom.NewSegment(p.fromCells(from), p.fromCells(to), 0, p.Owner)}
}

func (p *Compound) holds(at geom.Vec) bool {
	if p.Bitmap != nil {
		return p.Bitmap.Holds(p.toCells(at))
	}
	return p.Solid.Holds(at)
}

// frameAt is the frame of the part's shape, which for a round one stands still.
func (p *Compound) frameAt(clock geom.Clock) geom.Frame {
	if p.isRound {
		return geom.Frame{Heading: geom.Vec{X: 1}, Until: p.Drive.At(clock).Until}
	}
	return p.Drive.At(clock)
}

// mayReach reports whether the part ever comes within some distance of a point.
func (p *Compound) mayReach(at geom.Vec, distance float64) bool {
	if p.Drive.Rate == 0 {
		return p.sweep.Meets(geom.Bound(at).Grow(distance))
	}
	return p.clearance(at) <= distance
}

// clearance is how far a point is from the ring that a turning part sweeps.
func (p *Compound) clearance(at geom.Vec) float64 {
	distance := geom.Flat(at).Sub(p.Drive.Pivot).Len()
	return max(distance-p.outer, p.inner-distance)
}

// topSpeed is that of the fastest point of the part's shape.
func (p *Compound) topSpeed(frame *geom.Frame) float64 {
	return frame.Velocity.Len() + float64(math.Abs(frame.Spin)*p.outer)
}

// nearest returns the normal toward a shape, its gap to one of the part's fixtures, and the point of that which is nearest.
func (p *Compound) nearest(k int, shape Shape, at, velocity geom.Vec, frame *geom.Frame) (normal geom.Vec, gap float64, point geom.Vec) {
	c := p.curve(k)
	switch {
	case shape.IsBlock() && !c.IsArc() && frame.Spin == 0:
		var o geom.Outline
		c.AroundBlock(&o, shape.Half)
		normal, gap = o.Nearest(frame.ToLocal(at))
		return normal, gap, c.PointToward(normal) // which matters only on a peg that spins
	case shape.IsBlock():
		block := geom.Block{Half: shape.Half, Curve: &c, Frame: frame, Feature: k}
		return block.Nearest(at, velocity)
	}
	normal, gap = c.Gap(frame.ToLocal(at), shape.Radius)
	normal = geom.Rotate(normal, frame.Heading)
	return normal, gap, at.Sub(normal.Scale(shape.Radius + gap))
}
