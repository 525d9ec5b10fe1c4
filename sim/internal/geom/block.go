package geom

import "math"

// A block never rotates, so against an arc, or anything in a frame that turns, it
// has no one outline. Either one of its corners meets the curve, or one of the
// curve's tips meets it.

// Block is an upright rectangle against a curve in a frame.
type Block struct {
	Half    Vec
	Curve   *Curve
	Frame   *Frame
	Feature int // against an arc, the only one that counts
}

// ArcFeatures is the number of ways in which a block can touch an arc, several at once: by
// each of its corners, on each of the arc's ends, and on one of its farthest points.
const ArcFeatures = 7

func (b *Block) hasFeature(feature int) bool {
	return !b.Curve.IsArc() || min(feature, ArcFeatures-1) == b.Feature
}

// core returns the block without the inset that rounds its corners, as [Outline.Blunt] does.
func (b *Block) core() (corners [4]Vec, inset float64) {
	inset = max(0, float64(blockCorner*min(b.Half.X, b.Half.Y))-b.Curve.radius)
	x, y := b.Half.X-inset, b.Half.Y-inset
	return [4]Vec{{X: x, Y: y}, {X: -x, Y: y}, {X: -x, Y: -y}, {X: x, Y: -y}}, inset
}

func (b *Block) appendTips(found []Vec) []Vec {
	return b.Curve.appendTips(found, Unrotate(Vec{X: 1}, b.Frame.Heading))
}

// cornerGap is for one corner of a block at p. A corner is far thinner than a load
// can press it in, so it may lie past the curve's middle line. The block's side is then the right one.
func (b *Block) cornerGap(p, corner Vec, inset float64) (normal Vec, gap float64) {
	const slant = 0.05 // by which a curve that runs along a side may pass the corner outside
	c, at := b.Curve, b.Frame.ToLocal(Flat(p).Add(corner))
	normal, gap = c.Gap(at, inset)
	distance, size := gap+inset+c.radius, min(b.Half.X, b.Half.Y)
	nearest := at.Sub(normal.Scale(distance))
	normal = Rotate(normal, b.Frame.Heading)
	isWithin := min(normal.X*math.Copysign(1, corner.X), normal.Y*math.Copysign(1, corner.Y)) > -slant
	if isWithin && distance < size/2 && (c.isWhole || min(nearest.Sub(c.a).Len(), nearest.Sub(c.b).Len()) > Seam*size) {
		return normal.Scale(-1), gap - 2*distance
	}
	return normal, gap
}

// touch is one of the block's corners against the curve, or one of the curve's tips against the block.
type touch struct {
	normal, point Vec
	gap           float64
	index         int // the corners come first
}

// Nearest returns the normal toward a block at p, the gap, and the curve's point
// that is nearest. Of several as near, or that touch, it takes the one that a velocity closes on fastest.
func (b *Block) Nearest(p, velocity Vec) (normal Vec, gap float64, point Vec) {
	best, gap := b.nearest(Flat(p), velocity)
	return best.normal, gap, best.point
}

func (b *Block) nearest(p, velocity Vec) (best touch, gap float64) {
	var buffer [10]touch
	var tips [6]Vec
	var o Outline
	best, gap = touch{normal: Vec{X: 1}}, Never
	touches := buffer[:0]
	corners, inset := b.core()
	for k, corner := range corners {
		if !b.hasFeature(k) {
			continue
		}
		n, g := b.cornerGap(p, corner, inset)
		touches, gap = append(touches, touch{n, p.Add(corner).Sub(n.Scale(inset + g)), g, k}), min(gap, g)
	}
	for k, tip := range b.appendTips(tips[:0]) {
		if !b.hasFeature(len(corners) + k) {
			continue
		}
		tip = b.Frame.ToWorld(tip)
		o.SetRectangle(tip, corners[0], inset+b.Curve.radius)
		n, g := o.Nearest(p)
		touches, gap = append(touches, touch{n, tip.Add(n.Scale(b.Curve.radius)), g, len(corners) + k}), min(gap, g)
	}
	slowest := Never
	for _, t := range touches {
		if parting := velocity.Sub(b.Frame.VelocityAt(t.point)).Dot(t.normal); t.gap <= max(gap, 0)+float64(Seam*min(b.Half.X, b.Half.Y)) && parting < slowest {
			best, slowest = t, parting
		}
	}
	if b.hasFeature(0) && b.isCut(p, corners) {
		gap = min(gap, -min(b.Half.X, b.Half.Y))
	}
	return best, gap
}

// FeatureAt returns the feature that [Block.Nearest] finds.
func (b *Block) FeatureAt(p, velocity Vec) Feature {
	p = Flat(p)
	best, _ := b.nearest(p, velocity)
	corners, inset := b.core()
	if best.index < len(corners) {
		f := b.Curve.FeatureAt(b.Frame.ToLocal(p.Add(corners[best.index])), Unrotate(best.normal, b.Frame.Heading), inset)
		f.Corner = corners[best.index]
		return f
	}
	var tips [6]Vec
	var o Outline
	tip := b.appendTips(tips[:0])[best.index-len(corners)]
	o.SetRectangle(Vec{}, corners[0], inset+b.Curve.radius)
	f := o.FeatureAt(p.Sub(b.Frame.ToWorld(tip)))
	f.Anchor, f.Corner, f.IsUpright, f.Arm, f.IsAnchorArm = tip, f.Anchor.Scale(-1), true, b.Curve.radius, true
	if best.index >= len(corners)+2 { // an arc's farthest point goes with its centre
		f.Anchor, f.Arm = b.Curve.centre, f.Arm+b.Curve.arcRadius
	}
	return f
}

// isCut reports whether the curve's middle line crosses one of the core's diagonals, or comes near.
func (b *Block) isCut(p Vec, corners [4]Vec) bool {
	c := b.Curve
	for _, corner := range corners[:2] {
		from, to := b.Frame.ToLocal(p.Sub(corner.Scale(cutShare))), b.Frame.ToLocal(p.Add(corner.Scale(cutShare)))
		if !c.IsArc() {
			if orientation(c.a, c.b, from)*orientation(c.a, c.b, to) < 0 && orientation(from, to, c.a)*orientation(from, to, c.b) < 0 {
				return true
			}
			continue
		}
		along, length := Direction(to.Sub(from))
		from = from.Sub(c.centre)
		miss := Cross(from, along).Z
		for _, side := range [2]float64{-1, 1} {
			at := float64(side*math.Sqrt(float64(c.arcRadius*c.arcRadius)-float64(miss*miss))) - from.Dot(along) // NaN if it misses
			if at > 0 && at < length && c.spans(from.Add(along.Scale(at))) {
				return true
			}
		}
	}
	return false
}

// cutShare keeps a corner that has sunk in under a load from counting as cut through.
const cutShare = 0.9

// ImpactTime returns when the block's flight hits the curve. It may return Never for
// a hit later than horizon, which in a frame that turns must be only a moment away.
func (b *Block) ImpactTime(f Flight, horizon float64) float64 {
	first := Never
	corners, inset := b.core()
	for k, corner := range corners {
		if !b.hasFeature(k) {
			continue
		}
		of := f
		of.Position = f.Position.Add(corner)
		if normal, gap := b.cornerGap(f.Position, corner, inset); gap < -inset/2 {
			of.Position = of.Position.Sub(normal.Scale(gap))
		}
		first = min(first, b.Curve.ImpactTime(b.Frame.Local(of), inset, min(first, horizon)))
	}
	var tips [6]Vec
	var o Outline
	for k, tip := range b.appendTips(tips[:0]) {
		if !b.hasFeature(len(corners) + k) {
			continue
		}
		tip = b.Frame.ToWorld(tip)
		carried := tip
		if k >= 2 { // an arc's farthest point goes with its centre
			carried = b.Frame.ToWorld(b.Curve.centre)
		}
		relative := f
		relative.Velocity = f.Velocity.Sub(b.Frame.VelocityAt(carried))
		relative.Acceleration = f.Acceleration.Add(carried.Sub(b.Frame.Pivot).Scale(b.Frame.Spin * b.Frame.Spin))
		o.SetRectangle(tip, corners[0], inset+b.Curve.radius)
		first = min(first, o.ImpactTime(relative, min(first, horizon)))
	}
	return first
}
