package ui

import (
	"fmt"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/widget"
)

// buildForm has the templates to place, over the selected part's properties or else the scene's or the walls'.
type buildForm struct {
	*widget.Form
	world      *liveWorld
	sketch     *sketch
	fill       *fillForm
	template   edit.Template      // what a click in the arena places
	onBall     func(isByKey bool) // is called once a ball has been placed
	onFill     func()             // is called once the fill's form has been opened by a key
	showsWalls bool               // and not the scene, while no part is selected

	palette, sceneOrWalls *widget.Chooser
	sceneRows, wallRows   func() []widget.Row
	inspectors            map[sim.Kind]*inspector

	titleButton, partButtons, linkButtons, pendulumButtons, sketchButtons widget.Row
}

func newBuildForm(w *liveWorld, sketch *sketch, button buttonMaker, describe func()) *buildForm {
	f := &buildForm{world: w, sketch: sketch, fill: newFillForm(w), template: edit.TemplateNamed(edit.PegTemplate), inspectors: map[sim.Kind]*inspector{}}
	for _, k := range kind.Parts {
		f.inspectors[k] = newInspector(w, sheets[k].sections)
	}
	f.Form = widget.NewForm(f.rows)
	names := partNames()
	f.palette = widget.NewChooser("", func() ([]string, string) { return names, f.template.Name }, f.choose)
	f.palette.Press, f.palette.Does = f.placeInTheOpen, "place"
	f.sceneRows, f.wallRows = propertyRows(w, sceneProperties), propertyRows(w, wallProperties)
	f.titleButton = widget.Across(plainButton("Title, description", describe))
	f.sceneOrWalls = widget.NewChooser("", f.offered, func(name string) { f.showsWalls = name == wallsSection })
	walls := plainButton(wallsSection, func() {
		f.showsWalls = true
		w.client.Select(sim.ID{})
	})
	f.partButtons = widget.Across(button("x"), walls)
	f.linkButtons = widget.Across(button("x"), button("C"))
	f.pendulumButtons = widget.Across(button("x"), button("C"), button("U"))
	f.sketchButtons = widget.Across(plainButton("Done", sketch.finish), plainButton("Back", sketch.takeBack), plainButton("Cancel", sketch.cancel))
	return f
}

// partNames lists all that can be built.
func partNames() (names []string) {
	for _, template := range edit.Templates() {
		names = append(names, template.Name)
	}
	return append(names, fillName)
}

func (f *buildForm) choose(name string) {
	f.template, f.fill.isOpen = edit.Template{Name: fillName}, false
	if name != fillName {
		f.template = edit.TemplateNamed(name)
	}
}

// isFilling is false while a part has been selected since, or another scene opened.
func (f *buildForm) isFilling() bool {
	return f.fill.isOpen && f.fill.scene == f.world.Scene && !kind.IsPart(f.world.Selected)
}

// tool is what the tab makes of the mouse in the arena.
func (f *buildForm) tool() tool {
	if !f.isFilling() {
		return tool{place: f.place}
	}
	region := f.fill.region()
	return tool{region: &region, markRegion: f.fill.mark}
}

const sceneSection, wallsSection = "Scene", "Walls"

func (f *buildForm) offered() (names []string, open string) {
	open = sceneSection
	if f.showsWalls {
		open = wallsSection
	}
	return []string{sceneSection, wallsSection}, open
}

// placeBall leaves the tab as it is if the ball is refused.
func (f *buildForm) placeBall(place edit.Edit, isByKey bool) {
	f.world.catchUp()
	notices := f.world.Notices
	isSent := f.world.editByHand(place)
	f.world.catchUp()
	if isSent && f.world.Notices == notices {
		f.onBall(isByKey)
	}
}

func (f *buildForm) placeInTheOpen() {
	switch {
	case f.template.IsDrawn():
		f.sketch.begin(f.template)
	case f.sketch.hasPoints():
		f.sketch.arena.say("finish or cancel the drawing first")
	case f.template.Name == fillName:
		f.sketch.cancel()
		f.fill.open()
		if f.palette.HasFocus() {
			f.onFill()
		}
	case f.template.Name == edit.BallTemplate:
		f.placeBall(f.template.PlaceInTheOpen(), f.palette.HasFocus())
	default:
		f.sketch.cancel()
		f.world.editByHand(f.template.PlaceInTheOpen())
	}
}

func (f *buildForm) place(at sim.Vec) {
	switch {
	case f.template.Name == fillName:
		f.fill.open()
		f.fill.mark(at, at)
	case f.template.Name == edit.BallTemplate:
		f.placeBall(f.template.Place(at), false)
	case f.template.IsDrawn():
		f.sketch.begin(f.template)
		f.sketch.addAt(at)
	default:
		f.world.editByHand(f.template.Place(at))
	}
}

func (f *buildForm) rows(bounds widget.Rect) []widget.Row {
	if f.world.Game != nil {
		return widget.Note(notInAGame, bounds.Width)
	}
	rows := []widget.Row{f.palette.Row(bounds.Width), gap}
	if f.sketch.isLink() {
		return f.joiningRows(rows, bounds)
	}
	if f.sketch.isOn() {
		caption := widget.Label(fmt.Sprintf("%s, point %d", f.sketch.template.Name, len(f.sketch.points)+1), widget.Strong)
		const note = "Click each point, and the last one twice; or the first again, to join the ends. Or use the arrows and Space."
		return withNote(append(rows, caption, f.sketchButtons), note, bounds)
	}
	if f.isFilling() {
		rows = append(rows, f.fill.rows(bounds)...)
		if widget.Height(rows) > bounds.Height {
			rows = slices.Delete(rows, 1, 2) // the gap
		}
		return withNote(rows, "A drag in the arena marks a box.", bounds)
	}
	if !kind.IsPart(f.world.Selected) {
		return f.sceneOrWallRows(bounds)
	}
	k := f.world.Selected.Kind
	rows = append(append(rows, widget.Label(sheets[k].caption(f.world), widget.Strong)), f.inspectors[k].shown(bounds.Width)...)
	switch spare := bounds.Height - widget.Height(rows) - 1; {
	case spare > 0:
		rows = append(rows, gap)
	case spare < 0: // the gap under the palette gives way
		rows = slices.Delete(rows, 1, 2)
	}
	if fixedLink.applies(f.world) {
		return withNote(append(rows, f.pendulumButtons), "Drag its ball aside. The Lab tab has its period. Copy makes a cradle.", bounds)
	}
	if k == sim.KindLink {
		return withNote(append(rows, f.linkButtons), "Drag moves it, with both its balls. The Lab tab has its period.", bounds)
	}
	return withNote(append(rows, f.partButtons), "Drag moves it. W, S, A, D or a right-drag size and turn it.", bounds)
}

func (f *buildForm) sceneOrWallRows(bounds widget.Rect) []widget.Row {
	note := widget.Note("Choose one to place it; a click adds more. A Block is a loose Box.", bounds.Width)
	rows := slices.Concat([]widget.Row{f.palette.Row(bounds.Width)}, note, []widget.Row{gap, f.sceneOrWalls.Row(bounds.Width)})
	if f.showsWalls {
		if rows = append(rows, f.wallRows()...); !f.world.HasWalls() {
			rows = append(rows, widget.Label("There is no wall to hit.", widget.Muted))
		}
		return rows
	}
	return append(append(rows, f.sceneRows()...), f.titleButton)
}

func (f *buildForm) joiningRows(rows []widget.Row, bounds widget.Rect) []widget.Row {
	caption, note := ", first end", "Click a ball, or an empty place for a fixed point. Or use the arrows, n and Space."
	if f.sketch.hasPoints() {
		caption, note = ", other end", "Click a ball, or an empty place to hang a new one there."
	}
	return withNote(append(rows, widget.Label(f.sketch.template.Name+caption, widget.Strong), f.sketchButtons), note, bounds)
}
