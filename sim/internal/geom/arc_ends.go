package geom

import "math"

// A ball can lie on both ends of an arc at once: in the mouth of a narrow cup, or
// in a ring's gap. A contact has one normal, so to a ball an open arc is two
// features: its faces with its start, and its end.
const (
	ArcStart = iota
	ArcEnd
)

// BallFeatures is the number of ways in which a ball can touch the curve at once.
func (c *Curve) BallFeatures() int {
	if c.IsArc() && !c.isWhole {
		return 2
	}
	return 1
}

// End returns an arc's end as a peg.
func (c *Curve) End() Segment { return Segment{a: c.b, b: c.b, radius: c.radius} }

// FeatureGap is [Curve.Gap] for one feature.
func (c *Curve) FeatureGap(feature int, p Vec, radius float64) (normal Vec, gap float64) {
	if c.BallFeatures() == 1 {
		return c.Gap(p, radius)
	}
	p = Flat(p)
	fromCentre, toEnd := p.Sub(c.centre), c.b.Sub(c.centre)
	isOverFace := c.spans(fromCentre)
	if feature == ArcEnd {
		normal, gap = Direction(p.Sub(c.b))
		if isOverFace { // a ball that has sunk into a face must find no step at the end
			gap += float64(Seam * radius)
		}
		return normal, gap - (radius + c.radius)
	}
	// A hit on the very edge of a face may be rounded to just past it.
	if isOverFace || fromCentre.Dot(toEnd) > 0 && math.Abs(Cross(toEnd, fromCentre).Z) <= Seam*radius*c.arcRadius {
		return c.Gap(p, radius)
	}
	normal, gap = Direction(p.Sub(c.a))
	return normal, gap - (radius + c.radius)
}

// FeatureImpactTime is [Curve.ImpactTime] for one feature.
func (c *Curve) FeatureImpactTime(feature int, f Flight, radius, horizon float64) float64 {
	if c.BallFeatures() == 1 {
		return c.ImpactTime(f, radius, horizon)
	}
	f.Position.Z, f.Velocity.Z, f.Acceleration.Z = 0, 0, 0
	switch {
	case c.isOutOfReach(&f, radius, horizon):
		return Never
	case feature == ArcEnd:
		return c.endTime(f, c.b, radius+c.radius, horizon)
	}
	first := c.faceTime(f, radius+c.radius)
	return min(first, c.endTime(f, c.a, radius+c.radius, min(first, horizon)))
}

func (c *Curve) isOutOfReach(f *Flight, radius, horizon float64) bool {
	_, gap := c.Gap(f.Position, radius)
	return gap > 0 && CrossTime(gap, -f.Velocity.Len(), -f.Acceleration.Len()) > horizon
}
