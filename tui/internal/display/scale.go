package display

import (
	"image"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/render"
)

var scaleInk = tcell.NewHexColor(0x808690)

func tickText(value float64) string { return printable.Brief(value, 9) }

// withinScale returns what is left of a pane beside the grid's labels, which have the left and the bottom so that they hide no ball.
func withinScale(pane image.Rectangle, arena sim.Vec, camera render.Camera) image.Rectangle {
	const leastWidth, leastHeight = 20, 6
	if pane.Dx() < leastWidth || pane.Dy() < leastHeight {
		return pane
	}
	viewport := camera.Viewport(arena, pane.Dx()*canvas.CellWidth, pane.Dy()*canvas.CellHeight)
	step := viewport.GridStep(1)
	top := math.Floor(arena.Y/step) * step
	pane.Min.X += min(max(len(tickText(top)), len(tickText(top-step))), pane.Dx()/3)
	pane.Max.Y--
	return pane
}

// drawScale writes the heights to the left of their lines, and x below. Where labels would touch, only every second is written.
func (d *Display) drawScale(screen tcell.Screen, pane image.Rectangle) {
	if d.cells == pane {
		return
	}
	var taken []image.Rectangle
	for _, isHeight := range [2]bool{true, false} {
		ticks := slices.DeleteFunc(slices.Clone(d.renderer.Ticks), func(t render.Tick) bool { return t.IsHeight != isHeight })
		for _, tick := range d.thinnedTicks(ticks, pane) {
			if place := d.placeOf(tick, pane); place.In(pane) && !slices.ContainsFunc(taken, place.Overlaps) {
				taken = append(taken, withMargin(place))
				d.write(screen, place.Min, tickText(tick.Value), tcell.StyleDefault.Foreground(scaleInk))
			}
		}
	}
}

// thinnedTicks keeps the ticks of one axis whose values are the roundest, so that their labels stay apart.
func (d *Display) thinnedTicks(ticks []render.Tick, pane image.Rectangle) []render.Tick {
	if len(ticks) < 3 {
		return ticks
	}
	step, middle := ticks[1].Value-ticks[0].Value, len(ticks)/2
	stride := 1.0
	if withMargin(d.placeOf(ticks[middle], pane)).Overlaps(d.placeOf(ticks[middle+1], pane)) {
		stride = 2
	}
	return slices.DeleteFunc(ticks, func(t render.Tick) bool { return math.Mod(math.Round(t.Value/step), stride) != 0 })
}

func (d *Display) placeOf(tick render.Tick, pane image.Rectangle) image.Rectangle {
	const hair = 1e-6 // of a cell, so that a line between two rows goes with the upper one
	cellWidth, cellHeight := d.cellSize()
	x, y, width := tick.At.X/cellWidth, tick.At.Y/cellHeight, len(tickText(tick.Value))
	corner := image.Pt(int(math.Round(x-float64(width)/2)), int(math.Ceil(y-0.25)))
	if tick.IsHeight {
		corner = image.Pt(int(x+hair)-width, int(y-hair))
	}
	corner = corner.Add(d.cells.Min)
	corner.X, corner.Y = max(pane.Min.X, min(corner.X, pane.Max.X-width)), max(pane.Min.Y, min(corner.Y, pane.Max.Y-1))
	return image.Rectangle{corner, corner.Add(image.Pt(width, 1))}
}

// withMargin widens a label's place by the space that keeps it apart from the next.
func withMargin(place image.Rectangle) image.Rectangle {
	return image.Rect(place.Min.X-1, place.Min.Y, place.Max.X+1, place.Max.Y)
}
