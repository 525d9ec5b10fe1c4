package render

import (
	"math"
	"slices"
)

// mipmap is a bitmap at each halving of its size, so that a dot costs four look-ups however many cells it covers.
type mipmap struct {
	rows   []string // that it was made from
	levels []mipLevel
	isUsed bool // in this frame
}

// mipLevel holds the solid share of each texel, from 0 to 255, inside a margin of one open texel.
type mipLevel struct {
	width, height int // with the margin
	coverage      []uint8
}

func newMipLevel(columns, rows int) mipLevel {
	return mipLevel{columns + 2, rows + 2, make([]uint8, (columns+2)*(rows+2))}
}

func newMipmap(rows []string) *mipmap {
	level := newMipLevel(len(rows[0]), len(rows))
	for y, row := range rows {
		to := level.coverage[(y+1)*level.width+1:][:len(row)]
		for x := range to {
			to[x] = 255 * (row[x] & 1) // # is odd, and . even
		}
	}
	m := &mipmap{rows: slices.Clone(rows), levels: []mipLevel{level}}
	for max(level.width, level.height) > 3 {
		level = level.halved()
		m.levels = append(m.levels, level)
	}
	return m
}

// halved rounds up, so that no solid cell is lost.
func (l *mipLevel) halved() mipLevel {
	next := newMipLevel((l.width-1)/2, (l.height-1)/2)
	for y := 1; y < next.height-1; y++ {
		upper, lower := l.coverage[(2*y-1)*l.width:], l.coverage[2*y*l.width:]
		for x := 1; x < next.width-1; x++ {
			next.coverage[y*next.width+x] = uint8((int(upper[2*x-1]) + int(upper[2*x]) + int(lower[2*x-1]) + int(lower[2*x]) + 3) / 4)
		}
	}
	return next
}

// sampler reads one level, for dots of one size.
type sampler struct {
	mipLevel
	perCell   float64 // texels
	sharpness float64 // dots a texel, and at least 1
}

func (m *mipmap) samplerFor(cellsPerDot float64) sampler {
	const mostTexels = 1.5 // a dot; more would shimmer, and fewer blur
	k, perCell := 0, 1.0
	for ; cellsPerDot*perCell > mostTexels && k+1 < len(m.levels); k++ {
		perCell /= 2
	}
	return sampler{m.levels[k], perCell, math.Max(1, 1/(cellsPerDot*perCell))}
}

// at returns the solid share of a dot whose centre is at a column and a row of cells.
func (s *sampler) at(x, y float64) uint8 {
	x, y = x*s.perCell+0.5, y*s.perCell+0.5
	if !(x >= 0 && y >= 0 && x < float64(s.width-1) && y < float64(s.height-1)) {
		return 0
	}
	column, row := int(x), int(y)
	i := row*s.width + column
	a, b, c, d := int(s.coverage[i]), int(s.coverage[i+1]), int(s.coverage[i+s.width]), int(s.coverage[i+s.width+1])
	if (a^b)|(a^c)|(a^d) == 0 {
		return uint8(a)
	}
	// These are the 256ths of the dot that lie past the line between two texels.
	right := max(0, min(int((x-float64(column)-0.5)*s.sharpness*256)+128, 256))
	below := max(0, min(int((y-float64(row)-0.5)*s.sharpness*256)+128, 256))
	return uint8(((a*(256-right)+b*right)*(256-below) + (c*(256-right)+d*right)*below) >> 16)
}

// mipmaps keeps those of the bitmaps in view, by their obstacles' indices.
type mipmaps map[int]*mipmap

// of is quick for rows that it has seen, since equal strings at one address are not read.
func (ms *mipmaps) of(i int, rows []string) *mipmap {
	if *ms == nil {
		*ms = mipmaps{}
	}
	m := (*ms)[i]
	if m == nil || !slices.Equal(m.rows, rows) {
		m = newMipmap(rows)
		(*ms)[i] = m
	}
	m.isUsed = true
	return m
}

func (ms *mipmaps) dropUnused() {
	for i, m := range *ms {
		if !m.isUsed {
			delete(*ms, i)
		}
		m.isUsed = false
	}
}
