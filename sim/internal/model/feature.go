package model

import "example.com/carom/sim/internal/geom"

// FeatureOf returns the feature on which another shape, at the origin, touches this one at an offset.
func (s Shape) FeatureOf(other Shape, offset geom.Vec) geom.Feature {
	if !s.IsBlock() && !other.IsBlock() {
		return geom.Feature{Side: 1, IsSphere: true}
	}
	var o geom.Outline
	s.AroundShape(&o, other)
	return o.FeatureAt(offset)
}

// FeatureOf returns the feature on which a fixture touches a shape that has a position and a velocity.
// It lies in the fixture's [Scenery.ShapeFrameOf].
func (s *Scenery) FeatureOf(shape Shape, at, velocity geom.Vec, f Fixture) geom.Feature {
	frame := s.ShapeFrameOf(f)
	return s.featureIn(&frame, shape, at, velocity, f)
}

// ApproachAfter says how a shape moves against a fixture some seconds on, if no drive changes by then.
func (s *Scenery) ApproachAfter(shape Shape, at, velocity geom.Vec, f Fixture, seconds float64) geom.Approach {
	frame := s.ShapeFrameOf(f).After(seconds)
	feature := s.featureIn(&frame, shape, at, velocity, f)
	return feature.Approach(at, velocity, &frame)
}

func (s *Scenery) featureIn(frame *geom.Frame, shape Shape, at, velocity geom.Vec, f Fixture) geom.Feature {
	if f.IsWall() {
		return geom.Feature{Normal: wallNormals[f]}
	}
	if !s.IsCompound(f) {
		var o geom.Outline
		shape.AroundSegment(&o, &s.Segments[f-Walls])
		return o.FeatureAt(at)
	}
	c := s.compoundOf(f)
	k := int(f - c.first)
	curve, local := c.curve(k), frame.ToLocal(at)
	switch {
	case shape.IsBlock() && !curve.IsArc() && frame.Spin == 0:
		return curve.BlockFeatureAt(local, shape.Half)
	case shape.IsBlock():
		block := geom.Block{Half: shape.Half, Curve: &curve, Frame: frame, Feature: k}
		return block.FeatureAt(at, velocity)
	}
	normal, _ := curve.FeatureGap(k, local, shape.Radius)
	return curve.FeatureAt(local, normal, shape.Radius)
}

// ShapeFrameOf is [Scenery.FrameOf] for a fixture's shape, which stands still if it is round about its pivot.
func (s *Scenery) ShapeFrameOf(f Fixture) geom.Frame {
	if len(s.drives) == 0 || !s.IsCompound(f) {
		return geom.Still()
	}
	return s.compoundOf(f).frameAt(s.Clock)
}

// GapAfter is [Scenery.Gap] some seconds on, if no drive changes by then. It also returns how fast the gap
// grows for a shape that has a velocity.
func (s *Scenery) GapAfter(shape Shape, at, velocity geom.Vec, f Fixture, seconds float64) (normal geom.Vec, gap, rate float64) {
	if !s.IsCompound(f) {
		normal, gap = s.Gap(shape, at, f)
		return normal, gap, velocity.Dot(normal)
	}
	c := s.compoundOf(f)
	frame := c.frameAt(s.Clock).After(seconds)
	normal, gap, point := c.nearest(int(f-c.first), shape, at, velocity, &frame)
	return normal, gap, velocity.Sub(frame.VelocityAt(point)).Dot(normal)
}
