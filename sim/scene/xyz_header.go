package scene

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// xyzHeader is what the comment of a frame says. The zero value of each part stands for its absence.
type xyzHeader struct {
	hasLattice  bool
	box, origin sim.Vec
	periodic    sim.Axes
	time        *float64
	properties  []xyzProperty
	isExtended  bool // it lists its properties, so a line has no other cells
}

// xyzProperty is a name for some columns.
type xyzProperty struct {
	name    string
	columns int
}

// A value is in quotes or brackets, or else one word.
var xyzPair = regexp.MustCompile(`([^\s=]+)\s*=\s*("(?:\\.|[^"\\])*"|'[^']*'|\{[^}]*\}|\[\s*\[.*?\]\s*\]|\[[^\]]*\]|\S+)`)

// parseXYZHeader passes over the keys that it does not know, and any other words.
func parseXYZHeader(comment string) (h xyzHeader, err error) {
	values := map[string][]string{}
	for _, pair := range xyzPair.FindAllStringSubmatch(comment, -1) {
		values[strings.ToLower(pair[1])] = strings.FieldsFunc(pair[2], func(r rune) bool { return isSpace(r) || strings.ContainsRune(`"'{}[],:`, r) })
	}
	if words, isGiven := values["time"]; isGiven && isExtended.MatchString(comment) { // a plain comment may give it in any form
		time, err := numbersOf("Time", words, 1)
		if err != nil {
			return h, err
		}
		h.time = &time[0]
	}
	return h, cmp.Or(h.readBox(values), h.readPeriodic(values["pbc"]), h.readProperties(values["properties"]))
}

func numbersOf(key string, words []string, count int) ([]float64, error) {
	numbers := make([]float64, len(words))
	for i, word := range words {
		number, isNumber := parseDecimal([]byte(word))
		if !isNumber {
			return nil, fmt.Errorf("%s has %s, which is no finite number", key, quote(word))
		}
		numbers[i] = number
	}
	if len(numbers) != count {
		return nil, fmt.Errorf("%s has %d numbers, but needs %d; write decimals with a point, and several numbers in quotes", key, len(numbers), count)
	}
	return numbers, nil
}

func (h *xyzHeader) readBox(values map[string][]string) error {
	const rounding = 1e-12 // what the cosine of a right angle leaves
	words, isGiven := values["lattice"]
	if !isGiven {
		return nil
	}
	cell, err := numbersOf("Lattice", words, 9)
	if err != nil {
		return err
	}
	for i, number := range cell {
		if side := cell[i/3*4]; side < 0 || i%4 != 0 && max(number, -number) > rounding*side {
			return errors.New(`the Lattice must be an upright box, as in "20 0 0 0 30 0 0 0 40"`)
		}
	}
	h.hasLattice, h.box = true, sim.Vec{X: cell[0], Y: cell[4], Z: cell[8]}
	h.periodic = sim.Axes{h.box.X > 0, h.box.Y > 0, h.box.Z > 0} // the format's default
	if words, isGiven := values["origin"]; isGiven {             // as OVITO writes it
		corner, err := numbersOf("Origin", words, 3)
		if err != nil {
			return err
		}
		h.origin = sim.Vec{X: corner[0], Y: corner[1], Z: corner[2]}
	}
	return nil
}

func (h *xyzHeader) readPeriodic(words []string) (err error) {
	for axis := 0; axis < len(h.periodic) && len(words) > 0; axis++ {
		if h.periodic[axis], err = strconv.ParseBool(words[axis%len(words)]); err != nil || len(words) != 1 && len(words) != 3 {
			return fmt.Errorf(`pbc is %s, but must be T or F for each axis, as in "T T F"`, quote(strings.Join(words, " ")))
		}
	}
	return nil
}

func (h *xyzHeader) readProperties(words []string) error {
	const mostColumns = 1000
	if h.isExtended = len(words) > 0; !h.isExtended {
		words = []string{"species", "S", "1", "pos", "R", "3"}
	}
	total := 0
	for property := range slices.Chunk(words, 3) {
		columns, err := strconv.Atoi(property[len(property)-1])
		if len(property) < 3 || err != nil || columns < 1 {
			return fmt.Errorf("Properties has %s, but needs a name, a type and a count, as in pos:R:3", quote(strings.Join(property, ":"))) //nolint:staticcheck // a key
		}
		if total += min(columns, mostColumns+1); total > mostColumns {
			return errors.New("the columns are past the limit of 1,000")
		}
		h.properties = append(h.properties, xyzProperty{strings.ToLower(property[0]), columns})
	}
	return nil
}
