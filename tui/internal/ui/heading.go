package ui

import (
	"errors"
	"math"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
)

// courseText is a velocity's heading, which is an angle in the plane of x and y.
func courseText(v sim.Vec) string {
	if v.X == 0 && v.Y == 0 && v.Z != 0 {
		return "along z"
	}
	return headingText(measure.Heading(v))
}

// headingText gives a word in place of the sign, since angles run clockwise and so a throw upward is negative.
func headingText(degrees float64) string {
	if math.IsNaN(degrees) {
		return "at rest"
	}
	degrees = math.Round(degrees*100) / 100
	switch text := printable.Number(math.Abs(degrees), 5); {
	case degrees == 0:
		return "0° right"
	case math.Abs(degrees) == 180:
		return "180° left"
	case degrees < 0:
		return text + "° up"
	default:
		return text + "° down"
	}
}

// parseHeading takes degrees clockwise from the right, or what headingText
// writes. A word, or the start of one, outweighs the sign.
func parseHeading(text string) (float64, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	number := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	word := text[len(number):]
	degrees, err := anyNumber(strings.TrimRight(number, "° "))
	says := func(direction string) bool { return strings.HasPrefix(direction, word) }
	switch {
	case word == "":
		return degrees, err
	case says("up") && number == "":
		return -90, nil
	case says("down") && number == "":
		return 90, nil
	case says("up"):
		return -math.Abs(degrees), err
	case says("down"):
		return math.Abs(degrees), err
	case says("right") && (number == "" || err == nil && degrees == 0):
		return 0, nil
	case says("left") && (number == "" || math.Abs(degrees) == 180):
		return 180, nil
	}
	return 0, errors.New("type degrees from the right, such as 45 up or 30 down")
}

// setHeading keeps the speed, and the velocity along z.
func setHeading(b *edit.Ball, degrees float64) error {
	speed := math.Hypot(b.Velocity.X, b.Velocity.Y)
	switch {
	case speed == 0 && b.Velocity.Z != 0:
		return errors.New("it moves only along z: type its vx or vy first")
	case speed == 0:
		return errors.New("a ball at rest has no heading: type its speed first")
	}
	b.Velocity = sim.Heading(degrees).Scale(speed).Add(sim.Vec{Z: b.Velocity.Z})
	return nil
}

// headingOf is from 0 up to 360, to a tenth of a degree.
func headingOf(v sim.Vec) float64 {
	return math.Mod(math.Round(math.Atan2(v.Y, v.X)*1800/math.Pi)+3600, 3600) / 10
}

// depthOf is the angle out of the plane of x and y, to a whole degree.
func depthOf(v sim.Vec) float64 {
	return math.Round(math.Atan2(v.Z, math.Hypot(v.X, v.Y)) * 180 / math.Pi)
}

// exactHeadingOf drops only what rounding has left.
func exactHeadingOf(v sim.Vec) float64 { return math.Round(math.Atan2(v.Y, v.X)*180e9/math.Pi) / 1e9 }
