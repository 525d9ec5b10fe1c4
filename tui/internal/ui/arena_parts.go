package ui

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// A key scales a part by growStep, or turns it by rotateStep degrees. A drag goes in the same steps.
const growStep, rotateStep = 1.1, 5

func (w *liveWorld) hasPiston() bool { return edit.PistonIn(w.Snapshot, sim.ID{}) != nil }

// pushes reports whether moving a thing by hand is real motion. A selected
// piston is simply put elsewhere while the clock is paused.
func (w *liveWorld) pushes(moved sim.ID) bool {
	return edit.PistonIn(w.Snapshot, moved) != nil && (moved.Kind == "" || !w.Paused)
}

// push has a piston chase the pointer while the clock runs.
func (a *arena) push(piston sim.ID, dot canvas.Point) *widget.Drag {
	w, lens, part := a.world, a.display.Viewport(), edit.ElementOf(a.world.Snapshot, piston)
	w.client.Select(piston)
	centre := part.Centre()
	offset := centre.Sub(lens.Locate(dot, centre))
	return &widget.Drag{
		Move:    func(x, y int) { w.edit(edit.PushTo(lens.Locate(a.display.PointAt(x, y), centre).Add(offset))) },
		Release: ifClicked(func() { a.onGrab(piston.Kind) }),
	}
}

// reshape scales and turns a part so that the point that was taken follows the pointer. A mere click calls onClick.
func (a *arena) reshape(picked sim.ID, dot canvas.Point, onClick func()) *widget.Drag {
	w, lens, part := a.world, a.display.Viewport(), edit.ElementOf(a.world.Snapshot, picked)
	pivot, turns := w.Beside(part.Pivot(), a.seenAt(picked, dot)), part.CannotRotate() == nil
	polar := func(p canvas.Point) (logDistance, heading float64) {
		arm := lens.Locate(p, pivot).Sub(pivot)
		return math.Log(max(math.Hypot(arm.X, arm.Y), a.stride(0.03))), headingOf(arm) // at the pivot itself, any drag would be huge
	}
	distance, heading := polar(dot)
	w.client.Hold(true)
	return &widget.Drag{
		Move: func(x, y int) {
			toDistance, toHeading := polar(a.display.PointAt(x, y))
			steps, degrees := math.Round((toDistance-distance)/math.Log(growStep)), 0.0
			if turns {
				degrees = rotateStep * math.Round(math.Remainder(toHeading-heading, 360)/rotateStep)
			}
			if picked.Kind == sim.KindSource { // it is only aimed, or its balls would swell
				steps = 0
			}
			distance, heading = distance+steps*math.Log(growStep), heading+degrees
			w.client.Select(picked)
			if steps != 0 || degrees != 0 {
				w.editByHand(edit.Reshape(math.Pow(growStep, steps), degrees))
			}
		},
		Release: ifClicked(onClick),
		End:     func() { w.client.Hold(false) },
	}
}
