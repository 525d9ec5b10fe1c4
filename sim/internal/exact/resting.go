package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// lyingHeight is the bounce, as a share of its size, below which a body on
// something level lies still. The energy that this drops is below 1e-12 of m·g·size.
const lyingHeight = 1e-13

// settle decides whether gravity acts on a body whose course has just changed.
// It does not on one that lies on the floor or on a level face, which would
// otherwise bounce without end in no time.
func (s *Solver) settle(i int32) {
	if s.gravity == 0 {
		return
	}
	m, a, shape := &s.movers[i], &s.agendas[i], s.shapeOf(i)
	wasOnFloor := a.onFloor
	a.fall, a.onFloor = s.gravity, false
	if m.velocity.Y*m.velocity.Y <= 2*math.Abs(s.gravity)*lyingHeight*shape.Size() {
		floor := model.Fixture(3)
		if s.gravity < 0 {
			floor = 2
		}
		_, gap := s.Gap(shape, m.position, floor)
		a.onFloor = gap <= geom.Touch*shape.Size()
		if _, onLedge := s.ledgeTime(shape, m.position, m.velocity.X); onLedge || a.onFloor {
			a.fall, m.velocity.Y = 0, 0
		}
	}
	if a.onFloor == wasOnFloor {
		return
	}
	if s.log != nil {
		s.log.WallImpulse += float64(s.floorLoad * (s.now - s.floorLoadSince))
	}
	weight := math.Abs(s.gravity) / a.inverseMass
	if wasOnFloor {
		weight = -weight
	}
	s.floorLoad, s.floorLoadSince = max(0, s.floorLoad+weight), s.now
}

// ledgeTime is how long a body sliding at vx stays on the level face under it.
func (s *Solver) ledgeTime(shape model.Shape, p geom.Vec, vx float64) (wait float64, onLedge bool) {
	size := shape.Size()
	for k := range s.Index.Meeting(geom.Bound(p).Grow(float64(shape.Reach() * (1 + overhang)))) {
		shape.AroundSegment(&s.outline, &s.Segments[k])
		left, right, ok := s.outline.Ledge(p, math.Copysign(1, -s.gravity), size)
		ahead := right - p.X
		if vx < 0 {
			ahead = p.X - left
		}
		if ok && (vx == 0 || ahead > geom.Touch*size) {
			wait, onLedge = max(wait, math.Abs(ahead/vx)), true
		}
	}
	return wait, onLedge
}

// chatter counts the slow collisions of bodies that lean on each other under
// gravity. A few sliding bodies stay within the limit; a pile does not, and
// belongs to the stepped solver.
type chatter struct {
	hopSpeed     float64 // below this a contact is sliding, not a collision
	slowSpeed    float64
	period       float64 // √(size/g)
	since        float64
	count, limit int
}

func newChatter(setup *model.Setup) chatter {
	if setup.Gravity == 0 {
		return chatter{}
	}
	size, g := setup.TypicalSize(), math.Abs(setup.Gravity)
	speed := math.Sqrt(g * size)
	return chatter{
		hopSpeed: 4 * math.Sqrt(2*geom.Hop) * speed, slowSpeed: 0.05 * speed,
		period: size / speed, limit: 50000 + 50*len(setup.Bodies),
	}
}

func (c *chatter) hear(now, closing float64) {
	if closing >= c.slowSpeed || c.limit == 0 {
		return
	}
	if now-c.since > c.period {
		c.since, c.count = now, 0
	}
	c.count++
}
