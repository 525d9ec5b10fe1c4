package geom

// Curve is a Segment that may be bent into an arc, which runs clockwise from a to b.
type Curve struct {
	Segment
	centre           Vec
	arcRadius        float64 // of the middle line; 0 if it is straight
	isWhole, isMajor bool    // it runs all the way round, or more than half way
}

// NewArc returns an arc, thickened by a radius, that runs through some degrees from an angle.
func NewArc(centre Vec, arcRadius, radius, from, sweep float64) Curve {
	a, b := centre.Add(Heading(from).Scale(arcRadius)), centre.Add(Heading(from+sweep).Scale(arcRadius))
	return Curve{Segment{a: a, b: b, radius: radius}, centre, arcRadius, sweep >= 360, sweep > 180}
}

// IsArc reports whether the curve is bent.
func (c *Curve) IsArc() bool { return c.arcRadius > 0 }

// IsRoundAbout reports whether turning about a point leaves the curve as it is.
func (c *Curve) IsRoundAbout(p Vec) bool {
	return c.isWhole && c.centre == p || !c.IsArc() && c.a == p && c.b == p
}

// Box returns the curve's bounds.
func (c *Curve) Box() Box {
	var buffer [6]Vec
	return Bound(c.appendTips(buffer[:0], Vec{X: 1})...).Grow(c.radius)
}

// Reach returns the least and the greatest distance of the curve from a point, or safe bounds on them.
func (c *Curve) Reach(from Vec) (least, most float64) {
	_, least = c.Gap(from, 0)
	if c.IsArc() {
		return least, c.centre.Sub(from).Len() + c.arcRadius + c.radius
	}
	return least, max(c.a.Sub(from).Len(), c.b.Sub(from).Len()) + c.radius
}

// spans reports whether an arc lies in a direction from its centre.
func (c *Curve) spans(direction Vec) bool {
	isPastStart, isShortOfEnd := Cross(c.a.Sub(c.centre), direction).Z >= 0, Cross(direction, c.b.Sub(c.centre)).Z >= 0
	return c.isWhole || isPastStart && isShortOfEnd || c.isMajor && (isPastStart || isShortOfEnd)
}

// appendTips appends the ends, and then an arc's farthest points along a heading and across it.
func (c *Curve) appendTips(found []Vec, heading Vec) []Vec {
	found = append(found, c.a, c.b)
	for quarter := 0; quarter < 4 && c.IsArc(); quarter++ {
		if c.spans(heading) {
			found = append(found, c.centre.Add(heading.Scale(c.arcRadius)))
		}
		heading = Vec{X: -heading.Y, Y: heading.X}
	}
	return found
}

// Gap returns the distance from a ball at p, negative in overlap, and the normal that points away from the curve.
func (c *Curve) Gap(p Vec, radius float64) (normal Vec, gap float64) {
	if !c.IsArc() {
		var o Outline
		c.AroundBall(&o, radius)
		return o.Nearest(p)
	}
	p, reach := Flat(p), radius+c.radius
	outward, distance := Direction(p.Sub(c.centre))
	switch {
	case !c.spans(outward):
		fromA, fromB := p.Sub(c.a), p.Sub(c.b)
		if fromB.Dot(fromB) < fromA.Dot(fromA) {
			fromA = fromB
		}
		normal, distance = Direction(fromA)
		return normal, distance - reach
	case distance >= c.arcRadius:
		return outward, distance - (c.arcRadius + reach)
	case c.isMajor && c.arcRadius-reach < leastRingClearance*radius:
		return outward, distance - (c.arcRadius + reach) // there is no room inside, so the way out is through
	}
	return Vec{}.Sub(outward), c.arcRadius - reach - distance
}

// Centripetal is how hard the inside of an arc must push a point at p, which has a velocity along it, to keep it there.
func (c *Curve) Centripetal(p, velocity Vec) float64 {
	outward, distance := Direction(Flat(p).Sub(c.centre))
	if distance == 0 || distance >= c.arcRadius || !c.spans(outward) {
		return 0
	}
	along := Cross(outward, velocity).Z
	return along * along / distance
}

// PointToward returns the point of a peg's surface that has a normal.
func (c *Curve) PointToward(normal Vec) Vec { return c.a.Add(normal.Scale(c.radius)) }
