package kernel

import "example.com/carom/sim/internal/geom"

// Balance projects a contact's impulses onto its cone of friction. Where
// the substeps cut friction down to the load, this also raises the load to meet
// it: a trial λ and q with |q| > μλ give the λ′ that makes the least of
//
//	(λ′ − λ)² + (μλ′ − |q|)²/mass,
//
// and likewise for the couple, unless r is nil. That makes the problem convex, so it finds forces
// that hold the pile if there are any, even for a ball that is pinched in mid-air.
func (c *Contact) Balance(f *Friction, r *Rolling, motions []Motion, rims []geom.Vec) {
	sum, weight := c.Impulse-motions[c.A].Velocity.Sub(motions[c.B].Velocity).Dot(c.Normal), 1.0
	meet := func(wanted geom.Vec, coefficient, mass float64) {
		if size := wanted.Len(); coefficient > 0 && size*weight > coefficient*sum {
			sum, weight = sum+coefficient*size/mass, weight+coefficient*coefficient/mass
		}
	}
	mass := f.Mass
	var couple geom.Vec
	if r != nil { // both act on the spins, so each takes half a step
		mass /= 2
		couple = r.Couple.Sub(r.spin(c, rims).Scale(r.Inertia / 2))
		meet(geom.Tangential(couple, c.Normal), r.Arm, r.Inertia/2)
	}
	moment := f.Moment.Sub(c.slip(motions, rims).Scale(mass))
	meet(moment, f.Coefficient, mass)

	impulse := Positive(sum / weight)
	c.Push(impulse-c.Impulse, motions)
	c.Impulse = impulse
	f.SetMoment(c, moment, motions, rims)
	if r != nil {
		r.SetCouple(c, couple, rims)
	}
}
