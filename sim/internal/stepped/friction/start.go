package friction

import (
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/stepped/kernel"
	"example.com/carom/sim/internal/stepped/neighbour"
)

// Prepare makes room for a step, once the list is up to date.
func (s *Set) Prepare() {
	s.groups = buffer.Sized(s.groups, len(s.list.Groups))
	switch n := len(s.list.Pairs); {
	case !s.mayBeRough():
	case s.store.IsFlat:
		s.flat, s.rollings = buffer.Sized(s.flat, n), buffer.Sized(s.rollings, n)
	default:
		s.spatial, s.rollings = buffer.Sized(s.spatial, n), buffer.Sized(s.rollings, n)
	}
}

// Start works out a group's coefficients, and applies the last step's friction again.
func (s *Set) Start(g *neighbour.Group) {
	switch {
	case !s.mayBeRough():
		s.groups[g.Index] = group{}
	case s.store.IsFlat:
		s.startFlat(g)
	default:
		s.startSpatial(g)
	}
}

func (s *Set) startFlat(g *neighbour.Group) {
	contacts, infos := s.contacts.Of(g)
	frictions, motions, rims, h := s.flat[g.From:][:len(contacts)], s.store.Motions, s.store.Rims, s.plan.Substep
	material := s.laws.Material
	var most struct{ friction, rolling float64 }
	for k := range contacts {
		c, info := &contacts[k], &infos[k]
		if s.laws.HasTraits {
			material = s.contacts.MaterialOf(c, info)
		}
		most.friction, most.rolling = geom.Greater(most.friction, material.Friction), geom.Greater(most.rolling, material.RollingFriction)
		angularA, angularB := float32(c.ShareA*s.store.InverseInertia(c.A)), float32(c.ShareB*s.store.InverseInertia(c.B))
		moment := 0.0
		if limit := material.Friction * c.Impulse; limit > 0 {
			moment = max(min(s.list.Tractions[info.Pair].Moment.Z*h, limit), -limit)
		}
		frictions[k] = kernel.FlatFriction{
			Moment: moment, Gap: info.Gap, Coefficient: float32(material.Friction), Mass: 1 / (1 + angularA + angularB), AngularA: angularA, AngularB: angularB,
		}
		a, b, x, y := &motions[c.A].Velocity, &motions[c.B].Velocity, -c.Normal.Y*moment, c.Normal.X*moment
		a.X, a.Y = a.X+float64(x*c.ShareA), a.Y+float64(y*c.ShareA)
		b.X, b.Y = b.X-float64(x*c.ShareB), b.Y-float64(y*c.ShareB)
		rims[c.A].Z -= float64(moment * float64(angularA))
		rims[c.B].Z -= float64(moment * float64(angularB))
	}
	own := &s.groups[g.Index]
	own.isRough, own.hasTorque = most.friction > 0 || most.rolling > 0, most.rolling > 0
	if own.hasTorque {
		s.startRolling(g)
	}
}

func (s *Set) startSpatial(g *neighbour.Group) {
	own := &s.groups[g.Index]
	own.isRough = false
	for k := g.From; k < g.From+s.contacts.Count(g); k++ {
		c, info := &s.contacts.All[k], &s.contacts.Infos[k]
		material := s.contacts.MaterialOf(c, info)
		own.isRough = own.isRough || isRough(material)
		angularA, angularB := float64(c.ShareA*s.store.InverseInertia(c.A)), float64(c.ShareB*s.store.InverseInertia(c.B))
		s.spatial[k] = kernel.Friction{Coefficient: material.Friction, Mass: 1 / (1 + angularA + angularB), AngularA: angularA, AngularB: angularB}
		if c.Impulse > 0 {
			s.spatial[k].SetMoment(c, geom.Tangential(s.list.Tractions[info.Pair].Moment, c.Normal).Scale(s.plan.Substep), s.store.Motions, s.store.Rims)
		}
	}
	own.hasTorque = own.isRough
	if own.hasTorque {
		s.startRolling(g)
	}
}

// startRolling works out [model.RollingArm] from the inverses that it has at hand. A test holds it to that.
func (s *Set) startRolling(g *neighbour.Group) {
	end := func(i int32, share float64) (curvature, angular, perArm float64) {
		inverseInertia := s.store.InverseInertia(i)
		if inverseInertia == 0 {
			return 0, 0, 0
		}
		curvature = 1 / s.store.Bodies[i].Radius
		return curvature, share * inverseInertia * curvature, curvature * inverseInertia / (1 + inverseInertia)
	}
	for k := g.From; k < g.From+s.contacts.Count(g); k++ {
		c, info, r := &s.contacts.All[k], &s.contacts.Infos[k], &s.rollings[k]
		curvatureA, angularA, perArmA := end(c.A, c.ShareA)
		curvatureB, angularB, perArmB := end(c.B, c.ShareB)
		if s.kinematics.Of(c) != nil {
			curvatureB = 1 / s.store.Members[c.A].Size
		}
		*r = kernel.Rolling{CurvatureA: curvatureA, CurvatureB: curvatureB, AngularA: angularA, AngularB: angularB}
		if perArmA+perArmB == 0 {
			continue
		}
		material, arm := s.contacts.MaterialOf(c, info), 1/(perArmA+perArmB)
		r.Arm = material.RollingFriction * arm
		r.Inertia = 1 / (float64(angularA*curvatureA) + float64(angularB*curvatureB))
		if c.Impulse > 0 {
			r.SetCouple(c, s.list.Tractions[info.Pair].Couple.Scale(s.plan.Substep), s.store.Rims)
		}
	}
}
