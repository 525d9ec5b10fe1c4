package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// predict finds a body's next event afresh. leaving is a body that it has just
// bounced off, or none.
func (s *Solver) predict(i, leaving int32) {
	a := &s.agendas[i]
	a.meetAt = geom.Never
	s.lookAmong(i, leaving, s.grid.levels[a.level].around)
	s.schedule(i)
}

// cross moves a body to the next cell. Its earlier prediction still stands, so
// only the cells that come into view are searched.
func (s *Solver) cross(i int32) {
	a := &s.agendas[i]
	s.grid.move(i, a, a.detail)
	s.lookAmong(i, none, s.grid.levels[a.level].ahead[a.detail])
	s.schedule(i)
}

func (s *Solver) neighbours(i int32, offsets []int32) []int32 {
	if s.found == nil {
		s.found, s.suspects = make([]int32, len(s.movers)+1), make([]int32, len(s.movers)+1)
	}
	a := &s.agendas[i]
	found := s.grid.inCells(s.found, a.cell, offsets)
	if len(s.grid.levels) > 1 {
		found = s.grid.inOtherLevels(found, a, s.shapeOf(i).Reach())
		s.log.Spend(len(found) / 16)
	}
	return found
}

// lookAmong lowers a body's meetAt to its first meeting with a neighbour.
func (s *Solver) lookAmong(i, leaving int32, offsets []int32) {
	a, found := &s.agendas[i], s.neighbours(i, offsets)
	if s.gravity == 0 && s.movers[i].radius > 0 {
		found = s.sift(i, leaving, found)
	}
	for _, j := range found {
		if j == i {
			continue
		}
		if at := s.now + s.meetingTime(i, j, j == leaving); at < a.meetAt {
			a.meetAt, a.partner, a.partnerStamp = at, j, s.agendas[j].stamp
		}
	}
}

// sift keeps the neighbours that a ball in straight flight touches or may hit,
// and any blocks. With p and v relative and R the sum of the radii, a hit needs
// p·v < 0 and (p·v)² > v²(p² − R²). This is the solver's hottest loop, so it
// tests sign bits in place of branches.
func (s *Solver) sift(i, leaving int32, found []int32) []int32 {
	const (
		touching = 4 * geom.Touch
		rounding = 1 + 1e-12
	)
	movers, suspects, now, n := s.movers, s.suspects, s.now, 0
	m := &movers[i]
	position, velocity, radius := m.position.Add(m.velocity.Scale(now-m.since)), m.velocity, m.radius
	for _, j := range found {
		other := &movers[j]
		p := position.Sub(other.position.Add(other.velocity.Scale(now - other.since)))
		v := velocity.Sub(other.velocity)
		reach2 := float64((radius + other.radius) * (radius + other.radius))
		along, apart := p.Dot(v), p.Dot(p)-reach2
		hits := math.Float64bits(along) & math.Float64bits(float64(v.Dot(v)*apart)-float64(along*along*rounding))
		touches := math.Float64bits(apart - float64(touching*reach2))
		isBlock := math.Float64bits(other.radius) - 1
		isKnown := (uint64(uint32(j^i)) - 1) | (uint64(uint32(j^leaving)) - 1)
		suspects[n] = j
		n += int((hits | touches | isBlock) &^ isKnown >> 63)
	}
	return suspects[:n]
}

// meetingTime is the time from now until two bodies hit. It notes whether they
// touch already, unless that is expected.
func (s *Solver) meetingTime(i, j int32, expected bool) float64 {
	p, v := s.stateOf(i)
	q, w := s.stateOf(j)
	f := geom.Flight{Position: p.Sub(q), Velocity: v.Sub(w), Noise: geom.Noise(v, w)}
	if s.gravity != 0 {
		f.Fall = s.agendas[i].fall - s.agendas[j].fall
	}
	if ri, rj := s.movers[i].radius, s.movers[j].radius; ri > 0 && rj > 0 {
		f.Size = min(ri, rj)
		if reach := ri + rj + float64(geom.Touch*f.Size); f.Position.Dot(f.Position) <= reach*reach && !expected {
			s.touchedSomething = true
		}
		return f.SphereTime(ri + rj)
	}
	a, b := s.shapeOf(i), s.shapeOf(j)
	f.Size = min(a.Size(), b.Size())
	a.AroundShape(&s.outline, b)
	if _, gap := s.outline.Nearest(f.Position); gap <= geom.Touch*f.Size && !expected {
		s.touchedSomething = true
	}
	return s.outline.ImpactTime(f, s.agendas[i].meetAt-s.now)
}

// schedule queues the earliest of a body's meeting, the edge of its cell, the
// end of its ledge and the scenery.
func (s *Solver) schedule(i int32) {
	a := &s.agendas[i]
	p, v := s.stateOf(i)
	wait, side := s.exitTime(i, p, v)
	a.kind, a.detail = leaveCell, side
	if l := &s.grid.levels[a.level]; l.isWall(a, side) {
		a.kind = meetFixture
	}
	if len(s.Segments) > 0 {
		wait = s.meetSegments(i, p, v, wait)
	}
	at := s.now + wait
	if a.meetAt <= at {
		a.kind, at = meetBody, a.meetAt
	}
	s.queue.set(i, at)
}

func (l *level) isWall(a *agenda, side int32) bool {
	return uint32(a.place[side/2]+side%2*2-1) >= uint32(l.count[side/2])
}

// exitTime is the time until a body reaches a side of its cell. Where that
// side is a wall, it is the time until the body hits the wall.
func (s *Solver) exitTime(i int32, p, v geom.Vec) (wait float64, side int32) {
	a := &s.agendas[i]
	l := &s.grid.levels[a.level]
	at, speed := geom.Axes(p), geom.Axes(v)
	// Waits are compared as bits, which compiles to conditional moves.
	least := math.Float64bits(geom.Never)
	for axis := range l.axes {
		forward := int32(^math.Float64bits(speed[axis]) >> 63)
		toward := int32(2*axis) + forward
		var t float64
		if l.isWall(a, toward) || axis == 1 && a.fall != 0 {
			t, toward = s.slowExitTime(i, p, v, axis)
		} else {
			edge := float64((float64(a.place[axis]+forward) + overhangs[forward&1]) * l.side[axis])
			t = (edge - at[axis]) / speed[axis]
			if !(t > 0) {
				t = pastEdge(speed[axis])
			}
		}
		if bits := math.Float64bits(t); bits < least {
			least, side = bits, toward
		}
	}
	return math.Float64frombits(least), side
}

var overhangs = [2]float64{-overhang, overhang}

// pastEdge is the wait for a body that rounding has already put past an edge.
func pastEdge(speed float64) float64 {
	if speed == 0 {
		return geom.Never
	}
	return 0
}

// slowExitTime handles one axis where there is a wall or a fall.
func (s *Solver) slowExitTime(i int32, p, v geom.Vec, axis int) (wait float64, side int32) {
	a, shape := &s.agendas[i], s.shapeOf(i)
	l := &s.grid.levels[a.level]
	f := geom.Flight{Velocity: v, Fall: a.fall, Size: shape.Size(), Noise: geom.Noise(v, geom.Vec{})}
	wait, side = geom.Never, int32(2*axis)
	for forward := range int32(2) {
		toward := int32(2*axis) + forward
		normal, gap := s.Gap(shape, p, model.Fixture(toward))
		var t float64
		if l.isWall(a, toward) {
			t = f.PlaneTime(gap, normal)
		} else {
			edge := float64((float64(a.place[axis]+forward) + overhangs[forward]) * l.side[axis])
			t = geom.CrossTime(float64((geom.Axes(p)[axis]-edge)*geom.Axes(normal)[axis]), v.Dot(normal), float64(a.fall*normal.Y))
		}
		if t < wait {
			wait, side = math.Abs(t), toward
		}
	}
	return wait, side
}

// meetSegments replaces the event that is wait away with any earlier one at an obstacle.
func (s *Solver) meetSegments(i int32, p, v geom.Vec, wait float64) float64 {
	a, shape := &s.agendas[i], s.shapeOf(i)
	if a.fall == 0 && v.X == 0 && v.Y == 0 {
		return wait
	}
	if s.gravity != 0 && a.fall == 0 && !a.onFloor {
		if t, _ := s.ledgeTime(shape, p, v.X); t < wait {
			wait, a.kind = t, leaveLedge
		}
	}
	f := geom.Flight{Position: p, Velocity: v, Fall: a.fall, Size: shape.Size(), Noise: geom.Noise(v, geom.Vec{})}
	horizon := min(wait, a.meetAt-s.now)
	apex := 0.0
	if a.fall != 0 {
		apex = max(0, min(-v.Y/a.fall, horizon))
	}
	path := geom.Bound(p, f.At(apex), f.At(horizon)).Grow(float64(shape.Reach() * (1 + overhang)))
	for k := range s.Index.Meeting(path) {
		shape.AroundSegment(&s.outline, &s.Segments[k])
		if t := s.outline.ImpactTime(f, min(wait, horizon)); t < wait {
			wait, a.kind, a.detail = math.Abs(t), meetFixture, int32(model.Walls)+int32(k)
		}
	}
	return wait
}
