package geom

// Bitmap is the edges between the solid cells of a grid and its open ones. Those
// in line are merged, so a flat run has no seam. Lengths are in cells.
type Bitmap struct {
	Rows  []string
	Index Tree // of the edges
	edges []edge
}

type edge struct{ left, top, right, bottom int16 }

// NewBitmap traces rows of one length, in which # is solid.
func NewBitmap(rows []string) *Bitmap {
	b := &Bitmap{Rows: rows}
	width, height := len(rows[0]), len(rows)
	trace := func(lines, length int, isEdge func(line, at int) bool, add func(line, from, to int16)) {
		for line := range lines + 1 {
			from := 0
			for at := range length + 1 {
				if at < length && isEdge(line, at) {
					continue
				}
				if at > from {
					add(int16(line), int16(from), int16(at))
				}
				from = at + 1
			}
		}
	}
	trace(height, width, func(y, x int) bool { return b.isSolid(x, y-1) != b.isSolid(x, y) },
		func(y, from, to int16) { b.edges = append(b.edges, edge{from, y, to, y}) })
	trace(width, height, func(x, y int) bool { return b.isSolid(x-1, y) != b.isSolid(x, y) },
		func(x, from, to int16) { b.edges = append(b.edges, edge{x, from, x, to}) })
	boxes := make([]Box, len(b.edges))
	for k := range boxes {
		boxes[k] = Bound(b.Edge(k))
	}
	b.Index = NewTree(boxes)
	return b
}

func (b *Bitmap) isSolid(x, y int) bool {
	return uint(y) < uint(len(b.Rows)) && uint(x) < uint(len(b.Rows[y])) && b.Rows[y][x] == '#'
}

// Contains reports whether p is in a solid cell.
func (b *Bitmap) Contains(p Vec) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < float64(len(b.Rows[0])) && p.Y < float64(len(b.Rows)) && b.isSolid(int(p.X), int(p.Y))
}

// Edges returns how many there are.
func (b *Bitmap) Edges() int { return len(b.edges) }

// Edge returns the ends of one.
func (b *Bitmap) Edge(k int) (from, to Vec) {
	e := b.edges[k]
	return Vec{X: float64(e.left), Y: float64(e.top)}, Vec{X: float64(e.right), Y: float64(e.bottom)}
}
