package geom

import "math"

// Feature is the plane or the circle on which a body touches a shape. It goes on past its
// ends, so the contact changes smoothly for as long as it is followed.
type Feature struct {
	Anchor   Vec     // the circle's centre, or a point of the plane, in the shape's own frame
	Normal   Vec     // of the plane, likewise
	Side     float64 // 1 outside the circle, −1 inside it, and 0 for a plane
	IsSphere bool

	Corner    Vec  // the body's point that the distance is taken from, as seen from its centre
	IsUpright bool // the plane is a block's face, and so does not turn with the shape

	// The two touch this far behind the body's point, or else in front of the anchor.
	Arm         float64
	IsAnchorArm bool
}

// Approach is how a body moves against a feature.
type Approach struct {
	Normal, NormalRate Vec     // toward the body
	Distance, Rate     float64 // the gap plus a constant, and how fast it grows
	Bend               float64 // the acceleration of the gap if the body had none
	Point, PointRate   Vec     // where they touch
}

// Approach follows a body at p, with a velocity v, against the feature in a frame.
func (f *Feature) Approach(p, v Vec, frame *Frame) (a Approach) {
	a.Set(f, p, v, frame)
	return a
}

// Set is [Feature.Approach] in place.
func (a *Approach) Set(f *Feature, p, v Vec, frame *Frame) {
	a.NormalRate, a.Bend = Vec{}, 0
	anchor, spin := frame.ToWorld(f.Anchor), Vec{Z: frame.Spin}
	anchorRate := frame.VelocityAt(anchor)
	offset, parting := p.Add(f.Corner).Sub(anchor), v.Sub(anchorRate)
	switch {
	case f.Side != 0:
		if !f.IsSphere {
			offset, parting = Flat(offset), Flat(parting)
		}
		outward, distance := Direction(offset)
		a.Normal, a.Distance = outward.Scale(f.Side), float64(distance*f.Side)
		a.Rate = a.Normal.Dot(parting)
		if distance > 0 {
			a.NormalRate = parting.Sub(a.Normal.Scale(a.Rate)).Scale(f.Side / distance)
		}
		a.Bend = a.NormalRate.Dot(parting)
	case f.IsUpright || frame.Spin == 0:
		a.Normal = f.Normal
		if !f.IsUpright {
			a.Normal = Rotate(f.Normal, frame.Heading)
		}
		a.Distance, a.Rate = a.Normal.Dot(offset), a.Normal.Dot(parting)
	default:
		a.Normal = Rotate(f.Normal, frame.Heading)
		a.NormalRate, a.Distance = Cross(spin, a.Normal), a.Normal.Dot(offset)
		a.Rate = a.Normal.Dot(parting) + a.NormalRate.Dot(offset)
		a.Bend = float64(2*a.NormalRate.Dot(parting)) - float64(frame.Spin*frame.Spin*a.Distance)
	}
	a.Bend -= a.Normal.Dot(Cross(spin, anchorRate))
	if f.IsAnchorArm {
		a.Point, a.PointRate = anchor.Add(a.Normal.Scale(f.Arm)), anchorRate.Add(a.NormalRate.Scale(f.Arm))
	} else {
		a.Point, a.PointRate = p.Add(f.Corner).Sub(a.Normal.Scale(f.Arm)), v.Sub(a.NormalRate.Scale(f.Arm))
	}
}

// FeatureAt returns the face or the corner that is nearest to p.
func (o *Outline) FeatureAt(p Vec) Feature {
	normal, _, corner := o.nearest(Flat(p))
	if corner < 0 {
		return Feature{Anchor: o.corner[0], Normal: normal}
	}
	return Feature{Anchor: o.corner[corner], Side: 1}
}

// FeatureAt returns the part of the curve that has a normal toward a ball at p.
func (c *Curve) FeatureAt(p, normal Vec, radius float64) Feature {
	best := Feature{Anchor: c.centre}
	if c.IsArc() {
		outward, _ := Direction(Flat(p).Sub(c.centre))
		best.Side = math.Copysign(1, outward.Dot(normal))
		miss := Cross(outward, normal).Len()
		for _, end := range [2]Vec{c.a, c.b} {
			if away, _ := Direction(Flat(p).Sub(end)); !c.isWhole && Cross(away, normal).Len() < miss {
				best, miss = Feature{Anchor: end, Side: math.Copysign(1, away.Dot(normal))}, Cross(away, normal).Len()
			}
		}
	} else {
		var o Outline
		c.AroundBall(&o, radius)
		best = o.FeatureAt(p)
		if best.Side == 0 {
			best.Normal = normal
		}
	}
	best.Arm = radius
	return best
}

// BlockFeatureAt is for a block against a straight curve that does not turn. If that is a peg, its surface may.
func (c *Curve) BlockFeatureAt(p, half Vec) Feature {
	var o Outline
	c.AroundBlock(&o, half)
	f := o.FeatureAt(p)
	f.Anchor, f.Corner, f.Arm, f.IsAnchorArm = c.a, c.a.Sub(f.Anchor), c.radius, true
	return f
}
