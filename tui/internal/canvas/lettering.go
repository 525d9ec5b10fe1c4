package canvas

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// typeface has Latin, Greek and Cyrillic letters.
var typeface = sync.OnceValue(func() *opentype.Font {
	f, _ := opentype.Parse(gobold.TTF) // it is compiled in, and a test writes with it
	return f
})

// face is of a size in dots to the em. It is not safe for several goroutines.
func face(size float64) font.Face {
	f, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}) // it has no way to fail
	return f
}

// TextWidth is in ems. canWrite is false if the typeface lacks a character.
func TextWidth(text string) (width float64, canWrite bool) {
	const size = 1024
	f := face(size)
	for _, r := range text {
		advance, has := f.GlyphAdvance(r)
		if !has {
			return 0, false
		}
		width += float64(advance) / 64 / size
	}
	return width, true
}

// Write centres some text on a point of an anti-aliased canvas. size is in dots to the em.
func (c *Canvas) Write(text string, centre Point, size float64, color Color) {
	const capHeight = 0.72 // ems
	f := face(size)
	pen := fixed.Point26_6{X: fixed.Int26_6(centre.X*64) - font.MeasureString(f, text)/2, Y: fixed.Int26_6(math.Round((centre.Y + capHeight*size/2) * 64))}
	for _, r := range text {
		place, mask, from, advance, _ := f.Glyph(pen, r)
		alpha, _ := mask.(*image.Alpha)
		shown := place.Intersect(image.Rect(0, 0, c.Width, c.Height))
		for y := shown.Min.Y; y < shown.Max.Y; y++ {
			row := c.row(y, shown.Min.X, shown.Max.X)
			for x := range row {
				c.blend(&row[x], color, float64(alpha.AlphaAt(from.X+shown.Min.X+x-place.Min.X, from.Y+y-place.Min.Y).A)/255)
			}
		}
		pen.X += advance
	}
}
