package geom

// Box is an upright rectangle.
type Box struct{ Left, Top, Right, Bottom float64 }

// Bound returns the smallest Box that holds the points.
func Bound(points ...Vec) Box {
	b := Box{Never, Never, -Never, -Never}
	for _, p := range points {
		b = b.Union(Box{p.X, p.Y, p.X, p.Y})
	}
	return b
}

// Grow moves every side out by a margin.
func (b Box) Grow(margin float64) Box {
	return Box{b.Left - margin, b.Top - margin, b.Right + margin, b.Bottom + margin}
}

// Union returns the smallest Box that holds both.
func (b Box) Union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Top, c.Top), max(b.Right, c.Right), max(b.Bottom, c.Bottom)}
}

// Shifted returns the box moved.
func (b Box) Shifted(by Vec) Box {
	return Box{b.Left + by.X, b.Top + by.Y, b.Right + by.X, b.Bottom + by.Y}
}

// Map returns the bounds of where a function takes the corners.
func (b Box) Map(f func(Vec) Vec) Box {
	return Bound(f(Vec{X: b.Left, Y: b.Top}), f(Vec{X: b.Right, Y: b.Top}), f(Vec{X: b.Left, Y: b.Bottom}), f(Vec{X: b.Right, Y: b.Bottom}))
}

// Overlaps reports whether two boxes share a point.
func (b Box) Overlaps(c Box) bool {
	return b.Left <= c.Right && c.Left <= b.Right && b.Top <= c.Bottom && c.Top <= b.Bottom
}

// Within returns the part of the box that is in another, which it must meet.
func (b Box) Within(c Box) Box {
	return Box{Left: max(b.Left, c.Left), Top: max(b.Top, c.Top), Right: min(b.Right, c.Right), Bottom: min(b.Bottom, c.Bottom)}
}
