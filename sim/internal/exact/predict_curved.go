package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// This file is predict.go for the member of a moving island, whose path is a polynomial up to the
// end of its step. Each event is the first root of a gap. Times here are on the clock, and not from now.

// closingTime returns when a gap, of bodies of a size, closes. One that begins closed must sink a little further.
func (s *predictor) closingTime(gapAt func(t float64) (gap, rate float64), from, to, size float64) float64 {
	gap, _ := gapAt(from)
	level := min(0, gap-float64(geom.Sink*size)-float64(4*s.Rounding()))
	return geom.FirstRoot(func(t float64) (value, slope float64) {
		gap, rate := gapAt(t)
		return gap - level, rate
	}, from, to)
}

// unlessFarInIsland filters a ball's neighbours, in place. It drops the ball, and those of its island that stay more than
// a gap away for the whole step. A rope in an empty arena has dozens in each cell, so this is most of the search.
func (s *system) unlessFarInIsland(i int32, neighbours []int32, gap float64) []int32 {
	own, a, near := &s.particles[i], &s.records[i], neighbours[:0]
	reach := geom.Never
	if a.mode == constrained && own.radius > 0 {
		reach = own.radius + gap + float64(2*s.islandOf(i).Travel)
	}
	for _, j := range neighbours {
		other, b := &s.particles[j], &s.records[j]
		offset, far := s.Period.Nearest(own.position.Sub(other.position)), reach+other.radius
		isFar := offset.Dot(offset) > far*far && b.mode == constrained && b.island == a.island && other.radius > 0
		if !isFar && j != i {
			near = append(near, j)
		}
	}
	return near
}

// curvedMeeting is when two bodies hit, of which one at least is constrained, or Never if not by a time.
// It notes whether they touch already, unless that is expected.
func (s *predictor) curvedMeeting(i, j int32, until float64, expected bool) float64 {
	isOneIsland := s.records[i].mode == s.records[j].mode && s.records[i].island == s.records[j].island
	if isOneIsland && (s.hasRod(i, j) || s.staysApart(i, j) || s.islandOf(i).Joins(island.Touch{A: s.memberOf(i), B: s.memberOf(j)})) {
		return geom.Never
	}
	for _, k := range [2]int32{i, j} {
		if s.records[k].mode == constrained {
			until = min(until, s.islandOf(k).End)
		}
	}
	a, b := s.shapeOf(i), s.shapeOf(j)
	gapAt := func(t float64) (gap, rate float64) {
		p, v := s.motionAt(i, t)
		q, w := s.motionAt(j, t)
		normal, gap := a.Gap(b, s.Period.Nearest(p.Sub(q)))
		return gap, v.Sub(w).Dot(normal)
	}
	gap, _ := gapAt(s.now)
	size := min(a.Size(), b.Size())
	if gap <= geom.Touch*size && !expected {
		s.touchedSomething = true
	}
	if until <= s.now || gap > s.travelOf(i, until)+s.travelOf(j, until) {
		return geom.Never
	}
	return s.closingTime(gapAt, s.now, min(until, s.passingTime(i, j, gap), s.passingTime(j, i, gap)), size)
}

// passingTime is when a body that flies straight has left its cell, and is past a constrained one that is a gap away.
// With no gravity a slow island's step has no bound, and a search of all of it would miss so brief a meeting.
func (s *predictor) passingTime(i, constrained int32, gap float64) float64 {
	if s.records[i].mode != flying || s.accelerationOf(i) != (geom.Vec{}) {
		return geom.Never
	}
	a, b, side := s.shapeOf(i), s.shapeOf(constrained), &s.grid.levels[s.records[i].level].side
	way := gap + float64(4*(a.Reach()+b.Reach())) + s.travelOf(constrained, s.now) + side[0] + side[1] + side[2]
	return s.now + way/s.velocityOf(i).Len()
}

// staysApart is a quick test for two members of an island, from where they were as its step started.
func (s *predictor) staysApart(i, j int32) bool {
	_, gap := s.shapeOf(i).Gap(s.shapeOf(j), s.Period.Nearest(s.particles[i].position.Sub(s.particles[j].position)))
	return gap > s.travelOf(i, s.now)+s.travelOf(j, s.now)
}

// scheduleCurved is schedule for a constrained body.
func (s *predictor) scheduleCurved(i int32) {
	a := &s.records[i]
	at := max(s.islandOf(i).End, s.now)
	a.kind = endRegime
	if a.meetAt <= at {
		at, a.kind = a.meetAt, meetBody
	}
	p, _ := s.stateOf(i)
	travel := s.travelOf(i, at)
	at = s.leaveCellCurved(i, p, travel, at)
	at = s.meetSceneryCurved(i, p, travel, at)
	if s.zoneCounter.zones != nil && s.particles[i].radius > 0 {
		at = s.meetZonesCurved(i, p, travel, at)
	}
	s.queue.set(i, at)
}

// leaveCellCurved replaces the event at a time with any earlier one at the edge of a cell. The body is at p, and will travel so far at most.
func (s *predictor) leaveCellCurved(i int32, p geom.Vec, travel, at float64) float64 {
	a := &s.records[i]
	l := &s.grid.levels[a.level]
	for toward := range int32(2 * l.axes) {
		axis, inward := toward/2, float64(1-toward%2*2)
		edge := float64((float64(a.place[axis]) + edges[toward%2]) * l.side[axis])
		if l.isWall(a, toward) || (geom.Axes(p)[axis]-edge)*inward > travel {
			continue
		}
		t := geom.FirstRoot(func(t float64) (value, slope float64) {
			p, v := s.poseAt(i, t)
			return float64((geom.Axes(p)[axis] - edge) * inward), float64(geom.Axes(v)[axis] * inward)
		}, s.now, at)
		if t < at {
			at, a.kind, a.detail = t, leaveCell, toward
		}
	}
	return at
}

// meetSceneryCurved is the same for fixtures. It looks no farther ahead than any drive near by takes to go a size, or to change.
func (s *predictor) meetSceneryCurved(i int32, p geom.Vec, travel, at float64) float64 {
	a, shape, is := &s.records[i], s.shapeOf(i), s.islandOf(i)
	if s.HasDrives() {
		var near model.DriveSet
		s.MarkDrives(&near, p, shape.Radius+shape.Half.Len()+travel)
		speed, change := s.TopSpeed(near)
		if limit := min(change, s.now+max(shape.Size()/speed, s.tick())); limit < at {
			at, a.kind = limit, recheck
		}
		travel += float64(speed * (at - s.now))
	}
	s.fixtures = s.Near(s.fixtures[:0], shape, p, travel)
	for _, f := range s.fixtures {
		if is.Joins(island.Touch{A: s.memberOf(i), B: model.Fixed, Fixture: f}) {
			continue
		}
		if t := s.fixtureTime(i, f, at); t < at {
			at, a.kind, a.detail, a.sceneryVersion = t, meetFixture, int32(f), s.sceneryVersion
		}
	}
	return at
}

// fixtureTime is when a constrained body hits a fixture. It passes over what it only grazes, and a corner may stand as high as a seam.
func (s *predictor) fixtureTime(i int32, f model.Fixture, until float64) float64 {
	shape := s.shapeOf(i)
	gapAt := func(t float64) (gap, rate float64) {
		p, v := s.poseAt(i, t)
		_, gap, rate = s.GapAfter(shape, p, v, f, t-s.now)
		return gap, rate
	}
	for from := s.now; from < until; {
		t := s.closingTime(gapAt, from, until, shape.Size())
		if t == geom.Never {
			break
		}
		p, v := s.poseAt(i, t)
		approach := s.ApproachAfter(shape, p, v, f, t-s.now)
		turning := approach.Bend + s.islandOf(i).AccelerationAt(s.memberOf(i), t).Dot(approach.Normal)
		bottom := t - approach.Rate/turning
		depth := geom.LeastBounce
		if approach.Bend > 0 {
			depth = geom.Seam
		}
		if !isGraze(approach.Rate, turning, depth*shape.Size()) || bottom <= t {
			return t
		}
		from = bottom
	}
	return geom.Never
}

// meetZonesCurved is the same for the edges of zones.
func (s *predictor) meetZonesCurved(i int32, p geom.Vec, travel, at float64) float64 {
	c, a := s.zoneCounter, &s.records[i]
	margin := s.zoneMargin(s.particles[i].radius)
	for k := range c.zones.Index.Query(geom.Bound(p).Grow(travel).Union(geom.Bound(c.observedAt[a.id]))) {
		z, side := &c.zones.Images[k], -1.0
		if !z.IsDrain && z.Contains(c.observedAt[a.id]) {
			side = 1
		}
		t := geom.FirstRoot(func(t float64) (value, slope float64) {
			p, v := s.poseAt(i, t)
			inward, depth := z.Depth(p)
			return float64(side*depth) + margin, float64(side * v.Dot(inward))
		}, s.now, at)
		if t = max(t, s.now+s.tick()); t < at {
			at, a.kind = t, crossZone
		}
	}
	return at
}
