package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Friction is solved once a substep, as the contacts relax. With n the normal,
// v the velocities and w the rim velocities, the surfaces slip by u, where
//
//	n × u = n × (va − vb) − (wa + wb) across n.
//
// The moment q = n × impulse becomes q − mass·(n × u), cut down to friction ×
// the normal impulse. A change in q pushes a by q × n and b the other way, and
// turns both by −q. The couple of rolling is found likewise, from the spins alone.
// Both start from the last substep's, so a contact that holds has no slip at all.

// within returns the number nearest x that is between ±limit.
func within(x, limit float64) float64 { return geom.Greater(geom.Lesser(x, limit), -limit) }

// capped returns v, shortened to a limit.
func capped(v geom.Vec, limit float64) geom.Vec {
	if squared := v.Dot(v); squared > limit*limit {
		return v.Scale(limit / math.Sqrt(squared))
	}
	return v
}

func across(v, normal geom.Vec) geom.Vec { return v.Sub(normal.Scale(v.Dot(normal))) }

// relaxFlatPortable is relaxPortable with friction, for a flat world.
func relaxFlatPortable(contacts []contact, sources []source, grips []grip, motions []motion, rims []geom.Vec, release float64) {
	sources, grips = sources[:len(contacts)], grips[:len(contacts)]
	for k := range contacts {
		c, g := &contacts[k], &grips[k]
		a, b, rimA, rimB := &motions[c.a], &motions[c.b], &rims[c.a].Z, &rims[c.b].Z
		nx, ny := c.normal.X, c.normal.Y
		c.gap = sources[k].gap + (float64((a.shift.X-b.shift.X)*nx) + float64((a.shift.Y-b.shift.Y)*ny))
		vx, vy := a.velocity.X-b.velocity.X, a.velocity.Y-b.velocity.Y
		parting, slip := float64(vx*nx)+float64(vy*ny), float64(vy*nx)-float64(vx*ny)-(*rimA+*rimB)
		impulse := positive(c.impulse - float64(release*positive(c.gap)) - parting)
		moment := within(g.moment.Z-float64(g.mass*slip), g.friction*impulse)
		push, turn := impulse-c.impulse, moment-g.moment.Z
		c.impulse, g.moment.Z = impulse, moment
		x, y := float64(nx*push)-float64(ny*turn), float64(ny*push)+float64(nx*turn)
		a.velocity.X, a.velocity.Y = a.velocity.X+float64(x*c.shareA), a.velocity.Y+float64(y*c.shareA)
		b.velocity.X, b.velocity.Y = b.velocity.X-float64(x*c.shareB), b.velocity.Y-float64(y*c.shareB)
		*rimA, *rimB = *rimA-float64(turn*g.turnA), *rimB-float64(turn*g.turnB)
	}
}

func resistRollingFlat(contacts []contact, grips []grip, rolls []roll, rims []geom.Vec) {
	grips, rolls = grips[:len(contacts)], rolls[:len(contacts)]
	for k := range contacts {
		c, g, r := &contacts[k], &grips[k], &rolls[k]
		rimA, rimB, limit := &rims[c.a].Z, &rims[c.b].Z, r.arm*c.impulse
		spin := float64(*rimA*r.curvatureA) - float64(*rimB*r.curvatureB)
		couple := max(min(r.couple.Z-float64(r.inertia*spin), limit), -limit)
		change := couple - r.couple.Z
		r.couple.Z = couple
		*rimA, *rimB = *rimA+float64(change*g.turnA*r.curvatureA), *rimB-float64(change*g.turnB*r.curvatureB)
	}
}

func resistInDepth(contacts []contact, grips []grip, rolls []roll, motions []motion, rims []geom.Vec) {
	grips, rolls = grips[:len(contacts)], rolls[:len(contacts)]
	for k := range contacts {
		c, g, r := &contacts[k], &grips[k], &rolls[k]
		if c.impulse == 0 && g.moment == (geom.Vec{}) && r.couple == (geom.Vec{}) {
			continue
		}
		couple := r.limited(c, r.couple.Sub(r.spin(c, rims).Scale(r.inertia)))
		r.apply(c, g, couple.Sub(r.couple), rims)
		moment := capped(g.moment.Sub(c.slip(motions, rims).Scale(g.mass)), g.friction*c.impulse)
		g.apply(c, moment.Sub(g.moment), motions, rims)
		r.couple, g.moment = couple, moment
	}
}

// slip returns n × u.
func (c *contact) slip(motions []motion, rims []geom.Vec) geom.Vec {
	return geom.Cross(c.normal, motions[c.a].velocity.Sub(motions[c.b].velocity)).Sub(across(rims[c.a].Add(rims[c.b]), c.normal))
}

// spin returns a's less b's.
func (r *roll) spin(c *contact, rims []geom.Vec) geom.Vec {
	return rims[c.a].Scale(r.curvatureA).Sub(rims[c.b].Scale(r.curvatureB))
}

func (g *grip) applyFlat(c *contact, moment float64, motions []motion, rims []geom.Vec) {
	a, b, x, y := &motions[c.a].velocity, &motions[c.b].velocity, -c.normal.Y*moment, c.normal.X*moment
	a.X, a.Y = a.X+float64(x*c.shareA), a.Y+float64(y*c.shareA)
	b.X, b.Y = b.X-float64(x*c.shareB), b.Y-float64(y*c.shareB)
	rims[c.a].Z -= float64(moment * g.turnA)
	rims[c.b].Z -= float64(moment * g.turnB)
}

func (g *grip) apply(c *contact, moment geom.Vec, motions []motion, rims []geom.Vec) {
	impulse := geom.Cross(moment, c.normal)
	a, b := &motions[c.a].velocity, &motions[c.b].velocity
	*a, *b = a.Add(taken(impulse, g.turnA).Scale(c.shareA)), b.Sub(taken(impulse, g.turnB).Scale(c.shareB))
	rims[c.a], rims[c.b] = rims[c.a].Sub(moment.Scale(g.turnA)), rims[c.b].Sub(moment.Scale(g.turnB))
}

// taken is the part of an impulse that moves a body. One that cannot turn is a
// block, and cannot move in depth either.
func taken(impulse geom.Vec, turn float64) geom.Vec {
	if turn == 0 {
		impulse.Z = 0
	}
	return impulse
}

// limited cuts a couple down to what the contact's impulse allows.
func (r *roll) limited(c *contact, couple geom.Vec) geom.Vec {
	twist := couple.Dot(c.normal)
	rolling := capped(couple.Sub(c.normal.Scale(twist)), r.arm*c.impulse)
	return rolling.Add(c.normal.Scale(within(twist, r.twistArm*c.impulse)))
}

func (r *roll) apply(c *contact, g *grip, couple geom.Vec, rims []geom.Vec) {
	rims[c.a] = rims[c.a].Add(couple.Scale(g.turnA * r.curvatureA))
	rims[c.b] = rims[c.b].Sub(couple.Scale(g.turnB * r.curvatureB))
}
