package display

import (
	"image"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// drawTags writes each on its ball if it fits there, or else beside it. One that finds no clear place is left out.
func (d *Display) drawTags(screen tcell.Screen) {
	var taken []image.Rectangle
	for _, tag := range d.renderer.Tags {
		isClear := func(place image.Rectangle) bool {
			return place.In(d.cells) && !slices.ContainsFunc(taken, place.Overlaps)
		}
		style := tcell.StyleDefault.Bold(true)
		place, fits := d.placeOn(tag)
		if fits && isClear(place) {
			style = style.Foreground(tag.Fill.Ink().Tcell()).Background(tag.Fill.Tcell()).Reverse(d.depth == term.NoColor)
		} else {
			places := d.placesBeside(tag)
			i := slices.IndexFunc(places, func(place image.Rectangle) bool { return isClear(place) && !d.hidesAnother(place, tag) })
			if i < 0 {
				continue
			}
			place, style = places[i], style.Foreground(tag.Ink.Tcell())
		}
		if taken = append(taken, place); !tag.IsOn { // balls that touch have their own colours to part their labels
			taken[len(taken)-1] = withMargin(place)
		}
		d.write(screen, place.Min, tag.Text, style)
	}
}

// placeAt returns the cells for a tag's text whose middle is nearest to a point.
func (d *Display) placeAt(tag render.Tag, x, y float64) image.Rectangle {
	width, height := d.cellSize()
	left, top := int(math.Round(x/width-float64(uniseg.StringWidth(tag.Text))/2)), int(math.Floor(y/height))
	return image.Rect(left, top, left+uniseg.StringWidth(tag.Text), top+1).Add(d.cells.Min)
}

// placeOn goes by sizes alone, so that a number does not hop on and off its ball as that moves.
func (d *Display) placeOn(tag render.Tag) (place image.Rectangle, fits bool) {
	width, height := d.cellSize()
	return d.placeAt(tag, tag.At.X, tag.At.Y), tag.IsOn || tag.Fill != canvas.Empty && tag.Radius >= max(0.85*height, float64(uniseg.StringWidth(tag.Text)+1)*width/2)
}

// placesBeside returns those above, below, to the right and to the left.
func (d *Display) placesBeside(tag render.Tag) []image.Rectangle {
	width, height := d.cellSize()
	x, y, across, up := tag.At.X, tag.At.Y, tag.Radius+float64(uniseg.StringWidth(tag.Text)+1)*width/2, tag.Radius+0.8*height
	return []image.Rectangle{d.placeAt(tag, x, y-up), d.placeAt(tag, x, y+up), d.placeAt(tag, x+across, y), d.placeAt(tag, x-across, y)}
}

// hidesAnother reports whether text would lie on a ball that has a tag of its own, and be taken for that.
func (d *Display) hidesAnother(place image.Rectangle, tag render.Tag) bool {
	first, last := d.PointAt(place.Min.X, place.Min.Y), d.PointAt(place.Max.X-1, place.Min.Y)
	width, _ := d.cellSize()
	return slices.ContainsFunc(d.renderer.Tags, func(other render.Tag) bool {
		nearest := max(first.X, min(other.At.X, last.X))
		return other != tag && math.Hypot(nearest-other.At.X, first.Y-other.At.Y) < other.Radius+width/2
	})
}
