package scene

import (
	"bytes"
	"errors"
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/carom/sim"
)

const minTimeScale, maxTimeScale = 1e-9, 1e9

var (
	sceneKeys = []string{
		"version", "title", "description", "arena", "gravity", "restitution", "time", "time_scale",
		"contact_stiffness", "balls", "obstacles", "stats", "friction", "rolling_friction", "walls", "table",
	}
	arenaKeys = []string{"width", "height", "depth"}

	// Keys are searched in order, so those of a plain ball come first.
	ballKeys = slices.Concat(
		[]string{"x", "y", "z", "vx", "vy", "vz", "radius", "mass", "color", "speed", "angle", "wx", "wy", "wz", "inertia"}, surfaceKeys,
	)
	measureKeys  = []string{"x", "y", "radius", "width", "height", "length", "thickness", "angle", "points"}
	obstacleKeys = slices.Concat([]string{"type", "color", "mass", "vx", "vy"}, measureKeys, surfaceKeys)

	// The measures of each shape.
	shapeKeys = map[sim.Shape]struct{ required, optional []string }{
		sim.Peg:     {required: []string{"x", "y", "radius"}},
		sim.Box:     {required: []string{"x", "y", "width", "height"}},
		sim.Paddle:  {required: []string{"x", "y", "length"}, optional: []string{"thickness", "angle"}},
		sim.Polygon: {required: []string{"points"}},
	}
)

func readJSON(s *scanner) (Scene, []string) {
	r := reader{scanner: s, warned: map[string]bool{}}
	scene := Scene{TimeScale: 1, State: sim.State{Restitution: 1}}
	state, start := &scene.State, s.at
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
			state.Walls = r.walls()
		case "table":
			state.Table = r.table()
		case "time":
			state.Time = r.float(key)
		case "contact_stiffness":
			state.ContactStiffness = r.float(key)
		case "time_scale":
			if scene.TimeScale = r.float(key); scene.TimeScale < minTimeScale || scene.TimeScale > maxTimeScale {
				r.fail("time_scale is %v, but must be from %v to %v", scene.TimeScale, minTimeScale, maxTimeScale)
			}
		case "balls":
			state.Balls = r.balls()
		case "obstacles":
			r.items(key, "obstacle", sim.MaxObstacles, "10,000", func() { state.Obstacles = append(state.Obstacles, r.obstacle()) })
		default:
			r.skip()
		}
	})
	r.require(keys, "arena")
	if r.peek(); !r.atEnd() {
		r.fail("found %s after the scene's closing }", r.next())
	}
	if r.err != nil {
		findRootCause(s, start)
	}
	for i := range state.Balls {
		if p := &state.Balls[i].Position; math.IsNaN(p.Z) {
			p.Z = state.Arena.Z / 2
		}
	}
	return scene, r.warnings
}

// findRootCause replaces an error with a wrong version or runaway nesting, if
// the file has one further on.
func findRootCause(failed *scanner, start int) {
	s := &scanner{text: failed.text, at: start}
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
		if count++; count > limit {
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
	b := sim.Ball{Position: sim.Vec{Z: math.NaN()}} // until the arena's depth is known
	var speed, angle float64
	keys := r.fields("a ball", ballKeys, func(key string) {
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
		default:
			*coefficient(&b.Surface, key) = sim.Stated(value)
		}
	})
	r.require(keys, "x", "y", "radius")
	switch {
	case !keys.has("speed") && !keys.has("angle"):
	case keys.has("vx") || keys.has("vy"):
		r.failAt(keys.start, "give either vx and vy, or speed and angle, not both")
	case speed < 0 || speed > 1e9:
		r.failAt(keys.start, "speed is %v, but must be from 0 to 1e9", speed)
	default:
		r.require(keys, "speed")
		if speed > 0 {
			r.require(keys, "angle")
		}
		b.Velocity = b.Velocity.Add(sim.Heading(angle).Scale(speed))
	}
	return b
}

func (r *reader) obstacle() (o sim.Obstacle) {
	numbers := map[string]*float64{
		"x": &o.Position.X, "y": &o.Position.Y, "vx": &o.Velocity.X, "vy": &o.Velocity.Y, "radius": &o.Radius,
		"width": &o.Width, "height": &o.Height, "length": &o.Length, "thickness": &o.Thickness, "angle": &o.Angle,
	}
	keys := r.fields("an obstacle", obstacleKeys, func(key string) {
		switch key {
		case "type":
			o.Shape = r.shape()
		case "color":
			o.Color = r.color()
		case "points":
			o.Points = r.points()
		case "mass":
			o.Mass = r.mass(r.float(key))
		case "restitution", "friction", "rolling_friction":
			*coefficient(&o.Surface, key) = sim.Stated(r.float(key))
		default:
			*numbers[key] = r.float(key)
		}
	})
	r.require(keys, "type")
	own := shapeKeys[o.Shape]
	r.require(keys, own.required...)
	for _, key := range measureKeys {
		if !keys.has(key) || slices.Contains(own.required, key) || slices.Contains(own.optional, key) {
			continue
		}
		r.warn(keys.start, string(o.Shape)+" "+key, func() string { return "a " + string(o.Shape) + " has no " + quote(key) + ", so it is ignored" })
		if key == "points" {
			o.Points = nil
		} else {
			*numbers[key] = 0
		}
	}
	return o
}

func (r *reader) shape() sim.Shape {
	name := string(r.rawText("type"))
	shape := sim.Shape(strings.ToLower(strings.TrimSpace(name)))
	if _, ok := shapeKeys[shape]; !ok {
		r.fail("%s is not a type of obstacle; the types are %q", quote(name), slices.Sorted(maps.Keys(shapeKeys)))
	}
	return shape
}

func (r *reader) points() (points []sim.Vec) {
	var pair []float64
	r.array("points", func() {
		if len(points) == sim.MaxPoints {
			r.fail("the polygon's points are past the limit of 1,000")
		}
		pair = pair[:0]
		r.array("a point", func() {
			if pair = append(pair, r.float("a coordinate")); len(pair) > 2 {
				r.fail("the polygon's point %d has more than two numbers; write [x, y], with decimal points", len(points)+1)
			}
		})
		if len(pair) != 2 {
			r.fail("the polygon's point %d must be [x, y]", len(points)+1)
			return
		}
		points = append(points, sim.Vec{X: pair[0], Y: pair[1]})
	})
	return points
}
