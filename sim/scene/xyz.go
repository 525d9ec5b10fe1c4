package scene

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// xyzKeys are a ball's keys for the columns of each property. One with none says nothing that carom needs.
var xyzKeys = map[string][]string{
	"pos": {"x", "y", "z"}, "velo": {"vx", "vy", "vz"}, "vel": {"vx", "vy", "vz"}, "velocities": {"vx", "vy", "vz"}, "momenta": {"vx", "vy", "vz"},
	"radius": {"radius"}, "diameter": {"diameter"}, "mass": {"mass"}, "masses": {"mass"},
	"species": nil, "z": nil, "type": nil, "id": nil, "unwrapped": nil,
}

// xyzReader reads a frame as a table of balls.
type xyzReader struct {
	*tabularReader
	xyzHeader
	firstColumn map[string]int // of each property that is read
	width       int            // the cells of a line
	ids         []int
}

// readXYZ reads the last frame of an XYZ file, plain or extended.
func readXYZ(text io.Reader, options Options) (File, error) {
	last, err := lastFrame(text)
	if err != nil {
		return File{}, err
	}
	header, err := parseXYZHeader(last.comment)
	if err != nil {
		return File{}, fmt.Errorf("line %d: %w", last.line, err)
	}
	table := sheet{last.balls, spaces}
	s := xyzReader{tabularReader: newTabularReader(table, last.line, options), xyzHeader: header}
	s.findColumns()
	s.fitArena()
	s.readBalls(func(yield func(row) bool) {
		for next := range table.rows {
			next.line += last.line
			s.line = next.line
			if next.cells = s.cellsOfBall(next.cells); s.err != nil || !yield(next) {
				return
			}
		}
	})
	if promised := bytes.Count(last.balls, []byte("\n")); len(s.file.State.Balls) < promised {
		s.line = last.line - 1
		s.fail("the count promises %d balls, but some of their lines are empty", promised)
	}
	s.placeBalls()
	s.numberBalls()
	s.file.Format = FormatXYZ
	if s.time != nil {
		s.file.State.Time, s.file.hasClock = *s.time, true
	}
	return s.finish()
}

func (s *xyzReader) has(property string) bool {
	_, isRead := s.firstColumn[property]
	return isRead
}

func (s *xyzReader) findColumns() {
	s.firstColumn = map[string]int{}
	for _, p := range s.properties {
		keys, isKnown := xyzKeys[p.name]
		switch {
		case !isKnown:
			s.warn(0, p.name, func() string { return "the unknown property " + quote(p.name) + " is ignored" })
		case keys != nil && len(keys) != p.columns:
			s.fail("the property %s has %d columns, but needs %d", p.name, p.columns, len(keys))
			keys = nil
		case keys != nil && s.columnOf(strings.Replace(keys[0], "diameter", "radius", 1)) >= 0:
			s.warn(0, p.name, func() string { return "the property " + p.name + " is ignored, since an earlier one says the same" })
			keys = nil
		default:
			s.firstColumn[p.name] = len(s.keys)
		}
		if keys == nil {
			keys = make([]string, p.columns)
		}
		s.keys = append(s.keys, keys...)
	}
	s.width = len(s.keys)
	if s.has("momenta") && s.columnOf("mass") < 0 {
		s.keys = append(s.keys, "mass") // by its element
	}
	s.labels = s.keys
	switch {
	case !s.has("pos"):
		s.fail("its Properties have no pos")
	case s.radius == 0 && s.columnOf("radius") < 0:
		s.fail("this XYZ file has no property radius; give --radius")
	}
}

// fitArena takes from the Lattice each side that the options leave open.
func (s *xyzReader) fitArena() {
	for axis, isPeriodic := range s.periodic {
		side := component(&s.options.Arena, axis)
		if *side == 0 {
			*side = *component(&s.box, axis)
		}
		if isPeriodic && *side == 0 {
			s.fail("pbc makes %c periodic, but no Lattice gives that side a length; add one, or give --arena", "xyz"[axis])
		}
	}
	s.file.State.Arena, s.file.State.Periodic = s.options.Arena, s.periodic
}

// cellsOfBall checks a line's cells, and turns momenta into velocities.
func (s *xyzReader) cellsOfBall(cells []string) []string {
	if len(cells) < s.width || len(cells) > s.width && s.isExtended {
		s.fail("a ball of this frame has %d cells, but the line has %d", s.width, len(cells))
		return nil
	}
	if s.has("id") {
		id, _ := strconv.Atoi(cells[s.firstColumn["id"]]) // 0 is no number of a ball
		s.ids = append(s.ids, id)
	}
	if !s.has("momenta") {
		return cells
	}
	if len(s.keys) > s.width {
		weight, isElement := atomicWeights[cells[s.firstColumn["species"]]]
		if !isElement {
			s.fail("momenta need masses, or a species that is an element, but this is %s", quote(cells[s.firstColumn["species"]]))
		}
		cells = append(cells[:s.width], strconv.FormatFloat(weight, 'e', -1, 64))
	}
	s.cells = cells
	mass := s.numberAt(s.scanner, s.columnOf("mass"))
	if mass <= 0 {
		s.fail("mass is %v, but must be above 0", mass)
	}
	for column := s.firstColumn["momenta"]; column < s.firstColumn["momenta"]+3; column++ {
		cells[column] = strconv.FormatFloat(s.numberAt(s.scanner, column)/mass, 'e', -1, 64)
	}
	return cells
}

// placeBalls wraps them into the box. They stay flat if it has no depth, and they need none.
func (s *xyzReader) placeBalls() {
	state := &s.file.State
	isFlat := s.hasLattice && state.Arena.Z == 0 && !slices.ContainsFunc(state.Balls, func(b sim.Ball) bool { return b.Position.Z != s.origin.Z || b.Velocity.Z != 0 })
	for i := range state.Balls {
		b := &state.Balls[i]
		if b.Position = state.Wrap(b.Position.Sub(s.origin)); isFlat {
			b.Position.Z = math.NaN()
		}
	}
}

// numberBalls keeps the ids if they rise from 1 or more, as a scene's numbers must.
func (s *xyzReader) numberBalls() {
	before := 0
	for _, id := range s.ids {
		if id <= before || float64(id) > maxWhole {
			s.warnings = append(s.warnings, "the ids are ignored, since they do not rise from 1 or more; the balls are numbered in the order of their lines")
			return
		}
		before = id
	}
	for i := range min(len(s.ids), len(s.file.State.Balls)) {
		if s.ids[i] != i+1 {
			s.file.State.Balls[i].Number = s.ids[i]
		}
	}
}
