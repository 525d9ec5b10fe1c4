package scene

import (
	"image/color"
	"maps"
	"slices"

	"example.com/carom/sim"
)

// shapeKeys says which of geometryKeys each shape has.
var shapeKeys = map[sim.Shape]struct{ required, optional []string }{
	sim.Peg:     {required: []string{"x", "y", "radius"}},
	sim.Box:     {required: []string{"x", "y", "width", "height"}},
	sim.Paddle:  {required: []string{"x", "y", "length"}, optional: []string{"thickness", "angle"}},
	sim.Polygon: {required: []string{"points"}},
	sim.Ring:    {required: []string{"x", "y", "radius"}, optional: []string{"thickness", "from", "to"}},
	sim.Line:    {required: []string{"points"}, optional: []string{"thickness", "closed"}},
	sim.Bitmap:  {required: []string{"x", "y", "cell", "rows"}, optional: []string{"angle"}},
}

var (
	outlineKeys = []key[sim.Obstacle]{
		field("x", aNumber, func(o *sim.Obstacle) *float64 { return &o.Position.X }),
		field("y", aNumber, func(o *sim.Obstacle) *float64 { return &o.Position.Y }),
		field("points", aPath, func(o *sim.Obstacle) *[]sim.Vec { return &o.Points }),
		field("radius", aNumber, func(o *sim.Obstacle) *float64 { return &o.Radius }),
		field("width", aNumber, func(o *sim.Obstacle) *float64 { return &o.Width }),
		field("height", aNumber, func(o *sim.Obstacle) *float64 { return &o.Height }),
		field("length", aNumber, func(o *sim.Obstacle) *float64 { return &o.Length }),
		field("cell", aNumber, func(o *sim.Obstacle) *float64 { return &o.Cell }),
		field("thickness", aNumber, func(o *sim.Obstacle) *float64 { return &o.Thickness }).when(func(o *sim.Obstacle) bool { return o.Thickness != 0 || o.Shape == sim.Paddle }),
		field("angle", aNumber, func(o *sim.Obstacle) *float64 { return &o.Angle }).when(func(o *sim.Obstacle) bool { return o.Angle != 0 || o.Shape == sim.Paddle }),
		field("from", aNumber, func(o *sim.Obstacle) *float64 { return &o.From }).when(isArc),
		field("to", aNumber, func(o *sim.Obstacle) *float64 { return &o.To }).when(isArc),
		field("closed", aSwitch, func(o *sim.Obstacle) *bool { return &o.Closed }),
	}
	cellKeys     = []key[sim.Obstacle]{field("rows", aPicture, func(o *sim.Obstacle) *[]string { return &o.Rows })} // written last, since they take many lines
	geometryKeys = slices.Concat(outlineKeys, cellKeys)

	obstacleObject = describe(object[sim.Obstacle]{
		name: "an obstacle",
		keys: slices.Concat([]key[sim.Obstacle]{
			field("type", aShape, func(o *sim.Obstacle) *sim.Shape { return &o.Shape }).required(),
		}, byShape(outlineKeys), []key[sim.Obstacle]{
			field("mass", aNonzero, func(o *sim.Obstacle) *float64 { return &o.Mass }),
			field("vx", aNumber, func(o *sim.Obstacle) *float64 { return &o.Velocity.X }).when((*sim.Obstacle).IsBlock),
			field("vy", aNumber, func(o *sim.Obstacle) *float64 { return &o.Velocity.Y }).when((*sim.Obstacle).IsBlock),
			field("move", moveObject.value(), func(o *sim.Obstacle) *sim.Move { return &o.Move }).when(func(o *sim.Obstacle) bool { return o.Move != sim.Move{} }),
			field("turn", turnObject.value(), func(o *sim.Obstacle) *sim.Turn { return &o.Turn }).when(func(o *sim.Obstacle) bool { return o.Turn.Rate != 0 }),
		}, keysIn(surfaceKeys, func(o *sim.Obstacle) *sim.Surface { return &o.Surface }), []key[sim.Obstacle]{
			field("temperature", aCoefficient, func(o *sim.Obstacle) *sim.Coefficient { return &o.Temperature }),
			field("color", aColor, func(o *sim.Obstacle) *color.RGBA { return &o.Color }),
		}, byShape(cellKeys)),
		finish: finishObstacle,
	})

	aShape   = aTypeOf("obstacle", slices.Sorted(maps.Keys(shapeKeys)))
	aPath    = value[[]sim.Vec]{read: readPoints, write: writePoints, isWritten: hasItems[sim.Vec]}
	aPicture = value[[]string]{read: readRows, write: writeRows, isWritten: hasItems[string]}
)

func isArc(o *sim.Obstacle) bool { return o.From != 0 || o.To != 0 }

// byShape has keys written only for the shapes that have them, and always for those that need them.
func byShape(keys []key[sim.Obstacle]) []key[sim.Obstacle] {
	shaped := slices.Clone(keys)
	for i, k := range keys {
		shaped[i].isWritten = func(w *writer, o *sim.Obstacle) bool {
			own := shapeKeys[o.Shape]
			return slices.Contains(own.required, k.name) || slices.Contains(own.optional, k.name) && k.isWritten(w, o)
		}
	}
	return shaped
}

func finishObstacle(r *reader, o *sim.Obstacle, keys keySet) {
	own := shapeKeys[o.Shape]
	r.require(keys, own.required...)
	for _, k := range geometryKeys {
		if !slices.Contains(own.required, k.name) && !slices.Contains(own.optional, k.name) {
			k.drop(r, o, keys, string(o.Shape))
		}
	}
	if o.Shape == sim.Ring && (keys.has("from") || keys.has("to")) {
		r.require(keys, "from", "to")
	}
	completePivot(o)
}

func readPoints(r *reader, label string, points *[]sim.Vec) {
	var pair []float64
	r.array(label, func() {
		if len(*points) == sim.MaxPoints {
			r.fail("its points are past the limit of 1,000")
		}
		pair = pair[:0]
		r.array("a point", func() {
			pair = append(pair, r.float("a coordinate"))
			if len(pair) > 2 {
				r.fail("its point %d has more than two numbers; write [x, y], with decimal points", len(*points)+1)
			}
		})
		if len(pair) != 2 {
			r.fail("its point %d must be [x, y]", len(*points)+1)
			return
		}
		*points = append(*points, xy(pair[0], pair[1]))
	})
}

func writePoints(w *writer, points *[]sim.Vec) {
	w.list(inLine, len(*points), func(i int) { w.tuple((*points)[i], 2) })
}

func readRows(r *reader, label string, rows *[]string) {
	r.array(label, func() {
		row := r.rawText("a row")
		if len(*rows) == sim.MaxBitmapSide || len(row) > 4*sim.MaxBitmapSide { // sim names a wrong character, which may be 4 bytes long
			r.fail("the bitmap's rows are past the limit of 1,024 × 1,024 cells")
		}
		*rows = append(*rows, string(row))
	})
}

// writeRows gives each a line, so that the file shows the picture.
func writeRows(w *writer, rows *[]string) {
	w.list(onInnerLines, len(*rows), func(i int) { w.quoted((*rows)[i]) })
}
