package load

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"slices"

	"example.com/carom/sim"
)

// Differences from the background, in levels of 255 in the channel that differs most.
const (
	noise         = 6  // up to this, a picture is taken to be of one colour
	clearContrast = 48 // above a JPEG's ringing, and below a pale colour on white
)

// silhouette is what is solid in a picture: the pixels whose level is above a threshold.
type silhouette struct {
	levels    []uint8 // row by row
	width     int
	threshold uint8
}

// silhouetteOf goes by opacity if any pixel is see-through, and otherwise by the difference from the background.
// Where what is opaque is a mere plate, as in an app's icon, it takes the figure on that if there is one.
func silhouetteOf(picture image.RGBA64Image) (silhouette, error) {
	bounds := picture.Bounds()
	s := silhouette{levels: make([]uint8, bounds.Dx()*bounds.Dy()), width: bounds.Dx()}
	if whole, ok := picture.(interface{ Opaque() bool }); !ok || !whole.Opaque() {
		s.measure(picture, func(c color.RGBA64) uint16 { return c.A })
		most := slices.Max(s.levels)
		if most == 0 {
			return s, errors.New("the picture is all transparent, so nothing in it is solid")
		}
		s.threshold = most / 2
		if slices.Min(s.levels) <= s.threshold {
			return s.figureOnPlate(picture), nil
		}
	}
	background := borderOf(picture).commonest()
	s.measure(picture, colorRange{background, background}.distance)
	most := slices.Max(s.levels)
	if most <= noise {
		return s, errors.New("the picture is all one colour, so nothing in it stands out as solid")
	}
	s.threshold = min(most/2, clearContrast)
	return s, nil
}

func (s *silhouette) measure(picture image.RGBA64Image, levelOf func(color.RGBA64) uint16) {
	corner := picture.Bounds().Min
	for y := range s.height() {
		for x := range s.width {
			s.levels[y*s.width+x] = uint8(levelOf(picture.RGBA64At(corner.X+x, corner.Y+y)) >> 8)
		}
	}
}

func (s *silhouette) height() int { return len(s.levels) / s.width }

func (s *silhouette) isSolid(x, y int) bool { return s.levels[y*s.width+x] > s.threshold }

// extent is the least rectangle that holds every solid pixel.
func (s *silhouette) extent() image.Rectangle {
	height := s.height()
	left, top, right, bottom := s.width, height, 0, 0
	for y := range height {
		for x := range s.width {
			if s.isSolid(x, y) {
				left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), y+1
			}
		}
	}
	return image.Rect(left, top, right, bottom)
}

// rows leaves out the margins, and has a cell for each pixel if a bitmap has
// room. If not, a cell is solid if any of its pixels is, so a thin wall stays whole.
func (s *silhouette) rows() ([]string, error) {
	extent := s.extent()
	pixels := max(extent.Dx(), extent.Dy())
	cellOf := func(pixel int) int { return int(int64(pixel) * int64(min(pixels, sim.MaxBitmapSide)) / int64(pixels)) }
	width, height := cellOf(extent.Dx()-1)+1, cellOf(extent.Dy()-1)+1
	cells := bytes.Repeat([]byte{'.'}, width*height)
	for y := range extent.Dy() {
		row := cells[cellOf(y)*width:]
		for x := range extent.Dx() {
			if s.isSolid(extent.Min.X+x, extent.Min.Y+y) {
				row[cellOf(x)] = '#'
			}
		}
	}
	if hadNoMargin := extent.Dx()*extent.Dy() == len(s.levels); hadNoMargin && bytes.IndexByte(cells, '.') < 0 {
		return nil, errors.New("the picture is all solid once it is shrunk to 1,024 cells a side; give it a plain or a transparent background")
	}
	var rows []string
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return rows, nil
}
