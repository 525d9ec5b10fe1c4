package scene

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/carom/sim"
)

// tabularReader reads a table of balls. In code that is "tabular", since a table is the cloth.
// Each row goes to the reader of scene files, as the object of one ball.
type tabularReader struct {
	*reader
	row
	options      Options
	units        unitCheck
	ballSettings map[int]*settingNode // by the ball's ordinal
	file         File
}

// row is one ball of a table.
type row struct {
	keys         []string // of each column; empty for one that is ignored
	cells        []string
	line, column int    // from 1; the column is 0 between cells
	radius       []byte // if not nil, it stands in for the column
	numbers      notation
	cell         []byte // reused, to spare an allocation for each
}

func (r *row) cellLocation() string {
	if r.column == 0 {
		return fmt.Sprintf("line %d", r.line)
	}
	return fmt.Sprintf("line %d, column %d", r.line, r.column)
}

// members is [scanner.object] for a row. An empty cell is a key that is left out.
func (r *row) members(s *scanner, value func(key []byte)) {
	for i, key := range r.keys[:min(len(r.keys), len(r.cells))] {
		if key == "" || r.cells[i] == "" || key == "radius" && r.radius != nil {
			continue
		}
		r.column, r.cell = i+1, append(append(r.cell[:0], key...), r.cells[i]...)
		s.within(input{text: r.cell[len(key):], isUnquoted: true, locate: s.locate, notation: &r.numbers}, func() { value(r.cell[:len(key)]) })
	}
	r.column = 0
	if r.radius != nil {
		s.within(input{text: r.radius, isUnquoted: true, locate: s.locate}, func() { value([]byte("radius")) })
	}
}

func newTabularReader(text []byte, from locatedRow, options Options) *tabularReader {
	s := &tabularReader{reader: newReader(input{}), options: options}
	s.line, s.locate, s.numbers.locate = from.line, s.cellLocation, s.cellLocation
	if options.Radius != 0 {
		s.radius = strconv.AppendFloat(nil, options.Radius, 'g', -1, 64)
	}
	if balls := settingTree(options.Settings).child("balls"); !balls.hasValue() {
		s.settings = balls
		s.ballSettings = s.settingsByOrdinal("balls")
		s.options.Settings = slices.DeleteFunc(slices.Clone(options.Settings), func(setting Setting) bool { return setting.Key() == "balls" })
	}
	const shortestRow = len("0,0\n")
	most := min(bytes.Count(text, []byte("\n"))+1, len(text)/shortestRow, sim.MaxBalls)
	s.file = File{Format: FormatTabular, Scene: Scene{TimeScale: 1, State: sim.State{Restitution: 1, Balls: make([]sim.Ball, 0, most)}}}
	return s
}

// requireRadius is asked before any row is read, to say once what all of them lack.
func (s *tabularReader) requireRadius() {
	if s.radius == nil && !slices.Contains(s.keys, "radius") {
		s.fail("there is no column for the radius%s; head one with the word radius, or give --radius", s.hint("radius"))
	}
}

// addBall reads the present row.
func (s *tabularReader) addBall() {
	state := &s.file.State
	if len(state.Balls) == sim.MaxBalls {
		s.fail("the balls are past the limit of 1,000,000")
		return
	}
	var b sim.Ball
	node := s.ballSettings[len(state.Balls)+1]
	s.nextRow = &s.row
	s.replace(node, func() { b = s.ball() })
	for axis, at := range [...]float64{b.Position.X, b.Position.Y, b.Position.Z} {
		if at < 0 && s.err == nil {
			key := "xyz"[axis : axis+1]
			s.column = slices.Index(s.keys, key) + 1
			s.fail("%s is %v, but an arena starts at 0, with y running down; add enough to every %[1]s to make them all positive", key, at)
			if node != nil {
				s.citeSettings(node)
			}
		}
	}
	state.Balls, s.file.ballLines = append(state.Balls, b), append(s.file.ballLines, int32(s.line))
}

// finish makes a scene of the balls.
func (s *tabularReader) finish() (File, error) {
	file, state := &s.file, &s.file.State
	s.requireOrdinals("balls", s.ballSettings, len(state.Balls))
	if err := cmp.Or(s.err, s.numbers.check()); err != nil {
		return File{}, err
	}
	given := s.options.Arena
	state.Arena = sim.Vec{
		X: cmp.Or(given.X, enclosingSide(state.Balls, xOf)),
		Y: cmp.Or(given.Y, enclosingSide(state.Balls, yOf)),
		Z: cmp.Or(given.Z, enclosingSide(state.Balls, zOf)),
	}
	file.Warnings = s.warnings
	err := file.Set(s.options.Settings)
	centreInDepth(state)
	return *file, err
}

func xOf(b *sim.Ball) float64      { return b.Position.X }
func yOf(b *sim.Ball) float64      { return b.Position.Y }
func zOf(b *sim.Ball) float64      { return b.Position.Z }
func radiusOf(b *sim.Ball) float64 { return b.Radius }

// enclosingSide leaves as much room past the balls as there is before them, and at
// least the largest radius. It is 0 if no ball has this coordinate.
func enclosingSide(balls []sim.Ball, coordinate func(*sim.Ball) float64) float64 {
	const longest = 1e9 // past it, sim's error names the ball and not the arena
	near, far, largest := math.Inf(1), 0.0, 0.0
	for i := range balls {
		at, radius := coordinate(&balls[i]), math.Abs(balls[i].Radius)
		largest = max(largest, radius)
		if !math.IsNaN(at) {
			near, far = min(near, at-radius), max(far, at+radius)
		}
	}
	if math.IsInf(near, 1) {
		return 0
	}
	return min(max(far+max(near, largest), 3*largest), longest)
}
