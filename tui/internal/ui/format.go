package ui

import (
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

func clock(seconds, tempo float64) string {
	if tempo < 0.005 && seconds != 0 { // slower than any slider goes: the scene has tiny units
		return printable.Number(seconds, 3) + " s"
	}
	decimals := 1
	if tempo < 0.5 {
		decimals = 2
	}
	return strconv.FormatFloat(seconds, 'f', decimals, 64) + " s"
}

// degreesText rounds an angle to so many decimals.
func degreesText(degrees float64, decimals int) string {
	scale := math.Pow10(decimals)
	return printable.Number(math.Round(degrees*scale)/scale, 3+decimals) + "°"
}

func capitalized(text string) string {
	if first, size := utf8.DecodeRuneInString(text); size > 0 {
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

// components writes a vector, taking what is lost in rounding beside the largest for 0.
func components(v sim.Vec, digits int, isDeep bool) string {
	write := func(x float64) string {
		if math.Abs(x) < 1e-12*v.Len() {
			x = 0
		}
		return printable.Brief(x, digits)
	}
	text := write(v.X) + ", " + write(v.Y)
	if isDeep {
		text += ", " + write(v.Z)
	}
	return text
}
