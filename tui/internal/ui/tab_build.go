package ui

import (
	"fmt"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// buildForm has the templates to place, over the selected part's properties or else the scene's or the walls'.
type buildForm struct {
	*widget.Form
	world      *liveWorld
	sketch     *sketch
	template   edit.Template      // what a click in the arena places
	onBall     func(isByKey bool) // is called once a ball has been placed
	showsWalls bool               // and not the scene, while no part is selected

	palette, sceneOrWalls *widget.Chooser
	sceneRows             func() []widget.Row
	inspectors            map[sim.Kind]*inspector

	words, titleButton, partButtons, sketchButtons widget.Row
}

func newBuildForm(w *liveWorld, sketch *sketch, button buttonMaker, describe func()) *buildForm {
	f := &buildForm{world: w, sketch: sketch, template: edit.Peg, inspectors: map[sim.Kind]*inspector{}}
	for kind, sections := range partSections {
		f.inspectors[kind] = newInspector(w, sections)
	}
	f.Form = widget.NewForm(f.rows)
	var names []string
	for _, template := range edit.Templates {
		names = append(names, string(template))
	}
	f.palette = widget.NewChooser("", func() ([]string, string) { return names, string(f.template) }, func(name string) { f.template = edit.Template(name) })
	f.palette.Press, f.palette.Does = f.placeInTheOpen, "place"
	f.words = widget.Across(widget.NewEntry("New text", func() string { return "" }, func(text string) error {
		w.editByHand(edit.Spell(text))
		return nil
	}))
	f.sceneRows, f.titleButton = propertyRows(w, sceneProperties), widget.Across(plainButton("Title, description", describe))
	f.sceneOrWalls = widget.NewChooser("", f.offered, func(name string) { f.showsWalls = name == wallsSection })
	walls := plainButton(wallsSection, func() {
		f.showsWalls = true
		w.client.Select(entity.Ref{})
	})
	f.partButtons = widget.Across(button("x"), walls)
	f.sketchButtons = widget.Across(plainButton("Done", sketch.finish), plainButton("Back", sketch.takeBack), plainButton("Cancel", sketch.cancel))
	return f
}

const sceneSection, wallsSection = "Scene", "Walls"

func (f *buildForm) offered() (names []string, open string) {
	if f.showsWalls {
		return []string{sceneSection, wallsSection}, wallsSection
	}
	return []string{sceneSection, wallsSection}, sceneSection
}

// placeBall leaves the tab as it is if the ball is refused.
func (f *buildForm) placeBall(place edit.Edit, isByKey bool) {
	f.world.catchUp()
	notices := f.world.Notices
	f.world.editByHand(place)
	f.world.catchUp()
	if f.world.Notices == notices {
		f.onBall(isByKey)
	}
}

func (f *buildForm) placeInTheOpen() {
	switch {
	case f.template.IsDrawn():
		f.sketch.begin(f.template)
	case f.sketch.hasPoints():
		f.sketch.arena.say("finish or cancel the drawing first")
	case f.template == edit.RestingBall:
		f.placeBall(edit.PlaceInTheOpen(f.template), f.palette.HasFocus())
	default:
		f.sketch.cancel()
		f.world.editByHand(edit.PlaceInTheOpen(f.template))
	}
}

func (f *buildForm) place(at sim.Vec) {
	if f.template == edit.RestingBall {
		f.placeBall(edit.Place(f.template, at), false)
		return
	}
	if f.template.IsDrawn() {
		f.sketch.begin(f.template)
		f.sketch.addAt(at)
		return
	}
	f.world.editByHand(edit.Place(f.template, at))
}

func (f *buildForm) rows(bounds widget.Rect) []widget.Row {
	rows := []widget.Row{f.palette.Row(bounds.Width), gap}
	if f.sketch.isOn() {
		caption := widget.Label(fmt.Sprintf("%s, point %d", f.sketch.template, len(f.sketch.points)+1), widget.Strong)
		const note = "Click each point, and the last one twice; or the first again, to join the ends. Or use the arrows and Space."
		return withNote(append(rows, caption, f.sketchButtons), note, bounds)
	}
	part := f.world.part()
	properties, open := f.inspectors[part.Kind].shown(bounds.Width)
	caption := widget.Label(nameOf(part, f.world.Selected.Index), widget.Strong)
	if part.Kind == sim.KindWall {
		const note = "Choose one to place it. A click adds another, and e selects a part."
		rows, caption = slices.Concat(rows[:1], widget.Note(note, bounds.Width), []widget.Row{gap}), f.sceneOrWalls.Row(bounds.Width)
		if !f.showsWalls {
			properties, open = append(f.sceneRows(), f.titleButton), sceneSection
		}
	}
	rows = slices.Concat(rows, []widget.Row{caption}, properties)
	if open == surfaceSection { // to judge a temperature by
		rows = append(rows, reading("The balls' kT", printable.Brief(f.world.Temperature(), 3)))
	}
	switch {
	case part.Kind == sim.KindWall:
		return rows
	case part.Kind == sim.KindZone:
		count := f.world.Counts[f.world.Selected.Index]
		rows = append(rows, reading("Now, ever", printable.Count(count.Inside)+", "+printable.Count(count.Entered)))
	case part.Obstacle.Shape == sim.Bitmap && open == shapeSection:
		rows = append(rows, f.words)
	}
	switch spare := bounds.Height - widget.Height(rows) - 1; {
	case spare > 0:
		rows = append(rows, gap)
	case spare < 0: // the gap under the palette gives way
		rows = slices.Delete(rows, 1, 2)
	}
	return withNote(append(rows, f.partButtons), "Drag moves it. W, S, A, D or a right-drag size and turn it.", bounds)
}

func nameOf(p *edit.Part, index int) string {
	o := &p.Obstacle
	what := "a " + string(o.Shape)
	switch {
	case p.Kind == sim.KindSource:
		return fmt.Sprintf("Source %d", index+1)
	case p.Kind == sim.KindZone && p.Zone.Drain:
		return fmt.Sprintf("Zone %d, a drain", index+1)
	case p.Kind == sim.KindZone:
		return fmt.Sprintf("Zone %d", index+1)
	case o.IsBlock():
		what = "a block"
	case o.IsArc():
		what = "an arc"
	}
	return fmt.Sprintf("Obstacle %d, %s", index+1, what)
}
