package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Friction is solved once a substep, as the contacts relax. With n the normal,
// v the velocities and w the rim velocities, the surfaces slip by u, where
//
//	n × u = n × (va − vb) − (wa + wb) across n.
//
// What is solved for is the moment q = n × impulse, which is the same seen from
// either end. It becomes q − mass·(n × u), cut down to friction × the normal
// impulse. A change in q pushes a by q × n and b the other way, and turns both
// by −q. The couple of rolling is found likewise, from the spins alone. Both
// start from the last substep's, so a contact that holds has no slip at all.
//
// Like a contact's impulse, all of these are over its reduced mass.

// rollingConstraint is a contact's resistance to rolling and twisting: a couple against the difference of the spins.
type rollingConstraint struct {
	couple                 geom.Vec // on a, in one substep
	arm                    float64  // the most, for a unit of normal impulse, across the normal and along it alike
	inertia                float64  // the couple that stops a unit of spin
	curvatureA, curvatureB float64  // 1/radius; 0 for a block or scenery
	angularA, angularB     float64  // the rim velocity that a unit of couple gives
}

// traction is what a pair remembers of its friction, for each second. It means nothing without a load.
type traction struct{ moment, couple geom.Vec }

// swapped is the traction of the same pair with its ends exchanged.
func (t traction) swapped() traction { return traction{t.moment, t.couple.Scale(-1)} }

// mayBeRough reports whether any contact can have friction.
func (s *Solver) mayBeRough() bool {
	return s.Friction > 0 || s.RollingFriction > 0 || s.HasLossySurface
}

func isRough(m model.Material) bool { return m.Friction > 0 || m.RollingFriction > 0 }

func (s *Solver) materialOf(c *contact, info *contactInfo) model.Material {
	switch {
	case !s.HasTraits:
		return s.Material
	case int(c.b) < len(s.rotors):
		return s.Between(s.rotors[c.a].Surface, s.rotors[c.b].Surface)
	}
	return s.Between(s.rotors[c.a].Surface, s.SurfaceOf(s.fixtureOf(info)))
}

// inverseInertia is mass × radius² over the moment of inertia, or 0 for a block or scenery.
func (s *Solver) inverseInertia(i int32) float64 {
	if int(i) >= len(s.inverseInertias) {
		return 0
	}
	return s.inverseInertias[i]
}

// startFriction works out a group's coefficients, and applies the last step's friction again.
func (s *Solver) startFriction(g *group) {
	switch {
	case !s.mayBeRough():
		g.isRough, g.hasTorque = false, false
	case s.isFlat():
		s.startFlatFriction(g)
	default:
		s.startSpatialFriction(g)
	}
}

// startRolling gives a ball on the level an arm of ρ·(1 + k)·r, which slows its
// rolling by ρ·g. Between two balls the arms add as their radii do in Hertz's
// contact: by their inverses.
func (s *Solver) startRolling(g *group) {
	end := func(i int32, share float64) (curvature, angular, perArm float64) {
		inverseInertia := s.inverseInertia(i)
		if inverseInertia == 0 {
			return 0, 0, 0
		}
		curvature = 1 / s.bodies[i].radius
		return curvature, share * inverseInertia * curvature, curvature * inverseInertia / (1 + inverseInertia)
	}
	for k := g.from; k < g.from+g.contacts; k++ {
		c, info, r := &s.contacts[k], &s.infos[k], &s.rollings[k]
		curvatureA, angularA, perArmA := end(c.a, c.shareA)
		curvatureB, angularB, perArmB := end(c.b, c.shareB)
		if s.kinematicOf(c) != nil {
			curvatureB = 1 / s.members[c.a].size
		}
		*r = rollingConstraint{curvatureA: curvatureA, curvatureB: curvatureB, angularA: angularA, angularB: angularB}
		if perArmA+perArmB == 0 {
			continue
		}
		material, arm := s.materialOf(c, info), 1/(perArmA+perArmB)
		r.arm = material.RollingFriction * arm
		r.inertia = 1 / (float64(angularA*curvatureA) + float64(angularB*curvatureB))
		if c.impulse > 0 {
			r.setCouple(c, s.tractions[info.pair].couple.Scale(s.plan.substep), s.rims)
		}
	}
}

// relaxRun relaxes some of a group's contacts, with their friction if the group has any.
func (s *Solver) relaxRun(g *group, from, count int) {
	contacts, infos, letGo := s.contacts[from:][:count], s.infos[from:][:count], release/s.plan.substep
	switch {
	case !g.isRough:
		relax(contacts, infos, s.motions, letGo)
	case s.isFlat():
		if g.hasTorque {
			solveRollingFlat(contacts, s.rollings[from:], s.rims)
		}
		relaxFlat(contacts, s.flatFrictions[from:], s.motions, s.rims, letGo)
	default:
		relax(contacts, infos, s.motions, letGo)
		solveFriction(contacts, s.frictions[from:], s.rollings[from:], s.motions, s.rims)
	}
}

// storeFriction keeps a group's for the next step, from one kind of constraint.
func (s *Solver) storeFriction(g *group, isFlat bool) {
	perSubstep := 1 / s.plan.substep
	for k := g.from; k < g.from+g.contacts; k++ {
		t := &s.tractions[s.infos[k].pair]
		*t = traction{}
		if isFlat {
			t.moment.Z = s.flatFrictions[k].moment * perSubstep
		} else {
			t.moment = s.frictions[k].moment.Scale(perSubstep)
		}
		if g.hasTorque {
			t.couple = s.rollings[k].couple.Scale(perSubstep)
		}
	}
}

// sumDrag adds a substep's friction to the drag of a run of contacts with scenery.
func (s *Solver) sumDrag(from, count int) {
	for k := from; k < from+count; k++ {
		c, drag := &s.contacts[k], &s.drags[k-s.sceneryGroup().from]
		*drag = drag.Add(mobile(geom.Cross(s.momentOf(k), c.normal), s.inverseInertia(c.a)))
	}
}

func (s *Solver) momentOf(k int) geom.Vec {
	if s.isFlat() {
		return geom.Vec{Z: s.flatFrictions[k].moment}
	}
	return s.frictions[k].moment
}

// dragOn is the velocity that the friction of scenery has given a member in this step.
func (s *Solver) dragOn(i int) (sum geom.Vec) {
	g := s.sceneryGroup()
	if !g.isRough {
		return sum
	}
	from, count := s.sceneryRunOf(i, i+1)
	for _, drag := range s.drags[from-g.from:][:count] {
		sum = sum.Add(drag)
	}
	return sum
}
