package ui

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

const (
	mostSketched = 200 // points

	// An arrow moves the cursor by this fraction of the view, or with Shift by a fifth of that.
	sketchStep = 1.0 / 20
)

// sketch is a line, a polygon or a link that is being drawn. The world knows nothing of it until it is finished.
type sketch struct {
	arena   *arena
	onBegin func()

	template edit.Template // has no name while nothing is being drawn
	points   []sim.Vec
	cursor   sim.Vec

	firstEnd edit.End // of a link
	heldBall sim.ID   // that a link's cursor is on
}

func (s *sketch) isOn() bool { return s.template.Name != "" }

func (s *sketch) hasPoints() bool { return len(s.points) > 0 }

// begin keeps the points of an unfinished sketch, so that a line can become a polygon.
func (s *sketch) begin(template edit.Template) {
	s.arena.cue.lower()
	selected := s.arena.world.Selected
	s.arena.world.client.Select(sim.ID{})
	if s.isLink() != (template.Link != "") {
		s.abandon()
	}
	s.template = template
	if !s.hasPoints() {
		s.moveTo(s.arena.viewCentre())
	}
	if !s.hasPoints() && s.isLink() {
		s.hold(selected)
	}
	s.onBegin()
}

func (s *sketch) cancel() { s.template, s.points = edit.Template{}, nil }

// abandon is a cancel that the user did not ask for, and so is told of.
func (s *sketch) abandon() {
	if s.hasPoints() {
		s.arena.say("the unfinished drawing was dropped")
	}
	s.cancel()
}

// moveTo rounds, so that steps there and back come to the same point.
func (s *sketch) moveTo(p sim.Vec) {
	const digits = 5
	s.heldBall = sim.ID{}
	s.cursor = edit.Inside(sim.Vec{X: printable.Round(p.X, digits), Y: printable.Round(p.Y, digits)}, 0, s.arena.world.Arena)
}

// addAt finishes if the point is the last one again, or the first.
func (s *sketch) addAt(p sim.Vec) {
	if p != s.cursor {
		s.moveTo(p)
	}
	isNear := func(other sim.Vec) bool { return other.Sub(s.cursor).Len() < s.arena.stride(sketchStep/10) }
	switch count := len(s.points); {
	case s.isLink():
		s.addEnd()
	case count > 0 && isNear(s.points[count-1]):
		s.finishWith(s.points)
	case count > 2 && isNear(s.points[0]):
		s.finishWith(append(slices.Clip(s.points), s.points[0]))
	case count == mostSketched:
		s.arena.say(fmt.Sprintf("a drawing has at most %d points: Enter finishes it", mostSketched))
	default:
		s.points = append(s.points, s.cursor)
	}
}

func (s *sketch) takeBack() {
	if last := len(s.points) - 1; last >= 0 {
		s.cursor, s.points = s.points[max(0, last-1)], s.points[:last]
	}
}

// finish takes the cursor for the last point.
func (s *sketch) finish() {
	if s.isLink() {
		s.addEnd()
		return
	}
	s.finishWith(slices.Compact(s.marks()))
}

// finishWith leaves the sketch as it is if the points make no shape.
func (s *sketch) finishWith(points []sim.Vec) {
	w := s.arena.world
	o := s.template.Through(slices.Clone(points), w.Arena)
	_, err := sim.New(sim.State{Arena: w.Arena, Periodic: w.Periodic, Obstacles: []sim.Obstacle{o}})
	if invalid, isInvalid := errors.AsType[*sim.InvalidError](err); isInvalid {
		s.arena.say(invalid.Err.Error())
		return
	}
	if w.editByHand(edit.Draw(o)) {
		s.cancel()
	}
}

// marks returns the points and then the cursor, or nil.
func (s *sketch) marks() []sim.Vec {
	if !s.isOn() {
		return nil
	}
	if s.isLink() {
		return s.linkMarks()
	}
	return append(slices.Clip(s.points), s.cursor)
}

func (s *sketch) step(x, y float64) {
	s.moveTo(s.cursor.Add(sim.Vec{X: x, Y: y}.Scale(s.arena.stride(sketchStep))))
}

// sketchKeys are the sketch's while it is on.
var sketchKeys = map[string]func(*sketch){
	"Left": func(s *sketch) { s.step(-1, 0) }, "Right": func(s *sketch) { s.step(1, 0) },
	"Up": func(s *sketch) { s.step(0, -1) }, "Down": func(s *sketch) { s.step(0, 1) },
	"Shift-Left": func(s *sketch) { s.step(-0.2, 0) }, "Shift-Right": func(s *sketch) { s.step(0.2, 0) },
	"Shift-Up": func(s *sketch) { s.step(0, -0.2) }, "Shift-Down": func(s *sketch) { s.step(0, 0.2) },
	"H": func(s *sketch) { s.step(-1, 0) }, "L": func(s *sketch) { s.step(1, 0) },
	"K": func(s *sketch) { s.step(0, -1) }, "J": func(s *sketch) { s.step(0, 1) },
	"space": func(s *sketch) { s.addAt(s.cursor) }, "Backspace": (*sketch).takeBack,
	"Enter": (*sketch).finish, "Esc": (*sketch).cancel,
}

// command returns what a key does to the sketch, or nil.
func (s *sketch) command(event *tcell.EventKey) func(*sketch) {
	if run := linkKeys[keyName(event)]; run != nil && s.isLink() {
		return run
	}
	return sketchKeys[aimingKeyName(event)]
}

func (s *sketch) takes(event *tcell.EventKey) bool { return s.isOn() && s.command(event) != nil }

func (s *sketch) hints() []widget.Hint {
	if s.isLink() {
		return s.linkHints()
	}
	return hintsOf("arrows", "move", "space", "point", "Backspace", "back", "Shift", "finely", "Enter", "finish", "Esc", "cancel")
}
