package stepped

import "example.com/carom/sim/internal/geom"

// In a flat world a moment, a couple and a rim velocity have only a Z.

// flatGrip is a [grip] in a flat world. A large pile waits on memory, so it is
// no larger than the source whose gap it repeats.
type flatGrip struct {
	moment, gap                  float64
	friction, mass, turnA, turnB float32
}

func (s *Solver) startFlatGrips(g *group) {
	contacts, sources := s.contactsOf(g)
	grips, motions, rims, h := s.flatGrips[g.from:][:len(contacts)], s.motions, s.rims, s.plan.substep
	material := s.Material
	var most struct{ friction, rolling float64 }
	for k := range contacts {
		c, from := &contacts[k], &sources[k]
		if s.HasTraits {
			material = s.materialOf(c, from)
		}
		most.friction, most.rolling = geom.Greater(most.friction, material.Friction), geom.Greater(most.rolling, material.RollingFriction)
		turnA, turnB := float32(c.shareA*s.turnability(c.a)), float32(c.shareB*s.turnability(c.b))
		moment := 0.0
		if limit := material.Friction * c.impulse; limit > 0 {
			moment = max(min(s.tractions[from.pair].moment.Z*h, limit), -limit)
		}
		grips[k] = flatGrip{moment, from.gap, float32(material.Friction), 1 / (1 + turnA + turnB), turnA, turnB}
		a, b, x, y := &motions[c.a].velocity, &motions[c.b].velocity, -c.normal.Y*moment, c.normal.X*moment
		a.X, a.Y = a.X+float64(x*c.shareA), a.Y+float64(y*c.shareA)
		b.X, b.Y = b.X-float64(x*c.shareB), b.Y-float64(y*c.shareB)
		rims[c.a].Z -= float64(moment * float64(turnA))
		rims[c.b].Z -= float64(moment * float64(turnB))
	}
	g.isRough, g.hasTorque = most.friction > 0 || most.rolling > 0, most.rolling > 0
	if g.hasTorque {
		s.startRolls(g)
	}
}

// relaxFlatPortable is relaxPortable with friction.
func relaxFlatPortable(contacts []contact, grips []flatGrip, motions []motion, rims []geom.Vec, release float64) {
	grips = grips[:len(contacts)]
	for k := range contacts {
		c, g := &contacts[k], &grips[k]
		a, b, rimA, rimB := &motions[c.a], &motions[c.b], &rims[c.a].Z, &rims[c.b].Z
		nx, ny := c.normal.X, c.normal.Y
		c.gap = g.gap + (float64((a.shift.X-b.shift.X)*nx) + float64((a.shift.Y-b.shift.Y)*ny))
		vx, vy := a.velocity.X-b.velocity.X, a.velocity.Y-b.velocity.Y
		parting, slip := float64(vx*nx)+float64(vy*ny), float64(vy*nx)-float64(vx*ny)-(*rimA+*rimB)
		impulse := positive(c.impulse - float64(release*positive(c.gap)) - parting)
		moment := within(g.moment-float64(float64(g.mass)*slip), float64(g.friction)*impulse)
		push, turn := impulse-c.impulse, moment-g.moment
		c.impulse, g.moment = impulse, moment
		x, y := float64(nx*push)-float64(ny*turn), float64(ny*push)+float64(nx*turn)
		a.velocity.X, a.velocity.Y = a.velocity.X+float64(x*c.shareA), a.velocity.Y+float64(y*c.shareA)
		b.velocity.X, b.velocity.Y = b.velocity.X-float64(x*c.shareB), b.velocity.Y-float64(y*c.shareB)
		*rimA, *rimB = *rimA-float64(turn*float64(g.turnA)), *rimB-float64(turn*float64(g.turnB))
	}
}

func resistRollingFlat(contacts []contact, rolls []roll, rims []geom.Vec) {
	rolls = rolls[:len(contacts)]
	for k := range contacts {
		c, r := &contacts[k], &rolls[k]
		rimA, rimB, limit := &rims[c.a].Z, &rims[c.b].Z, r.arm*c.impulse
		spin := float64(*rimA*r.curvatureA) - float64(*rimB*r.curvatureB)
		couple := max(min(r.couple.Z-float64(r.inertia*spin), limit), -limit)
		change := couple - r.couple.Z
		r.couple.Z = couple
		*rimA, *rimB = *rimA+float64(change*r.turnA), *rimB-float64(change*r.turnB)
	}
}
