package sim

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// pathOf copies points, but for those that repeat the one before.
func pathOf(points []Vec) []geom.Vec {
	path := make([]geom.Vec, len(points))
	for i, p := range points {
		path[i] = geom.Vec(p)
	}
	return slices.Compact(path)
}

// cornersOf is pathOf without a last point that closes the outline.
func cornersOf(points []Vec) geom.Polygon {
	corners := pathOf(points)
	if last := len(corners) - 1; last > 0 && corners[last] == corners[0] {
		return corners[:last]
	}
	return corners
}

// scenery indexes the obstacles that are no blocks, with their copies beyond any seam. It shares the bitmaps of an old one, which may be nil.
func (s *State) scenery(old *model.Scenery) *model.Scenery {
	var segments []geom.Segment
	var solids []model.Solid
	var compounds []model.Compound
	add := func(o *Obstacle, i int) {
		switch {
		case o.IsBlock():
		case o.IsDriven() || o.Shape == Ring || o.Shape == Bitmap:
			compounds = append(compounds, o.compound(i, old))
		case o.isSolid():
			points, _ := o.Outline()
			solids = append(solids, model.Solid{Polygon: cornersOf(points), Owner: i})
		default:
			segments = o.appendSegments(segments, i)
		}
	}
	period := s.period()
	for i := range s.Obstacles {
		if !period.Wraps {
			add(&s.Obstacles[i], i)
			continue
		}
		for shift := range period.Copies(s.Obstacles[i].bounds()) {
			image := s.Obstacles[i].Translated(Vec(shift))
			add(&image, i)
		}
	}
	scenery := model.NewScenery(geom.Vec(s.Arena), segments, solids, compounds)
	scenery.Period = period
	return s.withBoundaries(scenery)
}

// withBoundaries gives scenery the state's surfaces, temperatures and time.
func (s *State) withBoundaries(scenery *model.Scenery) *model.Scenery {
	boundaries := make([]model.Boundary, len(s.Obstacles))
	for i := range s.Obstacles {
		boundaries[i] = s.Obstacles[i].boundary()
	}
	return scenery.WithBoundaries(model.Boundary{Surface: s.Walls.model(), Temperature: s.WallTemperature.value}, boundaries).At(s.Time)
}

func (o *Obstacle) boundary() model.Boundary {
	return model.Boundary{Surface: o.Surface.model(), Temperature: o.Temperature.value}
}

func (o *Obstacle) isSolid() bool { return o.Shape == Box || o.Shape == Polygon }

// appendSegments is for any obstacle but a ring or a bitmap.
func (o *Obstacle) appendSegments(segments []geom.Segment, index int) []geom.Segment {
	points, radius := o.Outline()
	if o.isSolid() {
		points = append(slices.Clip(points), points[0])
	}
	path := pathOf(points)
	if len(path) == 1 {
		return append(segments, geom.NewSegment(path[0], path[0], radius, index))
	}
	for k, p := range path[1:] {
		segments = append(segments, geom.NewSegment(path[k], p, radius, index))
	}
	return segments
}

// compound is for a ring, a bitmap or a driven obstacle.
func (o *Obstacle) compound(index int, old *model.Scenery) model.Compound {
	c := model.Compound{Owner: index, Drive: o.drive()}
	switch o.Shape {
	case Ring:
		c.Curves = []geom.Curve{geom.NewArc(geom.Vec(o.Position.flat()), o.Radius, o.Thickness/2, o.From, o.Sweep())}
	case Bitmap:
		c.Bitmap, c.Cell, c.Corner, c.Along = old.Traced(o.Rows), o.Cell, geom.Vec(o.Position.flat()), geom.Heading(o.Angle)
		if o.Angle != 0 {
			frame, _ := o.Outline()
			c.Corner = geom.Vec(frame[0])
		}
	default:
		for _, segment := range o.appendSegments(nil, index) {
			c.Curves = append(c.Curves, geom.Curve{Segment: segment})
		}
		if points, _ := o.Outline(); o.isSolid() {
			c.Solid = cornersOf(points)
		}
	}
	return c
}

// bounds holds all that the obstacle ever covers.
func (o *Obstacle) bounds() geom.Box {
	points, radius := o.Outline()
	if o.Shape == Ring {
		points, radius = []Vec{o.Position}, o.Radius+radius
	}
	if o.Turn.Rate == 0 {
		box := boundsOf(points...).Grow(radius)
		return box.Union(box.Shifted(geom.Vec(o.Move.By)))
	}
	pivot, reach := o.Pivot(), 0.0
	for _, p := range points {
		reach = max(reach, p.Sub(pivot).flat().Len())
	}
	return boundsOf(pivot).Grow(reach + radius)
}

// boundsAt holds what it covers at a time.
func (o *Obstacle) boundsAt(time float64) geom.Box {
	placed := o.At(time)
	return placed.bounds()
}
