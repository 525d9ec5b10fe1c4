package canvas

import (
	"math/bits"
	"slices"
)

// Mosaic is a set of characters that cut a cell in two columns and some rows, and ink any choice of those parts.
type Mosaic int

// The mosaics.
const (
	NoMosaic Mosaic = iota
	Sextants        // three rows
	Octants         // four
)

// mosaic has a bit for each part, in reading order, as Unicode numbers them.
type mosaic struct {
	rows   []int        // the row of a tile at which each begins, and the end of the last
	glyphs [1 << 8]rune // 0 for a pattern that Unicode has in another block
	areas  [1 << 8]region
}

// Unicode lists the patterns in the order of their bits, but for those that it had already.
// Several terminals that draw octants leave some of those to the font, so they are never sent:
// each is a block element, or the complement of an octant.
var mosaics = [...]*mosaic{
	Sextants: newMosaic(0x1fb00, []int{0, 3, 5, 8}, 0x00, 0x15, 0x2a, 0x3f), // as near to thirds as a tile's dots come
	Octants: newMosaic(0x1cd00, []int{0, 2, 4, 6, 8},
		0x00, 0x05, 0x0a, 0x0f, 0x50, 0x55, 0x5a, 0x5f, 0xa0, 0xa5, 0xaa, 0xaf, 0xf0, 0xf5, 0xfa, 0xff, // quadrants
		0x03, 0x3f, 0xc0, 0xfc, // whole rows
		0x01, 0x02, 0x40, 0x80, 0x14, 0x28), // a corner, or the middle of a side
}

func newMosaic(next rune, rows []int, elsewhere ...int) *mosaic {
	m := &mosaic{rows: rows}
	for pattern := range 1 << m.parts() {
		if !slices.Contains(elsewhere, pattern) {
			m.glyphs[pattern], next = next, next+1
		}
		for part := range m.parts() {
			for y := rows[part/2]; y < rows[part/2+1] && pattern>>part&1 != 0; y++ {
				m.areas[pattern] |= 0b11 << (y*tileWidth + part%2*2)
			}
		}
	}
	return m
}

func (m *mosaic) parts() int { return 2 * (len(m.rows) - 1) }

// vector is a sum's lanes, weighted as fit compares them.
type vector struct{ b, r, g, outline int }

// excess is how much more some dots of a tile sum to than as many average ones, times the dots of a tile.
func excess(some sum, dots int, all sum) vector {
	lane := func(shift int) int { return len(tile{})*int(uint16(some>>shift)) - dots*int(uint16(all>>shift)) }
	return vector{lane(0), lane(16), lane(32), lane(48) * outlineWeight}
}

func (v vector) dot(w vector) int { return v.b*w.b + v.r*w.r + v.g*w.g + v.outline*w.outline }

// cut returns a pattern that suits a tile, the sum under it, and its variance in fit's terms.
// To try all 127 would cost more than the rest of a frame. So it ranks the parts by their likeness
// to the one that stands out most, and cuts halfway between the first and the last.
func (m *mosaic) cut(t *tile, all sum) (e element, under sum, variance int) {
	var sums [8]sum
	var offsets [8]vector // of each part's mean from the tile's
	var axis vector
	parts, longest := m.parts(), 0
	for part := range parts {
		top, bottom := m.rows[part/2], m.rows[part/2+1]
		for i := top*tileWidth + part%2*2; i < bottom*tileWidth; i += tileWidth {
			sums[part] += sumOf(t[i]) + sumOf(t[i+1])
		}
		const commonHeight = 6
		offsets[part] = excess(sums[part]*sum(uint8(commonHeight)/uint8(bottom-top)), 2*commonHeight, all)
		if length := offsets[part].dot(offsets[part]); length > longest {
			axis, longest = offsets[part], length
		}
	}
	var likeness [8]int
	least := 0
	for part := range parts {
		likeness[part] = offsets[part].dot(axis)
		least = min(least, likeness[part])
	}
	pattern := 0
	for part := range parts {
		if 2*likeness[part] > longest+least {
			pattern, under = pattern|1<<part, under+sums[part]
		}
	}
	complement := 1<<parts - 1 - pattern
	if m.glyphs[pattern] == 0 {
		pattern, complement, under = complement, pattern, all-under
	}
	if m.glyphs[pattern] == 0 { // a block element has that shape
		return element{}, 0, 0
	}
	e = element{glyph: m.glyphs[pattern], complement: m.glyphs[complement], area: m.areas[pattern]}
	dots := bits.OnesCount32(uint32(e.area))
	d := excess(under, dots, all)
	return e, under, d.dot(d) * commonMultiple / (dots * (len(t) - dots))
}
