package ui

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/printable"
)

// numberParser reads a typed number, and refuses one that is out of its range.
type numberParser func(typed string) (float64, error)

func anyNumber(text string) (float64, error) {
	if strings.Contains(text, ",") {
		return 0, errors.New("write it with a decimal point and no comma")
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, errors.New(strconv.Quote(text) + " is not a number")
	}
	return number, nil
}

func aboveZero(text string) (float64, error) {
	number, err := anyNumber(text)
	if err == nil && number <= 0 {
		return 0, errors.New("it must be above 0")
	}
	return number, err
}

func notNegative(text string) (float64, error) {
	number, err := anyNumber(text)
	if err == nil && number < 0 {
		return 0, errors.New("it cannot be negative")
	}
	return number, err
}

// between takes a number in a range.
func between(least, most float64) numberParser {
	return func(text string) (float64, error) {
		number, err := anyNumber(text)
		if err == nil && (number < least || number > most) {
			return 0, fmt.Errorf("it must be from %s to %s", printable.Number(least, 6), printable.Number(most, 6))
		}
		return number, err
	}
}

func ballCount(text string) (float64, error) {
	count, err := between(1, sim.MaxBalls)(text)
	if err == nil && count != math.Trunc(count) {
		return 0, errors.New("it must be a whole number")
	}
	return count, err
}
