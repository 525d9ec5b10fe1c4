package scene

import (
	"cmp"
	"slices"
	"strings"
)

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
		switch key {
		case "x", "y", "z", "radius", "diameter":
			length = cmp.Or(length, unit)
			allowed = []string{length}
		case "vx", "vy", "vz", "speed":
			numerator, _, _ := strings.Cut(strings.ReplaceAll(unit, " ", "/"), "/")
			length = cmp.Or(length, numerator)
			allowed = []string{length + "/s", length + "/sec", length + " s-1", length + " s⁻¹"}
		case "wx", "wy", "wz":
			allowed = []string{"rad/s", "1/s"}
		case "angle":
			allowed = []string{"deg", "degrees", "°"}
		case "inertia", "restitution", "friction", "rolling_friction":
			s.fail("%s is in %s, but must be a plain number", key, quote(written))
		}
		if allowed != nil && !slices.Contains(allowed, unit) {
			s.fail("%s is in %s, but must be in %s; carom converts no units", key, quote(written), quote(allowed[0]))
		}
	}
}
