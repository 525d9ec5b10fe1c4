package ui

import (
	"math"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
)

// clock writes a time of the scene's.
func (w *liveWorld) clock(time float64) string {
	if w.Tempo < 0.005 && time != 0 { // slower than any slider goes: the scene has tiny units
		return w.amount(time, 3, measure.Duration)
	}
	decimals := 1
	if w.Tempo < 0.5 {
		decimals = 2
	}
	return strconv.FormatFloat(time, 'f', decimals, 64) + " " + w.unit(measure.Duration)
}

// stopwatch writes a real time.
func stopwatch(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 1, 64) + " s" }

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
	write := func(x float64) string { return printable.Brief(unlessNoise(x, v.Len()), digits) }
	text := write(v.X) + ", " + write(v.Y)
	if isDeep {
		text += ", " + write(v.Z)
	}
	return text
}
