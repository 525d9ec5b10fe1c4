package ui

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// fillName is the last of the Build tab's list.
const fillName = "Fill"

// Where a fill can go.
const leftHalf, rightHalf, wholeArena, ownBox = "left", "right", "all", "box"

// fillForm asks for a batch of balls. It is on the Build tab while it is open. The world knows nothing of it until Add is pressed.
type fillForm struct {
	world  *liveWorld
	isOpen bool
	scene  edit.SceneID // that its numbers suit

	fill  sim.Fill // a radius of 0 is automatic, and In counts only for ownBox
	where string
	color colorChoice

	place            *widget.Chooser
	boxRows, numbers []widget.Row
}

func newFillForm(w *liveWorld) *fillForm {
	f := &fillForm{world: w}
	f.place = widget.NewChooser("In", func() ([]string, string) { return []string{leftHalf, rightHalf, wholeArena, ownBox}, f.where }, func(where string) {
		f.fill.In, f.where = f.region(), where
	})
	number := func(name string, value *float64, parse numberParser) widget.Row {
		return w.numberEntry(name, func() float64 { return *value }, parse, func(typed float64) { *value = typed })
	}
	instead := func(name string, value, other *float64) widget.Row {
		return w.numberEntry(name, func() float64 { return *value }, notNegative, func(typed float64) { *value, *other = typed, 0 })
	}
	in := &f.fill.In
	f.boxRows = []widget.Row{
		number("x", &in.Position.X, anyNumber), number("y", &in.Position.Y, anyNumber), number("Width", &in.Width, aboveZero), number("Height", &in.Height, aboveZero),
	}
	f.numbers = []widget.Row{
		w.numberEntry("Count", func() float64 { return float64(f.fill.Count) }, ballCount, func(typed float64) { f.fill.Count = int(typed) }),
		instead("Temperature", &f.fill.Temperature, &f.fill.Speed), instead("or Speed", &f.fill.Speed, &f.fill.Temperature),
		w.automaticEntry("Radius", &f.fill.Ball.Radius, func() {}), number("Mass", &f.fill.Ball.Mass, aboveZero), f.color.entry(func() {}),
		widget.Across(plainButton("Add balls", f.add), plainButton("Close", func() { f.isOpen = false })),
	}
	return f
}

// open keeps what was typed for this scene.
func (f *fillForm) open() {
	w := f.world
	w.client.Select(sim.ID{})
	w.catchUp()
	f.isOpen = true
	if f.scene == w.Scene {
		return
	}
	f.scene, f.fill, f.where, f.color = w.Scene, sim.Fill{Count: 500, Ball: sim.Ball{Mass: 1}}, leftHalf, colorChoice{}
	radius, dimensions := f.radius(), 2.0
	if w.isDeep() {
		dimensions = 3
	}
	if len(w.Balls) > 0 { // as dense as the scene's own
		f.fill.Ball.Mass = printable.Round(w.Balls[0].Mass*math.Pow(radius/w.Balls[0].Radius, dimensions), 1)
	}
	speed := 24 * radius / w.UsualTempo // which the eye can follow
	f.fill.Temperature = printable.Round(f.fill.Ball.Mass*speed*speed/dimensions, 1)
}

func (f *fillForm) region() sim.Zone {
	arena := f.world.Arena
	switch f.where {
	case leftHalf:
		return sim.Zone{Width: arena.X / 2, Height: arena.Y}
	case rightHalf:
		return sim.Zone{Position: sim.Vec{X: arena.X / 2}, Width: arena.X / 2, Height: arena.Y}
	case wholeArena:
		return sim.Zone{Width: arena.X, Height: arena.Y}
	}
	return f.fill.In
}

func (f *fillForm) radius() float64 {
	in := f.region()
	return cmp.Or(f.fill.Ball.Radius, edit.FillRadius(f.fill.Count, sim.Vec{X: in.Width, Y: in.Height, Z: f.world.Arena.Z}))
}

func (f *fillForm) add() {
	fill := f.fill
	fill.In, fill.Ball.Radius, fill.Ball.Color = f.region(), f.radius(), f.color.color
	f.world.editByHand(edit.Fill(fill))
}

// mark takes the two ends of a drag for the corners of a box. A mere click chooses its half of the arena.
func (f *fillForm) mark(from, to sim.Vec) {
	arena := f.world.Arena
	from, to = edit.Inside(from, 0, arena), edit.Inside(to, 0, arena)
	round := func(x float64) float64 { return printable.Round(x, 3) }
	switch {
	case from.X != to.X && from.Y != to.Y:
		corner := sim.Vec{X: round(min(from.X, to.X)), Y: round(min(from.Y, to.Y))}
		f.where, f.fill.In = ownBox, sim.Zone{Position: corner, Width: round(math.Abs(to.X - from.X)), Height: round(math.Abs(to.Y - from.Y))}
	case from.X < arena.X/2:
		f.where = leftHalf
	default:
		f.where = rightHalf
	}
}

func (f *fillForm) rows(bounds widget.Rect) []widget.Row {
	rows := []widget.Row{f.place.Row(bounds.Width)}
	if f.where == ownBox {
		rows = append(rows, f.boxRows...)
	}
	return slices.Concat(rows, f.numbers)
}
