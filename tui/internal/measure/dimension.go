package measure

import (
	"cmp"
	"strings"
)

// Dimension is the powers of the base units that a quantity is in. The zero value is a plain number.
type Dimension struct {
	mass, length, time int
	depth              int    // is added to the power of length in 3D
	angle              string // its unit, which no scene changes
	symbol             string // in SI, if it has one of its own
}

// The dimensions.
var (
	Mass         = Dimension{mass: 1}
	Length       = Dimension{length: 1}
	Duration     = Dimension{time: 1}
	Area         = Dimension{length: 2}
	Volume       = Dimension{length: 2, depth: 1}
	Rate         = Dimension{time: -1}
	Velocity     = Dimension{length: 1, time: -1}
	Acceleration = Dimension{length: 1, time: -2}
	Momentum     = Dimension{mass: 1, length: 1, time: -1, symbol: "N·s"}
	Force        = Dimension{mass: 1, length: 1, time: -2, symbol: "N"}
	Energy       = Dimension{mass: 1, length: 2, time: -2, symbol: "J"}
	Pressure     = Dimension{mass: 1, time: -2, depth: -1, symbol: "N/m"}
	Stiffness    = Dimension{mass: 1, time: -2, symbol: "N/m"}
	Damping      = Dimension{mass: 1, time: -1}
	Angle        = Dimension{angle: "°"}
	TurnRate     = Dimension{time: -1, angle: "°"}
	Spin         = Dimension{time: -1, angle: "rad"}
)

// Units are a world's base units, by their names, which are any text. With no name, time is in seconds.
type Units struct {
	Mass, Length, Time string
	IsDeep             bool
}

// Of returns the unit of a dimension, such as m/s or J. It is empty if a base unit that it needs has no name.
func (u Units) Of(d Dimension) string {
	if u.IsDeep {
		if d == Pressure {
			d.symbol = "Pa"
		}
		d.length += d.depth
	}
	bases := [...]base{{u.Mass, d.mass}, {u.Length, d.length}, {cmp.Or(u.Time, "s"), d.time}}
	for _, b := range bases {
		if b.power != 0 && b.name == "" {
			return ""
		}
	}
	// A momentum in g·mm/s shows where it comes from, and is hardly longer than in µN·s.
	if prefix, isMetric := metricPrefix(bases); isMetric && d.symbol != "" && (prefix == "" || d != Momentum) {
		return prefix + d.symbol
	}
	return product(d.angle, bases[:])
}

type base struct {
	name  string
	power int
}

// metricPowers has the power of ten that each unit is of the SI one: for mass, length and time.
var metricPowers = [...]map[string]int{
	{"kg": 0, "g": -3, "mg": -6},
	{"km": 3, "m": 0, "cm": -2, "mm": -3, "µm": -6, "nm": -9},
	{"s": 0, "ms": -3, "µs": -6, "ns": -9, "ps": -12},
}

var prefixes = map[int]string{-12: "p", -9: "n", -6: "µ", -3: "m", 0: "", 3: "k", 6: "M", 9: "G"}

// metricPrefix is what a product of units is of its SI unit: n for g·mm²/s², which is a nanojoule.
func metricPrefix(bases [3]base) (prefix string, isMetric bool) {
	sum := 0
	for i, b := range bases {
		power, isKnown := metricPowers[i][b.name]
		if !isKnown && b.power != 0 {
			return "", false
		}
		sum += power * b.power
	}
	prefix, isMetric = prefixes[sum]
	return prefix, isMetric
}

// product writes a unit out, as in u·Å²/ps². A name that is not a single word is bracketed, unless it stands alone.
func product(first string, bases []base) string {
	var above, below []string
	if first != "" {
		above = append(above, first)
	}
	factors := len(above)
	for _, b := range bases {
		if b.power != 0 {
			factors++
		}
	}
	superscripts := [...]string{2: "²", 3: "³"}
	for _, b := range bases {
		if isAlone := b.power == 1 && factors == 1; !isAlone && strings.ContainsAny(b.name, " /*·^²³0123456789") {
			b.name = "(" + b.name + ")"
		}
		if b.power > 0 {
			above = append(above, b.name+superscripts[b.power])
		} else if b.power < 0 {
			below = append(below, b.name+superscripts[-b.power])
		}
	}
	switch over, under := strings.Join(above, "·"), strings.Join(below, "·"); {
	case len(below) == 0:
		return over
	case len(below) == 1:
		return over + "/" + under
	default:
		return over + "/(" + under + ")"
	}
}
