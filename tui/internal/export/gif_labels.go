package export

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/render"
)

// label writes the text that a renderer leaves to its caller. One that would touch an earlier one is left out.
func label(frame *image.Paletted, tags []render.Tag, ticks []render.Tick) {
	if len(tags)+len(ticks) == 0 {
		return
	}
	frame.Palette = append(frame.Palette, color.Black)
	face, within := basicfont.Face7x13, frame.Rect.Inset(2)
	var taken []image.Rectangle
	write := func(text string, middleX, middleY float64) {
		size := image.Pt(font.MeasureString(face, text).Ceil(), face.Height)
		corner := image.Pt(int(middleX), int(middleY)).Sub(size.Div(2))
		corner.X, corner.Y = max(within.Min.X, min(corner.X, within.Max.X-size.X)), max(within.Min.Y, min(corner.Y, within.Max.Y-size.Y))
		if place := (image.Rectangle{corner, corner.Add(size)}); !slices.ContainsFunc(taken, place.Overlaps) {
			taken = append(taken, place.Inset(-face.Advance/2))
			pen := font.Drawer{Dst: frame, Src: image.Black, Face: face, Dot: fixed.P(corner.X, corner.Y+face.Ascent)}
			pen.DrawString(text)
		}
	}
	for _, tag := range tags {
		write(tag.Text, tag.At.X, tag.At.Y-tag.Radius-float64(face.Height)/2)
	}
	for _, tick := range ticks {
		write(printable.Brief(tick.Value, 9), tick.At.X, tick.At.Y)
	}
}
