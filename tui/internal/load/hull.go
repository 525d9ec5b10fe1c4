package load

import "image"

// hull is the convex hull of some pixels: for each row of a picture, its first and last column. A row that it misses is empty.
type hull []span

type span struct{ first, last int }

func hullOf(width, height int, has func(x, y int) bool) hull {
	var lefts, rights []image.Point // the lefts are mirrored, so that both sides bulge the same way
	h := make(hull, height)
	for y := range h {
		h[y] = span{0, -1}
		first, last := 0, width-1
		for first < width && !has(first, y) {
			first++
		}
		for last > first && !has(last, y) {
			last--
		}
		if first < width {
			lefts, rights = withCorner(lefts, image.Pt(width-first, y)), withCorner(rights, image.Pt(last, y))
		}
	}
	eachRow(lefts, func(x, y int) { h[y].first = width - x })
	eachRow(rights, func(x, y int) { h[y].last = x })
	return h
}

// withCorner extends the right side of a hull downward, as in Andrew's monotone chain.
func withCorner(side []image.Point, next image.Point) []image.Point {
	for n := len(side); n >= 2; n-- {
		last, skipping := side[n-1].Sub(side[n-2]), next.Sub(side[n-2])
		if last.X*skipping.Y > skipping.X*last.Y {
			break
		}
		side = side[:n-1]
	}
	return append(side, next)
}

// eachRow gives the last whole column within a side, for each row from its first corner to its last.
func eachRow(side []image.Point, visit func(x, y int)) {
	for i, to := range side {
		visit(to.X, to.Y)
		from := side[max(i-1, 0)]
		for y := from.Y + 1; y < to.Y; y++ {
			visit((from.X*(to.Y-y)+to.X*(y-from.Y))/(to.Y-from.Y), y)
		}
	}
}

func (h hull) has(x, y int) bool { return y >= 0 && y < len(h) && x >= h[y].first && x <= h[y].last }

// surrounds is true of a pixel that is inside, and not on the edge.
func (h hull) surrounds(x, y int) bool {
	return h.has(x-1, y) && h.has(x+1, y) && h.has(x, y-1) && h.has(x, y+1)
}

// measure returns the number of pixels, and their centroid. There must be one.
func (h hull) measure() (area int, centre image.Point) {
	var x, y float64
	for row, s := range h {
		length := s.last - s.first + 1
		area, x, y = area+length, x+float64(length)*float64(s.first+s.last)/2, y+float64(length)*float64(row)
	}
	return area, image.Pt(int(x/float64(area)), int(y/float64(area)))
}
