package exact

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A driven obstacle would crush bodies if no velocities of theirs could keep all
// their contacts from closing. It stalls when they touch. Elastic ones would heat
// up without limit on the way there, so once they are crushSpeed times as fast as
// the obstacle they count as touching across crushGap. They would then rattle for
// ever, and so are cooled to that speed.
//
// The stepped solver has a rule of its own, since its contacts give: it goes by
// overlaps and forces, which rigid hits do not have.
const (
	crushGap, crushSpeed = 0.2, 10

	// Hits after a flight shorter than crushGap are looked into once in this many.
	squeezesEach = 64

	// A ball in a crevice is being crushed once it is this many times as fast as the obstacle.
	slungSpeed = 1000

	// The bodies that are cooled are those joined by gaps under this, in sizes.
	crushedGap = 1

	// Friction has jammed an obstacle whose hits, in one instant, do this many times the
	// work that shows as the bodies' energy. That is looked into once in so many rounds.
	jammedWork, jamRounds = 20, 4

	// So has one that does as much by hitting a body while it goes on by jamTravel, in sizes.
	// What it could do against a hundred times their weight then counts as energy.
	jamTravel, jamWeights = 1e-4, 100
)

// jam is the work that a surface has lately done on one body.
type jam struct {
	id          int32
	since, work float64
}

// stallOnHit stalls a surface that has a velocity, if its hit shows that it jams or crushes.
func (s *Solver) stallOnHit(h *hit, velocity geom.Vec) (hasStalled bool) {
	if speed := driveSpeed(velocity, h.normal, h.Friction); speed > 0 {
		hasStalled = s.stallOnRattle(h, speed)
	}
	if advance := velocity.Dot(h.normal); advance > 0 && !hasStalled {
		hasStalled = s.stallOnSqueeze(h, advance)
	}
	return hasStalled
}

// driveSpeed is the most work that a surface can do for a unit of normal impulse,
// up to its own speed. A roller does not advance, and drives by friction alone.
func driveSpeed(velocity, normal geom.Vec, friction float64) float64 {
	return min(velocity.Dot(normal)+float64(friction*model.Tangential(velocity, normal).Len()), velocity.Len())
}

// stallOnRattle adds up the work of hits that follow each other with next to no flight.
func (s *Solver) stallOnRattle(h *hit, speed float64) (hasStalled bool) {
	j, a, size := &s.jam, &s.records[h.a], s.shapeOf(h.a).Size()
	if h.isHop || s.gapClosed(h, h.a) > rattleGap*size {
		return false
	}
	if (s.now-j.since)*speed > jamTravel*size || j.work == 0 {
		*j = jam{id: a.id, since: s.now}
	}
	if j.id != a.id {
		return false
	}
	own := s.rigidBodyOf(h.a)
	j.work += (1 + h.Restitution) * h.closing * speed / a.inverseMass
	if j.work <= jammedWork*own.energy() {
		return false
	}
	s.gather(h.contact, streakGap)
	lifting := 0.0
	for _, n := range s.cluster.nodes[1:] {
		lifting += jamWeights * s.TotalGravity() * jamTravel * size / n.inverseMass
	}
	return s.stallOnFriction(j.work, lifting)
}

// stallOnSqueeze looks for elastic bodies that the rest of the stroke would crush, and cools them.
func (s *Solver) stallOnSqueeze(h *hit, advance float64) (hasStalled bool) {
	size := s.shapeOf(h.a).Size()
	if h.closing < crushSpeed*advance || s.gapClosed(h, h.a) > crushGap*size {
		return false
	}
	s.squeezes++
	if s.squeezes%squeezesEach != 0 {
		return false
	}
	stroke := advance * (s.FrameOf(h.fixture).Until - s.now) // what is left of it may be too little to close the gaps
	s.gather(h.contact, min(crushGap, stroke/(2*size)))
	hasStalled = s.stallCrushers()
	if !hasStalled {
		return false
	}
	s.cool(h, advance)
	return true
}

// stallOnCluster stalls what would crush the cluster. That includes two closing curves that sling
// a ball to and fro along the crevice between them: it may never be quite in line with both.
// Its hops lose nothing at any restitution, so it is cooled.
func (s *Solver) stallOnCluster(first *hit) (hasStalled bool) {
	c := &s.cluster
	hasStalled = s.stallCrushers()
	if !first.isHop || first.centripetal <= s.TotalGravity() || !c.isEnclosed() {
		return hasStalled
	}
	pusher := slices.MaxFunc(c.constraints, func(a, b constraint) int { return cmp.Compare(a.advance(), b.advance()) })
	advance := pusher.advance()
	if !hasStalled {
		if advance <= geom.Touch*pusher.kinematic.velocity.Len() || s.velocityOf(first.a).Len() < slungSpeed*advance {
			return false
		}
		s.log.Stall(s.Owner(pusher.fixture))
	}
	s.cool(first, advance)
	return true
}

// cool slows the bodies round a hit to crushSpeed times the speed at which their obstacle came on.
func (s *Solver) cool(h *hit, advance float64) {
	s.gather(h.contact, crushedGap)
	allowed, energy := 0.0, s.cluster.energy()
	for _, n := range s.cluster.nodes[1:] {
		allowed += crushSpeed * crushSpeed * advance * advance / (2 * n.inverseMass)
	}
	if share := math.Sqrt(allowed / energy); share < 1 {
		s.supplied.Work += allowed - energy
		for _, n := range s.cluster.nodes[1:] {
			s.launchRigidBody(n.body, &rigidBody{velocity: n.velocity.Scale(share), spin: n.spin.Scale(share)})
		}
	}
}

// stallCrushers logs the obstacles that would crush the cluster, and reports whether there are any.
func (s *Solver) stallCrushers() bool {
	c, fastest := &s.cluster, 0.0
	for k := range c.constraints {
		if con := &c.constraints[k]; con.advance() > geom.Touch*con.kinematic.velocity.Len() {
			fastest = max(fastest, con.advance())
		}
	}
	if fastest == 0 || !c.isEnclosed() {
		return false
	}
	s.pushOpen(func(con *constraint) float64 { return con.advance() / fastest })
	for _, k := range c.locked {
		if con := &c.constraints[k]; con.advance() > 0 {
			s.log.Stall(s.Owner(con.fixture))
		}
	}
	c.locked = c.locked[:0]
	return len(s.log.Stalled) > 0
}

// advance is the speed at which a constraint's scenery comes on.
func (con *constraint) advance() float64 { return con.kinematic.velocity.Dot(con.normal) }

// stallOnFriction stalls the fastest obstacle that pushes the cluster if it is jammed,
// given the work that they have done in this instant and the energy that it had before.
func (s *Solver) stallOnFriction(work, energy float64) (hasStalled bool) {
	c, fastest := &s.cluster, 0.0
	var pusher *constraint
	for k := range c.constraints {
		con := &c.constraints[k]
		if speed := driveSpeed(con.kinematic.velocity, con.normal, s.materialOf(&con.contact).Friction); speed > fastest {
			pusher, fastest = con, speed
		}
	}
	for _, n := range c.nodes[1:] {
		energy += n.energy() + fastest*fastest/(2*n.inverseMass)
	}
	isJammed := pusher != nil && work > jammedWork*energy
	if isJammed {
		s.log.Stall(s.Owner(pusher.fixture))
	}
	return isJammed
}

func (c *cluster) energy() (sum float64) {
	for _, n := range c.nodes[1:] {
		sum += n.energy()
	}
	return sum
}
