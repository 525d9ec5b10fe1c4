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

func (s *tabularReader) checkUnit(h columnLabel) {
	if err := s.units.add(h); err != nil {
		s.fail("%w", err)
	}
}

func (u *unitCheck) add(h columnLabel) error {
	unit := strings.ToLower(h.unit)
	if unit == "" || unit == "-" || unit == "1" {
		return nil
	}
	rate := perSecond.FindStringSubmatch(unit)
	switch h.key {
	case "mass", "color":
		return nil
	case "x", "y", "z", "radius":
		return u.addLength(h, unit)
	case "vx", "vy", "vz", "speed":
		if rate == nil {
			return wrongUnit(h, "a length a second, such as m/s")
		}
		return u.addLength(h, rate[1])
	case "wx", "wy", "wz":
		if rate == nil || !slices.Contains([]string{"rad", "radians", "1", ""}, rate[1]) {
			return wrongUnit(h, "rad/s")
		}
		return nil
	case "angle":
		if !slices.Contains([]string{"°", "º", "deg", "degree", "degrees"}, unit) {
			return wrongUnit(h, "degrees")
		}
		return nil
	}
	return fmt.Errorf("%s is in %s, but must be a plain number", h.key, quote(h.unit))
}

func (u *unitCheck) addLength(h columnLabel, length string) error {
	if u.length == "" {
		u.length, u.first = length, h
	}
	if length != u.length {
		return fmt.Errorf("%s is in %s, but %s is in %s; carom converts no units, so use one unit of length", h.key, quote(h.unit), u.first.key, quote(u.first.unit))
	}
	return nil
}

func wrongUnit(h columnLabel, right string) error {
	return fmt.Errorf("%s is in %s, but must be in %s; carom converts no units", h.key, quote(h.unit), right)
}
