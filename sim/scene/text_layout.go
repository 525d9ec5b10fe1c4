package scene

import (
	"slices"
	"strings"
)

// Lengths here are in ems.
const (
	capHeight = 0.75
	tracking  = 0.1 // added between letters, so that balls can fall there
	leading   = 1.2 // from one baseline to the next
)

// maxUnbroken is the most characters that are always kept on one line. A longer word may be split, or its letters would be tiny.
const maxUnbroken = 24

// advanceWidths says how far each character moves the pen.
type advanceWidths map[rune]float64

func (a advanceWidths) widthOf(text string) (width float64) {
	for _, r := range text {
		width += a[r]
	}
	return width
}

// page is a text in lines.
type page struct {
	lines []string
	width float64 // of the widest
}

func (p page) height() float64 { return capHeight + float64(leading*float64(max(len(p.lines)-1, 0))) }

// layOut returns the wrapping whose letters are largest in a frame of this shape.
func (a advanceWidths) layOut(text string, frameWidth, frameHeight float64) page {
	scale := func(p page) float64 { return min(frameWidth/p.width, frameHeight/p.height()) }
	best := a.wrap(text, a.widthOf(text)+maxCharacters)
	for limit := best.width; limit > 1; limit *= 0.97 {
		if p := a.wrap(text, limit); scale(p) > scale(best) {
			best = p
		}
	}
	return best
}

// wrap fills each line up to a width, which only a single word may pass. Blank lines are dropped.
func (a advanceWidths) wrap(text string, limit float64) (p page) {
	for paragraph := range strings.Lines(text) {
		first := len(p.lines)
		for word := range strings.FieldsSeq(paragraph) {
			gap := " "
			for letters := range slices.Chunk([]rune(word), maxUnbroken) {
				piece := string(letters)
				if last := len(p.lines) - 1; last >= first && a.widthOf(p.lines[last]+gap+piece) <= limit {
					p.lines[last] += gap + piece
				} else {
					p.lines = append(p.lines, piece)
				}
				gap = ""
			}
		}
	}
	for _, line := range p.lines {
		p.width = max(p.width, a.widthOf(line))
	}
	return p
}
