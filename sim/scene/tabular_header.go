package scene

import (
	"fmt"
	"slices"
	"strings"
)

var (
	// columnKeys are a ball's keys, and what else a column may hold.
	columnKeys = slices.Concat(ballObject.names, []string{"diameter", "r", "m", "ball"}, timeKeys)

	// synonyms say the same thing. Of those that a header has, the first is read.
	synonyms = [][]string{{"radius", "diameter", "r"}, {"mass", "m"}}

	withoutJoiners = strings.NewReplacer(" ", "", "_", "", "-", "", "\u00a0", "")
	joinedKeys     = strings.Split(withoutJoiners.Replace(strings.Join(columnKeys, ",")), ",")
)

// temperatureLabel is the one label whose case matters, since t is a time.
const temperatureLabel = "T"

// parseLabel reads forms such as Vx, v_x (m/s), radius [cm] and x / m. A # before it makes the header a comment to other programs.
func parseLabel(cell string) (name, unit string) {
	name = strings.TrimPrefix(cell, "#")
	if at := strings.IndexAny(name, "([/"); at >= 0 {
		name, unit = name[:at], strings.TrimFunc(name[at+1:], func(r rune) bool { return isSpace(r) || strings.ContainsRune("()[]", r) })
	}
	return strings.TrimFunc(name, isSpace), unit
}

// keyOf returns the one of columnKeys that a label stands for, if any.
func keyOf(cell string) string {
	name, _ := parseLabel(cell)
	name = withoutJoiners.Replace(name)
	if i := slices.Index(joinedKeys, strings.ToLower(name)); i >= 0 && name != temperatureLabel {
		return columnKeys[i]
	}
	return ""
}

// findHeader returns the first row that names an x and a y. Spaces are tried
// last, since a title may well have an x and a y among its words.
func findHeader(text []byte) (sheet, row) {
	namesXY := func(cells []string) bool {
		has := func(key string) bool {
			return slices.ContainsFunc(cells, func(cell string) bool { return keyOf(cell) == key })
		}
		return has("x") && has("y")
	}
	table, header := findRow(text, []rune{',', ';', '\t', '|'}, namesXY)
	if header.line == 0 {
		return findRow(text, []rune{spaces}, namesXY)
	}
	return table, header
}

// readHeader finds each column's key, and warns of those that have none.
func (s *tabularReader) readHeader(cells []string) {
	has := func(name string) bool {
		return slices.ContainsFunc(cells, func(cell string) bool { return strings.EqualFold(cell, name) })
	}
	hasRGB := has("g") && has("b")
	s.keys, s.labels = make([]string, len(cells)), slices.Clone(cells)
	for i, cell := range cells {
		s.column = i + 1
		switch key := keyOf(cell); {
		case cell == "" || s.err != nil:
		case key == "" || key == "r" && hasRGB:
			name, _ := parseLabel(cell)
			s.warn(0, cell, func() string { return unknownName("column", cell, strings.ToLower(name), ballObject.names) })
		case slices.Contains(s.keys, key):
			s.fail("%q is given twice, here and in column %d", key, slices.Index(s.keys, key)+1)
		default:
			s.keys[i] = key
		}
	}
	s.resolveSynonyms()
	s.checkUnits(cells)
	s.column = 0
}

func (s *tabularReader) resolveSynonyms() {
	for _, keys := range synonyms {
		read := ""
		for _, key := range keys {
			i := slices.Index(s.keys, key)
			switch {
			case i < 0:
			case read != "":
				s.keys[i], s.column = "", i+1
				s.warn(0, key, func() string {
					return fmt.Sprintf("the column %s is ignored, since there is %s", quote(s.labels[i]), quote(read))
				})
			case key == "diameter":
				read = s.labels[i]
			default:
				s.keys[i], read = keys[0], s.labels[i]
			}
		}
	}
	s.column = 0
}
