package scene

import (
	"bufio"
	"bytes"
	"math"
	"slices"

	"example.com/carom/sim"
)

var (
	// Keys are searched in order, so those of a plain ball come first.
	ballKeys = slices.Concat(
		[]string{"x", "y", "z", "vx", "vy", "vz", "radius", "mass", "color", "speed", "angle", "wx", "wy", "wz", "inertia"}, surfaceKeys,
	)
	numberedBallKeys = slices.Concat(ballKeys, []string{"number"})
)

// mass refuses the 0 that sim would take for "no mass given".
func (s *scanner) mass(mass float64) float64 {
	if mass == 0 {
		s.fail("mass is 0, but must be above 0")
	}
	return mass
}

// inertia refuses the 0 that sim would take for the default.
func (s *scanner) inertia(inertia float64) float64 {
	switch inertia {
	case 0:
		s.fail("inertia is 0, but must be from 0.001 to 1")
	case sim.SolidSphere:
		return 0
	}
	return inertia
}

func (r *reader) balls() (balls []sim.Ball) {
	if r.keptBalls != nil && !r.settings.hasValue() {
		return r.setKeptBalls()
	}
	r.items("balls", "ball", sim.MaxBalls, "1,000,000", func() {
		if balls == nil {
			balls = make([]sim.Ball, 0, r.maxBallsAhead())
		}
		balls = append(balls, r.ball())
	})
	return balls
}

// maxBallsAhead sizes the list at once: growing it step by step would copy a million balls four times over.
func (s *scanner) maxBallsAhead() int {
	const shortestBall = len(`{"x":0,"y":0,"radius":1}`)
	rest := s.text[s.at:]
	return min(bytes.Count(rest, []byte("{")), len(rest)/shortestBall, sim.MaxBalls)
}

func (r *reader) ball() sim.Ball {
	number := 0
	b, _ := r.ballWith("a ball", numberedBallKeys, func(key string, value float64) { number = r.whole(key, value, 1) })
	b.Number = number
	return b
}

// ballWith reads an object that has a ball's keys, and others whose values are numbers.
func (r *reader) ballWith(name string, known []string, other func(key string, value float64)) (sim.Ball, keySet) {
	b := sim.Ball{Position: sim.Vec{Z: math.NaN()}} // until the arena's depth is known
	var speed, angle float64
	keys := r.fields(name, known, func(key string) {
		if key == "color" {
			b.Color = r.color()
			return
		}
		value := r.float(key)
		switch key {
		case "x":
			b.Position.X = value
		case "y":
			b.Position.Y = value
		case "z":
			b.Position.Z = value
		case "vx":
			b.Velocity.X = value
		case "vy":
			b.Velocity.Y = value
		case "vz":
			b.Velocity.Z = value
		case "radius":
			b.Radius = value
		case "mass":
			b.Mass = r.mass(value)
		case "speed":
			speed = value
		case "angle":
			angle = value
		case "wx":
			b.Spin.X = value
		case "wy":
			b.Spin.Y = value
		case "wz":
			b.Spin.Z = value
		case "inertia":
			b.Inertia = r.inertia(value)
		case "restitution", "friction", "rolling_friction":
			*coefficient(&b.Surface, key) = sim.Stated(value)
		default:
			other(key, value)
		}
	})
	r.require(keys, "x", "y", "radius")
	if keys.has("speed") || keys.has("angle") {
		b.Velocity = r.velocity(keys, b.Velocity, speed, angle)
	}
	return b, keys
}

func (w *writer) ball(b *sim.Ball) {
	w.vec(b.Position, "x", "y", "z")
	w.vec(b.Velocity, "vx", "vy", "vz")
	w.unlessZero("wx", b.Spin.X)
	w.unlessZero("wy", b.Spin.Y)
	w.unlessZero("wz", b.Spin.Z)
	w.number("radius", b.Radius)
	w.unlessZero("mass", b.Mass)
	if !isSolidSphere(b) {
		w.number("inertia", b.Inertia)
	}
	w.surface(&b.Surface)
	w.color(b.Color)
}

func isSolidSphere(b *sim.Ball) bool { return b.Inertia == 0 || b.Inertia == sim.SolidSphere }

func isNumbered(state *sim.State, index int) bool {
	number := state.Balls[index].Number
	return number != 0 && number != index+1
}

// ballText is one ball as an object. A z of NaN is left out.
func ballText(b sim.Ball) []byte {
	var text bytes.Buffer
	w := writer{Writer: bufio.NewWriter(&text), is3D: !math.IsNaN(b.Position.Z)}
	w.object(func() {
		w.ball(&b)
		w.unlessZero("number", float64(b.Number))
	})
	_ = w.Flush() // a buffer cannot fail
	return text.Bytes()
}
