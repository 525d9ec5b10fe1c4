package scene

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// tabularReader reads a table of balls. In code that is "tabular", since a table is the cloth.
// Each row goes to the reader of scene files, as the object of one ball.
type tabularReader struct {
	*reader
	ballRow
	options      Options
	ballSettings map[int]*settingNode // by the ball's ordinal
	setsBalls    bool                 // a setting reaches some ball
	file         File
}

// ballRow is one ball of a table.
type ballRow struct {
	keys         []string // of each column; empty for one that is ignored
	labels       []string // of each column, as the header or --columns has it
	cells        []string
	line, column int     // from 1; the column is 0 between cells
	radius       float64 // unless it is 0, it stands in for the column
	numbers      notation
	buffer       []byte // reused, to spare an allocation for each cell
}

func (r *ballRow) cellLocation() string {
	if r.column == 0 {
		return fmt.Sprintf("line %d", r.line)
	}
	return fmt.Sprintf("line %d, column %d", r.line, r.column)
}

// columnOf returns the index of the column that gives a ball's key, or -1.
func (r *ballRow) columnOf(key string) int {
	return slices.IndexFunc(r.keys, func(k string) bool { return k == key || k == "diameter" && key == "radius" })
}

// withinCell has the scanner read the cell at an index.
func (r *ballRow) withinCell(s *scanner, index int, read func(key []byte)) {
	key := r.keys[index]
	r.column, r.numbers.label, r.buffer = index+1, r.labels[index], append(append(r.buffer[:0], key...), r.cells[index]...)
	s.within(input{text: r.buffer[len(key):], isUnquoted: true, locate: s.locate, notation: &r.numbers}, func() { read(r.buffer[:len(key)]) })
	r.column = 0
}

func (r *ballRow) numberAt(s *scanner, index int) (value float64) {
	r.withinCell(s, index, func([]byte) { value = s.float(r.keys[index]) })
	return value
}

// members is [scanner.object] for a row. An empty cell is a key that is left out.
func (r *ballRow) members(s *scanner, value func(key []byte)) {
	giveRadius := func(radius float64) {
		r.buffer = strconv.AppendFloat(r.buffer[:0], radius, 'g', -1, 64)
		s.within(input{text: r.buffer, isUnquoted: true, locate: s.locate}, func() { value([]byte("radius")) })
	}
	for i, key := range r.keys[:min(len(r.keys), len(r.cells))] {
		switch {
		case r.cells[i] == "" || r.radius != 0 && (key == "radius" || key == "diameter"):
		case key == "diameter":
			giveRadius(r.numberAt(s, i) / 2)
		case slices.Contains(ballObject.names, key):
			r.withinCell(s, i, value)
		}
	}
	if r.radius != 0 {
		giveRadius(r.radius)
	}
}

func newTabularReader(table sheet, line int, options Options) *tabularReader {
	s := &tabularReader{reader: newReader(input{}), options: options}
	s.row, s.setsBalls = &s.ballRow, slices.ContainsFunc(options.Settings, func(setting Setting) bool { return setting.Key() == "balls" })
	s.line, s.radius, s.locate, s.numbers.locate = line, options.Radius, s.cellLocation, s.cellLocation
	if table.separator == ',' || table.separator == spaces { // where a point parts thousands, spreadsheets use semicolons or tabs
		s.numbers.assumed = '.'
	}
	if balls := settingTree(options.Settings).child("balls"); !balls.hasValue() {
		s.settings = balls
		s.ballSettings = s.settingsByOrdinal("balls")
		s.options.Settings = slices.DeleteFunc(slices.Clone(options.Settings), func(setting Setting) bool { return setting.Key() == "balls" })
	}
	const shortestRow = len("0,0\n")
	most := min(bytes.Count(table.text, []byte("\n"))+1, len(table.text)/shortestRow, sim.MaxBalls)
	s.file = File{Format: FormatTabular, Seed: options.Seed, Scene: Scene{TimeScale: 1, State: sim.State{Restitution: 1, Balls: make([]sim.Ball, 0, most)}}}
	return s
}

// readBalls may go through the rows several times. Each has a cell for every key.
func (s *tabularReader) readBalls(rows iter.Seq[row]) {
	if s.radius == 0 && s.columnOf("radius") < 0 {
		s.fail("there is no column for the radius%s; head one with radius or diameter, or give --radius", s.hint("radius"))
	}
	state, names := &s.file.State, slices.Index(s.keys, "ball")
	for next := range s.lastMoment(rows) {
		switch {
		case s.err != nil:
			return
		case names >= 0 && strings.HasPrefix(next.cells[names], "obstacle "):
			s.warn(0, "a block", func() string { return "a trace has no sizes of blocks, so their rows are ignored" })
		case len(state.Balls) == sim.MaxBalls:
			s.fail("the balls are past the limit of 1,000,000")
		default:
			s.cells, s.nextRow = next.cells, &s.ballRow
			state.Balls = append(state.Balls, sim.Ball{})
			s.replace(s.ballSettings[len(state.Balls)], func() { ballObject.read(s.reader, &state.Balls[len(state.Balls)-1]) })
			s.file.ballLines = append(s.file.ballLines, int32(next.line))
		}
	}
}

// finish makes a scene of the balls.
func (s *tabularReader) finish() (File, error) {
	file, state := &s.file, &s.file.State
	s.requireOrdinals("balls", s.ballSettings, len(state.Balls))
	if err := cmp.Or(s.err, s.numbers.check()); err != nil {
		return File{}, err
	}
	state.Arena, file.hasClock = s.options.Arena, file.hasClock || slices.Contains(s.keys, "time")
	file.aliases = s.aliases()
	file.Warnings = slices.Concat(s.warnings, enclose(state.Balls, &state.Arena))
	file.TimeScale = timeScaleFor(state)
	err := file.Set(s.options.Settings)
	centreInDepth(state)
	return *file, err
}
