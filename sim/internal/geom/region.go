package geom

// Region is a box or a circle that points pass in and out of, endless in depth.
type Region struct {
	Box    Box
	Centre Vec
	Radius float64 // 0 for a box
}

// Bounds returns the box round the region.
func (r *Region) Bounds() Box {
	if r.Radius > 0 {
		return Bound(r.Centre).Grow(r.Radius)
	}
	return r.Box
}

// Contains reports whether p is inside. A point between two boxes is in the later one.
func (r *Region) Contains(p Vec) bool {
	if r.Radius > 0 {
		d := Flat(p).Sub(r.Centre)
		return d.Dot(d) <= r.Radius*r.Radius
	}
	return p.X >= r.Box.Left && p.X < r.Box.Right && p.Y >= r.Box.Top && p.Y < r.Box.Bottom
}

// Depth returns how far p is inside, or less than 0 outside, and the direction in which that grows.
func (r *Region) Depth(p Vec) (inward Vec, depth float64) {
	if r.Radius > 0 {
		inward, distance := Direction(r.Centre.Sub(Flat(p)))
		return inward, r.Radius - distance
	}
	var o Outline
	half := Vec{X: r.Box.Right - r.Box.Left, Y: r.Box.Bottom - r.Box.Top}.Scale(0.5)
	o.SetRectangle(Vec{X: r.Box.Left, Y: r.Box.Top}.Add(half), half, 0)
	outward, gap := o.Nearest(p)
	return outward.Scale(-1), -gap
}

// CrossingTime returns when a flight that counts as inside has first got out by
// a margin, or one that does not has got in by it.
func (r *Region) CrossingTime(f Flight, isInside bool, margin float64) float64 {
	f.Position.Z, f.Velocity.Z, f.Acceleration.Z = 0, 0, 0
	size := r.Bounds()
	margin = min(margin, min(size.Right-size.Left, size.Bottom-size.Top)/8)
	if !isInside {
		margin = -margin
	}
	if r.Radius > 0 {
		f.Position = f.Position.Sub(r.Centre)
		return f.circleTime(r.Radius+margin, isInside)
	}
	target, loose := Region{Box: r.Box.Grow(margin)}, Region{Box: r.Box.Grow(margin / 2)}
	if target.Contains(f.Position) != isInside {
		return 0
	}
	first, p, b := Never, f.Position, &target.Box
	for side, depth := range [4]float64{p.X - b.Left, b.Right - p.X, p.Y - b.Top, b.Bottom - p.Y} {
		inward := [4]Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[side]
		rate, pull := f.Velocity.Dot(inward), f.Acceleration.Dot(inward)
		if isInside {
			first = min(first, CrossTime(depth, rate, pull))
		} else if t := CrossTime(-depth, -rate, -pull); t < first && loose.Contains(f.At(t)) {
			first = t
		}
	}
	return first
}

// circleTime returns when the flight is first outside a circle about the origin, or else inside it.
func (f *Flight) circleTime(radius float64, isLeaving bool) float64 {
	if f.Position.Len() > radius == isLeaving {
		return 0
	}
	var buffer [4]float64
	start := 0.0
	for _, end := range f.monotonicPieces(buffer[:0], radius) {
		if f.At(end).Len() > radius == isLeaving {
			return f.radiusTime(radius, start, end, isLeaving)
		}
		start = end
	}
	return Never
}
