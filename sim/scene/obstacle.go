package scene

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

var (
	geometryKeys = []string{"x", "y", "radius", "width", "height", "length", "thickness", "angle", "points", "from", "to", "closed", "cell", "rows"}
	obstacleKeys = slices.Concat([]string{"type", "color", "mass", "vx", "vy", "temperature", "move", "turn"}, geometryKeys, surfaceKeys)

	// The geometry of each shape.
	shapeKeys = map[sim.Shape]struct{ required, optional []string }{
		sim.Peg:     {required: []string{"x", "y", "radius"}},
		sim.Box:     {required: []string{"x", "y", "width", "height"}},
		sim.Paddle:  {required: []string{"x", "y", "length"}, optional: []string{"thickness", "angle"}},
		sim.Polygon: {required: []string{"points"}},
		sim.Ring:    {required: []string{"x", "y", "radius"}, optional: []string{"thickness", "from", "to"}},
		sim.Line:    {required: []string{"points"}, optional: []string{"thickness", "closed"}},
		sim.Bitmap:  {required: []string{"x", "y", "cell", "rows"}, optional: []string{"angle"}},
	}
)

func (r *reader) obstacle() (o sim.Obstacle) {
	numbers := map[string]*float64{
		"x": &o.Position.X, "y": &o.Position.Y, "vx": &o.Velocity.X, "vy": &o.Velocity.Y, "radius": &o.Radius,
		"width": &o.Width, "height": &o.Height, "length": &o.Length, "thickness": &o.Thickness, "angle": &o.Angle,
		"from": &o.From, "to": &o.To, "cell": &o.Cell,
	}
	keys := r.fields("an obstacle", obstacleKeys, func(key string) {
		switch key {
		case "type":
			o.Shape = r.shape()
		case "color":
			o.Color = r.color()
		case "points":
			o.Points = r.points()
		case "closed":
			o.Closed = r.boolean(key)
		case "rows":
			o.Rows = r.rows()
		case "mass":
			o.Mass = r.mass(r.float(key))
		case "temperature":
			o.Temperature = sim.Stated(r.float(key))
		case "move":
			o.Move = r.move()
		case "turn":
			o.Turn = r.turn()
		case "restitution", "friction", "rolling_friction":
			*coefficient(&o.Surface, key) = sim.Stated(r.float(key))
		default:
			*numbers[key] = r.float(key)
		}
	})
	r.require(keys, "type")
	own := shapeKeys[o.Shape]
	r.require(keys, own.required...)
	for _, key := range geometryKeys {
		if !keys.has(key) || slices.Contains(own.required, key) || slices.Contains(own.optional, key) {
			continue
		}
		if keys.isSet(key) {
			r.failAt(keys.start, "a %s has no %q", o.Shape, key)
		}
		r.warn(keys.start, string(o.Shape)+" "+key, func() string { return "a " + string(o.Shape) + " has no " + quote(key) + ", so it is ignored" })
		switch key {
		case "points":
			o.Points = nil
		case "closed":
			o.Closed = false
		case "rows":
			o.Rows = nil
		default:
			*numbers[key] = 0
		}
	}
	if o.Shape == sim.Ring && (keys.has("from") || keys.has("to")) {
		r.require(keys, "from", "to")
	}
	completePivot(&o)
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
			r.fail("its points are past the limit of 1,000")
		}
		pair = pair[:0]
		r.array("a point", func() {
			pair = append(pair, r.float("a coordinate"))
			if len(pair) > 2 {
				r.fail("its point %d has more than two numbers; write [x, y], with decimal points", len(points)+1)
			}
		})
		if len(pair) != 2 {
			r.fail("its point %d must be [x, y]", len(points)+1)
			return
		}
		points = append(points, sim.Vec{X: pair[0], Y: pair[1]})
	})
	return points
}

func (r *reader) rows() (rows []string) {
	r.array("rows", func() {
		row := r.rawText("a row")
		if len(rows) == sim.MaxBitmapSide || len(row) > 4*sim.MaxBitmapSide { // sim names a wrong character, which may be 4 bytes long
			r.fail("the bitmap's rows are past the limit of 1,024 × 1,024 cells")
		}
		rows = append(rows, string(row))
	})
	return rows
}

func (w *writer) obstacle(o *sim.Obstacle) {
	w.key("type")
	w.put(strconv.Quote(string(o.Shape)))
	if o.Shape != sim.Polygon && o.Shape != sim.Line {
		w.vec(o.Position, "x", "y", "")
	}
	switch o.Shape {
	case sim.Peg:
		w.number("radius", o.Radius)
	case sim.Paddle:
		w.number("length", o.Length)
		w.number("thickness", o.Thickness)
		w.number("angle", o.Angle)
	case sim.Box:
		w.number("width", o.Width)
		w.number("height", o.Height)
		if o.IsBlock() {
			w.number("mass", o.Mass)
			w.vec(o.Velocity, "vx", "vy", "")
		}
	case sim.Polygon:
		w.points(o.Points)
	case sim.Ring:
		w.number("radius", o.Radius)
		w.unlessZero("thickness", o.Thickness)
		if o.From != 0 || o.To != 0 {
			w.number("from", o.From)
			w.number("to", o.To)
		}
	case sim.Line:
		w.points(o.Points)
		w.unlessZero("thickness", o.Thickness)
		w.unlessFalse("closed", o.Closed)
	case sim.Bitmap:
		w.number("cell", o.Cell)
		w.unlessZero("angle", o.Angle)
	}
	w.drive(o)
	w.surface(&o.Surface)
	w.ifStated("temperature", o.Temperature)
	w.color(o.Color)
	if o.Shape == sim.Bitmap {
		w.rows(o.Rows)
	}
}

func (w *writer) points(points []sim.Vec) {
	w.key("points")
	w.put("[")
	for i, p := range points {
		if i > 0 {
			w.put(", ")
		}
		w.tuple(p, false)
	}
	w.put("]")
}

// rows gives each a line, so that the file shows the picture.
func (w *writer) rows(rows []string) {
	w.key("rows")
	w.put("[")
	for i, row := range rows {
		if i > 0 {
			w.put(",")
		}
		w.put("\n      ")
		w.quoted(row)
	}
	w.put("\n    ]")
}
