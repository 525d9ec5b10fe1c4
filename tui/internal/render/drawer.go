package render

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/kind"
)

// drawer is how the things of one kind are seen. Each is in a file named for its kind.
type drawer interface {
	layer() layer

	// drawFlat draws them all in a flat world.
	drawFlat(r *Renderer)

	// drawDeep queues them all, to be sorted by depth. What it draws at once lies behind everything.
	drawDeep(r *Renderer)

	// markSelected rings one, unless its colour already shows that it is selected.
	markSelected(r *Renderer, index int)

	// pick offers each to a picker.
	pick(p *picker)
}

// layer orders a flat picture from the bottom up, and a click from the top down.
type layer int

const (
	groundLayer layer = iota // under the trails
	solidLayer
	ballLayer
	topLayer
)

var (
	drawers  = kind.NewTable[drawer](ballDrawer{}, obstacleDrawer{}, sourceDrawer{}, zoneDrawer{}, linkDrawer{})
	bottomUp = slices.SortedStableFunc(drawers.Rows(), func(a, b drawer) int { return int(a.layer() - b.layer()) })
)

// drawKinds draws everything from the bottom up, with the trails and paths in their place.
func (r *Renderer) drawKinds(draw func(drawer, *Renderer), line lineDrawer) {
	above := slices.IndexFunc(bottomUp, func(d drawer) bool { return d.layer() > groundLayer })
	for i, d := range bottomUp {
		if i == above {
			r.drawTracks(line)
		}
		draw(d, r)
	}
}

func (r *Renderer) isSelected(kind sim.Kind, index int) bool {
	return r.marks.Selected.Kind == kind && r.selected == index
}

// ringAround marks some points of the selected thing, which are thickened by a radius.
func (r *Renderer) ringAround(radius float64, points ...sim.Vec) {
	for _, p := range points {
		at := r.Viewport.Project(p)
		r.ring(at.Point, radius*at.Scale+max(3, r.look.MarkScale), Marker)
	}
}
