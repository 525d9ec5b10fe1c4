package export

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
)

// Columns is what a CSV has besides its usual rows and columns, or instead.
type Columns struct {
	Spin      bool
	Positions bool  // of the parties to a collision
	Blocks    bool  // a trace has rows for them
	Balls     []int // the numbers of the only ones that have rows, in order; all have if it is empty
}

func (c *Columns) has(number int) bool {
	_, found := slices.BinarySearch(c.Balls, number)
	return found || len(c.Balls) == 0
}

// table streams a CSV.
type table struct {
	Columns
	out      *bufio.Writer
	deep     bool
	spinAxes string // those that get a column
	row      []byte
}

func newTable(to io.Writer, settings *sim.State, columns Columns) table {
	t := table{Columns: columns, out: bufio.NewWriterSize(to, 64<<10), deep: settings.Arena.Z > 0}
	switch {
	case !t.Spin:
	case t.deep || settings.Table != (sim.Table{}):
		t.spinAxes = "xyz"
	default:
		t.spinAxes = "z"
	}
	return t
}

// word is for fixed words, which need no quotes and are no formula.
func (t *table) word(text string) { t.row = append(append(t.row, text...), ',') }

// text is for any other. What a spreadsheet could take for the start of a formula gets an apostrophe
// before it, and so does not stay first after a semicolon or a tab, which some take for the end of a cell.
func (t *table) text(text string) {
	text = formulaStart.ReplaceAllString(printable.Text(text), "$1'$2")
	if strings.ContainsAny(text, `,;"`) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	t.word(text)
}

var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@])`)

// number leaves the cell empty for NaN.
func (t *table) number(x float64) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		t.word("")
		return
	}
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
func NewEvents(to io.Writer, settings *sim.State, columns Columns) *Events {
	e := &Events{newTable(to, settings, columns)}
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
	if e.Positions {
		e.vecNames("a_", "")
		e.vecNames("b_", "")
	}
	_ = e.endRow() // Finish repeats any error
	return e
}

func (e *Events) isWanted(p *sim.Party) bool {
	return len(e.Balls) == 0 || p.Kind == sim.KindBall && e.has(cmp.Or(p.Number, p.Index+1))
}

// Add writes a row.
func (e *Events) Add(c sim.Collision) error {
	if !e.isWanted(&c.A) && !e.isWanted(&c.B) {
		return nil
	}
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
	if e.Positions {
		if c.B.Mass == 0 { // what cannot move has no centre to give
			c.B.Position = c.A.Position.Scale(math.NaN())
		}
		e.vec(c.A.Position)
		e.vec(c.B.Position)
	}
	return e.endRow()
}

// Trace is a CSV with a row for each ball at each time.
type Trace struct {
	table
	Schedule
}

// NewTrace writes the headings that suit a world with these settings.
func NewTrace(to io.Writer, settings *sim.State, columns Columns, times Schedule) *Trace {
	t := &Trace{newTable(to, settings, columns), times}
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
		if b, number := &state.Balls[i], measure.NumberOf(state, i); t.has(number) {
			if err := t.body(state.Time, strconv.Itoa(number), b.Position, b.Velocity, b.Spin); err != nil {
				return err
			}
		}
	}
	for i := range state.Obstacles {
		if o := &state.Obstacles[i]; t.Blocks && o.IsBlock() {
			centre := o.Centre().Add(sim.Vec{Z: state.Arena.Z / 2})
			if err := t.body(state.Time, "obstacle "+strconv.Itoa(i+1), centre, o.Velocity, sim.Vec{}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Trace) body(time float64, name string, position, velocity, spin sim.Vec) error {
	t.number(time)
	t.word(name)
	t.vec(position)
	t.vec(velocity)
	t.spin(spin)
	return t.endRow()
}
