package export

import (
	"bufio"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

// Balls are the numbers, in order, of the only bodies that a CSV tells of. It tells of all if there are none.
type Balls []int

func (b Balls) has(number int) bool {
	_, found := slices.BinarySearch(b, number)
	return found || len(b) == 0
}

// csvWriter streams a CSV.
type csvWriter struct {
	out      *bufio.Writer
	is3D     bool
	spinAxes string // those that get a column
	row      []byte
}

func newCSVWriter(to io.Writer, settings *sim.State) csvWriter {
	w := csvWriter{out: bufio.NewWriterSize(to, 64<<10), is3D: settings.Arena.Z > 0, spinAxes: "z"}
	if w.is3D || settings.Table != (sim.Table{}) {
		w.spinAxes = "xyz"
	}
	return w
}

// word is for fixed words, which need no quotes and are no formula.
func (w *csvWriter) word(text string) { w.row = append(append(w.row, text...), ',') }

// text is for any other. What a spreadsheet could take for the start of a formula gets an apostrophe
// before it, and so does not stay first after a semicolon or a tab, which some take for the end of a cell.
func (w *csvWriter) text(text string) {
	text = formulaStart.ReplaceAllString(printable.Text(text), "$1'$2")
	if strings.ContainsAny(text, `,;"`) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	w.word(text)
}

var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@])`)

// number leaves the cell empty for NaN.
func (w *csvWriter) number(x float64) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		w.word("")
		return
	}
	format := byte('f')
	if size := math.Abs(x); size == 0 {
		x = 0 // not −0
	} else if size < 1e-6 || size >= 1e15 {
		format = 'e'
	}
	w.row = append(strconv.AppendFloat(w.row, x, format, -1, 64), ',')
}

func (w *csvWriter) vec(v sim.Vec) {
	w.number(v.X)
	w.number(v.Y)
	if w.is3D {
		w.number(v.Z)
	}
}

// vecHeader writes the names of a vector's columns.
func (w *csvWriter) vecHeader(prefix, suffix string) {
	w.word(prefix + "x" + suffix)
	w.word(prefix + "y" + suffix)
	if w.is3D {
		w.word(prefix + "z" + suffix)
	}
}

func (w *csvWriter) spin(spin sim.Vec) {
	for _, axis := range w.spinAxes {
		w.number([...]float64{spin.X, spin.Y, spin.Z}[axis-'x'])
	}
}

func (w *csvWriter) spinHeader(prefix, suffix string) {
	for _, axis := range w.spinAxes {
		w.word(prefix + string(axis) + suffix)
	}
}

func (w *csvWriter) endRow() error {
	w.row[len(w.row)-1] = '\n'
	if len(w.row) > w.out.Available() {
		// No row is split between writes, so two CSVs can share a pipe.
		_ = w.out.Flush() // Write repeats any error
	}
	_, err := w.out.Write(w.row)
	w.row = w.row[:0]
	return err
}

// Finish writes what is buffered, and returns the first error of any write.
func (w *csvWriter) Finish() error { return w.out.Flush() }
