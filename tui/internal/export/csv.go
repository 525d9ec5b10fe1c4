package export

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"strconv"

	"example.com/carom/sim"
)

// table streams a CSV. Its cells are numbers and fixed words, never text from a
// file, so none needs quotes or can be a formula.
type table struct {
	out      *bufio.Writer
	deep     bool
	spinAxes string // those that get a column
	row      []byte
}

func newTable(to io.Writer, settings *sim.State, withSpin bool) table {
	t := table{out: bufio.NewWriterSize(to, 64<<10), deep: settings.Arena.Z > 0}
	switch {
	case !withSpin:
	case t.deep || settings.Table != (sim.Table{}):
		t.spinAxes = "xyz"
	default:
		t.spinAxes = "z"
	}
	return t
}

func (t *table) word(text string) { t.row = append(append(t.row, text...), ',') }

func (t *table) number(x float64) {
	format := byte('f')
	if size := math.Abs(x); size == 0 {
		x = 0 // not −0
	} else if size < 1e-6 || size >= 1e15 {
		format = 'e'
	}
	t.row = append(strconv.AppendFloat(t.row, x, format, -1, 64), ',')
}

func (t *table) vec(v sim.Vec) {
	t.number(v.X)
	t.number(v.Y)
	if t.deep {
		t.number(v.Z)
	}
}

// vecNames writes the headings of a vector's columns.
func (t *table) vecNames(prefix, suffix string) {
	t.word(prefix + "x" + suffix)
	t.word(prefix + "y" + suffix)
	if t.deep {
		t.word(prefix + "z" + suffix)
	}
}

func (t *table) spin(w sim.Vec) {
	for _, axis := range t.spinAxes {
		t.number([...]float64{w.X, w.Y, w.Z}[axis-'x'])
	}
}

func (t *table) spinNames(prefix, suffix string) {
	for _, axis := range t.spinAxes {
		t.word(prefix + string(axis) + suffix)
	}
}

func (t *table) endRow() error {
	t.row[len(t.row)-1] = '\n'
	if len(t.row) > t.out.Available() {
		// No row is split between writes, so two tables can share a pipe.
		_ = t.out.Flush() // Write repeats any error
	}
	_, err := t.out.Write(t.row)
	t.row = t.row[:0]
	return err
}

// Finish writes what is buffered, and returns the first error of any write.
func (t *table) Finish() error { return t.out.Flush() }

// Events is a CSV with a row for each collision.
type Events struct{ table }

// NewEvents writes the headings that suit a world with these settings.
func NewEvents(to io.Writer, settings *sim.State, withSpin bool) *Events {
	e := &Events{newTable(to, settings, withSpin)}
	e.word("time,kind,a,b,impulse")
	for _, when := range []string{"_before", "_after"} {
		e.vecNames("a_v", when)
		e.vecNames("b_v", when)
	}
	e.word("a_mass,b_mass")
	for _, when := range []string{"_before", "_after"} {
		e.spinNames("a_w", when)
		e.spinNames("b_w", when)
	}
	_ = e.endRow() // Finish repeats any error
	return e
}

// Add writes a row.
func (e *Events) Add(c sim.Collision) error {
	e.number(c.Time)
	e.word(string(c.B.Kind))
	for _, p := range [2]sim.Party{c.A, c.B} {
		if p.Kind == sim.KindBall {
			e.number(float64(cmp.Or(p.Number, p.Index+1)))
		} else {
			e.word(p.String())
		}
	}
	e.number(c.Impulse)
	for _, v := range [4]sim.Vec{c.A.Before, c.B.Before, c.A.After, c.B.After} {
		e.vec(v)
	}
	e.number(c.A.Mass)
	if c.B.Mass > 0 {
		e.number(c.B.Mass)
	} else {
		e.word("")
	}
	for _, w := range [4]sim.Vec{c.A.SpinBefore, c.B.SpinBefore, c.A.SpinAfter, c.B.SpinAfter} {
		e.spin(w)
	}
	return e.endRow()
}

// Trace is a CSV with a row for each ball at each time.
type Trace struct {
	table
	Schedule
}

// NewTrace writes the headings that suit a world with these settings.
func NewTrace(to io.Writer, settings *sim.State, withSpin bool, times Schedule) *Trace {
	t := &Trace{newTable(to, settings, withSpin), times}
	t.word("time,ball")
	t.vecNames("", "")
	t.vecNames("v", "")
	t.spinNames("w", "")
	_ = t.endRow() // Finish repeats any error
	return t
}

// Sample writes the rows for one time.
func (t *Trace) Sample(state *sim.State) error {
	t.done++
	for i := range state.Balls {
		t.number(state.Time)
		t.number(float64(cmp.Or(state.Balls[i].Number, i+1)))
		t.vec(state.Balls[i].Position)
		t.vec(state.Balls[i].Velocity)
		t.spin(state.Balls[i].Spin)
		if err := t.endRow(); err != nil {
			return err
		}
	}
	return nil
}
