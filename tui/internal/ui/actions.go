package ui

import (
	"fmt"
	"slices"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/widget"
)

const (
	many     = 50 // balls
	tiltStep = 2  // degrees
)

// action is one row of the table that drives the keys, the buttons, the help
// screen and docs/controls.md.
type action struct {
	keys  []string // as keyName gives them
	shown string   // the keys in the help, if not simply listed
	label string   // of its button, if it has one
	help  string
	run   func(w *window, key int) // key is an index into keys

	requires precondition
	look     func(*window) widget.ButtonLook // nil if its button never changes
}

// precondition is what an action is not available without. The zero value is always met.
type precondition struct {
	isMet     func(*window) bool
	isOfWorld bool // so an edit that is on its way may meet it
	whyNot    string
}

type actionGroup struct {
	title   string
	actions []action
}

// actions is filled in by init, since the help action leads back to the table.
var actions []actionGroup

// sign makes the first of two keys 1, and the second −1.
func sign(key int) int { return 1 - 2*key }

func keys(names string) []string { return strings.Fields(names) }

// onSeat adapts a command that takes no argument.
func onSeat(command func(*live.Seat)) func(*window, int) {
	return func(w *window, _ int) { command(w.world.seat) }
}

func edits(e edit.Edit) func(*window, int) { return func(w *window, _ int) { w.world.seat.Edit(e) } }

func editsByHand(e edit.Edit) func(*window, int) {
	return func(w *window, _ int) { w.world.editByHand(e) }
}

func onArena(command func(*arena)) func(*window, int) {
	return func(w *window, _ int) { command(w.arena) }
}

func litIf(isOn func(*arena) bool) func(*window) widget.ButtonLook {
	return func(w *window) widget.ButtonLook { return widget.ButtonLook{IsOn: isOn(w.arena)} }
}

func pauseOrPlay(w *window) widget.ButtonLook {
	if w.world.Paused {
		return widget.ButtonLook{Label: "Play", IsOn: true}
	}
	return widget.ButtonLook{}
}

var (
	aBall         = precondition{func(w *window) bool { return len(w.world.Balls) > 0 }, true, "there is no ball: + adds one"}
	aPart         = precondition{func(w *window) bool { return len(w.world.Obstacles)+len(w.world.Sources)+len(w.world.Zones) > 0 }, true, "there is no obstacle, source or zone: the Build tab places them"}
	aSelectedPart = precondition{func(w *window) bool { return isPart(w.world.Selected) }, true, "no obstacle, source or zone is selected: click one, or press e"}
	aThingToMove  = precondition{func(w *window) bool { return w.world.Selected.Kind != "" || w.world.hasPiston() }, true, edit.ErrNothingSelected.Error()}
	aSelection    = precondition{func(w *window) bool { return w.world.Selected.Kind != "" }, true, edit.ErrNothingSelected.Error()}
	ownFiles      = precondition{func(w *window) bool { return w.files.areAllowed }, false, "a visitor cannot save files on this server"}
	aShell        = precondition{func(w *window) bool { return w.options.Suspend != nil }, false, "there is no shell here to suspend to"}
	roomToPan     = precondition{func(w *window) bool { return w.arena.canSteer() || w.world.pushes(w.world.Selected) }, false, "the whole arena is in view: z zooms in, and Tab reaches the sliders"}
)

var arrowDirections = []sim.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

func selectsNext(kinds ...sim.Kind) func(*window, int) {
	return func(w *window, key int) {
		w.world.seat.SelectNext(sign(key), kinds...)
		if !w.arena.cue.isUp {
			w.panel.showKind(kinds[0])
		}
	}
}

// takeUpCue shows the Fire tab for as long as the cue is up.
func takeUpCue(w *window, _ int) {
	if w.arena.cue.isUp {
		w.arena.cue.lower()
		return
	}
	w.arena.cue.raise()
	from := w.panel.tab()
	w.panel.show(fireTab)
	w.arena.cue.onLower = func() {
		if w.panel.tab() == fireTab {
			w.panel.show(from)
		}
	}
}

func placeBall(w *window, _ int) {
	w.arena.cue.lower()
	w.layout.setPanelShown(true)
	w.panel.build.placeBall(edit.PlaceInTheOpen(edit.RestingBall), true)
}

func openEmpty(w *window, _ int) {
	if err := w.files.playEmpty(); err != nil {
		w.status.say(err.Error())
	}
}

func init() {
	actions = []actionGroup{
		{"Balls", []action{
			{keys: keys("+ ="), label: "Add", help: "add a ball", run: edits(edit.Add(1))},
			{keys: keys("-"), label: "Remove", help: "remove the newest ball", run: edits(edit.Add(-1)), requires: aBall},
			{keys: keys("* PgUp"), help: fmt.Sprintf("add %d balls", many), run: edits(edit.Add(many))},
			{keys: keys("/ PgDn"), help: fmt.Sprintf("remove %d balls", many), run: edits(edit.Add(-many)), requires: aBall},
			{keys: keys("B"), help: "place a ball at rest", run: placeBall},
			{keys: keys("f"), label: "Fire", help: "fire the launcher", run: func(w *window, _ int) { w.arena.launcher.fire(w.world) }},
			{keys: keys("i"), label: "Cue", help: "aim a cue at a ball", run: takeUpCue, requires: aBall},
			{keys: keys("a d"), help: fmt.Sprintf("tilt the paddle by %d°", tiltStep), run: func(w *window, key int) { w.world.seat.Edit(edit.Tilt(float64(-sign(key) * tiltStep))) }},
			{keys: keys("g"), help: "gravity on or off", run: edits(edit.ToggleGravity())},
			{keys: keys("k"), help: "shake the arena", run: edits(edit.Shake())},
			{keys: keys("b"), help: "burst: scatter the balls", run: onArena((*arena).burstBelowMiddle), requires: aBall},
		}},
		{"Time", []action{
			{keys: keys("r"), label: "Reset", help: "reset: as opened or saved", run: func(w *window, _ int) { w.files.reset() }},
			{keys: keys("R"), label: "Restart", help: "restart, keeping your edits", run: edits(edit.Restart())},
			{keys: keys("space"), label: "Pause", help: "pause or play", run: onSeat((*live.Seat).TogglePause), look: pauseOrPlay},
			{keys: keys("."), help: "step one frame", run: onSeat((*live.Seat).Step)},
			{keys: keys("c"), label: "Hit", help: "run to the next collision", run: onSeat((*live.Seat).NextCollision)},
			{keys: keys("w"), label: "Rewind", help: "rewind a second", run: onSeat((*live.Seat).Rewind)},
			{keys: keys("u"), help: "undo the last edit", run: onSeat((*live.Seat).Undo)},
		}},
		{"Graph", []action{
			{keys: keys(") ("), help: "next or previous graph", run: func(w *window, key int) {
				w.graph.step(sign(key))
				w.showGraph()
			}},
			{keys: keys("Y"), label: "Graph", help: "choose what to graph", run: chooseGraph},
			{keys: keys("y"), label: "Large", help: "make it large, or small", run: func(w *window, _ int) { w.graph.isLarge = !w.graph.isLarge }},
			{keys: keys("X"), label: "CSV", help: "save it as a CSV", run: saveGraph, requires: ownFiles},
		}},
		{"Program", []action{
			{keys: keys("o"), help: "open a scene", run: func(w *window, _ int) { w.dialogs.open(newOpener(w.files)) }},
			{keys: keys("Ctrl-N"), help: "a new, empty scene", run: openEmpty},
			{keys: keys("s"), help: "save the scene", run: func(w *window, _ int) { w.dialogs.open(newSceneSaver(w.files, func() {})) }, requires: ownFiles},
			{keys: keys("?"), help: "this help", run: func(w *window, _ int) { w.dialogs.open(newHelp(w.whyNot, w.dialogs.close)) }},
			{keys: keys("Ctrl-L"), help: "draw the screen afresh", run: func(w *window, _ int) { w.screen.Sync() }},
			{keys: keys("Ctrl-Z"), help: "suspend", run: func(w *window, _ int) { w.suspends = true }, requires: aShell},
			{keys: keys("q"), help: "quit", run: func(w *window, _ int) { w.files.beforeQuitting(func() { w.quits = true }) }},
			{keys: keys("Ctrl-C"), help: "quit without asking", run: func(w *window, _ int) { w.quits = true }},
		}},
		{"Panel", []action{
			{keys: keys("1 2 3 4 5"), shown: "1-5", help: "choose a tab", run: func(w *window, key int) {
				w.layout.setPanelShown(true)
				w.panel.show(tab(key))
				w.graph.isLarge = w.graph.isLarge && tab(key) != labTab
			}},
			{keys: keys("Tab Shift-Tab"), shown: "Tab", help: "next control; Enter, arrows", run: func(w *window, key int) {
				w.layout.setPanelShown(true)
				w.graph.isLarge = w.graph.isLarge && w.panel.tab() != labTab
				w.panel.moveFocus(sign(key))
			}},
			{keys: keys("p"), help: "hide or show the panel", run: func(w *window, _ int) { w.layout.setPanelShown(!w.layout.hasPanel()) }},
		}},
		{"Select", []action{
			{keys: keys("n N"), help: "next or previous ball", run: selectsNext(sim.KindBall), requires: aBall},
			{keys: keys("e E"), help: "next or previous part", run: selectsNext(edit.PartKinds...), requires: aPart},
			{
				keys: keys("H L K J Shift-Left Shift-Right Shift-Up Shift-Down"), shown: "H J K L", help: "move it; or Shift-arrows",
				run: func(w *window, key int) { w.arena.moveSelection(arrowDirections[key%4]) }, requires: aThingToMove,
			},
			{keys: keys("W"), help: "make a part larger", run: editsByHand(edit.Reshape(growStep, 0)), requires: aSelectedPart},
			{keys: keys("S"), help: "make it smaller", run: editsByHand(edit.Reshape(1/growStep, 0)), requires: aSelectedPart},
			{keys: keys("D A"), help: fmt.Sprintf("turn it by %d°, or back", rotateStep), run: func(w *window, key int) { w.world.editByHand(edit.Reshape(1, float64(sign(key)*rotateStep))) }, requires: aSelectedPart},
			{keys: keys("x Delete"), label: "Delete", help: "delete it", run: editsByHand(edit.Delete()), requires: aSelection},
			{keys: keys("Esc"), help: "let go of it", run: func(w *window, _ int) { w.world.seat.Select(entity.Ref{}) }},
		}},
		{"View", []action{
			{keys: keys("z Z"), help: "zoom in or out", run: func(w *window, key int) { w.arena.zoom(float64(sign(key)) / 2) }},
			{keys: keys("Left Right Up Down"), shown: "arrows", help: "pan or push; in 3D, turn", run: func(w *window, key int) { w.arena.steer(arrowDirections[key]) }, requires: roomToPan},
			{keys: keys("0"), help: "show the whole arena", run: onArena(func(a *arena) { a.camera = render.Camera{} })},
			{keys: keys("l"), label: "Follow", help: "follow the selected ball", run: onArena((*arena).toggleFollow), look: litIf(func(a *arena) bool { return a.follows })},
			{keys: keys("m"), help: "glyphs, or real pixels", run: onArena((*arena).nextGlyphs)},
		}},
		{"Overlays", overlayActions()},
	}
}

// gestures are the mouse's rows of the help.
var gestures = actionGroup{"Mouse", []action{
	{shown: "click", help: "select; on Build, place"},
	{shown: "drag it", help: "move it, or push a piston"},
	{shown: "drag", help: "aim and fire; in 3D, turn"},
	{shown: "drag back", help: "strike; on Fire, or a table"},
	{shown: "right", help: "burst"},
	{shown: "and drag", help: "on Build, size and turn it"},
	{shown: "middle", help: "drag to pan"},
	{shown: "wheel", help: "zoom, or move a slider"},
}}

func helpGroups() []actionGroup { return append(slices.Clone(actions), gestures) }

func (a *action) keysShown() string {
	if a.shown != "" {
		return a.shown
	}
	return strings.Join(a.keys, " ")
}
