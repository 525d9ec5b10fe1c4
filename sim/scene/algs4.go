package scene

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"math"

	"example.com/carom/sim"
)

// algs4TimeScale is the pace that the files were made to be played at.
const algs4TimeScale = 50

const algs4Note = "read as an algs4 file, because it starts with a number; for another layout, give --columns"

// readAlgs4 reads a count and then, for each ball, x y vx vy radius mass r g b,
// in a unit square with y up.
func readAlgs4(s *scanner) Scene {
	start, written := s.at, quote(string(s.word("")))
	count := s.floatUntil("the count of balls", "#/")
	if count < 0 || count != math.Trunc(count) {
		s.failAt(start, "the count of balls is %s, but must be a whole number from 0 up", written)
	} else if count > sim.MaxBalls {
		s.failAt(start, "the count %s is past the limit of 1,000,000 balls", written)
	}
	state := sim.State{Arena: sim.Vec{X: 1, Y: 1}, Restitution: 1}
	number := func(name string) float64 {
		s.skipSpace()
		if s.atEnd() {
			s.fail("the file ends before this ball's %s, but its count promises %.0f balls", name, count)
		}
		return s.floatUntil(name, "#/")
	}
	channel := func(name string) uint8 {
		value := number(name)
		if value < 0 || value > 255 || value != math.Trunc(value) {
			s.fail("%s is %v, but must be a whole number from 0 to 255", name, value)
		}
		return uint8(value)
	}
	for s.err == nil && len(state.Balls) < int(count) {
		s.noun, s.number = "ball", len(state.Balls)+1
		state.Balls = append(state.Balls, sim.Ball{
			Position: sim.Vec{X: number("x"), Y: 1 - number("y")},
			Velocity: sim.Vec{X: number("vx"), Y: 0 - number("vy")},
			Radius:   number("radius"),
			Mass:     s.nonzero("mass", number("mass")),
			Color:    color.RGBA{channel("red"), channel("green"), channel("blue"), 255},
		})
	}
	s.noun = ""
	s.skipSpace()
	if !s.atEnd() {
		s.fail("the count promises %.0f balls, but %s follows the last of them", count, s.describeNext())
	}
	if s.err != nil {
		s.err = fmt.Errorf("%w (%s)", s.err, algs4Note)
	}
	return Scene{TimeScale: algs4TimeScale, State: state}
}

// startsWithCount reports whether a text's first line, comments aside, is one number.
func startsWithCount(text []byte) bool {
	s := scanner{input: input{text: text}}
	s.skipSpace()
	line, _, _ := bytes.Cut(text[s.at:], []byte("\n"))
	_, isCount := parseDecimal(bytes.TrimFunc(line, isSpace))
	return isCount
}

// explainAlgs4 puts an error about a state's physics in the terms of the file, whose y runs up.
func explainAlgs4(err error, state *sim.State) error {
	var invalid *sim.InvalidError
	if errors.As(err, &invalid) && invalid.Kind == sim.KindBall {
		if y := state.Balls[invalid.Index].Position.Y; y < 0 || y > state.Arena.Y {
			outside := fmt.Errorf("y is %.12g, outside the arena (%.12g to 1)", 1-y, 1-state.Arena.Y)
			err = &sim.InvalidError{Kind: sim.KindBall, Index: invalid.Index, Err: outside}
		}
	}
	return fmt.Errorf("%w (%s)", err, algs4Note)
}
