package term

import (
	"encoding/binary"
	"fmt"
	"image"
)

const (
	// sixelBand is the rows that one character paints.
	sixelBand = 6

	// maxSixelSide is in pixels each way. By default xterm cuts off what is beyond it.
	maxSixelSide = 1000
)

// sixelEncoder writes DEC's sixel graphics. Each band is painted once for each of
// its colours, so one pass over the pixels builds all those passes side by side.
type sixelEncoder struct {
	passes [hole]sixelPass
}

// sixelPass is one colour of one band, run-length encoded.
type sixelPass struct {
	text      []byte
	end, run  int  // the column after the last that is painted, and how many before it are not yet in text
	character byte // of those
}

// paint sets some rows, by their bits, in count columns from x.
func (p *sixelPass) paint(x, count int, rows byte) {
	if character := '?' + rows; x != p.end || character != p.character {
		p.text = appendRun(p.text, p.character, p.run)
		if x > p.end {
			p.text = appendRun(p.text, '?', x-p.end)
		}
		p.character, p.run = character, 0
	}
	p.end, p.run = x+count, p.run+count
}

func appendRun(out []byte, character byte, count int) []byte {
	if count > 3 {
		return append(appendNumber(append(out, '!'), count), character)
	}
	for range count {
		out = append(out, character)
	}
	return out
}

// appendImage writes a piece of an image, of whole bands, at the cursor. Holes keep what the screen has.
func (e *sixelEncoder) appendImage(out []byte, picture *image.Paletted, piece image.Rectangle, hasHoles bool) []byte {
	transparency := 0 // a terminal can forget what lies under an opaque image
	if hasHoles {
		transparency = 1
	}
	out = fmt.Appendf(out, "\x1bP0;%dq\"1;1;%d;%d", transparency, piece.Dx(), piece.Dy())
	percent := func(channel uint32) uint32 { return (channel*100 + 0x7fff) / 0xffff }
	for i, c := range picture.Palette {
		r, g, b, _ := c.RGBA()
		out = fmt.Appendf(out, "#%d;2;%d;%d;%d", i, percent(r), percent(g), percent(b))
	}
	for y := piece.Min.Y; y < piece.Max.Y; y += sixelBand {
		var rows [sixelBand][]uint8
		for i := range rows {
			rows[i] = picture.Pix[picture.PixOffset(piece.Min.X, y+i):][:piece.Dx()]
		}
		e.paintBand(&rows)
		for i := range picture.Palette {
			if p := &e.passes[i]; p.end > 0 {
				out = append(appendNumber(append(out, '#'), i), p.text...)
				out = append(appendRun(out, p.character, p.run), '$')
				*p = sixelPass{text: p.text[:0]}
			}
		}
		if y+sixelBand < piece.Max.Y {
			out = append(out, '-')
		}
	}
	return append(out, "\x1b\\"...)
}

// paintBand lays the background under everything but holes, where it is one long run.
func (e *sixelEncoder) paintBand(rows *[sixelBand][]uint8) {
	const allRows, stride = 1<<sixelBand - 1, 8
	var rowsOf [hole + 1]byte // of one column
	for start, width := 0, len(rows[0]); start < width; start += stride {
		if start+stride <= width && isBackground(rows, start) {
			e.passes[0].paint(start, stride, allRows)
			continue
		}
		for x := start; x < min(start+stride, width); x++ {
			column := [sixelBand]uint8{rows[0][x], rows[1][x], rows[2][x], rows[3][x], rows[4][x], rows[5][x]}
			for i, index := range column {
				rowsOf[index] |= 1 << i
			}
			e.passes[0].paint(x, 1, allRows&^rowsOf[hole])
			for _, index := range column {
				if index != 0 && index != hole && rowsOf[index] != 0 {
					e.passes[index].paint(x, 1, rowsOf[index])
				}
				rowsOf[index] = 0
			}
		}
	}
}

// isBackground looks at eight columns at once.
func isBackground(rows *[sixelBand][]uint8, x int) bool {
	var indices uint64
	for _, row := range rows {
		indices |= binary.LittleEndian.Uint64(row[x:])
	}
	return indices == 0
}
