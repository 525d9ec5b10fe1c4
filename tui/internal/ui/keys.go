package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/widget"
)

const (
	many     = 50 // balls
	tiltStep = 2  // degrees
)

const poolTopic = "Pool"

// topic is a tab of the help.
type topic struct {
	title  string
	groups []actionGroup
}

type actionGroup struct {
	title   string
	actions []action
}

// topics holds every action. It is filled in by init, since the help action leads back to it.
var topics []topic

// sign makes the first of two keys 1, and the second −1.
func sign(key int) int { return 1 - 2*key }

// cycle steps round a list. From −1, which is no place in it, it goes to the first or the last.
func cycle(at, direction, count int) int {
	if at < 0 {
		at = min(0, -direction)
	}
	return (at + direction + count) % count
}

func keys(names string) []string { return strings.Fields(names) }

// onClient adapts a command that takes no argument.
func onClient(command func(*live.Client)) func(*window, int) {
	return func(w *window, _ int) { command(w.world.client) }
}

func edits(e edit.Edit) func(*window, int) { return func(w *window, _ int) { w.world.edit(e) } }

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

// eachOf puts each of some words in a phrase.
func eachOf(phrase string, words ...string) (phrases []string) {
	for _, word := range words {
		phrases = append(phrases, fmt.Sprintf(phrase, word))
	}
	return phrases
}

var arrowDirections = []sim.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

func selectsNext(kinds ...sim.Kind) func(*window, int) {
	return func(w *window, key int) {
		w.world.client.SelectNext(sign(key), kinds...)
		if !w.arena.cue.isUp {
			w.panel.showKind(kinds[0])
		}
	}
}

// takeUpCue shows the Fire tab for as long as the cue is up.
func takeUpCue(w *window, _ int) {
	if w.world.Game != nil {
		gameKeys["i"](w.world)
		return
	}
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

func openHelp(w *window, _ int) {
	h := newHelp(w.whyNot, w.dialogs.close)
	if w.world.Game != nil {
		h.turnTo(slices.IndexFunc(topics, func(t topic) bool { return t.title == poolTopic }))
	}
	w.dialogs.open(h)
}

func placeBall(w *window, _ int) {
	w.layout.setPanelShown(true)
	w.panel.build.placeBall(edit.TemplateNamed(edit.BallTemplate).PlaceInTheOpen(), true)
}

func letGo(w *window, _ int) {
	w.world.client.Select(sim.ID{})
	w.panel.build.fill.isOpen = false
}

func showTab(w *window, key int) {
	w.layout.setPanelShown(true)
	w.panel.show(tab(key))
	w.graph.isLarge = w.graph.isLarge && tab(key) != labTab
}

func focusPanel(w *window, key int) {
	w.layout.setPanelShown(true)
	w.graph.isLarge = w.graph.isLarge && w.panel.tab() != labTab
	w.panel.moveFocus(sign(key))
}

func stepGraph(w *window, key int) {
	w.graph.step(sign(key))
	w.showGraph()
}

func init() {
	topics = []topic{{"Basics", basics()}, {"Playing", playing()}, {"Building", building()}, {"Looking", looking()}, {poolTopic, playingPool()}}
}

func basics() []actionGroup {
	return []actionGroup{
		{"First keys", []action{
			{keys: keys("+ ="), label: "Add", help: "add a ball", also: "more balls", run: edits(edit.Add(1))},
			{keys: keys("-"), label: "Remove", help: "remove the newest ball", also: "fewer less balls", run: edits(edit.Add(-1)), requires: aBall},
			{keys: keys("* PgUp"), help: fmt.Sprintf("add %d balls", many), also: "more lots of many crowd", run: edits(edit.Add(many))},
			{keys: keys("space"), label: "Pause", help: "pause or play", also: "stop resume", run: onClient((*live.Client).TogglePause), look: pauseOrPlay},
			{keys: keys("g"), help: "gravity on or off", also: "fall drop", run: edits(edit.ToggleGravity())},
			{keys: keys("o"), help: "open another scene", also: "load file example demo", run: func(w *window, _ int) { w.dialogs.open(newOpener(w.files, w.preview)) }},
			{keys: keys("Ctrl-N"), help: "a new, empty scene", also: "clear blank", run: func(w *window, _ int) { w.files.report(w.files.playEmpty()) }},
			{keys: keys("s"), help: "save the scene", run: func(w *window, _ int) { w.dialogs.open(newSceneSaver(w.files, func() {})) }},
			{keys: keys("r"), label: "Reset", help: "reset, dropping edits", run: func(w *window, _ int) { w.files.reset() }},
			{keys: keys("u"), help: "undo the last edit", also: "back", run: onClient((*live.Client).Undo)},
			{keys: keys("?"), help: "this help", each: []string{"help: list every key"}, run: openHelp},
			{keys: keys("q"), help: "quit", also: "exit close", run: func(w *window, _ int) { w.files.leaveScene(func() { w.quits = true }) }},
		}},
		{"Finding your way", []action{
			{keys: keys(paletteKey + " Ctrl-P"), help: "find any command", run: func(w *window, _ int) { w.dialogs.open(newPalette(w)) }},
			{keys: keys("1 2 3 4 5"), shown: "1-5", help: "choose a tab", each: eachOf("show the %s tab", tabNames...), run: showTab},
			{keys: keys("Tab Shift-Tab"), shown: "Tab", help: "go round the controls", run: focusPanel},
			{keys: keys("p"), help: "hide or show the panel", run: func(w *window, _ int) { w.layout.setPanelShown(!w.layout.hasPanel()) }},
		}},
		{"The mouse", []action{
			{shown: "click", help: "select what is there"},
			{shown: "drag it", help: "move it"},
			{shown: "drag", help: "fire; in 3D, turn"},
			{shown: "right-click", help: "scatter the balls there"},
			{shown: "wheel", help: "zoom, or move a slider"},
		}},
	}
}

func playing() []actionGroup {
	return []actionGroup{
		{"Balls", []action{
			{keys: keys("/ PgDn"), help: fmt.Sprintf("remove %d balls", many), also: "fewer less", run: edits(edit.Add(-many)), requires: aBall},
			{keys: keys("k"), help: "shake the arena", run: edits(edit.Shake())},
			{keys: keys("b"), help: "burst: scatter balls", also: "explode blast bomb", run: onArena((*arena).burstInTheMiddle), requires: aBall},
		}},
		{"Aiming and pushing", []action{
			{keys: keys("f"), label: "Fire", help: "fire the launcher", also: "shot shoot throw", run: func(w *window, _ int) { w.arena.launcher.fire(w.world) }},
			{keys: keys("a d"), help: fmt.Sprintf("tilt the paddle by %d°", tiltStep), each: eachOf("tilt the paddle %s", "anticlockwise", "clockwise"), run: func(w *window, key int) { w.world.edit(edit.Tilt(float64(-sign(key) * tiltStep))) }},
			{keys: keys("i"), label: "Cue", help: "aim a cue at a ball", each: []string{"strike a ball with a cue, as in pool"}, also: "shot shoot pool billiards", run: takeUpCue, requires: aBall},
			{shown: "drag back", help: "on a table, strike"},
			{shown: "arrows", help: "push a piston; or drag"},
		}},
		{"Time", []action{
			{keys: keys("c"), label: "Next hit", help: "run to the next hit", also: "collision", run: onClient((*live.Client).NextCollision)},
			{keys: keys("."), help: "step one frame", run: onClient((*live.Client).Step)},
			{keys: keys("w"), label: "Back 1 s", help: "rewind a second", also: "time", run: onClient((*live.Client).Rewind)},
			{keys: keys("R"), label: "Run again", help: "restart, keeping edits", run: edits(edit.Restart())},
		}},
		{"The terminal", []action{
			{keys: keys("Ctrl-L"), help: "draw the screen afresh", run: func(w *window, _ int) { w.screen.Sync() }},
			{keys: keys("Ctrl-Z"), help: "suspend", run: func(w *window, _ int) { w.suspends = true }, requires: aShell},
			{keys: keys("Ctrl-C"), help: "quit, from anywhere", run: func(w *window, _ int) { w.quits = true }},
		}},
	}
}

func building() []actionGroup {
	return []actionGroup{
		{"The Build tab", []action{
			{keys: keys("B"), help: "place a ball at rest", run: placeBall},
			{shown: "click", help: "place the chosen object"},
			{shown: "right-drag", help: "size and turn an object"},
		}},
		{"The selection", []action{
			{keys: keys("n N"), help: "next or previous ball", each: eachOf("select the %s ball", "next", "previous"), run: selectsNext(sim.KindBall), requires: aBall},
			{keys: keys("e E"), help: "next or previous object", each: eachOf("select the %s object", "next", "previous"), run: selectsNext(kind.Parts...), requires: aPart},
			{
				keys: keys("H L K J Shift-Left Shift-Right Shift-Up Shift-Down"), shown: "H J K L", help: "move; or Shift-arrows", each: eachOf("move the selection %s", "left", "right", "up", "down"),
				run: func(w *window, key int) { w.arena.moveSelection(arrowDirections[key%4]) }, requires: aThingToMove,
			},
			{keys: keys("W S"), help: "grow or shrink it", each: eachOf("%s the selected object", "grow", "shrink"), run: func(w *window, key int) { w.world.editByHand(edit.Reshape(math.Pow(growStep, float64(sign(key))), 0)) }, requires: aSelectedPart},
			{keys: keys("D A"), help: fmt.Sprintf("turn it by %d°, or back", rotateStep), each: eachOf("turn the selected object %s", "clockwise", "anticlockwise"), run: func(w *window, key int) { w.world.editByHand(edit.Reshape(1, float64(sign(key)*rotateStep))) }, requires: aSelectedPart},
			{keys: keys("x Delete"), label: "Delete", help: "delete it", each: []string{"delete the selection"}, run: func(w *window, _ int) { w.world.editByHand(edit.Delete()) }, requires: aSelection},
			{keys: keys("C"), label: "Cut", help: "cut a link, in play", also: "string rod spring rope release", run: func(w *window, _ int) { w.world.edit(edit.Cut()) }, requires: aLink},
			{keys: keys("U"), label: "Copy", help: "hang its twin beside it", each: []string{"copy a link and its ball"}, also: "pendulum cradle duplicate", run: func(w *window, _ int) { w.world.editByHand(edit.HangBeside()) }, requires: aLink},
			{keys: keys("Esc"), help: "let go of it", each: []string{"select nothing"}, run: letGo},
		}},
	}
}

func looking() []actionGroup {
	return []actionGroup{
		{"The camera", []action{
			{keys: keys("z Z"), help: "zoom in or out", each: eachOf("zoom %s", "in", "out"), run: func(w *window, key int) { w.arena.zoom(float64(sign(key)) / 2) }},
			{keys: keys("Left Right Up Down"), shown: "arrows", help: "pan; in 3D, turn", each: eachOf("pan or turn the view %s", "left", "right", "up", "down"), run: func(w *window, key int) { w.arena.steer(arrowDirections[key]) }, requires: aWayToSteer},
			{shown: "middle-drag", help: "pan"},
			{keys: keys("0"), help: "show the whole arena", run: onArena(func(a *arena) { a.camera = render.Camera{} })},
			{keys: keys("l"), label: "Follow", help: "follow a ball", run: onArena((*arena).toggleFollow), look: litIf(func(a *arena) bool { return a.follows })},
			{keys: keys("m"), help: "glyphs, or real pixels", also: "braille blocks sextants octants ascii", run: onArena((*arena).nextGlyphs)},
		}},
		{"Graphs", []action{
			{keys: keys(") ("), help: "next or previous graph", each: eachOf("show the %s graph", "next", "previous"), run: stepGraph},
			{keys: keys("Y"), label: "Graph", help: "choose what to graph", also: "plot chart measure", run: chooseGraph},
			{keys: keys("y"), label: "Enlarge", help: "make it large, or small", each: []string{"make the graph large, or small"}, run: func(w *window, _ int) { w.graph.isLarge = !w.graph.isLarge }},
			{keys: keys("X"), label: "CSV", help: "save it as a CSV", each: []string{"save the graph as a CSV"}, run: saveGraph},
		}},
		{"Overlays", overlayActions()},
		{"Sharing", []action{
			{
				keys: keys(recordKey), label: "GIF", help: "record a GIF, or stop", also: "film video movie animation capture share export",
				run: func(w *window, _ int) { w.gif.toggle(time.Now()) }, requires: ownFiles, look: func(w *window) widget.ButtonLook { return widget.ButtonLook{IsOn: w.gif.isOn()} },
			},
		}},
	}
}
