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
// ball a line, in the current version of the format.
// So that the file loads, a centre that was pressed
// through a wall is put on it, and the playing speed and the balls' numbers are kept within their limits.
func Write(to io.Writer, scene Scene) error {
	scene.renumber()
	scene.TimeScale = max(minTimeScale, min(cmp.Or(scene.TimeScale, 1), maxTimeScale))
	w := &writer{Writer: bufio.NewWriterSize(to, 64<<10), is3D: scene.State.Arena.Z > 0}
	w.open("{\n  ", ",\n  ")
	documentObject.writeKeys(w, &document{Scene: scene})
	w.put("\n}\n")
	return cmp.Or(w.err, w.Flush())
}

// renumber has the balls count from 1 again, if a source has taken their numbers past the limit.
func (s *Scene) renumber() {
	balls := s.State.Balls
	if len(balls) > 0 && float64(balls[len(balls)-1].Number) > maxWhole {
		s.State.Links = slices.Clone(s.State.Links)
		for i := range s.State.Links {
			l := &s.State.Links[i]
			l.A, l.B = s.State.BallIndex(l.A)+1, s.State.BallIndex(l.B)+1
		}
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

// layout is the space before a list's first item, before each other one, and after the last.
type layout struct{ first, between, last string }

var (
	inLine       = layout{"", ", ", ""}
	onLines      = layout{"\n    ", ",\n    ", "\n  "}
	onInnerLines = layout{"\n      ", ",\n      ", "\n    "}
)

func (w *writer) list(in layout, count int, item func(i int)) {
	w.put("[")
	before := in.first
	for i := range count {
		w.put(before)
		item(i)
		before = in.between
	}
	if count > 0 {
		w.put(in.last)
	}
	w.put("]")
}

func (w *writer) float(x float64) {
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

func (w *writer) integer(n int) { w.float(float64(n)) }

func (w *writer) tuple(v sim.Vec, dimensions int) {
	w.list(inLine, dimensions, func(axis int) { w.float(*component(&v, axis)) })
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
