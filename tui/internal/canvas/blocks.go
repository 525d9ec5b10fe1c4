package canvas

import "math/bits"

// tile is the fine dots of one cell, row by row.
type tile [tileWidth * tileHeight]Color

// region has a bit for each dot of a tile.
type region uint32

const wholeTile = ^region(0)

func (t *tile) read(c *Canvas, x, y int) {
	from := c.dots[y*tileHeight*c.Width+x*tileWidth:]
	for row := range tileHeight {
		*(*[tileWidth]Color)(t[row*tileWidth:]) = [tileWidth]Color(from[row*c.Width:])
	}
}

// stamp has each dot of a pattern fill the block that it lies in, of some dots across and down.
func (t *tile) stamp(p *pattern, width, height int) {
	for bit, color := range &p.dots {
		if color == Empty {
			continue
		}
		left, top := dotColumns[bit]/width*width, dotRows[bit]/height*height
		for y := top * Fineness; y < (top+height)*Fineness; y++ {
			fillRow(t[y*tileWidth+left*Fineness:][:width*Fineness], color)
		}
	}
}

// sum adds up dots in four lanes of 16 bits. From the lowest: blue, red, green, and how many are not empty.
type sum uint64

func sumOf(c Color) sum { return sum(c&0xff00ff) | sum(c&0xff00)<<24 | sum(c>>31)<<48 }

func (s sum) count() int { return int(s >> 48) }

func (s sum) mean() Color {
	each := (1<<20 + uint32(s.count()) - 1) / uint32(s.count()) // one division serves three channels
	channel := func(shift int) uint8 { return uint8(uint32(uint16(s>>shift)) * each >> 20) }
	return RGB(channel(16), channel(32), channel(0))
}

func (t *tile) total() (all sum) {
	for _, dot := range t {
		all += sumOf(dot)
	}
	return all
}

// element is a block element. With its colours swapped it also serves as its complement.
type element struct {
	glyph, complement rune // the second is 0 if there is none
	area              region

	// Many fonts' blocks stop short of the top of the cell, where the background then shows
	// as a line. So a complement that fills the top is better drawn as this in reverse video.
	prefersReverse bool

	eighths sum // of the cell that it covers
	weight  int // in proportion to 1 / (eighths × (8 − eighths))
}

// The first so many elements are the halves, and those with the quadrants.
const halves, quadrants = 2, 7

// commonMultiple keeps the weights whole.
const commonMultiple = 1680

// elements is in the order of tile.split's sums.
var elements = func() []element {
	list := []element{
		{glyph: '▄', complement: '▀', area: 0xffff0000, prefersReverse: true},
		{glyph: '▌', complement: '▐', area: 0x33333333},
		{glyph: '▘', complement: '▟', area: 0x00003333},
		{glyph: '▝', complement: '▙', area: 0x0000cccc},
		{glyph: '▖', complement: '▜', area: 0x33330000, prefersReverse: true},
		{glyph: '▗', complement: '▛', area: 0xcccc0000, prefersReverse: true},
		{glyph: '▚', complement: '▞', area: 0xcccc3333},
		{glyph: '▁', area: 0xf0000000},
		{glyph: '▂', area: 0xff000000},
		{glyph: '▃', area: 0xfff00000},
		{glyph: '▅', area: 0xfffff000},
		{glyph: '▆', area: 0xffffff00},
		{glyph: '▇', complement: '▔', area: 0xfffffff0},
		{glyph: '▎', area: 0x11111111},
		{glyph: '▊', complement: '▕', area: 0x77777777},
	}
	for i := range list {
		e := &list[i]
		e.eighths = sum(bits.OnesCount32(uint32(e.area)) * 8 / len(tile{}))
		e.weight = commonMultiple / int(e.eighths*(8-e.eighths))
	}
	return list
}()

// split sums the dots under each element, and returns the sum of them all.
func (t *tile) split(under *[15]sum) (all sum) {
	var below [tileHeight]sum // from each row down
	var left, lowerLeft, firstColumn, lastColumn sum
	for y := tileHeight - 1; y >= 0; y-- {
		row := (*[tileWidth]Color)(t[y*tileWidth:])
		if row[0]|row[1]|row[2]|row[3] != Empty {
			a, d := sumOf(row[0]), sumOf(row[3])
			ab := a + sumOf(row[1])
			all, left, firstColumn, lastColumn = all+ab+sumOf(row[2])+d, left+ab, firstColumn+a, lastColumn+d
		}
		below[y] = all
		if y == tileHeight/2 {
			lowerLeft = left
		}
	}
	upperLeft, lowerRight := left-lowerLeft, below[4]-lowerLeft
	*under = [...]sum{
		below[4], left, upperLeft, all - left - lowerRight, lowerLeft, lowerRight, upperLeft + lowerRight,
		below[7], below[6], below[5], below[3], below[2], below[1], firstColumn, all - lastColumn,
	}
	return all
}

// outlineWeight is what a dot's being empty or not counts for, beside a colour's
// channels of 0 to 255. It is high because the eye goes by a ball's outline.
const outlineWeight = 300

// fit picks the element that leaves the least squared error once each side of it
// has one colour. As in Otsu's method, that is the one with the most variance between its sides:
//
//	|8·under − n·all|² / (n·(8 − n)), for an element of n eighths
func (p Painter) fit(t *tile) cell {
	if p.Monochrome {
		for i := range t {
			t[i] &= inked
		}
	}
	if *(*[len(t) - 1]Color)(t[1:]) == *(*[len(t) - 1]Color)(t[:]) {
		return cell{'█', t[0], Empty}
	}
	var under [15]sum
	all := t.split(&under)
	if all.count() <= 1 {
		return cell{}
	}
	choices := elements
	if p.Glyphs == HalfBlocks {
		choices = elements[:halves]
	} else if p.LowBandwidth {
		choices = elements[:quadrants]
	}
	most := 0 // a variance, above four bits that favour the earlier element; a branch here would often be mispredicted
	for i := range choices {
		// All four lanes at once. The bias keeps each from borrowing from the next.
		const bias = 0x8000_8000_8000_8000
		d := (8*under[i] + bias - choices[i].eighths*all) ^ bias
		b, r, g, outline := int(int16(d)), int(int16(d>>16)), int(int16(d>>32)), int(int16(d>>48))*outlineWeight
		most = max(most, (r*r+g*g+b*b+outline*outline)*choices[i].weight<<4|(15-i))
	}
	best := 15 - most&15
	e, inside := elements[best], under[best]
	if p.Mosaic != NoMosaic {
		if finer, under, variance := mosaics[p.Mosaic].cut(t, all); variance > most>>4 {
			e, inside = finer, under
		}
	}
	fg, bg := p.colorOf(t, e.area, inside), p.colorOf(t, ^e.area, all-inside)
	switch {
	case fg&(inked|channels) == bg&(inked|channels):
		return cell{'█', fg, Empty}
	case fg == Empty && e.complement != 0 && (p.LowBandwidth || !e.prefersReverse):
		return cell{e.complement, bg, Empty}
	}
	return cell{e.glyph, fg, bg}
}

// Blending runs between these shares of a region. Fainter colours would read as a smudge round a ball.
const faintest, fullest = 0.2, 0.7

// leastUnblended is the share from which a region is drawn, if it is all or nothing.
const leastUnblended = 0.42

// colorOf returns the colour for a region whose dots have this sum.
func (p Painter) colorOf(t *tile, area region, s sum) Color {
	share := float64(s.count()) / float64(bits.OnesCount32(uint32(area)))
	switch {
	case p.Background == Empty && share >= leastUnblended:
		return t.nearest(area, s.mean(), 0)
	case p.Background == Empty || share <= faintest:
		return Empty
	}
	const muddy = 30 * 30 // a mean this far from every dot is that of two balls, and like neither
	color := s.mean()
	if pure := t.nearest(area, color, muddy); pure.distance(color) > muddy {
		color = pure
	}
	if share >= fullest {
		return color
	}
	return color.thinned(p.Background, (share-faintest)/(fullest-faintest))
}

// nearest returns the dot of a region that is most like a colour, or the first that is near enough.
// Unlike a mean, it is a colour that the terminal has.
func (t *tile) nearest(area region, to Color, nearEnough int) (best Color) {
	least, latest := 1<<30, Empty
	for ; area != 0 && least > nearEnough; area &= area - 1 {
		dot := t[bits.TrailingZeros32(uint32(area))]
		if dot == Empty || dot == latest {
			continue
		}
		latest = dot
		if d := dot.distance(to); d < least {
			best, least = dot, d
		}
	}
	return best
}
