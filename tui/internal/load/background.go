package load

import (
	"image"
	"image/color"
)

// histogram counts colours. Near ones count as one, since a JPEG's are never equal.
type histogram struct {
	bins    [8 * 8 * 8]bin
	fullest int
	total   uint64
}

type bin struct{ count, r, g, b uint64 }

func (b bin) mean() color.RGBA64 {
	return color.RGBA64{R: uint16(b.r / b.count), G: uint16(b.g / b.count), B: uint16(b.b / b.count)}
}

func (h *histogram) add(c color.RGBA64) {
	i := int(c.R>>13<<6 | c.G>>13<<3 | c.B>>13)
	b := &h.bins[i]
	*b = bin{b.count + 1, b.r + uint64(c.R), b.g + uint64(c.G), b.b + uint64(c.B)}
	h.total++
	if b.count > h.bins[h.fullest].count {
		h.fullest = i
	}
}

func borderOf(picture image.RGBA64Image) *histogram {
	var h histogram
	bounds := picture.Bounds()
	for x := bounds.Min.X; x < bounds.Max.X; x++ {
		h.add(picture.RGBA64At(x, bounds.Min.Y))
		h.add(picture.RGBA64At(x, bounds.Max.Y-1))
	}
	for y := bounds.Min.Y + 1; y < bounds.Max.Y-1; y++ {
		h.add(picture.RGBA64At(bounds.Min.X, y))
		h.add(picture.RGBA64At(bounds.Max.X-1, y))
	}
	return &h
}

func (h *histogram) commonest() color.RGBA64 { return h.bins[h.fullest].mean() }

// gradient is the commonest colour, with all the common ones that it shades into, and how many pixels have them.
func (h *histogram) gradient() (shades colorRange, count uint64) {
	const rare = 100 // one in so many is a blend at an edge
	shades = colorRange{h.commonest(), h.commonest()}
	for was := (colorRange{}); shades != was; {
		was, count = shades, 0
		for _, b := range h.bins {
			if b.count*rare > h.total && shades.distance(b.mean())>>8 <= clearContrast {
				shades, count = shades.with(b.mean()), count+b.count
			}
		}
	}
	return shades, count
}

// colorRange is the colours between two, in each channel.
type colorRange struct{ low, high color.RGBA64 }

func (r colorRange) with(c color.RGBA64) colorRange {
	return colorRange{
		color.RGBA64{R: min(r.low.R, c.R), G: min(r.low.G, c.G), B: min(r.low.B, c.B)},
		color.RGBA64{R: max(r.high.R, c.R), G: max(r.high.G, c.G), B: max(r.high.B, c.B)},
	}
}

// distance is how far a colour is outside the range, in the channel where that is most.
func (r colorRange) distance(c color.RGBA64) uint16 {
	outside := func(level, low, high uint16) uint16 { return max(low-min(level, low), level-min(level, high)) }
	return max(outside(c.R, r.low.R, r.high.R), outside(c.G, r.low.G, r.high.G), outside(c.B, r.low.B, r.high.B))
}
