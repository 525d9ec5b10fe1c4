package scene

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf16"

	"example.com/carom/sim"
)

// Write writes a scene file that [ReadFile] gives back with the same numbers, one
// ball a line, in the oldest version of the format that holds the scene.
// So that the file loads, a centre that was pressed
// through a wall is put on it, and the playing speed and the balls' numbers are kept within their limits.
func Write(to io.Writer, scene Scene) error {
	scene.renumber()
	state := &scene.State
	w := writer{Writer: bufio.NewWriterSize(to, 64<<10), is3D: state.Arena.Z > 0}
	w.open("{\n  ", ",\n  ")
	w.number("version", versionFor(state))
	w.text("title", scene.Title)
	w.text("description", scene.Description)
	w.inline("arena", func() {
		w.vec(state.Arena, "width", "height", "depth")
	})
	w.number("gravity", state.Gravity)
	w.number("restitution", state.Restitution)
	w.unlessZero("friction", state.Friction)
	w.unlessZero("rolling_friction", state.RollingFriction)
	if hasWalls(state) {
		w.inline("walls", func() { w.walls(state) })
	}
	if state.Table != (sim.Table{}) {
		w.inline("table", func() { w.table(state.Table) })
	}
	w.number("time", state.Time)
	w.number("time_scale", max(minTimeScale, min(cmp.Or(scene.TimeScale, 1), maxTimeScale)))
	w.unlessZero("contact_stiffness", state.ContactStiffness)
	if v := &scene.View; v.SetsScreen() || len(v.Graphs) > 0 || v.IsScored {
		w.inline("view", func() { w.view(&scene.View) })
	}
	w.lines("balls", len(state.Balls), func(i int) {
		b := state.Balls[i]
		for axis := range 3 {
			at := component(&b.Position, axis)
			*at = max(0, min(*at, *component(&state.Arena, axis)))
		}
		w.ball(&b)
		if isNumbered(state, i) {
			w.number("number", float64(state.Balls[i].Number))
		}
	})
	w.lines("obstacles", len(state.Obstacles), func(i int) { w.obstacle(&state.Obstacles[i]) })
	if len(state.Sources) > 0 {
		w.lines("sources", len(state.Sources), func(i int) { w.source(&state.Sources[i]) })
	}
	if len(state.Zones) > 0 {
		w.lines("zones", len(state.Zones), func(i int) { w.zone(&state.Zones[i]) })
	}
	if scene.Stats != nil {
		w.inline("stats", func() { w.stats(scene.Stats, &scene) })
	}
	w.put("\n}\n")
	return cmp.Or(w.err, w.Flush())
}

// renumber has the balls count from 1 again, if a source has taken their numbers past the limit.
func (s *Scene) renumber() {
	balls := s.State.Balls
	if len(balls) > 0 && float64(balls[len(balls)-1].Number) > maxWhole {
		s.State.Balls, s.View.Selected = slices.Clone(balls), 1+slices.IndexFunc(balls, func(b sim.Ball) bool { return b.Number == s.View.Selected && b.Number > 0 })
		for i := range balls {
			s.State.Balls[i].Number = 0
		}
	}
}

// writer leaves errors of output to Flush, which repeats the first.
type writer struct {
	*bufio.Writer
	is3D            bool
	before, between string // the next key, and the keys after that
	err             error
}

func (w *writer) put(text string) { _, _ = w.WriteString(text) }

func (w *writer) open(first, between string) { w.before, w.between = first, between }

func (w *writer) key(name string) {
	w.put(w.before)
	w.put(`"`)
	w.put(name)
	w.put(`": `)
	w.before = w.between
}

func (w *writer) object(fields func()) {
	outer := w.between
	w.put("{")
	w.open("", ", ")
	fields()
	w.put("}")
	w.open(outer, outer)
}

func (w *writer) inline(name string, fields func()) {
	w.key(name)
	w.object(fields)
}

func (w *writer) lines(name string, count int, fields func(i int)) {
	w.key(name)
	w.put("[")
	for i := range count {
		if i > 0 {
			w.put(",")
		}
		w.put("\n    ")
		w.object(func() { fields(i) })
	}
	if count > 0 {
		w.put("\n  ")
	}
	w.put("]")
}

func (w *writer) value(x float64) {
	format := byte('f')
	switch size := math.Abs(x); {
	case size == 0:
		x = 0 // not −0
	case !(size <= math.MaxFloat64):
		w.err = fmt.Errorf("a scene cannot hold the number %v", x)
	case size < 1e-6 || size >= 1e21:
		format = 'e'
	}
	_, _ = w.Write(strconv.AppendFloat(w.AvailableBuffer(), x, format, -1, 64))
}

func (w *writer) number(name string, x float64) {
	w.key(name)
	w.value(x)
}

func (w *writer) unlessZero(name string, x float64) {
	if x != 0 {
		w.number(name, x)
	}
}

func (w *writer) unlessFalse(name string, is bool) {
	if is {
		w.key(name)
		w.put("true")
	}
}

func (w *writer) vec(v sim.Vec, x, y, z string) {
	w.number(x, v.X)
	w.number(y, v.Y)
	if w.is3D && z != "" {
		w.number(z, v.Z)
	}
}

func (w *writer) tuple(v sim.Vec, is3D bool) {
	w.put("[")
	w.value(v.X)
	w.put(", ")
	w.value(v.Y)
	if is3D {
		w.put(", ")
		w.value(v.Z)
	}
	w.put("]")
}

func (w *writer) text(name, text string) {
	if text != "" {
		w.key(name)
		w.quoted(text)
	}
}

// quoted escapes everything that is not printable, since the file may be shown on a terminal.
func (w *writer) quoted(text string) {
	w.put(`"`)
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			w.put(`\` + string(r))
		case unicode.IsPrint(r):
			w.put(string(r))
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				w.put(fmt.Sprintf(`\u%04x`, unit))
			}
		}
	}
	w.put(`"`)
}
