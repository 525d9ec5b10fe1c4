// Package impact is the law of a hit: on two bodies, or on many that touch at that instant.
// It knows velocities and normals, and nothing of places or times.
//
//	hit.go                  one hit, and its friction
//	heat.go                 a hit on a surface with a temperature
//	cluster.go              bodies that touch
//	reflect.go, rebound.go  the rounds in which a hit passes through them, and their collapse
//	impulses.go             the complementarity problem of one round
//	direct.go               the same, solved directly where there are rods
//	rods.go                 contacts that pull as well
//	wedge.go                contacts that have no room to open
//
// It imports only geom, model, buffer and constraint.
package impact

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Body is one side of a hit. The zero value is scenery that stands still.
type Body struct {
	Velocity, Spin geom.Vec
	InverseMass    float64
	Radius         float64 // 0 for what cannot turn
	InverseInertia float64 // radius² over the moment of inertia
}

// Space says which motions a world has.
type Space uint8

// The spaces.
const (
	Planar Space = iota // only a spin about z meets friction
	Table               // a hit is as between free spheres, and any velocity along z that it gives is dropped
	Deep
)

// SpaceOf returns a world's.
func SpaceOf(scenery *model.Scenery, laws *model.Laws) Space {
	switch {
	case scenery.Dimensions() == 3:
		return Deep
	case laws.HasTable():
		return Table
	}
	return Planar
}

// Impulse is Newton's law for a hit, given the sum of the two inverse masses.
func Impulse(restitution, closing, inverseMass float64) float64 {
	return (1 + restitution) * closing / inverseMass
}

// Push applies an impulse along a normal that points from b toward a.
func Push(a, b *Body, normal geom.Vec, impulse float64) {
	a.Velocity = a.Velocity.Add(normal.Scale(impulse * a.InverseMass))
	b.Velocity = b.Velocity.Sub(normal.Scale(impulse * b.InverseMass))
}

// Rub applies the friction of a hit: an impulse against the slip of the two surfaces,
// which is the lesser of a limit and what stops the slip.
func (s Space) Rub(a, b *Body, normal geom.Vec, limit float64) {
	if limit > 0 {
		s.solveFriction([]friction{{a: a, b: b, normal: normal, limit: limit}})
	}
}

// ResistRolling slows a ball's rolling on a surface by a couple of (1 + k)·r times a limit. It
// returns the work that the surface has done by turning.
func (s Space) ResistRolling(ball, surface *Body, normal geom.Vec, limit float64) (work float64) {
	rolling := geom.Tangential(ball.Spin.Sub(surface.Spin), normal)
	if s == Planar {
		rolling = geom.Vec{Z: rolling.Z}
	}
	axis, rate := geom.Direction(rolling)
	change := axis.Scale(-min(rate, limit*(ball.InverseInertia+ball.InverseMass)/ball.Radius))
	ball.Spin = ball.Spin.Add(change)
	return change.Dot(surface.Spin) * ball.Radius * ball.Radius / ball.InverseInertia
}

// Among several hits at once, friction is the set of impulses, each within its limit, that leaves
// the least energy. The velocities that those give are unique, so they keep a symmetry.
const (
	// Friction is swept until no slip changes by more than slipTolerance times the fastest
	// surface, at most mostFrictionSweeps times, and after two only within mostFrictionUpdates.
	slipTolerance                           = 1e-14
	mostFrictionSweeps, mostFrictionUpdates = 200, 20_000
)

// friction is that of one hit.
type friction struct {
	a, b    *Body
	normal  geom.Vec // from b toward a
	limit   float64
	impulse geom.Vec // on a, so far
}

// solveFriction changes the bodies, and returns how many updates that took.
func (s Space) solveFriction(frictions []friction) (updates int) {
	fastest := 0.0
	for k := range frictions {
		fastest = max(fastest, frictions[k].a.topSpeed(), frictions[k].b.topSpeed())
	}
	for sweep := 0; sweep < mostFrictionSweeps && (sweep < 2 || updates < mostFrictionUpdates); sweep++ {
		largest := 0.0
		for k := range frictions {
			largest = max(largest, frictions[k].relax(s))
		}
		updates += len(frictions)
		if largest <= slipTolerance*fastest || len(frictions) == 1 && s != Deep {
			break
		}
	}
	for k := 0; k < len(frictions) && s != Deep; k++ {
		frictions[k].a.Velocity.Z, frictions[k].b.Velocity.Z = 0, 0
	}
	return updates
}

// relax gives the hit its best impulse, with all others as they are, and returns the change of slip.
func (f *friction) relax(s Space) float64 {
	inward := f.normal.Scale(-1)
	slip := geom.Tangential(f.a.surfaceVelocity(inward).Sub(f.b.surfaceVelocity(f.normal)), f.normal)
	if s == Planar {
		slip.Z = 0
	}
	response := f.a.InverseMass + f.a.InverseInertia + (f.b.InverseMass + f.b.InverseInertia)
	impulse := geom.ClampLength(f.impulse.Sub(slip.Scale(1/response)), f.limit)
	change := impulse.Sub(f.impulse)
	f.a.applyImpulseAt(inward, change, s)
	f.b.applyImpulseAt(f.normal, change.Scale(-1), s)
	f.impulse = impulse
	return change.Len() * response
}

// surfaceVelocity is that of the point that lies in a direction from the centre.
func (p *Body) surfaceVelocity(toward geom.Vec) geom.Vec {
	return p.Velocity.Add(geom.Cross(p.Spin, toward).Scale(p.Radius))
}

func (p *Body) topSpeed() float64 { return p.Velocity.Len() + float64(p.Radius*p.Spin.Len()) }

// applyImpulseAt applies an impulse at that point.
func (p *Body) applyImpulseAt(toward, impulse geom.Vec, s Space) {
	if p.Radius > 0 {
		p.Spin = p.Spin.Add(geom.Cross(toward, impulse).Scale(p.InverseInertia / p.Radius))
	} else if s == Deep { // a block runs through the whole depth
		impulse.Z = 0
	}
	p.Velocity = p.Velocity.Add(impulse.Scale(p.InverseMass))
}

// SurfaceWork is what a surface with a velocity has done on a body, whose own was another before.
func SurfaceWork(surface geom.Vec, b *Body, before geom.Vec) float64 {
	return b.Velocity.Sub(before).Dot(surface) / b.InverseMass
}
