package printable

import (
	"math"
	"strconv"
	"strings"
)

// Number writes x to this many significant digits, as in 0.25, 1250 or 4.8e17.
// It can be typed in again.
func Number(x float64, digits int) string {
	if x == 0 {
		return "0"
	}
	scientific := strconv.FormatFloat(x, 'e', digits-1, 64)
	mantissa, power, finite := strings.Cut(scientific, "e")
	if !finite {
		return scientific
	}
	if rounded, _ := strconv.ParseFloat(scientific, 64); math.Abs(rounded) >= 1e-4 && math.Abs(rounded) < 1e9 {
		return strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	if digits > 1 {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	exponent, _ := strconv.Atoi(power)
	return mantissa + "e" + strconv.Itoa(exponent)
}

// Round returns the value that Number shows.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(Number(x, digits), 64)
	return rounded
}

// Brief is Number where room is short, with an SI prefix from a million up: 250M.
func Brief(x float64, digits int) string {
	rounded := Round(x, digits)
	unit := 1e6
	for _, prefix := range "MGT" {
		if size := math.Abs(rounded); size >= unit && size < 1000*unit {
			return Number(rounded/unit, digits) + string(prefix)
		}
		unit *= 1000
	}
	return Number(x, digits)
}

// Measured writes a number with its unit, as in 2.5 m/s or 45°. A prefix would run into the unit, so
// from a million up it has an exponent. With no unit it is Brief.
func Measured(x float64, digits int, unit string) string {
	if unit == "" {
		return Brief(x, digits)
	}
	number := Number(x, digits)
	if size := math.Abs(Round(x, digits)); size >= 1e6 && size < 1e9 {
		power := int(math.Log10(size) + 1e-12)
		number = Number(x/math.Pow10(power), digits) + "e" + strconv.Itoa(power)
	}
	return WithUnit(number, unit)
}

// WithUnit puts a unit, which may be empty, after a number.
func WithUnit(number, unit string) string {
	if unit == "" || strings.HasPrefix(unit, "°") {
		return number + unit
	}
	return number + " " + unit
}

// Count writes a count with commas between the thousands.
func Count[T int | int64](n T) string {
	number := strconv.FormatInt(int64(n), 10)
	for at := len(number) - 3; at > 0 && number[at-1] != '-'; at -= 3 {
		number = number[:at] + "," + number[at:]
	}
	return number
}

// RoundUp returns the least of some rising steps, from 1 to under 10, times a power of ten that is at least x.
func RoundUp(x float64, steps ...float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range steps {
		if x <= step*decade*(1+1e-9) {
			return step * decade
		}
	}
	return 10 * decade
}
