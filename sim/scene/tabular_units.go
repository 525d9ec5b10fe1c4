package scene

import (
	"cmp"
	"slices"
	"strings"
)

// unit is the kind of unit that a key's numbers are in. With the zero value, any will do.
type unit int

const (
	ofLength unit = iota + 1
	ofSpeed
	ofSpin
	ofAngle
	ofRatio
)

func unitOfColumn(key string) (u unit) {
	if key == "diameter" {
		return ofLength
	}
	if i := slices.Index(ballObject.names, key); i >= 0 {
		u = ballObject.keys[i].unit
	}
	return u
}

// checkUnits refuses a header whose units would need converting. Lengths and masses
// may be in any one unit, but time is in seconds and angles are in degrees.
func (s *tabularReader) checkUnits(header []string) {
	length := ""
	for i, key := range s.keys {
		_, written := parseLabel(header[i])
		unit := strings.ToLower(written)
		if unit == "" || unit == "-" || unit == "1" {
			continue
		}
		s.column = i + 1
		var allowed []string
		switch unitOfColumn(key) {
		case ofLength:
			length = cmp.Or(length, unit)
			allowed = []string{length}
		case ofSpeed:
			numerator, _, _ := strings.Cut(strings.ReplaceAll(unit, " ", "/"), "/")
			length = cmp.Or(length, numerator)
			allowed = []string{length + "/s", length + "/sec", length + " s-1", length + " s⁻¹"}
		case ofSpin:
			allowed = []string{"rad/s", "1/s"}
		case ofAngle:
			allowed = []string{"deg", "degrees", "°"}
		case ofRatio:
			s.fail("%s is in %s, but must be a plain number", key, quote(written))
		}
		if allowed != nil && !slices.Contains(allowed, unit) {
			s.fail("%s is in %s, but must be in %s; carom converts no units", key, quote(written), quote(allowed[0]))
		}
	}
}
