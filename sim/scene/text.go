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
	minEm, maxEm = 10, 200
)

// FitText returns a text in Go Bold as a bitmap, placed as by [FitBitmap]. Lines end at
// each newline, and wherever else makes the letters largest. The error names any
// characters that the font lacks.
func FitText(text string, arena sim.Vec) (sim.Obstacle, error) {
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
	return FitBitmap(rows, arena), nil
}

// measure looks up each character of a text.
func measure(typeface *opentype.Font, text string) (advanceWidths, error) {
	const em, maxNamed = 1024, 8
	advances := advanceWidths{}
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
	if len(lacking) > maxNamed {
		lacking = append(lacking[:maxNamed], fmt.Sprintf("and %d more", len(lacking)-maxNamed))
	}
	if len(lacking) > 0 {
		return nil, fmt.Errorf("the font lacks %s; it has Latin, Greek and Cyrillic letters", strings.Join(lacking, ", "))
	}
	return advances, nil
}

// draw returns the rows of the page's letters, with each line centred.
func (p page) draw(typeface *opentype.Font, advances advanceWidths) ([]string, error) {
	const margin = 0.5 // ems, for accents and tails
	width, height := p.width+2*margin, p.height()+2*margin
	em := min(maxEm, sim.MaxBitmapSide/max(width, height))
	if em < minEm {
		return nil, fmt.Errorf("in %d lines, the text's letters would be too small for a bitmap of 1,024 × 1,024 cells", len(p.lines))
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: em, DPI: 72})
	if err != nil {
		return nil, err
	}
	mask := image.NewAlpha(image.Rect(0, 0, int(width*em), int(height*em)))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	for i, line := range p.lines {
		x, baseline := (width-advances.widthOf(line))/2, margin+capHeight+float64(leading*float64(i))
		for _, r := range line {
			pen.Dot = fixed.P(int(x*em), int(baseline*em))
			pen.DrawString(string(r))
			x += advances[r]
		}
	}
	return solidRows(mask)
}

// solidRows makes solid what is at least half covered, and leaves out the margins.
func solidRows(mask *image.Alpha) ([]string, error) {
	var bounds image.Rectangle
	cells := slices.Repeat([]byte{'.'}, len(mask.Pix))
	for i, cover := range mask.Pix {
		if cover >= 0x80 {
			x, y := i%mask.Stride, i/mask.Stride
			cells[i], bounds = '#', bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if bounds.Empty() {
		return nil, errors.New("the text has nothing to draw")
	}
	var rows []string
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		rows = append(rows, string(cells[mask.PixOffset(bounds.Min.X, y):][:bounds.Dx()]))
	}
	return rows, nil
}
