package load

import (
	"image"
	"image/color"
	"slices"
)

// What makes a plate, as shares.
const (
	leastCover     = 0.7  // of its bounds, as a disc has
	leastSoundness = 0.99 // of its rows and columns that is no hole or dent
	leastPlainRim  = 0.6  // that is of one colour or gradient
)

// figureOnPlate takes a silhouette by opacity. It returns what stands out from the colours round
// its rim if it is a plate, such as a rounded square or a disc, and otherwise the silhouette itself.
func (s *silhouette) figureOnPlate(picture image.RGBA64Image) silhouette {
	rim, isPlate := s.rim()
	if !isPlate {
		return *s
	}
	var colors histogram
	for _, p := range rim {
		p = p.Add(picture.Bounds().Min)
		colors.add(unblended(picture.RGBA64At(p.X, p.Y)))
	}
	background, share := colors.gradient()
	if share < leastPlainRim {
		return *s
	}
	opaque := uint16(s.threshold) * 2 * 240 // an edge that is fainter may be mixed with a shadow
	figure := silhouette{levels: make([]uint8, len(s.levels)), width: s.width, threshold: clearContrast}
	figure.measure(picture, func(c color.RGBA64) uint16 {
		if c.A <= opaque {
			return 0
		}
		return background.distance(unblended(c))
	})
	if slices.Max(figure.levels) <= figure.threshold {
		return *s
	}
	return figure
}

// unblended undoes the multiplication by alpha.
func unblended(c color.RGBA64) color.RGBA64 {
	full := func(level uint16) uint16 { return uint16(uint32(level) * 0xffff / max(uint32(c.A), 1)) }
	return color.RGBA64{R: full(c.R), G: full(c.G), B: full(c.B)}
}

// rim returns a pixel near each end of every row and column, far enough in to be past an outline.
func (s *silhouette) rim() (rim []image.Point, isPlate bool) {
	extent := s.extent()
	solid, spanned := 0, 0
	scan := func(start, step image.Point, length int) {
		first, last := length, -1
		for i := range length {
			if p := start.Add(step.Mul(i)); s.isSolid(p.X, p.Y) {
				first, last, solid = min(first, i), i, solid+1
			}
		}
		if last >= 0 {
			inset := (last - first) / 24
			rim, spanned = append(rim, start.Add(step.Mul(first+inset)), start.Add(step.Mul(last-inset))), spanned+last-first+1
		}
	}
	for y := extent.Min.Y; y < extent.Max.Y; y++ {
		scan(image.Pt(extent.Min.X, y), image.Pt(1, 0), extent.Dx())
	}
	for x := extent.Min.X; x < extent.Max.X; x++ {
		scan(image.Pt(x, extent.Min.Y), image.Pt(0, 1), extent.Dy())
	}
	area := float64(solid) / 2 // each pixel was met twice
	return rim, area >= leastCover*float64(extent.Dx()*extent.Dy()) && float64(solid) >= leastSoundness*float64(spanned)
}
