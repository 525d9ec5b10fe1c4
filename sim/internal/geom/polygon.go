package geom

// Polygon is a closed loop of corners, running either way round.
type Polygon []Vec

// Side returns the ends of side i.
func (g Polygon) Side(i int) (a, b Vec) { return g[i], g[(i+1)%len(g)] }

// Contains reports whether p is inside.
func (g Polygon) Contains(p Vec) bool {
	inside := false
	for i := range g {
		if a, b := g.Side(i); (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// Crossing finds two sides that cross, touch or fold back onto each other.
func (g Polygon) Crossing() (first, second int, found bool) {
	boxes := make([]Box, len(g))
	for i := range g {
		boxes[i] = Bound(g.Side(i))
	}
	tree := NewTree(boxes)
	for i := range g {
		a, b := g.Side(i)
		next := (i + 1) % len(g)
		if _, c := g.Side(next); orientation(a, b, c) == 0 && b.Sub(a).Dot(c.Sub(b)) < 0 {
			return i, next, true
		}
		for j := range tree.Query(boxes[i]) {
			if j <= i+1 || i == 0 && j == len(g)-1 {
				continue
			}
			if c, d := g.Side(j); orientation(a, b, c)*orientation(a, b, d) <= 0 && orientation(c, d, a)*orientation(c, d, b) <= 0 {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

// orientation is positive if a, b and c run clockwise, and 0 if they are in line.
func orientation(a, b, c Vec) float64 { return Cross(b.Sub(a), c.Sub(a)).Z }
