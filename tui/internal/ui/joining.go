package ui

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// A link is drawn as a sketch of two points, each of which takes hold of any ball that it lies on.

func (s *sketch) isLink() bool { return s.template.Link != "" }

// placeOf is where an end is now, since its ball may be moving.
func (s *sketch) placeOf(end edit.End) sim.Vec {
	if w := s.arena.world; w.Index(end.Ball) >= 0 {
		return w.Balls[w.Index(end.Ball)].Position
	}
	return end.Point
}

// pointed is the end that the cursor stands for.
func (s *sketch) pointed() edit.End {
	w, end := s.arena.world, edit.End{Ball: s.heldBall, Point: sim.Vec{X: s.cursor.X, Y: s.cursor.Y, Z: s.arena.world.Arena.Z / 2}}
	covers := func(b sim.Ball) bool { return math.Hypot(b.Position.X-s.cursor.X, b.Position.Y-s.cursor.Y) < b.Radius }
	if end.Ball.Kind == "" && !w.isDeep() {
		if i := slices.IndexFunc(w.Balls, covers); i >= 0 {
			end.Ball = w.ID(sim.KindBall, i)
		}
	}
	return end
}

// hold puts the cursor on a ball, and keeps it there until it is moved.
func (s *sketch) hold(ball sim.ID) {
	if ball.Kind == sim.KindBall {
		s.moveTo(s.placeOf(edit.End{Ball: ball}))
		s.heldBall = ball
	}
}

func (s *sketch) holdNext(direction int) {
	if w, count := s.arena.world, len(s.arena.world.Balls); count > 0 {
		s.hold(w.ID(sim.KindBall, cycle(w.Index(s.pointed().Ball), direction, count)))
	}
}

// addEnd takes the cursor for the first end, or for the second and so finishes.
func (s *sketch) addEnd() {
	switch end := s.pointed(); {
	case !s.hasPoints():
		s.firstEnd, s.points = end, []sim.Vec{s.cursor}
	case s.placeOf(end).Sub(s.placeOf(s.firstEnd)).Len() < s.arena.stride(sketchStep/10):
		s.arena.say("now choose the link's other end")
	case s.arena.world.editByHand(edit.Join(s.template.Link, s.firstEnd, end)):
		s.cancel()
	}
}

// pressEnd lets a link be made by two clicks, or by one drag.
func (s *sketch) pressEnd(dot canvas.Point) *widget.Drag {
	a := s.arena
	point := func(dot canvas.Point) {
		s.moveTo(a.display.Viewport().Locate(dot, a.world.Arena.Scale(0.5)))
		if at, isAhead := a.display.Viewport().OnPlane(dot, a.world.Arena.Z/2); isAhead && a.world.isDeep() {
			s.moveTo(at)
		}
		s.hold(a.display.Pick(a.world.Snapshot, dot))
	}
	point(dot)
	s.addEnd()
	if !s.isOn() {
		return nil
	}
	return &widget.Drag{
		Move: func(x, y int) { point(a.display.PointAt(x, y)) },
		Release: func(hasMoved bool) {
			if hasMoved && s.isLink() {
				s.addEnd()
			}
		},
	}
}

func (s *sketch) linkMarks() []sim.Vec {
	if !s.hasPoints() {
		return []sim.Vec{s.placeOf(s.pointed())}
	}
	return []sim.Vec{s.placeOf(s.firstEnd), s.placeOf(s.pointed())}
}

// linkKeys are the sketch's own, and those that go from ball to ball.
var linkKeys = map[string]func(*sketch){"n": func(s *sketch) { s.holdNext(1) }, "N": func(s *sketch) { s.holdNext(-1) }}

func (s *sketch) linkHints() []widget.Hint {
	click := "a ball, or a fixed point"
	if s.hasPoints() {
		click = "a ball, or hang a new one"
	}
	return hintsOf("click", click, "arrows", "move", "n", "next ball", "Shift", "finely", "Backspace", "back", "space", "here", "Esc", "cancel")
}

// hasWeightlessPendulum is true while gravity is off, and a rod or a string hangs from a fixed point.
func (w *liveWorld) hasWeightlessPendulum() bool {
	return w.Gravity == 0 && slices.ContainsFunc(w.Links, func(l sim.Link) bool { return l.B == 0 && l.Type != sim.Spring })
}

// whyNoSwing explains a linked ball that stays where it is let go, or is empty.
func (w *liveWorld) whyNoSwing() string {
	switch {
	case w.hasWeightlessPendulum():
		return "gravity is off, so nothing swings: g turns it on"
	case w.Paused:
		return "the clock is paused: Space lets the ball go"
	}
	return ""
}
