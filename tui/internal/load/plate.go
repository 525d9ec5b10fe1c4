package load

import (
	"image"
	"image/color"
	"slices"
)

// What makes a plate, as shares.
const (
	leastConvexity = 0.9     // of its convex hull that it covers
	leastPlain     = 1.0 / 3 // of its outer part that is of one colour or gradient
)

// figureOnPlate takes a silhouette by opacity. If that is a plate, which is convex and mostly plain, it returns
// what stands out on it, and otherwise the silhouette itself. An outline is left out, since it is not within the plate's colour.
func (s *silhouette) figureOnPlate(picture image.RGBA64Image) silhouette {
	colorAt := func(x, y int) color.RGBA64 {
		corner := picture.Bounds().Min
		return unblended(picture.RGBA64At(corner.X+x, corner.Y+y))
	}
	background, isPlate := s.plateColors(colorAt)
	if !isPlate {
		return *s
	}
	figure := silhouette{levels: make([]uint8, len(s.levels)), width: s.width, threshold: clearContrast}
	figure.measure(picture, func(c color.RGBA64) uint16 { return background.distance(unblended(c)) })
	// An edge that is fainter may be mixed with a shadow.
	isOpaque := func(x, y int) bool { return int(s.levels[y*s.width+x])*8 > int(s.threshold)*15 }
	face := hullOf(s.width, s.height(), func(x, y int) bool { return isOpaque(x, y) && !figure.isSolid(x, y) })
	for i := range figure.levels {
		if x, y := i%s.width, i/s.width; !isOpaque(x, y) || !face.surrounds(x, y) {
			figure.levels[i] = 0
		}
	}
	if slices.Max(figure.levels) <= figure.threshold {
		return *s
	}
	return figure
}

// plateColors looks at what is over halfway from the centre to the edge, where neither a figure nor an outline has most of the room.
func (s *silhouette) plateColors(colorAt func(x, y int) color.RGBA64) (background colorRange, isPlate bool) {
	plate := hullOf(s.width, s.height(), s.isSolid)
	area, centre := plate.measure()
	var colors histogram
	solid, outer := 0, 0
	for y, row := range plate {
		for x := row.first; x <= row.last; x++ {
			if !s.isSolid(x, y) {
				continue
			}
			solid++
			if plate.has(2*x-centre.X, 2*y-centre.Y) {
				continue
			}
			outer++
			// The blends at an edge would pass for a gradient from the plate's colour to the figure's.
			c := colorAt(x, y)
			if same := (colorRange{c, c}); max(same.distance(colorAt(x+1, y)), same.distance(colorAt(x, y+1)))>>8 <= clearContrast/3 {
				colors.add(c)
			}
		}
	}
	if float64(solid) < leastConvexity*float64(area) || colors.total == 0 {
		return background, false
	}
	background, plain := colors.gradient()
	return background, float64(plain) >= leastPlain*float64(outer)
}

// unblended undoes the multiplication by alpha.
func unblended(c color.RGBA64) color.RGBA64 {
	full := func(level uint16) uint16 { return uint16(uint32(level) * 0xffff / max(uint32(c.A), 1)) }
	return color.RGBA64{R: full(c.R), G: full(c.G), B: full(c.B)}
}
