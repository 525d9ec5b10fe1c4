package scene

import (
	"bytes"
	"errors"
	"image/color"
	"math"
	"slices"
	"strings"

	"example.com/carom/sim"
)

const minTimeScale, maxTimeScale = 1e-9, 1e9

var (
	sceneKeys = []string{
		"version", "title", "description", "arena", "gravity", "restitution", "time", "time_scale",
		"contact_stiffness", "balls", "obstacles", "stats", "friction", "rolling_friction", "walls", "table", "sources", "zones", "view",
	}
	arenaKeys = []string{"width", "height", "depth"}

	// Keys are searched in order, so those of a plain ball come first.
	ballKeys = slices.Concat(
		[]string{"x", "y", "z", "vx", "vy", "vz", "radius", "mass", "color", "speed", "angle", "wx", "wy", "wz", "inertia"}, surfaceKeys,
	)
	numberedBallKeys = slices.Concat(ballKeys, []string{"number"})
)

func (r *reader) scene() Scene {
	scene := Scene{TimeScale: 1, State: sim.State{Restitution: 1}}
	state, start := &scene.State, r.at
	keys := r.fields("the scene", sceneKeys, func(key string) {
		switch key {
		case "version":
			r.version()
		case "title":
			scene.Title = string(r.rawText(key))
		case "description":
			scene.Description = string(r.rawText(key))
		case "arena":
			state.Arena = r.arena()
		case "gravity":
			state.Gravity = r.float(key)
		case "restitution":
			state.Restitution = r.float(key)
		case "friction":
			state.Friction = r.float(key)
		case "rolling_friction":
			state.RollingFriction = r.float(key)
		case "walls":
			r.walls(state)
		case "table":
			state.Table = r.table()
		case "time":
			state.Time = r.float(key)
		case "contact_stiffness":
			state.ContactStiffness = r.float(key)
		case "time_scale":
			scene.TimeScale = r.float(key)
			if scene.TimeScale < minTimeScale || scene.TimeScale > maxTimeScale {
				r.fail("time_scale is %v, but must be from %v to %v", scene.TimeScale, minTimeScale, maxTimeScale)
			}
		case "balls":
			state.Balls = r.balls()
		case "obstacles":
			r.items(key, "obstacle", sim.MaxObstacles, "10,000", func() { state.Obstacles = append(state.Obstacles, r.obstacle()) })
		case "view":
			scene.View = r.view()
		case "sources":
			r.items(key, "source", sim.MaxSources, "1,000", func() { state.Sources = append(state.Sources, r.source()) })
		case "zones":
			r.items(key, "zone", sim.MaxZones, "1,000", func() { state.Zones = append(state.Zones, r.zone()) })
		default:
			r.skip()
		}
	})
	r.require(keys, "arena")
	r.peek()
	if !r.atEnd() {
		r.fail("found %s after the scene's closing }", r.next())
	}
	if r.err != nil {
		findRootCause(r.scanner, start)
	}
	centreInDepth(state)
	return scene
}

// centreInDepth gives a z to each ball and source that was read with none.
func centreInDepth(state *sim.State) {
	centre := func(b *sim.Ball) {
		if math.IsNaN(b.Position.Z) {
			b.Position.Z = state.Arena.Z / 2
		}
	}
	for i := range state.Balls {
		centre(&state.Balls[i])
	}
	for i := range state.Sources {
		centre(&state.Sources[i].Ball)
	}
}

// findRootCause replaces an error with a wrong version or runaway nesting, if
// the file has one further on.
func findRootCause(failed *scanner, start int) {
	s := &scanner{input: input{text: failed.text, at: start}}
	s.object("the scene", func(key []byte) {
		if !strings.EqualFold(string(key), "version") {
			s.skip()
		} else if s.version(); s.err != nil {
			failed.err = s.err
		}
	})
	if errors.Is(s.err, errNesting) {
		failed.err = s.err
	}
}

func (r *reader) items(key, noun string, limit int, limitText string, item func()) {
	count := 0
	r.array(key, func() {
		count++
		if count > limit {
			r.fail("the %s are past the limit of %s", key, limitText)
			return
		}
		r.noun, r.number = noun, count
		item()
		r.noun = ""
	})
}

func (r *reader) arena() (size sim.Vec) {
	sides := map[string]*float64{"width": &size.X, "height": &size.Y, "depth": &size.Z}
	keys := r.fields("the arena", arenaKeys, func(key string) { *sides[key] = r.float("the arena's " + key) })
	r.require(keys, "width", "height")
	return size
}

// mass refuses the 0 that sim would take for "no mass given".
func (s *scanner) mass(mass float64) float64 {
	if mass == 0 {
		s.fail("mass is 0, but must be above 0")
	}
	return mass
}

func (r *reader) color() color.RGBA {
	c, err := ParseColor(string(r.rawText("color")))
	if err != nil {
		r.fail("%v", err)
	}
	return c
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
	if r.keptBalls != nil && !r.patch.hasValue() {
		return r.patchKeptBalls()
	}
	r.items("balls", "ball", sim.MaxBalls, "1,000,000", func() {
		if balls == nil {
			balls = make([]sim.Ball, 0, r.mostBallsAhead())
		}
		balls = append(balls, r.ball())
	})
	return balls
}

// mostBallsAhead sizes the list at once: growing it step by step would copy a million balls four times over.
func (s *scanner) mostBallsAhead() int {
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
		switch value := r.float(key); key {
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
