package display

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/render"
)

// drawLabels writes each zone's count on it. A label that would touch an earlier one moves down a row or two, or is left out.
func (d *Display) drawLabels(screen tcell.Screen, state *sim.Snapshot) {
	const mostRows, wideFrom = 3, 24 // a wide box has its label in the corner, out of the way
	var taken []image.Rectangle
	for i := range min(len(state.Zones), len(state.ZoneCounts)) {
		zone, view := &state.Zones[i], d.renderer.DrawnZone(state, i)
		cells := d.cellsOf(view)
		if cells.Empty() || render.IsPocket(state, zone) {
			continue
		}
		text := labelFor(zone, state.ZoneCounts[i], cells.Dx())
		width := uniseg.StringWidth(text)
		left, top := cells.Min.X+(cells.Dx()-width)/2, cells.Min.Y
		if zone.Drain || zone.Radius > 0 {
			_, height := d.cellSize()
			middle, _ := canvas.Span((view.TopLeft.Y+view.BottomRight.Y)/2/height-0.5, 0, d.cells.Dy())
			top = max(top, min(d.cells.Min.Y+middle, cells.Max.Y-1))
		} else if cells.Dx() >= wideFrom {
			left = cells.Min.X + 1
		}
		left = max(d.cells.Min.X, min(left, d.cells.Max.X-width))
		for y := top; y < min(top+mostRows, cells.Max.Y) && width <= d.cells.Dx(); y++ {
			if place := image.Rect(left, y, left+width, y+1); !slices.ContainsFunc(taken, place.Overlaps) {
				taken = append(taken, image.Rect(left-1, y, left+width+1, y+1))
				d.write(screen, place.Min, text, styleFor(view))
				break
			}
		}
	}
}

// cellsOf returns the cells in view whose middles a zone covers, or the one that holds a smaller zone.
func (d *Display) cellsOf(view render.DrawnZone) image.Rectangle {
	span := func(from, to, size float64, count int) (first, end int) {
		first, end = canvas.Span(from/size, to/size, count)
		if first < end {
			return first, end
		}
		middle := math.Floor((from+to)/2/size) + 0.5
		return canvas.Span(middle, middle, count)
	}
	width, height := d.cellSize()
	left, right := span(view.TopLeft.X, view.BottomRight.X, width, d.cells.Dx())
	top, bottom := span(view.TopLeft.Y, view.BottomRight.Y, height, d.cells.Dy())
	return image.Rect(left, top, right, bottom).Add(d.cells.Min)
}

// labelFor returns the count, after the name if both fit in a width.
func labelFor(zone *sim.Zone, counts sim.ZoneCount, width int) string {
	count := int64(counts.Inside)
	if zone.Drain {
		count = counts.Entered
	}
	number := printable.Count(count)
	if named := strings.TrimSpace(printable.Text(zone.Name) + " " + number); uniseg.StringWidth(named) < width {
		return named
	}
	if len(number) > width {
		return strconv.FormatInt(count, 10)
	}
	return number
}

func styleFor(view render.DrawnZone) tcell.Style {
	style := tcell.StyleDefault
	if view.Ink != canvas.Empty {
		style = style.Foreground(view.Ink.Tcell())
	}
	if view.Fill != canvas.Empty {
		style = style.Background(view.Fill.Tcell())
	}
	return style
}

// write keeps the cloth behind text that has no background of its own.
func (d *Display) write(screen tcell.Screen, at image.Point, text string, style tcell.Style) {
	ink, fill, _ := style.Decompose()
	if cloth := d.renderer.Cloth().At(at.X-d.cells.Min.X, at.Y-d.cells.Min.Y); cloth != canvas.Empty && !fill.Valid() {
		style = style.Background(cloth.Tcell()).Foreground(cmp.Or(ink, cloth.Ink().Tcell()))
	}
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); at.X += clusters.Width() {
		if clusters.Width() > 0 {
			screen.SetContent(at.X, at.Y, clusters.Runes()[0], nil, style)
		}
	}
}
