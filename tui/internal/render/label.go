package render

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/printable"
)

// More labels than this in view could not be read, and to search more balls for them would slow each frame.
// Past either, only the selected ball keeps its own.
const mostLabels, mostSearched = 100, 100_000

// A ball of fewer dots is flat in characters, since its label's cells would be most of its light.
const litWithTextFrom = 6

// label is a ball's, as it is shown in one frame.
type label struct {
	ball     int // its index
	tag      Tag
	isHidden bool // behind a nearer ball, or already lettered on the canvas
}

// noteLabel is for each ball that has one, in their order.
func (r *Renderer) noteLabel(i int) {
	b := &r.state.Balls[i]
	if len(r.labels) > mostLabels && i != r.selectedBall() || !r.Canvas.Contains(r.Viewport.Project(b.Position).Point) {
		return
	}
	if text := strings.TrimSpace(printable.Text(b.Label.String())); uniseg.StringWidth(text) > 0 {
		r.labels = append(r.labels, label{ball: i, tag: r.tagFor(i, text)})
	}
}

// findLabels chooses those that will show.
func (r *Renderer) findLabels() {
	r.labels = r.labels[:0]
	first, end := 0, len(r.state.Balls)
	if end > mostSearched {
		first, end = max(r.selectedBall(), 0), r.selectedBall()+1
	}
	for i := first; i < end; i++ {
		if r.state.Balls[i].Label != (sim.Label{}) {
			r.noteLabel(i)
		}
	}
	if len(r.labels) > mostLabels {
		r.labels = slices.DeleteFunc(r.labels, func(l label) bool { return l.ball != r.selectedBall() })
	}
}

// labelOf returns nil for a ball that shows none.
func (r *Renderer) labelOf(i int) *label {
	if k, found := slices.BinarySearchFunc(r.labels, i, func(l label, i int) int { return l.ball - i }); found {
		return &r.labels[k]
	}
	return nil
}

// hideLabels drops those whose balls' centres lie behind a sphere.
func (r *Renderer) hideLabels(at Projection, radius float64) {
	for k := range r.labels {
		l := &r.labels[k]
		if math.Hypot(l.tag.At.X-at.X, l.tag.At.Y-at.Y) < radius && r.Viewport.Project(r.state.Balls[l.ball].Position).Depth > at.Depth {
			l.isHidden = true
		}
	}
}

func (r *Renderer) tagLabels() {
	for _, l := range r.labels {
		if !l.isHidden {
			r.addTag(l.tag)
		}
	}
}

// isStriped follows pool, where the balls from 9 to 15 are white with a band of their colour.
func (r *Renderer) isStriped(l *label) bool {
	number, _ := strconv.Atoi(l.tag.Text)
	return r.hasCloth() && number >= 9 && number <= 15
}

// seat moves a ball that has room for its label, in characters, by the least that puts the label's cells on it.
// A cell has one background, so otherwise they would stick out of a small ball as a lump.
func (r *Renderer) seat(l *label) {
	const leastRadius = 1.9 // dots: about half a row
	tag, cells := &l.tag, float64(uniseg.StringWidth(l.tag.Text))
	if tag.Radius < max(leastRadius, cells*canvas.CellWidth/2+0.4) {
		return
	}
	middle := canvas.Point{
		X: (math.Round(tag.At.X/canvas.CellWidth-cells/2) + cells/2) * canvas.CellWidth,
		Y: (math.Floor(tag.At.Y/canvas.CellHeight) + 0.5) * canvas.CellHeight,
	}
	slack := max(0, tag.Radius-1.5-math.Hypot(cells*canvas.CellWidth, canvas.CellHeight)/2)
	within := func(at, middle, slack float64) float64 { return max(middle-slack, min(at, middle+slack)) }
	tag.At, tag.IsOn = canvas.Point{X: within(tag.At.X, middle.X, slack/2), Y: within(tag.At.Y, middle.Y, slack)}, true
}

// drawLabelled draws a ball that has room for its label, and reports whether it has.
func (r *Renderer) drawLabelled(l *label, fog int) bool {
	if r.look.Medium == Pixels {
		return r.drawLettered(l, fog)
	}
	r.seat(l)
	if !l.tag.IsOn {
		return false
	}
	l.tag.Fill = r.palette.of(r.ballColor(l.ball), fog).flat
	if r.look.Medium == Dots && r.look.Coarse && l.tag.Radius < canvas.CellHeight { // in ASCII its edge would be read as more of the label
		return true
	}
	const seam, roundFrom = 0.35, 2.6 // dots. A smaller ball would be its label's row alone
	centre, radius := l.tag.At.Scale(r.fineness), max(min(l.tag.Radius, roundFrom), l.tag.Radius-seam)*r.fineness
	r.hideLines(l.tag.At, l.tag.Radius)
	paint := func(c color.RGBA, band canvas.Point) {
		if swatch := r.palette.of(c, fog); r.look.Shading >= Banded && l.tag.Radius >= litWithTextFrom {
			r.solids.SphereBand(centre, radius, band, r.palette.ramp(swatch))
		} else {
			r.solids.SphereBand(centre, radius, band, swatch.flat.Ramp())
		}
	}
	whole := canvas.Point{X: 2 * radius, Y: 2 * radius}
	band := whole
	if r.isStriped(l) { // upright, since a row is as high as a small ball
		paint(stripeGround, whole)
		band.X = max(math.Floor(l.tag.Radius/2), float64(len(l.tag.Text))) * r.fineness
	}
	paint(r.ballColor(l.ball), band)
	return true
}

var stripeGround = color.RGBA{0xf6, 0xf2, 0xe4, 0xff}

// drawLettered is drawLabelled in pixels. On cloth a short label has a white spot, as a pool ball's number does.
func (r *Renderer) drawLettered(l *label, fog int) bool {
	const spotShare, bandShare, leastHeight, mostHeight = 0.52, 0.42, 8, 96 // of the radius; pixels
	tag := &l.tag
	width, canWrite := canvas.TextWidth(tag.Text)
	room, hasSpot := 0.85*tag.Radius, r.hasCloth() && width < 1.2
	if hasSpot {
		room = spotShare * tag.Radius
	}
	size := min(2*room/math.Hypot(width, 0.9), 0.8*tag.Radius, mostHeight)
	if !canWrite || size < leastHeight {
		return false
	}
	radius, body := tag.Radius-r.sizes.inset, r.ballColor(l.ball)
	band := canvas.Point{X: 2 * radius, Y: 2 * radius}
	if r.isStriped(l) {
		r.solids.Sphere(tag.At, radius, r.palette.ramp(r.palette.of(stripeGround, fog)))
		band.Y = bandShare * radius
	}
	r.solids.SphereBand(tag.At, radius, band, r.palette.ramp(r.palette.of(body, fog)))
	under := r.palette.of(body, fog).flat
	if hasSpot {
		under = ivory
		r.solids.Disc(tag.At, 0.9*room, under)
	}
	r.solids.Write(tag.Text, tag.At, size, under.Ink())
	l.isHidden = true
	return true
}
