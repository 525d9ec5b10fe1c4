package scene

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// unitCheck refuses the units of a header that would need converting. Lengths
// and masses may be in any one unit, but time is in seconds and angles are in degrees.
type unitCheck struct {
	length string      // the unit of the lengths so far
	first  columnLabel // the column that gave it
}

// perSecond matches m/s, m s-1, m·s⁻¹ and the like.
var perSecond = regexp.MustCompile(`^(.*?) ?(/ ?(s|sec|second)|[ ·*.]?s(\^?[-−]1|⁻¹))$`)

// lengthUnit tells a row of units from one of spoilt numbers.
var lengthUnit = regexp.MustCompile(`^(?i)([kcmµμunp]?m|(centi|milli)?met(re|er)s?|in|ft|px|Å|-)$`)

// isUnitRow is true if the present row has no number, and a unit of length for its x.
func (s *tabularReader) isUnitRow() bool {
	return lengthUnit.MatchString(withoutBrackets(s.cells[slices.Index(s.keys, "x")])) && countNumbers(s.cells) == 0
}

func withoutBrackets(unit string) string { return strings.Trim(unit, " ()[]") }

func (s *tabularReader) readUnitRow() {
	for i, key := range s.keys[:min(len(s.keys), len(s.cells))] {
		if key != "" {
			s.column = i + 1
			s.checkUnit(columnLabel{key: key, unit: withoutBrackets(s.cells[i])})
		}
	}
	s.column = 0
}

func (s *tabularReader) checkUnit(label columnLabel) {
	if err := s.units.add(label); err != nil {
		s.fail("%w", err)
	}
}

func (u *unitCheck) add(label columnLabel) error {
	unit := strings.ToLower(label.unit)
	if unit == "" || unit == "-" || unit == "1" {
		return nil
	}
	rate := perSecond.FindStringSubmatch(unit)
	switch label.key {
	case "mass", "color":
		return nil
	case "x", "y", "z", "radius":
		return u.addLength(label, unit)
	case "vx", "vy", "vz", "speed":
		if rate == nil {
			return wrongUnit(label, "a length a second, such as m/s")
		}
		return u.addLength(label, rate[1])
	case "wx", "wy", "wz":
		if rate == nil || !slices.Contains([]string{"rad", "radians", "1", ""}, rate[1]) {
			return wrongUnit(label, "rad/s")
		}
		return nil
	case "angle":
		if !slices.Contains([]string{"°", "º", "deg", "degree", "degrees"}, unit) {
			return wrongUnit(label, "degrees")
		}
		return nil
	}
	return fmt.Errorf("%s is in %s, but must be a plain number", label.key, quote(label.unit))
}

func (u *unitCheck) addLength(label columnLabel, length string) error {
	if u.length == "" {
		u.length, u.first = length, label
	}
	if length != u.length {
		return fmt.Errorf("%s is in %s, but %s is in %s; carom converts no units, so use one unit of length", label.key, quote(label.unit), u.first.key, quote(u.first.unit))
	}
	return nil
}

func wrongUnit(label columnLabel, right string) error {
	return fmt.Errorf("%s is in %s, but must be in %s; carom converts no units", label.key, quote(label.unit), right)
}
