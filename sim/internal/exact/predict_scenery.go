package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// meetSegments replaces the event that is wait away with any earlier one at an obstacle.
func (s *predictor) meetSegments(i int32, p, v geom.Vec, wait float64) float64 {
	a, shape := &s.records[i], s.shapeOf(i)
	near := s.segmentsNear(a)
	if len(near) == 0 {
		return wait
	}
	f := s.flightOf(i, p, v)
	if f.Acceleration == (geom.Vec{}) && v.X == 0 && v.Y == 0 {
		return wait
	}
	horizon := min(wait, a.meetAt-s.now)
	path := f.Bound(horizon).Grow(float64(shape.Reach() * (1 + overhang)))
	for n := range near {
		if !near[n].box.Overlaps(path) {
			continue
		}
		k, support := near[n].index, s.supportOf(i)
		shape.AroundSegment(&s.outline, &s.Segments[k])
		if support.Hides(&s.outline, p, geom.Vec{}) {
			continue
		}
		if t := s.outline.ImpactTime(f, min(wait, horizon)); t < wait {
			wait, a.kind, a.detail, a.sceneryVersion = math.Abs(t), meetFixture, int32(model.Walls)+k, s.sceneryVersion
		}
	}
	return wait
}

// meetCompounds is meetSegments for the compounds.
func (s *predictor) meetCompounds(i int32, p, v geom.Vec, wait float64) float64 {
	a, shape := &s.records[i], s.shapeOf(i)
	f, support := s.flightOf(i, p, v), s.supportOf(i)
	first := s.FirstImpact(shape, &f, &support, min(wait, a.meetAt-s.now))
	switch {
	case first.Wait >= wait:
		return wait
	case first.Fixture == model.NoFixture:
		a.kind = recheck
		return max(first.Wait, s.tick())
	}
	a.kind, a.detail, a.sceneryVersion = meetFixture, int32(first.Fixture), s.sceneryVersion
	return first.Wait
}

// meetZones is meetSegments for the edges of zones.
func (s *predictor) meetZones(i int32, p, v geom.Vec, wait float64) float64 {
	a, f := &s.records[i], s.flightOf(i, p, v)
	if s.particles[i].radius == 0 {
		return wait
	}
	if t := max(s.zoneCounter.crossingTime(a.id, &f, min(wait, a.meetAt-s.now)), s.tick()); t < wait {
		wait, a.kind = t, crossZone
	}
	return wait
}
