package geom

import "math"

// ImpactTime returns when a ball's flight hits the curve. It may return Never for a hit later than horizon.
func (c *Curve) ImpactTime(f Flight, radius, horizon float64) float64 {
	if !c.IsArc() {
		var o Outline
		c.AroundBall(&o, radius)
		return o.ImpactTime(f, horizon)
	}
	f.Position.Z, f.Velocity.Z, f.Acceleration.Z = 0, 0, 0
	if c.isOutOfReach(&f, radius, horizon) {
		return Never
	}
	first := c.faceTime(f, radius+c.radius)
	for _, end := range [2]Vec{c.a, c.b} {
		if !c.isWhole {
			first = min(first, c.endTime(f, end, radius+c.radius, min(first, horizon)))
		}
	}
	return first
}

// endTime is for one of an arc's round ends. A body that has sunk into a face, or
// into what the arc continues, must find no step there.
func (c *Curve) endTime(f Flight, end Vec, reach, horizon float64) float64 {
	fromEnd := f
	fromEnd.Position = f.Position.Sub(end)
	t := fromEnd.SphereTime(reach, horizon)
	if t == Never || fromEnd.SphereTime(reach-float64(Seam*f.Size), Never) == Never {
		return Never
	}
	offset := fromEnd.At(t)
	if !c.spans(offset.Add(end.Sub(c.centre))) || math.Abs(Cross(end.Sub(c.centre), offset).Z) <= Seam*f.Size*c.arcRadius {
		return t
	}
	// It is still over a face, but may go on to press on the end.
	fromCentre := f.After(t)
	fromCentre.Position = fromCentre.Position.Sub(c.centre)
	t += c.handoverTime(&fromCentre, end)
	if t == Never || t > horizon {
		return Never
	}
	return t + c.endTime(f.After(t), end, reach, horizon-t)
}

// faceTime is for an arc's two faces. The distance from the centre rises and falls
// a few times at most: each fall may meet the outer face, and each rise the inner.
func (c *Curve) faceTime(f Flight, reach float64) float64 {
	whole := f
	f.Position = f.Position.Sub(c.centre)
	outward, from := Direction(f.Position)
	rate, start := f.Velocity.Dot(outward), 0.0
	var buffer [4]float64
	for _, end := range f.monotonicPieces(buffer[:0], c.arcRadius+reach) {
		to, side := f.At(end).Len(), 1.0 // outside
		if to > from {
			side = -1
		}
		face := c.arcRadius + float64(side*reach)
		if gap := side * (f.Position.Len() - face); gap < Sink*f.Size && gap > -reach && face > 0 && c.spans(outward) {
			swing := (f.Velocity.Dot(f.Velocity) - float64(rate*rate)) / max(f.Position.Len(), face/2)
			face -= float64(side * f.sink(gap, side*rate, side*(f.Acceleration.Dot(outward)+swing)))
		}
		if start == 0 && side*(from-face) <= 0 && !f.isClosing(side*rate) {
			face = from - float64(side*Sink*f.Size)
		}
		if side*(from-c.arcRadius) > 0 && side*(to-face) < -Graze*f.Size {
			t := start
			if side*(from-face) > 0 {
				t = f.radiusTime(face, start, end, side < 0)
			}
			if c.spans(f.At(t)) {
				return t
			}
			// It is beyond the ends, but may slip past one of them and go on to press on the face.
			later := f.After(t)
			t += min(c.handoverTime(&later, c.a), c.handoverTime(&later, c.b))
			if t < end && math.Abs(f.At(t).Len()-c.arcRadius) < reach+float64(Seam*f.Size) {
				return t + c.faceTime(whole.After(t), reach)
			}
		}
		start, from = end, to
	}
	return Never
}

// handoverTime is when a flight, from the arc's centre, is next just past the line from there through
// an end. That is where a face hands a ball over to the end, or the end to a face.
func (c *Curve) handoverTime(f *Flight, end Vec) float64 {
	outward := end.Sub(c.centre).Scale(1 / c.arcRadius)
	across := Vec{X: -outward.Y, Y: outward.X}
	side := f.Position.Dot(across)
	if math.Abs(side) < Seam/10*f.Size { // rounding hides the side, as at a smooth joint, and it has yet to cross
		side = -f.Velocity.Dot(across)
	}
	if side < 0 {
		across = across.Scale(-1)
	}
	return CrossTime(f.Position.Dot(across)+float64(Seam*f.Size/2), f.Velocity.Dot(across), f.Acceleration.Dot(across))
}
