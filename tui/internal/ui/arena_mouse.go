package ui

import (
	"math"

	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/widget"
)

// tool is what the open tab makes of the mouse in the arena.
type tool struct {
	aims    bool          // a press moves the launcher, even on an obstacle
	strikes bool          // a drag from a ball draws the cue back, and does not move it
	place   func(sim.Vec) // is called for a click on nothing; may be nil

	// While a region is set it is outlined, and any drag marks another.
	region     *sim.Zone
	markRegion func(from, to sim.Vec)
}

const orbitPerCell = 2 // degrees

func (a *arena) mouse(m widget.Mouse) *widget.Drag {
	if !a.withinBorder(widget.RectOf(a)).Contains(m.X, m.Y) {
		return nil
	}
	lens, dot := a.display.Viewport(), a.display.PointAt(m.X, m.Y)
	at := lens.Locate(dot, lens.Centre)
	locate := func(x, y int, asFarAs sim.Vec) sim.Vec { return lens.Locate(a.display.PointAt(x, y), asFarAs) }
	if a.world.takesGameMouse(m) {
		return a.gameMouse(m, a.display.Pick(a.world.Snapshot, dot), locate)
	}
	switch m.Action {
	case tview.MouseScrollUp, tview.MouseScrollDown:
		a.camera.Magnify(float64(m.Wheel())/4, lens.Locate(dot, a.viewCentre()), a.world.Arena)
	case tview.MouseRightDown:
		burst := func() { a.world.edit(edit.Burst(at)) }
		if picked := a.display.Pick(a.world.Snapshot, dot); kind.IsPart(picked) && a.tool.place != nil {
			return a.reshape(picked, dot, burst)
		}
		burst()
	case tview.MouseMiddleDown:
		return &widget.Drag{Move: func(x, y int) {
			a.camera.LookAt(lens.Centre.Sub(lens.Locate(a.display.PointAt(x, y), at).Sub(at)), a.world.Arena)
		}}
	case tview.MouseLeftDown:
		switch picked := a.display.Pick(a.world.Snapshot, dot); {
		case a.sketch.isLink():
			return a.sketch.pressEnd(dot)
		case a.sketch.isOn():
			a.sketch.addAt(lens.Locate(dot, sim.Vec{X: lens.Centre.X, Y: lens.Centre.Y}))
			return nil
		case a.tool.region != nil:
			return a.markRegion(dot)
		case picked.Kind == sim.KindBall && (a.tool.strikes || a.cue.isUp):
			return a.cue.drawBack(picked, a.seenAt(picked, dot), locate)
		case a.cue.isUp:
			return a.pointCue(m.X, m.Y, locate)
		case picked.Kind != "" && !a.tool.aims && a.world.pushes(picked):
			return a.push(picked, dot)
		case picked.Kind != "" && !a.tool.aims:
			return a.grab(picked, dot)
		case a.world.isDeep() && !a.tool.aims:
			return a.orbit(m.X, m.Y, at)
		case a.world.hasTable() && !a.tool.aims:
			return a.miss(at, "to strike a ball, begin the drag on it")
		case a.tool.place != nil && kind.IsPart(a.world.Selected):
			return a.miss(at, "to move an object, begin the drag on it: a ring or a zone by its edge")
		}
		return a.aim(at)
	default:
	}
	return nil
}

// pointCue has the cue follow the pointer, without striking.
func (a *arena) pointCue(x, y int, locate func(x, y int, asFarAs sim.Vec) sim.Vec) *widget.Drag {
	point := func(x, y int) {
		if b := a.world.selectedBall(); b != nil {
			a.cue.point(locate(x, y, b.Position).Sub(b.Position))
			a.cue.aim()
		}
	}
	point(x, y)
	return &widget.Drag{Move: point}
}

// markRegion goes by the arena's front face, since a region runs through the whole depth.
func (a *arena) markRegion(from canvas.Point) *widget.Drag {
	lens, mark := a.display.Viewport(), a.tool.markRegion
	markTo := func(to canvas.Point) {
		corner, isAhead := lens.OnPlane(from, 0)
		if opposite, isAlsoAhead := lens.OnPlane(to, 0); isAhead && isAlsoAhead {
			mark(corner, opposite)
		}
	}
	markTo(from)
	return &widget.Drag{Move: func(x, y int) { markTo(a.display.PointAt(x, y)) }}
}

// ifClicked is a drag's Release that acts only if the pointer has not moved.
func ifClicked(click func()) func(hasMoved bool) {
	return func(hasMoved bool) {
		if !hasMoved {
			click()
		}
	}
}

func (a *arena) clickOnNothing(at sim.Vec) {
	if a.tool.place != nil {
		a.tool.place(at)
	} else {
		a.world.client.Select(sim.ID{})
	}
}

// miss is for a drag that was more likely meant for something near by than to fire a ball.
func (a *arena) miss(at sim.Vec, advice string) *widget.Drag {
	return &widget.Drag{Move: func(int, int) { a.say(advice) }, Release: ifClicked(func() { a.clickOnNothing(at) })}
}

func (a *arena) orbit(fromX, fromY int, at sim.Vec) *widget.Drag {
	return &widget.Drag{
		Move: func(x, y int) {
			a.camera.Orbit(float64(orbitPerCell*(fromX-x)), float64(2*orbitPerCell*(y-fromY)))
			fromX, fromY = x, y
		},
		Release: ifClicked(func() { a.clickOnNothing(at) }),
	}
}

// seenAt returns the centre of a thing or, if it lies on a seam, of its image that is seen nearest to a place.
func (a *arena) seenAt(picked sim.ID, dot canvas.Point) sim.Vec {
	w, lens := a.world, a.display.Viewport()
	centre := edit.ElementOf(w.Snapshot, picked).Centre()
	if !w.HasSeams() {
		return centre
	}
	nearest, least, reach, middle := centre, math.Inf(1), sim.Vec{X: w.Arena.X, Y: w.Arena.Y}, sim.Vec{X: centre.X, Y: centre.Y, Z: w.Arena.Z / 2}
	if picked.Kind == sim.KindBall {
		radius := w.Balls[w.Index(picked)].Radius
		reach, middle = sim.Vec{X: radius, Y: radius, Z: radius}, centre
	}
	for shift := range w.Shifts(middle.Sub(reach), middle.Add(reach)) {
		seen := lens.Project(centre.Add(shift))
		if distance := math.Hypot(seen.X-dot.X, seen.Y-dot.Y); distance < least {
			nearest, least = centre.Add(shift), distance
		}
	}
	return nearest
}

// grab selects a thing, and has it follow the pointer. The clock waits until it is let go.
func (a *arena) grab(picked sim.ID, dot canvas.Point) *widget.Drag {
	w, lens := a.world, a.display.Viewport()
	w.client.Select(picked)
	w.client.Hold(true)
	a.onGrab(picked.Kind)
	centre := a.seenAt(picked, dot)
	offset := centre.Sub(lens.Locate(dot, centre))
	return &widget.Drag{
		Move: func(x, y int) { w.editByHand(edit.MoveTo(lens.Locate(a.display.PointAt(x, y), centre).Add(offset))) },
		Release: func(hasMoved bool) {
			if hasMoved && picked.Kind == sim.KindBall && measure.LinkOf(w.Snapshot, picked) >= 0 {
				a.say(w.whyNoSwing())
			}
		},
		End: func() { w.client.Hold(false) },
	}
}

// aim puts the arrow's tip under the pointer, and fires on release.
func (a *arena) aim(from sim.Vec) *widget.Drag {
	w, lens := a.world, a.display.Viewport()
	if a.tool.aims {
		a.launcher.moveTo(from, w.Arena)
	}
	return &widget.Drag{
		Move: func(x, y int) {
			a.isAiming = true
			a.launcher.moveTo(from, w.Arena)
			a.launcher.aim(lens.Locate(a.display.PointAt(x, y), from).Sub(from).Scale(1 / (aimTime * w.UsualTempo)))
		},
		Release: func(hasMoved bool) {
			if hasMoved {
				a.launcher.fire(w)
			} else {
				a.clickOnNothing(from)
			}
		},
		End: func() { a.isAiming = false },
	}
}
