package kernel

import "example.com/carom/sim/internal/geom"

// In a flat world a moment, a couple and a rim velocity have only a Z.

// FlatFriction is a [Friction] in a flat world. A large pile waits on memory, so it is
// no larger than the [Info] whose gap it repeats.
type FlatFriction struct {
	Moment, Gap                           float64
	Coefficient, Mass, AngularA, AngularB float32
}

// relaxFlatPortable is relaxPortable with friction.
func relaxFlatPortable(contacts []Contact, frictions []FlatFriction, motions []Motion, rims []geom.Vec, release float64) {
	frictions = frictions[:len(contacts)]
	for k := range contacts {
		c, g := &contacts[k], &frictions[k]
		a, b, rimA, rimB := &motions[c.A], &motions[c.B], &rims[c.A].Z, &rims[c.B].Z
		nx, ny := c.Normal.X, c.Normal.Y
		c.Gap = g.Gap + (float64((a.Shift.X-b.Shift.X)*nx) + float64((a.Shift.Y-b.Shift.Y)*ny))
		vx, vy := a.Velocity.X-b.Velocity.X, a.Velocity.Y-b.Velocity.Y
		parting, slip := float64(vx*nx)+float64(vy*ny), float64(vy*nx)-float64(vx*ny)-(*rimA+*rimB)
		impulse := Positive(c.Impulse - float64(release*Positive(c.Gap)) - parting)
		moment := Clamp(g.Moment-float64(float64(g.Mass)*slip), float64(g.Coefficient)*impulse)
		push, twist := impulse-c.Impulse, moment-g.Moment
		c.Impulse, g.Moment = impulse, moment
		x, y := float64(nx*push)-float64(ny*twist), float64(ny*push)+float64(nx*twist)
		a.Velocity.X, a.Velocity.Y = a.Velocity.X+float64(x*c.ShareA), a.Velocity.Y+float64(y*c.ShareA)
		b.Velocity.X, b.Velocity.Y = b.Velocity.X-float64(x*c.ShareB), b.Velocity.Y-float64(y*c.ShareB)
		*rimA, *rimB = *rimA-float64(twist*float64(g.AngularA)), *rimB-float64(twist*float64(g.AngularB))
	}
}

// SolveRollingFlat makes one Gauss-Seidel pass of the resistance to rolling.
func SolveRollingFlat(contacts []Contact, rollings []Rolling, rims []geom.Vec) {
	rollings = rollings[:len(contacts)]
	for k := range contacts {
		c, r := &contacts[k], &rollings[k]
		rimA, rimB, limit := &rims[c.A].Z, &rims[c.B].Z, r.Arm*c.Impulse
		spin := float64(*rimA*r.CurvatureA) - float64(*rimB*r.CurvatureB)
		couple := max(min(r.Couple.Z-float64(r.Inertia*spin), limit), -limit)
		change := couple - r.Couple.Z
		r.Couple.Z = couple
		*rimA, *rimB = *rimA+float64(change*r.AngularA), *rimB-float64(change*r.AngularB)
	}
}
