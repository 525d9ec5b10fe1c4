package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// predict finds a body's next event afresh. leaving is a body that it has just
// bounced off, or none.
func (s *predictor) predict(i, leaving int32) {
	a := &s.records[i]
	a.meetAt = geom.Never
	s.lookAmong(i, leaving, s.grid.levels[a.level].stencilOf(a)[allRound])
	if s.piles.due < geom.Never {
		s.lookAtPaths(i)
	}
	s.schedule(i)
}

// lookAhead is for a body that has moved to the next cell. Its earlier prediction still stands, so
// only the cells that come into view are searched.
func (s *predictor) lookAhead(i int32) {
	a := &s.records[i]
	s.lookAmong(i, none, s.grid.levels[a.level].stencilOf(a)[a.detail])
	if s.piles.due < geom.Never {
		s.lookAtPaths(i)
	}
	s.schedule(i)
}

// lookAmong lowers a body's meetAt to its first meeting with a neighbour.
func (s *predictor) lookAmong(i, leaving int32, offsets []int32) {
	if !s.isStray[i] && s.particles[i].radius > 0 && offsets != nil {
		isSearched := s.lookStraight(i, leaving, offsets)
		if isSearched && s.grid.isSimple() {
			return
		}
		if isSearched {
			offsets = nil // which leaves the other levels
		}
	}
	a, found := &s.records[i], s.neighboursIn(i, offsets)
	if s.isConstrained(i) {
		found = s.unlessFarInIsland(i, found, 0)
	}
	for _, j := range found {
		if j == i {
			continue
		}
		var at float64
		if s.isConstrained(i) || s.isConstrained(j) {
			at = s.curvedMeeting(i, j, a.meetAt, j == leaving)
		} else {
			q, w := s.stateAt(j, s.now)
			at = s.now + s.meetingTime(i, j, q, w, a.meetAt-s.now, j == leaving)
		}
		if at < a.meetAt {
			a.meetAt, a.partner, a.partnerStamp = at, j, s.grid.chains[j].stamp
		}
	}
}

// meetingTime is the time from now until i hits j, which is at q with velocity
// w, or perhaps Never if that is past horizon. It notes whether they touch
// already, unless that is expected.
func (s *predictor) meetingTime(i, j int32, q, w geom.Vec, horizon float64, expected bool) float64 {
	p, v := s.stateAt(i, s.now)
	if !s.Period.Wraps {
		return s.imageTime(i, j, p.Sub(q), v, w, horizon, expected)
	}
	first := geom.Never
	for shift := range s.shiftsOf(i, j, p.Sub(q)) {
		first = min(first, s.imageTime(i, j, p.Sub(q).Add(shift), v, w, horizon, expected))
	}
	return first
}

// imageTime is that for one image of i, at an offset from j and with velocity v.
func (s *predictor) imageTime(i, j int32, offset, v, w geom.Vec, horizon float64, expected bool) float64 {
	f := geom.Flight{Position: offset, Velocity: v.Sub(w)}
	if s.regimes != nil {
		// Pieces of one slope differ by rounding.
		if a := s.accelerationOf(i).Sub(s.accelerationOf(j)); math.Abs(a.X)+math.Abs(a.Y)+math.Abs(a.Z) > geom.SpeedNoise*s.TotalGravity() {
			f.Acceleration = a
		}
		if s.HasTable() { // each is predicted afresh when its regime ends
			horizon = min(horizon, min(s.regimes[i].until, s.regimes[j].until)-s.now)
		}
	}
	if ri, rj := s.particles[i].radius, s.particles[j].radius; ri > 0 && rj > 0 {
		f.Size = min(ri, rj)
		if reach := ri + rj + float64(geom.Touch*f.Size); f.Position.Dot(f.Position) <= reach*reach && !expected {
			s.touchedSomething = true
		}
		if f.Position.Dot(f.Velocity) >= 0 && f.Acceleration == (geom.Vec{}) {
			return geom.Never
		}
		f.Noise = geom.Noise(v, w)
		return f.SphereTime(ri+rj, horizon)
	}
	a, b := s.shapeOf(i), s.shapeOf(j)
	f.Size = min(a.Size(), b.Size())
	f.Noise = geom.Noise(v, w)
	a.AroundShape(&s.outline, b)
	if _, gap := s.outline.Nearest(f.Position); gap <= geom.Touch*f.Size && !expected {
		s.touchedSomething = true
	}
	return s.outline.ImpactTime(f, horizon)
}

// schedule queues the earliest of a body's meeting, the edge of its cell, the
// end of its regime and the scenery.
func (s *predictor) schedule(i int32) {
	a := &s.records[i]
	if a.mode == constrained {
		s.scheduleCurved(i)
		return
	}
	if s.links.Holds(a.id) && a.mode == flying {
		a.kind = joinLinked
		s.queue.set(i, s.now)
		return
	}
	p, v := s.stateAt(i, s.now)
	var wait float64
	a.kind = leaveCell
	if l := &s.grid.levels[a.level]; !s.isStray[i] && l.isInterior(a) {
		wait, a.detail = l.freeExit(a, p, v, s.Gravity)
	} else {
		wait, a.detail = s.exitTime(i, p, v)
		if l.isWall(a, a.detail) {
			a.kind, a.sceneryVersion = meetFixture, s.sceneryVersion
		}
	}
	if s.isStray[i] && a.mode == flying && s.regimes[i].until-s.now < wait {
		wait, a.kind = max(0, s.regimes[i].until-s.now), endRegime
	}
	if len(s.Segments) > 0 {
		wait = s.meetSegments(i, p, v, wait)
	}
	if s.HasCompounds() {
		wait = s.meetCompounds(i, p, v, wait)
	}
	if s.zoneCounter.zones != nil {
		wait = s.meetZones(i, p, v, wait)
	}
	// Times compared as bits compile to conditional moves.
	at, meetAt, kind := math.Float64bits(s.now+wait), math.Float64bits(a.meetAt), int(a.kind)
	if meetAt <= at {
		kind, at = int(meetBody), meetAt
	}
	a.kind = eventKind(kind)
	s.queue.set(i, math.Float64frombits(at))
}

// exitTime is the time until a body reaches a side of its cell. Where that
// side is a wall, it is the time until the body hits the wall.
func (s *predictor) exitTime(i int32, p, v geom.Vec) (wait float64, side int32) {
	a, shape := &s.records[i], s.shapeOf(i)
	l := &s.grid.levels[a.level]
	f := s.flightOf(i, p, v)
	at, speed, fall := geom.Axes(p), geom.Axes(v), geom.Axes(f.Acceleration)
	wait = geom.Never
	for toward := range int32(2 * l.axes) {
		axis, inward := toward/2, float64(1-toward%2*2)
		if speed[axis]*inward >= 0 && fall[axis]*inward >= 0 {
			continue
		}
		var t float64
		if l.isWall(a, toward) {
			normal, gap := s.Gap(shape, p, model.Fixture(toward))
			t = f.PlaneTime(gap, normal)
		} else {
			edge := float64((float64(a.place[axis]) + edges[toward%2]) * l.side[axis])
			t = geom.CrossTime(float64((at[axis]-edge)*inward), float64(speed[axis]*inward), float64(fall[axis]*inward))
		}
		if t < wait {
			wait, side = math.Abs(t), toward
		}
	}
	return wait, side
}

// edges are where a body leaves its cell, backward and forward, in cells from the cell's start.
var edges = [2]float64{-overhang, 1 + overhang}
