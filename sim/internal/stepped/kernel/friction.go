package kernel

import "example.com/carom/sim/internal/geom"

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

// Friction is a contact's sliding friction, in any direction.
type Friction struct {
	Moment             geom.Vec // in one substep
	Coefficient        float64
	Mass               float64 // the impulse that stops a unit of slip
	AngularA, AngularB float64 // the rim velocity that a unit of impulse gives; 0 for a block or scenery
}

// Rolling is a contact's resistance to rolling and twisting: a couple against the difference of the spins.
type Rolling struct {
	Couple                 geom.Vec // on a, in one substep
	Arm                    float64  // the most, for a unit of normal impulse, across the normal and along it alike
	Inertia                float64  // the couple that stops a unit of spin
	CurvatureA, CurvatureB float64  // 1/radius; 0 for a block or scenery
	AngularA, AngularB     float64  // the rim velocity that a unit of couple gives
}

// SolveFriction makes one Gauss-Seidel pass of friction.
func SolveFriction(contacts []Contact, frictions []Friction, rollings []Rolling, motions []Motion, rims []geom.Vec) {
	frictions, rollings = frictions[:len(contacts)], rollings[:len(contacts)]
	for k := range contacts {
		c, g, r := &contacts[k], &frictions[k], &rollings[k]
		if c.Impulse == 0 && g.Moment == (geom.Vec{}) && r.Couple == (geom.Vec{}) {
			continue
		}
		r.SetCouple(c, r.Couple.Sub(r.spin(c, rims).Scale(r.Inertia)), rims)
		g.SetMoment(c, g.Moment.Sub(c.slip(motions, rims).Scale(g.Mass)), motions, rims)
	}
}

// slip returns n × u.
func (c *Contact) slip(motions []Motion, rims []geom.Vec) geom.Vec {
	return geom.Cross(c.Normal, motions[c.A].Velocity.Sub(motions[c.B].Velocity)).Sub(geom.Tangential(rims[c.A].Add(rims[c.B]), c.Normal))
}

// SetMoment takes as much of a moment as the contact's impulse allows, and applies the change.
func (g *Friction) SetMoment(c *Contact, moment geom.Vec, motions []Motion, rims []geom.Vec) {
	moment = geom.ClampLength(moment, g.Coefficient*c.Impulse)
	change := moment.Sub(g.Moment)
	g.Moment = moment
	a, b, impulse := &motions[c.A].Velocity, &motions[c.B].Velocity, geom.Cross(change, c.Normal)
	*a, *b = a.Add(Mobile(impulse, g.AngularA).Scale(c.ShareA)), b.Sub(Mobile(impulse, g.AngularB).Scale(c.ShareB))
	rims[c.A], rims[c.B] = rims[c.A].Sub(change.Scale(g.AngularA)), rims[c.B].Sub(change.Scale(g.AngularB))
}

// spin returns a's less b's.
func (r *Rolling) spin(c *Contact, rims []geom.Vec) geom.Vec {
	return rims[c.A].Scale(r.CurvatureA).Sub(rims[c.B].Scale(r.CurvatureB))
}

// SetCouple is [Friction.SetMoment] for a couple. Rolling and twisting have each their own limit.
func (r *Rolling) SetCouple(c *Contact, couple geom.Vec, rims []geom.Vec) {
	twist := couple.Dot(c.Normal)
	rolling := geom.ClampLength(couple.Sub(c.Normal.Scale(twist)), r.Arm*c.Impulse)
	couple = rolling.Add(c.Normal.Scale(Clamp(twist, r.Arm*c.Impulse)))
	change := couple.Sub(r.Couple)
	r.Couple = couple
	rims[c.A], rims[c.B] = rims[c.A].Add(change.Scale(r.AngularA)), rims[c.B].Sub(change.Scale(r.AngularB))
}

// Mobile is the component of an impulse that moves a body. One that cannot turn is a
// block, and cannot move in depth either.
func Mobile(impulse geom.Vec, angular float64) geom.Vec {
	if angular == 0 {
		impulse.Z = 0
	}
	return impulse
}
