package island

import (
	"math"

	"example.com/carom/sim/internal/constraint"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// resistance is what a friction opposes.
type resistance uint8

const (
	sliding  resistance = iota // the slip of the two surfaces
	rolling                    // the difference of their spins across the normal
	twisting                   // and along it
)

// contact is a constraint, with the geometry that its rows come from.
type contact struct {
	constraint.Contact
	fixture        model.Fixture // if B is the ground; NoFixture for the cloth
	feature        geom.Feature
	shape, surface geom.Frame // of the fixture, as the step starts
	distance, gap  float64    // the feature's and the true one, at which it is held
	material       model.Material

	// A couple of rolling friction has an arm. A lever is that over a ball's radius, or 0 for what cannot turn.
	arm, leverA, leverB float64

	frictions [3]struct {
		resistance
		axis      geom.Vec // of its first row, as the step starts
		isSteered bool     // it slides, and that axis follows the slip
	}

	approach geom.Approach // as last placed
}

func (c *contact) touch() Touch { return Touch{A: c.A, B: c.B, Fixture: c.fixture} }

func (c *contact) isOnScenery() bool { return c.B == constraint.Ground && c.fixture != model.NoFixture }

func gapOf(members []Member, t Touch, scenery *model.Scenery) (normal geom.Vec, gap float64) {
	a := &members[t.A]
	if t.B == model.Fixed {
		return scenery.Gap(a.Shape, a.Position, t.Fixture)
	}
	b := &members[t.B]
	return a.Gap(b.Shape, scenery.Period.Nearest(a.Position.Sub(b.Position)))
}

// mend moves apart bodies that have sunk a little deeper than the lowest bounce. An implicit step that a hit cuts
// short leaves them so, and those would add up. An overlap that no such step can make is a seam's or a pile's, and is held.
func mend(members []Member, t Touch, scenery *model.Scenery) {
	a := &members[t.A].Body
	normal, gap := gapOf(members, t, scenery)
	size, share := a.Size(), 1.0
	if t.B != model.Fixed {
		b := &members[t.B].Body
		size, share = min(size, b.Size()), b.Mass/(a.Mass+b.Mass)
	}
	excess := -gap - float64(geom.LeastBounce*size) - scenery.Rounding()
	if excess <= 0 || excess > leastJam*tolerance*size {
		return
	}
	a.Position = a.Position.Add(normal.Scale(excess * share))
	if t.B != model.Fixed {
		members[t.B].Position = members[t.B].Position.Sub(normal.Scale(excess * (1 - share)))
	}
}

// newContact makes a closed contact with no load.
func newContact(members []Member, t Touch, scenery *model.Scenery, laws *model.Laws) contact {
	a, b := &members[t.A].Body, &model.Body{}
	normal, gap := gapOf(members, t, scenery)
	c := contact{Contact: constraint.Contact{A: t.A, B: t.B, IsClosed: true}, fixture: t.Fixture, gap: gap}
	if t.B == model.Fixed {
		b.Surface, c.feature = scenery.SurfaceOf(t.Fixture), scenery.FeatureOf(a.Shape, a.Position, a.Velocity, t.Fixture)
	} else {
		b = &members[t.B].Body
		c.feature = a.FeatureOf(b.Shape, scenery.Period.Nearest(a.Position.Sub(b.Position)))
	}
	material := laws.Between(a.Surface, b.Surface)
	c.material = material

	isDeep, turns, across := scenery.Dimensions() == 3, !a.IsBlock() || !b.IsBlock(), 1
	if turns && (isDeep || laws.HasTable()) {
		across = 2
	}
	tangent := tangentOf(normal)
	c.addFriction(sliding, material.Friction, across, tangent)
	if turns {
		c.setArm(a, b)
		c.addFriction(rolling, material.RollingFriction, across, geom.Cross(normal, tangent))
	}
	if turns && isDeep {
		c.addFriction(twisting, material.RollingFriction, 1, normal)
	}
	return c
}

// newClothContact is for a member that lies on a table.
func newClothContact(members []Member, member int, table *model.Table) contact {
	a := &members[member].Body
	c := contact{Contact: constraint.Contact{A: member, B: constraint.Ground, IsClosed: true, IsLoaded: true}, fixture: model.NoFixture}
	c.feature.Normal, c.Normal.Multiplier = model.ClothNormal, float64(a.Mass*table.Gravity)
	c.addFriction(sliding, table.Friction, 2, geom.Vec{X: 1})
	if !a.IsBlock() {
		c.setArm(a, &model.Body{})
		c.addFriction(rolling, table.RollingFriction, 2, geom.Vec{X: 1})
		c.addFriction(twisting, table.SpinningFriction/c.leverA, 1, model.ClothNormal)
	}
	return c
}

// tangentOf lies in the plane of a flat world, if the normal does.
func tangentOf(normal geom.Vec) geom.Vec {
	tangent, _ := geom.Direction(geom.Vec{X: -normal.Y, Y: normal.X})
	return tangent
}

func (c *contact) setArm(a, b *model.Body) {
	c.arm = model.RollingArm(a.Radius, a.InertiaShare(), b.Radius, b.InertiaShare())
	if !a.IsBlock() {
		c.leverA = c.arm / a.Radius
	}
	if !b.IsBlock() {
		c.leverB = c.arm / b.Radius
	}
}

func (c *contact) addFriction(against resistance, coefficient float64, dimensions int, axis geom.Vec) {
	if coefficient > 0 {
		own := &c.frictions[len(c.Frictions)]
		own.resistance, own.axis = against, axis
		c.Frictions = append(c.Frictions, constraint.Friction{Dimensions: dimensions, Coefficient: coefficient})
	}
}

// inherit takes the forces of the same contact in an earlier island, where its ends may have been the other way round.
func (c *contact) inherit(old *contact, isSwapped bool) {
	if len(c.Frictions) != len(old.Frictions) {
		return
	}
	c.Normal.Multiplier = old.Normal.Multiplier
	for k := range c.Frictions {
		f, was := &c.Frictions[k], &old.Frictions[k]
		f.IsSliding, f.Rows[0].Multiplier, f.Rows[1].Multiplier = was.IsSliding, was.Rows[0].Multiplier, was.Rows[1].Multiplier
		c.frictions[k].axis = was.Axes[0]
		if isSwapped {
			c.frictions[k].axis, f.Rows[1].Multiplier = was.Axes[0].Scale(-1), -was.Rows[1].Multiplier
		}
	}
}

// place works out the rows some seconds into the step. The offset is a's centre, less b's if that is a member.
func (c *contact) place(offset geom.Vec, a, b *constraint.Motion, seconds float64) {
	frame, parting := &c.shape, a.Linear.Sub(b.Linear)
	if frame.IsMoving() {
		later := frame.After(seconds)
		frame = &later
	}
	c.approach.Set(&c.feature, offset, parting, frame)
	n, normal := c.approach.Normal, &c.Normal
	normal.Linear, normal.Carry, normal.Bend = n, 0, c.approach.Bend
	if frame.IsMoving() {
		normal.Carry = c.approach.Rate - n.Dot(parting)
	}
	for k := range c.Frictions {
		c.placeFriction(k, a, b)
	}
}

// placeFriction makes rows of a vector that is linear in the motions. With n the normal and w the rim velocities,
//
//	the slip is va − vb − (wa + wb)×n,  and the rolling is arm·(ωa − ωb).
//
// An axis is carried along as n turns, so its own rate is −(axis·ṅ)·n.
func (c *contact) placeFriction(k int, a, b *constraint.Motion) {
	f, own, n, turning := &c.Frictions[k], &c.frictions[k], c.approach.Normal, c.approach.NormalRate
	spin := geom.Vec{Z: c.surface.Spin}
	var vector, carry, bend geom.Vec
	if own.resistance == sliding {
		rims := a.Rim.Add(b.Rim)
		carry = c.surface.VelocityAt(c.approach.Point).Scale(-1)
		vector = a.Linear.Sub(b.Linear).Sub(geom.Cross(rims, n)).Add(carry)
		bend = geom.Cross(turning, rims).Sub(geom.Cross(spin, c.approach.PointRate))
	} else {
		carry = spin.Scale(-c.arm)
		vector = a.Rim.Scale(c.leverA).Sub(b.Rim.Scale(c.leverB)).Add(carry)
	}
	if own.resistance == twisting {
		f.Axes[0] = n.Scale(math.Copysign(1, own.axis.Dot(n)))
		bend = n.Scale(vector.Dot(turning))
	} else {
		axis := own.axis
		if across := geom.Tangential(vector, n); own.isSteered && across != (geom.Vec{}) {
			axis = across.Scale(math.Copysign(1, across.Dot(own.axis))) // and so it goes on smoothly past the end of the slip
		}
		f.Axes[0], _ = geom.Direction(geom.Tangential(axis, n))
		f.Axes[1] = geom.Cross(n, f.Axes[0])
		bend = bend.Sub(turning.Scale(vector.Dot(n)))
	}
	for d, axis := range f.Axes[:f.Dimensions] {
		r := &f.Rows[d]
		r.Carry, r.Bend = carry.Dot(axis), bend.Dot(axis)
		if own.resistance == sliding {
			lever := geom.Cross(axis, n)
			r.Linear, r.RimA, r.RimB = axis, lever, lever
		} else {
			r.Linear, r.RimA, r.RimB = geom.Vec{}, axis.Scale(c.leverA), axis.Scale(-c.leverB)
		}
	}
}

// keepAxes makes the rows' axes, as they now lie, those that later ones are carried on from.
func (c *contact) keepAxes() {
	for k := range c.Frictions {
		c.frictions[k].axis = c.Frictions[k].Axes[0]
	}
}

// velocityOf returns a row's.
func velocityOf(c *constraint.Contact, r *constraint.Row, velocities []constraint.Motion) float64 {
	return c.Rate(r, velocities) + r.Carry
}

// power is that of the contact's surface, or its work if the multipliers are impulses.
func (c *contact) power() (sum float64) {
	if c.surface.IsMoving() {
		for r := range c.Rows {
			sum -= float64(r.Multiplier * r.Carry)
		}
	}
	return sum
}
