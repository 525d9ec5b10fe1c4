package canvas

import (
	"image"
	"image/color"
)

// Colours are counted in bins of 5 bits a channel.
const binCount = 1 << 15

func keyOf(c Color) uint16 { return uint16(c>>9&0x7c00 | c>>6&0x3e0 | c>>3&0x1f) }

// Quantizer makes images with a palette, by Heckbert's median cut: it keeps halving
// the box of colours that has the most error. The zero value is ready, and keeps buffers between images.
type Quantizer struct {
	slotOf  []uint16 // for each key, its place in bins, counted from 1; all 0 between images
	indexOf []uint8  // for each key, its place in the palette
	bins    []bin
	boxes   []box
}

// bin is the dots whose colours have one key.
type bin struct {
	key   uint16
	count float32
	rgb   [3]float32 // their sum, and then their mean
}

// box is bins that share a colour.
type box struct {
	bins   []bin
	mean   [3]float32
	widest int     // the channel with the most error
	spread float32 // that error
}

// Quantize draws a canvas in an image, whose memory it reuses, with from 2 to 256
// colours. The first is the canvas's Matte, and is that of the empty dots alone.
func (q *Quantizer) Quantize(to *image.Paletted, c *Canvas, colors int) {
	q.slotOf, q.indexOf = resize(q.slotOf, binCount), resize(q.indexOf, binCount)
	q.count(c)
	q.cut(colors - 1)

	r, g, b := c.Matte.RGB()
	to.Palette = append(to.Palette[:0], color.RGBA{r, g, b, 0xff})
	for _, box := range q.boxes {
		for _, s := range box.bins {
			q.indexOf[s.key], q.slotOf[s.key] = uint8(len(to.Palette)), 0
		}
		to.Palette = append(to.Palette, color.RGBA{uint8(box.mean[0] + 0.5), uint8(box.mean[1] + 0.5), uint8(box.mean[2] + 0.5), 0xff})
	}

	to.Rect, to.Stride, to.Pix = image.Rect(0, 0, c.Width, c.Height), c.Width, resize(to.Pix, len(c.dots))
	clear(to.Pix)
	c.eachDirtySpan(func(start int, dots []Color) {
		indexOf, out := (*[binCount]uint8)(q.indexOf), to.Pix[start:][:len(dots)]
		for i, dot := range dots {
			if dot != Empty {
				out[i] = indexOf[keyOf(dot)]
			}
		}
	})
}

func (q *Quantizer) count(c *Canvas) {
	q.bins = q.bins[:0]
	c.eachDirtySpan(func(_ int, dots []Color) {
		for i := 0; i < len(dots); {
			dot, first := dots[i], i
			for i < len(dots) && dots[i] == dot {
				i++
			}
			if dot != Empty {
				q.add(dot, float32(i-first))
			}
		}
	})
	for i := range q.bins {
		s := &q.bins[i]
		s.rgb = [3]float32{s.rgb[0] / s.count, s.rgb[1] / s.count, s.rgb[2] / s.count}
	}
}

func (q *Quantizer) add(dot Color, count float32) {
	key := keyOf(dot)
	if q.slotOf[key] == 0 {
		q.bins = append(q.bins, bin{key: key})
		q.slotOf[key] = uint16(len(q.bins))
	}
	s := &q.bins[q.slotOf[key]-1]
	r, g, b := dot.RGB()
	s.count += count
	s.rgb[0] += count * float32(r)
	s.rgb[1] += count * float32(g)
	s.rgb[2] += count * float32(b)
}

func (q *Quantizer) cut(most int) {
	q.boxes = q.boxes[:0]
	if len(q.bins) == 0 {
		return
	}
	q.boxes = append(q.boxes, boxOf(q.bins))
	for len(q.boxes) < most {
		worst := &q.boxes[0]
		for i := range q.boxes {
			if q.boxes[i].spread > worst.spread {
				worst = &q.boxes[i]
			}
		}
		if worst.spread == 0 {
			return
		}
		bins, low := worst.bins, 0
		for i, s := range bins {
			if s.rgb[worst.widest] < worst.mean[worst.widest] {
				bins[i], bins[low] = bins[low], s
				low++
			}
		}
		if low == 0 || low == len(bins) { // its error was only rounding
			worst.spread = 0
			continue
		}
		*worst = boxOf(bins[:low])
		q.boxes = append(q.boxes, boxOf(bins[low:]))
	}
}

func boxOf(bins []bin) box {
	var count float64
	var sums, squares [3]float64
	for _, s := range bins {
		count += float64(s.count)
		for k, v := range s.rgb {
			sums[k] += float64(s.count) * float64(v)
			squares[k] += float64(s.count) * float64(v) * float64(v)
		}
	}
	b := box{bins: bins}
	for k := range sums {
		b.mean[k] = float32(sums[k] / count)
		if spread := float32(squares[k] - sums[k]*sums[k]/count); spread > b.spread && len(bins) > 1 {
			b.widest, b.spread = k, spread
		}
	}
	return b
}
