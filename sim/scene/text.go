package scene

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"example.com/carom/sim"
)

const (
	maxCharacters = 500

	// Cells to the em. With fewer, letters lose their holes; more only make a saved scene larger.
	leastEm, mostEm = 10, 200
)

// Text returns a text in Go Bold as a bitmap, placed as by [Bitmap]. Lines end at
// each newline, and wherever else makes the letters largest. The error names any
// characters that the font lacks.
func Text(text string, arena sim.Vec) (sim.Obstacle, error) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return sim.Obstacle{}, err
	}
	if strings.ContainsRune(text, utf8.RuneError) { // a bad byte, or what a decoder put in its place
		return sim.Obstacle{}, errors.New("the text is not in UTF-8")
	}
	text = norm.NFC.String(text) // the font has é, but no accent to put on an e
	if count := utf8.RuneCountInString(text); count > maxCharacters {
		return sim.Obstacle{}, fmt.Errorf("the text's %d characters are past the limit of %d", count, maxCharacters)
	}
	advances, err := measure(typeface, text)
	if err != nil {
		return sim.Obstacle{}, err
	}
	page := advances.layOut(text, bitmapWidth*arena.X, bitmapHeight*arena.Y)
	rows, err := page.draw(typeface, advances)
	if err != nil {
		return sim.Obstacle{}, err
	}
	return Bitmap(rows, arena), nil
}

// measure looks up each character of a text.
func measure(typeface *opentype.Font, text string) (advanceTable, error) {
	const em, mostNamed = 1024, 8
	advances := advanceTable{}
	var lacking []string
	for _, r := range text + " " {
		if r != ' ' && unicode.IsSpace(r) {
			continue
		}
		glyph, err := typeface.GlyphIndex(nil, r)
		if err != nil {
			return nil, err
		}
		if name := fmt.Sprintf("%#U", r); (glyph == 0 || unicode.IsControl(r)) && !slices.Contains(lacking, name) {
			lacking = append(lacking, name)
		}
		advance, err := typeface.GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone)
		if err != nil {
			return nil, err
		}
		advances[r] = float64(advance)/float64(fixed.I(em)) + tracking
	}
	if len(lacking) > mostNamed {
		lacking = append(lacking[:mostNamed], fmt.Sprintf("and %d more", len(lacking)-mostNamed))
	}
	if len(lacking) > 0 {
		return nil, fmt.Errorf("the font lacks %s; it has Latin, Greek and Cyrillic letters", strings.Join(lacking, ", "))
	}
	return advances, nil
}

// draw returns the rows of the page's ink, with each line centred.
func (p page) draw(typeface *opentype.Font, advances advanceTable) ([]string, error) {
	const margin = 0.5 // ems, for accents and tails
	width, height := p.width+2*margin, p.height()+2*margin
	em := min(mostEm, sim.MaxBitmapSide/max(width, height))
	if em < leastEm {
		return nil, fmt.Errorf("in %d lines, the text's letters would be too small for a bitmap of 1,024 × 1,024 cells", len(p.lines))
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: em, DPI: 72})
	if err != nil {
		return nil, err
	}
	sheet := image.NewAlpha(image.Rect(0, 0, int(width*em), int(height*em)))
	pen := font.Drawer{Dst: sheet, Src: image.Opaque, Face: face}
	for i, line := range p.lines {
		x, baseline := (width-advances.widthOf(line))/2, margin+capHeight+float64(leading*float64(i))
		for _, r := range line {
			pen.Dot = fixed.P(int(x*em), int(baseline*em))
			pen.DrawString(string(r))
			x += advances[r]
		}
	}
	return inkOf(sheet)
}

// inkOf makes solid what is at least half covered, and leaves out the margins.
func inkOf(sheet *image.Alpha) ([]string, error) {
	var ink image.Rectangle
	cells := slices.Repeat([]byte{'.'}, len(sheet.Pix))
	for i, cover := range sheet.Pix {
		if cover >= 0x80 {
			x, y := i%sheet.Stride, i/sheet.Stride
			cells[i], ink = '#', ink.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if ink.Empty() {
		return nil, errors.New("the text has nothing to draw")
	}
	var rows []string
	for y := ink.Min.Y; y < ink.Max.Y; y++ {
		rows = append(rows, string(cells[sheet.PixOffset(ink.Min.X, y):][:ink.Dx()]))
	}
	return rows, nil
}
