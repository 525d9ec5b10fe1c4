package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/thing"
)

const (
	many     = 50 // balls
	tiltStep = 2  // degrees
)

// action is one row of the table that drives the keys, the buttons, the hint
// line, the help screen and docs/controls.md.
type action struct {
	keys  []string // as keyName gives them
	shown string   // the keys in the help, if not simply listed
	label string   // of its button, if it has one
	hint  string   // in the hint line, if it is there
	help  string
	run   func(u *ui, key int) // key is an index into keys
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
func onSeat(command func(*live.Seat)) func(*ui, int) { return func(u *ui, _ int) { command(u.seat) } }

func edits(e edit.Edit) func(*ui, int) { return func(u *ui, _ int) { u.seat.Edit(e) } }

var arrowDirections = []sim.Vec{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

func init() {
	actions = []actionGroup{
		{"Balls", []action{
			{keys: keys("+ ="), label: "Add", hint: "add", help: "add a ball", run: edits(edit.Add(1))},
			{keys: keys("-"), label: "Remove", hint: "remove", help: "remove the newest ball", run: edits(edit.Add(-1))},
			{keys: keys("* PgUp"), help: fmt.Sprintf("add %d balls", many), run: edits(edit.Add(many))},
			{keys: keys("/ PgDn"), help: fmt.Sprintf("remove %d balls", many), run: edits(edit.Add(-many))},
			{keys: keys("f"), label: "Fire", help: "fire the launcher", run: func(u *ui, _ int) { u.fire() }},
			{keys: keys("a d"), help: fmt.Sprintf("tilt the paddle by %d°", tiltStep), run: func(u *ui, key int) { u.seat.Edit(edit.Tilt(float64(-sign(key) * tiltStep))) }},
			{keys: keys("g"), help: "gravity on or off", run: edits(edit.ToggleGravity())},
			{keys: keys("k"), help: "shake the arena", run: edits(edit.Shake())},
			{keys: keys("b"), help: "burst: scatter the balls", run: func(u *ui, _ int) { u.burstBelowMiddle() }},
		}},
		{"Time", []action{
			{keys: keys("r"), label: "Reset", hint: "reset", help: "reset the scene", run: edits(edit.Reset())},
			{keys: keys("space"), label: "Pause", hint: "pause", help: "pause or play", run: onSeat((*live.Seat).TogglePause)},
			{keys: keys("."), help: "step one frame", run: onSeat((*live.Seat).Step)},
			{keys: keys("c"), label: "Hit", help: "run to the next collision", run: onSeat((*live.Seat).NextCollision)},
			{keys: keys("w"), label: "Rewind", help: "rewind a second", run: onSeat((*live.Seat).Rewind)},
			{keys: keys("u"), help: "undo the last edit", run: onSeat((*live.Seat).Undo)},
		}},
		{"Program", []action{
			{keys: keys("o"), hint: "open", help: "open a scene", run: func(u *ui, _ int) { u.dialog = newOpener(u) }},
			{keys: keys("s"), help: "save the scene", run: func(u *ui, _ int) { u.askToSave() }},
			{keys: keys("?"), hint: "help", help: "this help", run: func(u *ui, _ int) { u.dialog = &help{} }},
			{keys: keys("Ctrl-L"), help: "draw the screen afresh", run: func(u *ui, _ int) { u.screen.Sync() }},
			{keys: keys("Ctrl-Z"), help: "suspend", run: func(u *ui, _ int) { u.suspends = true }},
			{keys: keys("q Ctrl-C"), hint: "quit", help: "quit", run: func(u *ui, _ int) { u.quits = true }},
		}},
		{"Panel", []action{
			{keys: keys("1 2 3 4 5"), shown: "1-5", hint: "tabs", help: "choose a tab", run: func(u *ui, key int) { u.openTab(tab(key)) }},
			{keys: keys("Tab Shift-Tab"), shown: "Tab", help: "next control; Enter, arrows", run: func(u *ui, key int) { u.moveFocus(sign(key)) }},
			{keys: keys("p"), help: "hide or show the panel", run: func(u *ui, _ int) { u.togglePanel() }},
		}},
		{"Select", []action{
			{keys: keys("n N"), help: "next or previous ball", run: func(u *ui, key int) { u.selectNext(sim.KindBall, sign(key)) }},
			{keys: keys("e E"), help: "next or previous obstacle", run: func(u *ui, key int) { u.selectNext(sim.KindObstacle, sign(key)) }},
			{keys: keys("H L K J Shift-Left Shift-Right Shift-Up Shift-Down"), shown: "H J K L", help: "move it; or Shift-arrows", run: func(u *ui, key int) { u.shove(arrowDirections[key%4]) }},
			{keys: keys("x Delete"), label: "Delete", help: "delete it", run: edits(edit.Delete())},
			{keys: keys("Esc"), help: "let go of it", run: func(u *ui, _ int) { u.seat.Select(thing.Ref{}) }},
		}},
		{"View", []action{
			{keys: keys("z Z"), help: "zoom in or out", run: func(u *ui, key int) { u.zoom(float64(sign(key)) / 2) }},
			{keys: keys("Left Right Up Down"), shown: "arrows", help: "pan; in 3D, turn the box", run: func(u *ui, key int) { u.steer(arrowDirections[key]) }},
			{keys: keys("0"), help: "show the whole arena", run: func(u *ui, _ int) { u.camera = render.Camera{} }},
			{keys: keys("l"), label: "Follow", help: "follow the selected ball", run: func(u *ui, _ int) { u.toggleFollow() }},
			{keys: keys("t"), label: "Trails", help: "trails", run: func(u *ui, _ int) { u.toggleTrails() }},
			{keys: keys("v"), label: "Arrows", help: "velocity arrows", run: func(u *ui, _ int) { u.arrows = !u.arrows }},
			{keys: keys("h"), label: "Heat", help: "heat: colour by speed", run: func(u *ui, _ int) { u.bySpeed = !u.bySpeed }},
			{keys: keys("m"), help: "braille, blocks or ASCII", run: func(u *ui, _ int) { u.nextGlyphs() }},
		}},
	}
}

// hinted is the order of the hint line, by key. What does not fit goes from before the last two.
var hinted = keys("+ - r space 1 o ? q")

// gestures are the mouse's rows of the help.
var gestures = actionGroup{"Mouse", []action{
	{shown: "click", help: "select; on Build, place"},
	{shown: "drag it", help: "move a ball or obstacle"},
	{shown: "drag", help: "aim and fire; in 3D, turn"},
	{shown: "right", help: "burst"},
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

// actionFor returns the row that has a key, and which of its keys that is, or nil.
func actionFor(key string) (*action, int) {
	for _, group := range actions {
		for i := range group.actions {
			if which := slices.Index(group.actions[i].keys, key); which >= 0 {
				return &group.actions[i], which
			}
		}
	}
	return nil, 0
}

func (u *ui) perform(key string) {
	if a, which := actionFor(key); a != nil {
		a.run(u, which)
	}
}

func keyName(event *tcell.EventKey) string {
	switch key := event.Key(); {
	case key == tcell.KeyRune && event.Rune() == ' ':
		return "space"
	case key == tcell.KeyRune:
		return string(event.Rune())
	case key == tcell.KeyBacktab:
		return "Shift-Tab"
	case event.Modifiers()&tcell.ModShift != 0:
		return "Shift-" + tcell.KeyNames[key]
	default:
		return tcell.KeyNames[key]
	}
}
