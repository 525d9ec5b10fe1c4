package term

import (
	"slices"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	// Synchronised output: the terminal shows the frame at once. kitty before 0.33 drops
	// a sequence that comes first in a frame if it takes two reads, so a return comes first.
	beginFrame = "\x1b[?2026h\r"
	endFrame   = "\x1b[?2026l"
	hideCursor = "\x1b[?25l"
	showCursor = "\x1b[?25h"
)

// encoder remembers what the terminal shows.
//
// tcell's own output walks the screen in reading order, with an absolute move
// for each run and a reset for each change of style. Here the changed cells are
// sent colour by colour with relative moves, since a colour costs three times
// the bytes of a move. BenchmarkFrame compares the two.
type encoder struct {
	shown       []cell // nil if unknown
	shownCursor int
	pen         pen
	at          int // the cell that the terminal would write next, or −1

	batches []batch
	batchOf [1 << batchBits]int32 // by a pen's hash. A stale or shared slot only costs a second batch
	next    []int32               // for each changed cell, the next in its batch
}

const batchBits = 11

// batch is the changed cells of one pen, in reading order.
type batch struct {
	pen         pen
	first, last int32
}

// AppendFrame appends the bytes that bring the terminal up to date: none, if it is.
func (s *Screen) AppendFrame(out []byte) []byte {
	out = s.appendClipboard(out)
	start := len(out)
	out, s.at = append(out, beginFrame...), -1
	sendsImage := s.prepareImage()
	if s.shown == nil {
		s.shown, s.next = slices.Repeat([]cell{blank}, len(s.cells)), make([]int32, len(s.cells))
		s.pen, s.shownCursor = pen{}, -1
		out = append(s.appendImageRemoval(out), hideCursor+"\x1b[m\x1b[2J"...)
	}
	s.batchChanges()
	if s.shownCursor >= 0 && (len(s.batches) > 0 || sendsImage || s.cursor < 0) {
		out, s.shownCursor = append(out, hideCursor...), -1
	}
	for _, b := range s.batches {
		out = s.appendPen(out, b.pen)
		for i := b.first; i >= 0; i = s.next[i] {
			out = s.appendCell(out, int(i))
		}
	}
	if sendsImage {
		out = s.appendImage(out)
	}
	if s.cursor != s.shownCursor {
		out, s.shownCursor = append(s.appendMove(out, s.cursor), showCursor...), s.cursor
	}
	if len(out) == start+len(beginFrame) {
		return out[:start]
	}
	return append(out, endFrame...)
}

func (s *Screen) batchChanges() {
	s.batches = s.batches[:0]
	latest, last := -1, -1 // the batch and the cell that were last added to
	shown := s.shown[:len(s.cells)]
	for i := range s.cells {
		c := &s.cells[i]
		if *c == shown[i] {
			continue
		}
		// In xterm a block spills a pixel into the cells beside it, so they are erased with it.
		if shown[i].isBlock() && !c.isBlock() {
			if i > 0 && last != i-1 && s.cells[i-1] == blank {
				latest = s.addToBatch(i-1, latest)
			}
			if i+1 < len(shown) && shown[i+1] == blank {
				shown[i+1] = cell{}
			}
		}
		shown[i] = *c
		if c.glyph != 0 {
			latest, last = s.addToBatch(i, latest), i
		}
	}
}

func (c cell) isBlock() bool {
	return c.glyph >= '▀' && c.glyph <= '▟' || c.glyph == ' ' && c.bg != 0
}

// addToBatch takes the batch that was last added to, or −1, and returns the one that the cell joins.
func (s *Screen) addToBatch(i, latest int) int {
	p := s.cells[i].pen
	if s.cells[i] == blank { // any pen can erase, so it rides with a neighbour
		if i+1 < len(s.cells) && s.cells[i+1] != blank && !s.cells[i+1].showsWhenBlank() {
			p = s.cells[i+1].pen
		} else if latest >= 0 && !s.batches[latest].pen.showsWhenBlank() {
			p = s.batches[latest].pen
		}
	}
	if latest < 0 || s.batches[latest].pen != p {
		slot := &s.batchOf[(uint64(p.fg)<<36^uint64(p.bg)<<8^uint64(p.attrs))*0x9e3779b97f4a7c15>>(64-batchBits)]
		latest = int(*slot)
		if latest >= len(s.batches) || s.batches[latest].pen != p {
			latest, *slot = len(s.batches), int32(len(s.batches))
			s.batches = append(s.batches, batch{p, int32(i), int32(i)})
		}
	}
	b := &s.batches[latest]
	s.next[b.last], b.last = int32(i), int32(i)
	s.next[i] = -1
	return latest
}

func (s *Screen) appendCell(out []byte, i int) []byte {
	glyph := max(s.cells[i].glyph, ' ') // the image shows through a space
	out = utf8.AppendRune(s.appendMove(out, i), glyph)
	s.at = i + 1
	if x, _ := s.coordinates(s.at); x == 0 || !isNarrow(glyph) {
		s.at = -1 // terminals differ at the margin, and on the width of odd characters
	}
	return out
}

// coordinates returns a cell's column and row. It divides in 32 bits, which takes a third of the time on some processors.
func (s *Screen) coordinates(i int) (x, y int) {
	y = int(uint32(i) / uint32(s.width))
	return i - y*s.width, y
}

func (s *Screen) appendMove(out []byte, to int) []byte {
	if to == s.at {
		return out
	}
	from := s.at
	s.at = to
	x, y := s.coordinates(to)
	fromX, fromY := s.coordinates(max(from, 0))
	down, right := y-fromY, x-fromX
	if from < 0 || down < 0 || down > 2 {
		out = append(appendNumber(append(out, "\x1b["...), y+1), ';')
		return append(appendNumber(out, x+1), 'H')
	}
	out = append(out, "\n\n"[:down]...) // the terminal is raw, so this keeps the column
	switch {
	case right <= 0 && right >= -3:
		return append(out, "\b\b\b"[:-right]...)
	case right < 0:
		return append(appendNumber(append(out, "\x1b["...), -right), 'D')
	case right <= 3 && !s.pen.showsWhenBlank() && !slices.ContainsFunc(s.cells[to-right:to], func(c cell) bool { return c != blank }):
		return append(out, "   "[:right]...)
	case right == 1:
		return append(out, "\x1b[C"...)
	}
	return append(appendNumber(append(out, "\x1b["...), right), 'C')
}

var attributeCodes = []struct {
	attribute tcell.AttrMask
	code      string
}{{tcell.AttrBold, "1;"}, {tcell.AttrDim, "2;"}, {tcell.AttrUnderline, "4;"}, {tcell.AttrReverse, "7;"}}

func (s *Screen) appendPen(out []byte, to pen) []byte {
	if to == s.pen {
		return out
	}
	out = append(out, "\x1b["...)
	if to.attrs != s.pen.attrs {
		out, s.pen = append(out, "0;"...), pen{}
		for _, a := range attributeCodes {
			if to.attrs&a.attribute != 0 {
				out = append(out, a.code...)
			}
		}
	}
	if to.fg != s.pen.fg {
		out = to.fg.appendTo(out, 30)
	}
	if to.bg != s.pen.bg {
		out = to.bg.appendTo(out, 40)
	}
	out[len(out)-1], s.pen = 'm', to
	return out
}
