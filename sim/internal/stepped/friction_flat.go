package stepped

import "example.com/carom/sim/internal/geom"

// In a flat world a moment, a couple and a rim velocity have only a Z.

// flatFriction is a [frictionConstraint] in a flat world. A large pile waits on memory, so it is
// no larger than the contactInfo whose gap it repeats.
type flatFriction struct {
	moment, gap                        float64
	friction, mass, angularA, angularB float32
}

func (s *Solver) startFlatFriction(g *group) {
	contacts, infos := s.contactsOf(g)
	frictions, motions, rims, h := s.flatFrictions[g.from:][:len(contacts)], s.motions, s.rims, s.plan.substep
	material := s.Material
	var most struct{ friction, rolling float64 }
	for k := range contacts {
		c, info := &contacts[k], &infos[k]
		if s.HasTraits {
			material = s.materialOf(c, info)
		}
		most.friction, most.rolling = geom.Greater(most.friction, material.Friction), geom.Greater(most.rolling, material.RollingFriction)
		angularA, angularB := float32(c.shareA*s.inverseInertia(c.a)), float32(c.shareB*s.inverseInertia(c.b))
		moment := 0.0
		if limit := material.Friction * c.impulse; limit > 0 {
			moment = max(min(s.tractions[info.pair].moment.Z*h, limit), -limit)
		}
		frictions[k] = flatFriction{moment, info.gap, float32(material.Friction), 1 / (1 + angularA + angularB), angularA, angularB}
		a, b, x, y := &motions[c.a].velocity, &motions[c.b].velocity, -c.normal.Y*moment, c.normal.X*moment
		a.X, a.Y = a.X+float64(x*c.shareA), a.Y+float64(y*c.shareA)
		b.X, b.Y = b.X-float64(x*c.shareB), b.Y-float64(y*c.shareB)
		rims[c.a].Z -= float64(moment * float64(angularA))
		rims[c.b].Z -= float64(moment * float64(angularB))
	}
	g.isRough, g.hasTorque = most.friction > 0 || most.rolling > 0, most.rolling > 0
	if g.hasTorque {
		s.startRolling(g)
	}
}

// relaxFlatPortable is relaxPortable with friction.
func relaxFlatPortable(contacts []contact, frictions []flatFriction, motions []motion, rims []geom.Vec, release float64) {
	frictions = frictions[:len(contacts)]
	for k := range contacts {
		c, g := &contacts[k], &frictions[k]
		a, b, rimA, rimB := &motions[c.a], &motions[c.b], &rims[c.a].Z, &rims[c.b].Z
		nx, ny := c.normal.X, c.normal.Y
		c.gap = g.gap + (float64((a.shift.X-b.shift.X)*nx) + float64((a.shift.Y-b.shift.Y)*ny))
		vx, vy := a.velocity.X-b.velocity.X, a.velocity.Y-b.velocity.Y
		parting, slip := float64(vx*nx)+float64(vy*ny), float64(vy*nx)-float64(vx*ny)-(*rimA+*rimB)
		impulse := positive(c.impulse - float64(release*positive(c.gap)) - parting)
		moment := clamp(g.moment-float64(float64(g.mass)*slip), float64(g.friction)*impulse)
		push, twist := impulse-c.impulse, moment-g.moment
		c.impulse, g.moment = impulse, moment
		x, y := float64(nx*push)-float64(ny*twist), float64(ny*push)+float64(nx*twist)
		a.velocity.X, a.velocity.Y = a.velocity.X+float64(x*c.shareA), a.velocity.Y+float64(y*c.shareA)
		b.velocity.X, b.velocity.Y = b.velocity.X-float64(x*c.shareB), b.velocity.Y-float64(y*c.shareB)
		*rimA, *rimB = *rimA-float64(twist*float64(g.angularA)), *rimB-float64(twist*float64(g.angularB))
	}
}

func solveRollingFlat(contacts []contact, rollings []rollingConstraint, rims []geom.Vec) {
	rollings = rollings[:len(contacts)]
	for k := range contacts {
		c, r := &contacts[k], &rollings[k]
		rimA, rimB, limit := &rims[c.a].Z, &rims[c.b].Z, r.arm*c.impulse
		spin := float64(*rimA*r.curvatureA) - float64(*rimB*r.curvatureB)
		couple := max(min(r.couple.Z-float64(r.inertia*spin), limit), -limit)
		change := couple - r.couple.Z
		r.couple.Z = couple
		*rimA, *rimB = *rimA+float64(change*r.angularA), *rimB-float64(change*r.angularB)
	}
}
