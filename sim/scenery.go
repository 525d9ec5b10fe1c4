package sim

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// cornersOf drops repeated points, such as a last one that closes the outline.
func cornersOf(points []Vec) geom.Polygon {
	corners := slices.Compact(slices.Clone(points))
	if last := len(corners) - 1; last > 0 && corners[last] == corners[0] {
		return corners[:last]
	}
	return corners
}

// scenery indexes the obstacles that are no blocks. It shares the bitmaps of an old one, which may be nil.
func (s *State) scenery(old *model.Scenery) *model.Scenery {
	var segments []geom.Segment
	var solids []model.Solid
	var parts []model.Compound
	for i := range s.Obstacles {
		switch o := &s.Obstacles[i]; {
		case o.IsBlock():
		case o.IsDriven() || o.Shape == Ring || o.Shape == Bitmap:
			parts = append(parts, o.compound(i, old))
		case o.isSolid():
			points, _ := o.Outline()
			solids = append(solids, model.Solid{Polygon: cornersOf(points), Owner: i})
		default:
			segments = o.appendSegments(segments, i)
		}
	}
	return s.withBoundaries(model.NewScenery(s.Arena, segments, solids, parts))
}

// withBoundaries gives scenery the state's surfaces, temperatures and time.
func (s *State) withBoundaries(scenery *model.Scenery) *model.Scenery {
	finishes := make([]model.Boundary, len(s.Obstacles))
	for i := range s.Obstacles {
		finishes[i] = s.Obstacles[i].boundary()
	}
	return scenery.WithBoundaries(model.Boundary{Surface: model.Surface(s.Walls), Temperature: s.WallTemperature}, finishes).At(s.Time)
}

func (o *Obstacle) boundary() model.Boundary {
	return model.Boundary{Surface: model.Surface(o.Surface), Temperature: o.Temperature}
}

func (o *Obstacle) isSolid() bool { return o.Shape == Box || o.Shape == Polygon }

// appendSegments is for any obstacle but a ring or a bitmap.
func (o *Obstacle) appendSegments(segments []geom.Segment, index int) []geom.Segment {
	points, radius := o.Outline()
	if o.isSolid() {
		points = append(slices.Clip(points), points[0])
	}
	points = slices.Compact(slices.Clone(points))
	if len(points) == 1 {
		return append(segments, geom.NewSegment(points[0], points[0], radius, index))
	}
	for k, p := range points[1:] {
		segments = append(segments, geom.NewSegment(points[k], p, radius, index))
	}
	return segments
}

func (o *Obstacle) compound(index int, old *model.Scenery) model.Compound {
	p := model.Compound{Owner: index, Drive: o.drive()}
	switch o.Shape {
	case Ring:
		p.Curves = []geom.Curve{geom.NewArc(geom.Flat(o.Position), o.Radius, o.Thickness/2, o.From, o.sweep())}
	case Bitmap:
		p.Bitmap, p.Cell, p.Corner, p.Along = old.Traced(o.Rows), o.Cell, geom.Flat(o.Position), Heading(o.Angle)
		if o.Angle != 0 {
			frame, _ := o.Outline()
			p.Corner = frame[0]
		}
	default:
		for _, segment := range o.appendSegments(nil, index) {
			p.Curves = append(p.Curves, geom.Curve{Segment: segment})
		}
		if points, _ := o.Outline(); o.isSolid() {
			p.Solid = cornersOf(points)
		}
	}
	return p
}

// bounds holds all that the obstacle ever covers.
func (o *Obstacle) bounds() geom.Box {
	points, radius := o.Outline()
	box := geom.Bound(points...).Grow(radius)
	if o.Shape == Ring {
		box = geom.Bound(o.Position).Grow(o.Radius + radius)
	}
	if o.Turn.Rate == 0 {
		return box.Union(box.Shifted(o.Move.By))
	}
	pivot, reach := o.Pivot(), 0.0
	for _, x := range [2]float64{box.Left, box.Right} {
		for _, y := range [2]float64{box.Top, box.Bottom} {
			reach = max(reach, Vec{X: x, Y: y}.Sub(pivot).Len())
		}
	}
	return geom.Bound(pivot).Grow(reach)
}

// boundsAt holds what it covers at a time.
func (o *Obstacle) boundsAt(time float64) geom.Box {
	placed := o.At(time)
	return placed.bounds()
}
