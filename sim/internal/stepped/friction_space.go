package stepped

import (
	"example.com/carom/sim/internal/geom"
)

// frictionConstraint is a contact's sliding friction, in any direction.
type frictionConstraint struct {
	moment             geom.Vec // in one substep
	friction           float64
	mass               float64 // the impulse that stops a unit of slip
	angularA, angularB float64 // the rim velocity that a unit of impulse gives; 0 for a block or scenery
}

func (s *Solver) startSpatialFriction(g *group) {
	g.isRough = false
	for k := g.from; k < g.from+g.contacts; k++ {
		c, info := &s.contacts[k], &s.infos[k]
		material := s.materialOf(c, info)
		g.isRough = g.isRough || isRough(material)
		angularA, angularB := float64(c.shareA*s.inverseInertia(c.a)), float64(c.shareB*s.inverseInertia(c.b))
		s.frictions[k] = frictionConstraint{friction: material.Friction, mass: 1 / (1 + angularA + angularB), angularA: angularA, angularB: angularB}
		if c.impulse > 0 {
			s.frictions[k].setMoment(c, geom.Tangential(s.tractions[info.pair].moment, c.normal).Scale(s.plan.substep), s.motions, s.rims)
		}
	}
	g.hasTorque = g.isRough
	if g.hasTorque {
		s.startRolling(g)
	}
}

// solveFriction makes one Gauss-Seidel pass of friction.
func solveFriction(contacts []contact, frictions []frictionConstraint, rollings []rollingConstraint, motions []motion, rims []geom.Vec) {
	frictions, rollings = frictions[:len(contacts)], rollings[:len(contacts)]
	for k := range contacts {
		c, g, r := &contacts[k], &frictions[k], &rollings[k]
		if c.impulse == 0 && g.moment == (geom.Vec{}) && r.couple == (geom.Vec{}) {
			continue
		}
		r.setCouple(c, r.couple.Sub(r.spin(c, rims).Scale(r.inertia)), rims)
		g.setMoment(c, g.moment.Sub(c.slip(motions, rims).Scale(g.mass)), motions, rims)
	}
}

// slip returns n × u.
func (c *contact) slip(motions []motion, rims []geom.Vec) geom.Vec {
	return geom.Cross(c.normal, motions[c.a].velocity.Sub(motions[c.b].velocity)).Sub(geom.Tangential(rims[c.a].Add(rims[c.b]), c.normal))
}

// setMoment takes as much of a moment as the contact's impulse allows, and applies the change.
func (g *frictionConstraint) setMoment(c *contact, moment geom.Vec, motions []motion, rims []geom.Vec) {
	moment = geom.ClampLength(moment, g.friction*c.impulse)
	change := moment.Sub(g.moment)
	g.moment = moment
	a, b, impulse := &motions[c.a].velocity, &motions[c.b].velocity, geom.Cross(change, c.normal)
	*a, *b = a.Add(mobile(impulse, g.angularA).Scale(c.shareA)), b.Sub(mobile(impulse, g.angularB).Scale(c.shareB))
	rims[c.a], rims[c.b] = rims[c.a].Sub(change.Scale(g.angularA)), rims[c.b].Sub(change.Scale(g.angularB))
}

// spin returns a's less b's.
func (r *rollingConstraint) spin(c *contact, rims []geom.Vec) geom.Vec {
	return rims[c.a].Scale(r.curvatureA).Sub(rims[c.b].Scale(r.curvatureB))
}

// setCouple is setMoment for a couple. Rolling and twisting have each their own limit.
func (r *rollingConstraint) setCouple(c *contact, couple geom.Vec, rims []geom.Vec) {
	twist := couple.Dot(c.normal)
	rolling := geom.ClampLength(couple.Sub(c.normal.Scale(twist)), r.arm*c.impulse)
	couple = rolling.Add(c.normal.Scale(clamp(twist, r.arm*c.impulse)))
	change := couple.Sub(r.couple)
	r.couple = couple
	rims[c.a], rims[c.b] = rims[c.a].Add(change.Scale(r.angularA)), rims[c.b].Sub(change.Scale(r.angularB))
}

// mobile is the component of an impulse that moves a body. One that cannot turn is a
// block, and cannot move in depth either.
func mobile(impulse geom.Vec, angular float64) geom.Vec {
	if angular == 0 {
		impulse.Z = 0
	}
	return impulse
}

// clamp returns the number nearest x that is between ±limit.
func clamp(x, limit float64) float64 { return geom.Greater(geom.Lesser(x, limit), -limit) }
