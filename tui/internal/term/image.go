package term

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	// maxPixels bounds an image's memory and time, whatever size a terminal claims.
	maxPixels = 1 << 21

	// hole stands in an image for a pixel that text covers. No palette reaches it.
	hole = 255
)

// imageCell is a cell in which the image shows. It differs from blank, so a space drawn over it is sent.
var imageCell = cell{glyph: -1}

// ImageFormat is what an image must be like.
type ImageFormat struct {
	Cells  image.Rectangle // that it covers; empty if none can be shown
	Size   image.Point     // in square pixels
	Colors int             // at most
}

// FitImage returns the format of the largest image for some cells.
func (s *Screen) FitImage(within image.Rectangle) ImageFormat {
	p := s.profile
	cells, cell := within.Intersect(image.Rect(0, 0, s.width, s.height)), image.Pt(cmp.Or(p.CellWidth, 10), cmp.Or(p.CellHeight, 20))
	if p.Graphics == Sixel {
		cells = cells.Intersect(image.Rect(0, 0, s.width, s.height-1)) // one in the last row would scroll the screen
	}
	if p.Graphics == NoGraphics || cells.Empty() {
		return ImageFormat{}
	}
	width, height := float64(cells.Dx()*cell.X), float64(cells.Dy()*cell.Y)
	shrink := min(1, math.Sqrt(maxPixels/(width*height)))
	if p.Graphics == Kitty { // which stretches an image over its cells
		return ImageFormat{cells, image.Pt(max(1, int(width*shrink)), max(1, int(height*shrink))), hole}
	}
	span := image.Pt(int(float64(cells.Dx())*shrink), int(float64(cells.Dy())*shrink))
	corner := cells.Min.Add(cells.Size().Sub(span).Div(2))
	size := s.sixelSize(span)
	if size.X == 0 || size.Y == 0 {
		return ImageFormat{}
	}
	return ImageFormat{image.Rectangle{corner, corner.Add(span)}, size, max(2, min(cmp.Or(p.SixelColors, hole), hole))}
}

// sixelSize is in whole bands, since some terminals paint all of the last one.
func (s *Screen) sixelSize(cells image.Point) image.Point {
	return image.Pt(cells.X*s.profile.CellWidth, cells.Y*s.profile.CellHeight/sixelBand*sixelBand)
}

// SetImage shows an image in the format that FitImage gave, until its cells are drawn over.
// A smaller one is stretched. Its first colour is the background. It is read when the frame is encoded.
func (s *Screen) SetImage(cells image.Rectangle, picture *image.Paletted) {
	s.image = imageRegion{cells, picture}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		row := s.cells[y*s.width:][:s.width]
		vacate(row, cells.Min.X)
		vacate(row, cells.Max.X-1)
		for x := cells.Min.X; x < cells.Max.X; x++ {
			row[x] = imageCell
		}
	}
}

// imageRegion is an image and its cells. The zero value is no image.
type imageRegion struct {
	cells   image.Rectangle
	picture *image.Paletted
}

// imageEncoder remembers the image that the terminal shows.
type imageEncoder struct {
	shownCells       image.Rectangle // empty if there is none
	shownImage, next image.Paletted  // with their holes
	hasHoles         bool
	kitty            kittyEncoder
	sixel            sixelEncoder
}

// cutHoles copies the image to next, without what text covers. It reports whether any of it is left.
func (s *Screen) cutHoles() bool {
	cells, to := s.image.cells, &s.images.next
	if s.image.picture == nil {
		return false
	}
	size := s.image.picture.Rect.Size()
	filler, height := uint8(0), size.Y // that of the cells, in pixels
	if s.profile.Graphics == Sixel {
		size, filler, height = s.sixelSize(cells.Size()), hole, cells.Dy()*s.profile.CellHeight
	}
	stretch(to, s.image.picture, size)
	covered := 0
	for y := range cells.Dy() {
		for x, c := range s.cells[(cells.Min.Y+y)*s.width+cells.Min.X:][:cells.Dx()] {
			if c != imageCell {
				covered++
				fillRect(to, image.Rect(x*size.X/cells.Dx(), y*height/cells.Dy(), (x+1)*size.X/cells.Dx(), (y+1)*height/cells.Dy()), filler)
			}
		}
	}
	s.images.hasHoles = covered > 0
	return covered < cells.Dx()*cells.Dy()
}

// stretch copies an image at a size, by its nearest pixels. x/image/draw would search the palette for each.
func stretch(to, from *image.Paletted, size image.Point) {
	to.Rect, to.Stride, to.Palette = image.Rectangle{Max: size}, size.X, append(to.Palette[:0], from.Palette...)
	to.Pix = slices.Grow(to.Pix[:0], size.X*size.Y)[:size.X*size.Y]
	step := from.Rect.Dx() << 16 / size.X
	for y := range size.Y {
		row, fromRow := to.Pix[y*size.X:][:size.X], from.Pix[y*from.Rect.Dy()/size.Y*from.Stride:]
		if from.Rect.Dx() == size.X {
			copy(row, fromRow)
			continue
		}
		for x := range row {
			row[x] = fromRow[x*step>>16]
		}
	}
}

func fillRect(picture *image.Paletted, area image.Rectangle, index uint8) {
	area = area.Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			row[x] = index
		}
	}
}

// prepareImage reports whether the frame must send an image. If one has to go,
// the frame is drawn in full: nothing less removes a sixel from every terminal.
func (s *Screen) prepareImage() bool {
	e := &s.images
	isVisible := s.cutHoles()
	if !isVisible {
		s.image = imageRegion{}
	}
	if !e.shownCells.Empty() && e.shownCells != s.image.cells {
		s.Sync()
	}
	isSame := e.shownCells == s.image.cells && e.next.Rect == e.shownImage.Rect &&
		bytes.Equal(e.next.Pix, e.shownImage.Pix) && slices.Equal(e.next.Palette, e.shownImage.Palette)
	return s.image.picture != nil && (s.shown == nil || !isSame)
}

// appendImage comes after the frame's text, whose spaces would erase a sixel.
func (s *Screen) appendImage(out []byte) []byte {
	e, cells := &s.images, s.image.cells
	e.shownImage, e.next, e.shownCells = e.next, e.shownImage, cells
	if s.profile.Graphics == Kitty {
		return e.kitty.appendImage(s.appendMove(out, cells.Min.Y*s.width+cells.Min.X), &e.shownImage, cells.Size())
	}
	// A piece is whole cells, and whole bands.
	cell := image.Pt(s.profile.CellWidth, s.profile.CellHeight)
	step := image.Pt(maxSixelSide/cell.X, maxSixelSide/cell.Y/sixelBand*sixelBand)
	for y := 0; y < cells.Dy(); y += step.Y {
		for x := 0; x < cells.Dx(); x += step.X {
			piece := image.Rect(x*cell.X, y*cell.Y, (x+step.X)*cell.X, (y+step.Y)*cell.Y).Intersect(e.shownImage.Rect)
			if !piece.Empty() {
				out = s.appendMove(out, (cells.Min.Y+y)*s.width+cells.Min.X+x)
				out, s.at = e.sixel.appendImage(out, &e.shownImage, piece, e.hasHoles), -1
			}
		}
	}
	return out
}

// appendImageRemoval goes before the screen is erased, which is enough for a sixel.
func (s *Screen) appendImageRemoval(out []byte) []byte {
	s.images.shownCells = image.Rectangle{}
	return s.images.kitty.appendRemoval(out)
}
