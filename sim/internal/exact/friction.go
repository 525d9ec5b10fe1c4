package exact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Friction at a hit is an impulse against the slip of the two surfaces: the
// lesser of μ times the normal impulse, and what stops the slip. Among several
// hits at once it is the set of impulses, each within its limit, that leaves the
// least energy. The velocities that those give are unique, so they keep a symmetry.

const (
	// Friction is swept until no slip changes by more than slipTolerance times the fastest
	// surface, at most mostFrictionSweeps times, and after two only within mostFrictionUpdates.
	slipTolerance                           = 1e-14
	mostFrictionSweeps, mostFrictionUpdates = 200, 20_000
)

// rigidBody is one side of a hit. The zero value is scenery that stands still.
type rigidBody struct {
	velocity, spin geom.Vec
	inverseMass    float64
	radius         float64 // 0 for what cannot turn
	inverseInertia float64 // radius² over the moment of inertia
}

func (s *Solver) rigidBodyOf(i int32) rigidBody {
	if i == model.Fixed {
		return rigidBody{}
	}
	p := rigidBody{velocity: s.velocityOf(i), inverseMass: s.records[i].inverseMass}
	if s.traits != nil && s.particles[i].radius > 0 {
		p.spin, p.radius = s.spinAt(i, s.now), s.particles[i].radius
		p.inverseInertia = p.inverseMass / s.traits[s.records[i].id].InertiaShare()
	}
	return p
}

// surfaceVelocity is that of the point that lies in a direction from the centre.
func (p *rigidBody) surfaceVelocity(toward geom.Vec) geom.Vec {
	return p.velocity.Add(geom.Cross(p.spin, toward).Scale(p.radius))
}

func (p *rigidBody) topSpeed() float64 { return p.velocity.Len() + float64(p.radius*p.spin.Len()) }

func (p *rigidBody) energy() float64 {
	energy := p.velocity.Dot(p.velocity) / (2 * p.inverseMass)
	if p.radius > 0 {
		energy += p.spin.Dot(p.spin) * p.radius * p.radius / (2 * p.inverseInertia)
	}
	return energy
}

// applyImpulseAt applies an impulse at that point.
func (p *rigidBody) applyImpulseAt(toward, impulse geom.Vec, isDeep bool) {
	if p.radius > 0 {
		p.spin = p.spin.Add(geom.Cross(toward, impulse).Scale(p.inverseInertia / p.radius))
	} else if isDeep { // a block runs through the whole depth
		impulse.Z = 0
	}
	p.velocity = p.velocity.Add(impulse.Scale(p.inverseMass))
}

// frictionConstraint is the friction of one hit.
type frictionConstraint struct {
	a, b    *rigidBody
	normal  geom.Vec // from b toward a
	limit   float64
	impulse geom.Vec // on a, so far
}

// solveFriction changes the bodies. On a table they are free spheres until it is over.
func (s *Solver) solveFriction(frictions []frictionConstraint) {
	isDeep, isPlanar, fastest := s.Arena.Z > 0, s.isPlanar(), 0.0
	for k := range frictions {
		fastest = max(fastest, frictions[k].a.topSpeed(), frictions[k].b.topSpeed())
	}
	for sweep := 0; sweep < mostFrictionSweeps && (sweep < 2 || sweep*len(frictions) < mostFrictionUpdates); sweep++ {
		largest := 0.0
		for k := range frictions {
			largest = max(largest, frictions[k].relax(isDeep, isPlanar))
		}
		s.log.Spend(len(frictions) / 4)
		if largest <= slipTolerance*fastest || len(frictions) == 1 && !isDeep {
			break
		}
	}
	for k := 0; k < len(frictions) && !isDeep; k++ {
		frictions[k].a.velocity.Z, frictions[k].b.velocity.Z = 0, 0
	}
}

// relax gives the hit its best impulse, with all others as they are, and returns the change of slip.
func (f *frictionConstraint) relax(isDeep, isPlanar bool) float64 {
	inward := f.normal.Scale(-1)
	slip := model.Tangential(f.a.surfaceVelocity(inward).Sub(f.b.surfaceVelocity(f.normal)), f.normal)
	if isPlanar {
		slip.Z = 0
	}
	response := f.a.inverseMass + f.a.inverseInertia + (f.b.inverseMass + f.b.inverseInertia)
	impulse := model.ClampLength(f.impulse.Sub(slip.Scale(1/response)), f.limit)
	change := impulse.Sub(f.impulse)
	f.a.applyImpulseAt(inward, change, isDeep)
	f.b.applyImpulseAt(f.normal, change.Scale(-1), isDeep)
	f.impulse = impulse
	return change.Len() * response
}

// resistRolling is rolling friction over one hop on a curve: a torque of
// ρ·(1 + k)·N·r, of which friction then passes a share on to the speed.
func (s *Solver) resistRolling(p *rigidBody, normal, surfaceSpin geom.Vec, limit float64) {
	rolling := model.Tangential(p.spin.Sub(surfaceSpin), normal)
	if s.isPlanar() {
		rolling = geom.Vec{Z: p.spin.Z - surfaceSpin.Z}
	}
	axis, rate := geom.Direction(rolling)
	p.spin = p.spin.Sub(axis.Scale(min(rate, limit*(p.inverseInertia+p.inverseMass)/p.radius)))
}

// collideRough is the rest of a lone hit in a world that is not plain. Like
// collide, it takes the hit back if a third body proves to be touching.
func (s *Solver) collideRough(h *hit, impulse float64) {
	before := [2]rigidBody{s.rigidBodyOf(h.a), s.rigidBodyOf(h.b)}
	if h.b == model.Fixed {
		before[1], _ = s.kinematicOf(&h.contact)
	}
	after := &s.cluster.pair
	*after = before
	var supplied model.Supply
	if s.isThermal(&h.contact) && !h.isHop {
		impulse, supplied.Heat = s.thermalise(&h.contact, &after[0], &after[1])
	} else {
		supplied.Work = s.applyHit(h, after, impulse)
	}
	launchPair := func(bodies *[2]rigidBody) {
		s.launchRigidBody(h.a, &bodies[0])
		if h.b != model.Fixed {
			s.launchRigidBody(h.b, &bodies[1])
		}
	}
	launchPair(after)
	areAlone := s.predictPair(h.contact)
	if !areAlone {
		launchPair(&before)
		s.collideCluster(h, geom.Touch)
		return
	}
	if h.b == model.Fixed {
		supplied.Work += after[0].velocity.Sub(before[0].velocity).Dot(before[1].velocity) / before[0].inverseMass
	}
	s.supplied.Add(supplied)
	s.report(&h.contact, !h.isQuiet, impulse, &outcome{
		[2]geom.Vec{before[0].velocity, before[1].velocity}, [2]geom.Vec{after[0].velocity, after[1].velocity},
		[2]geom.Vec{before[0].spin, before[1].spin}, [2]geom.Vec{after[0].spin, after[1].spin},
	})
}

// applyHit applies a normal impulse and its friction. It returns the work that a
// surface which turns has done by rolling friction.
func (s *Solver) applyHit(h *hit, bodies *[2]rigidBody, impulse float64) (work float64) {
	a, b := &bodies[0], &bodies[1]
	a.velocity = a.velocity.Add(h.normal.Scale(impulse * a.inverseMass))
	b.velocity = b.velocity.Sub(h.normal.Scale(impulse * b.inverseMass))
	isRolling := h.isQuiet || h.Restitution == 1 && s.isAtChatterSpeed(h) // such bounces never die away
	if spin := a.spin; isRolling && h.b == model.Fixed && h.RollingFriction > 0 && !s.HasTable() && a.radius > 0 {
		s.resistRolling(a, h.normal, b.spin, float64(h.RollingFriction*impulse))
		work = a.spin.Sub(spin).Dot(b.spin) * a.radius * a.radius / a.inverseInertia
	}
	if h.Friction > 0 {
		s.cluster.frictions = append(s.cluster.frictions[:0], frictionConstraint{a: a, b: b, normal: h.normal, limit: h.Friction * impulse})
		s.solveFriction(s.cluster.frictions)
	}
	return work
}

// materialOf is for a world that is not plain.
func (s *Solver) materialOf(c *contact) model.Material {
	if c.b == model.Fixed {
		return s.Between(s.traits[s.records[c.a].id].Surface, s.SurfaceOf(c.fixture))
	}
	return s.Between(s.traits[s.records[c.a].id].Surface, s.traits[s.records[c.b].id].Surface)
}
