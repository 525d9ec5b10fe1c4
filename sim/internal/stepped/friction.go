package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// twistShare is the arm of friction against a spin about the normal, as a share
// of a contact's. A point has none, but a patch that is pressed in by 1% has about this.
const twistShare = 0.05

// grip is a contact's sliding friction. Like its impulse, all here is over the reduced mass.
type grip struct {
	// moment is normal × the impulse on a, in one substep. That is the same seen
	// from either end, and in a flat world has only a Z.
	moment geom.Vec

	friction     float64
	mass         float64 // the impulse that stops a unit of slip
	turnA, turnB float64 // the rim velocity that a unit of impulse gives; 0 for a block or scenery
}

// roll is a contact's resistance to rolling and twisting: a couple against the difference of the spins.
type roll struct {
	couple                 geom.Vec // on a, in one substep
	arm, twistArm          float64  // the most, for a unit of normal impulse, across the normal and along it
	inertia                float64  // the couple that stops a unit of spin
	curvatureA, curvatureB float64  // 1/radius; 0 for a block or scenery
}

// traction is what a pair remembers of its friction, for each second. It means nothing without a load.
type traction struct{ moment, couple geom.Vec }

// swapped is the traction of the same pair with its ends exchanged.
func (t traction) swapped() traction { return traction{t.moment, t.couple.Scale(-1)} }

// mayBeRough reports whether any contact can have friction.
func (s *Solver) mayBeRough() bool {
	return s.Friction > 0 || s.RollingFriction > 0 || s.HasLossySurface
}

func (s *Solver) materialOf(c *contact, from *source) model.Material {
	switch {
	case !s.HasTraits:
		return s.Material
	case int(c.b) < len(s.rotors):
		return s.Between(s.rotors[c.a].Surface, s.rotors[c.b].Surface)
	}
	return s.Between(s.rotors[c.a].Surface, s.SurfaceOf(s.fixtureOf(from)))
}

// turnability is mass × radius² over the moment of inertia, or 0 for what cannot turn.
func (s *Solver) turnability(i int32) float64 {
	switch {
	case int(i) >= len(s.bodies) || s.bodies[i].radius == 0:
		return 0
	case !s.HasTraits:
		return 1 / model.SolidSphere
	}
	return 1 / s.rotors[i].InertiaShare()
}

// startFriction works out a group's grips and rolls, and applies the last step's friction again.
func (s *Solver) startFriction(g *group) {
	g.isRough, g.hasTorque = false, false
	if !s.mayBeRough() {
		return
	}
	contacts, sources := s.contactsOf(g)
	grips, h, isFlat := s.grips[g.from:], s.plan.substep, s.isFlat()
	for k := range contacts {
		c, from, grip := &contacts[k], &sources[k], &grips[k]
		material := s.materialOf(c, from)
		g.isRough = g.isRough || material.Friction > 0 || material.RollingFriction > 0
		g.hasTorque = g.hasTorque || material.RollingFriction > 0 || material.Friction > 0 && !isFlat
		grip.turnA, grip.turnB = float64(c.shareA*s.turnability(c.a)), float64(c.shareB*s.turnability(c.b))
		grip.moment, grip.friction, grip.mass = geom.Vec{}, material.Friction, 1/(1+grip.turnA+grip.turnB)
		switch held, limit := &s.tractions[from.pair].moment, grip.friction*c.impulse; {
		case limit == 0:
		case isFlat:
			grip.moment.Z = within(held.Z*h, limit)
			grip.applyFlat(c, grip.moment.Z, s.motions, s.rims)
		default:
			grip.moment = capped(across(*held, c.normal).Scale(h), limit)
			grip.apply(c, grip.moment, s.motions, s.rims)
		}
	}
	for k := 0; k < len(contacts) && g.hasTorque; k++ {
		s.startRoll(&contacts[k], &sources[k], &grips[k], &s.rolls[g.from+k])
	}
}

// startRoll gives a ball on the level an arm of ρ·(1 + k)·r, which slows its
// rolling by ρ·g. Between two balls the arms add as their radii do in Hertz's
// contact: by their inverses.
func (s *Solver) startRoll(c *contact, from *source, grip *grip, r *roll) {
	bend := func(i int32) (curvature, perArm float64) {
		turnability := s.turnability(i)
		if turnability == 0 {
			return 0, 0
		}
		curvature = 1 / s.bodies[i].radius
		return curvature, curvature * turnability / (1 + turnability)
	}
	curvatureA, perArmA := bend(c.a)
	curvatureB, perArmB := bend(c.b)
	*r = roll{curvatureA: curvatureA, curvatureB: curvatureB}
	if curvatureA+curvatureB == 0 {
		return
	}
	material, arm := s.materialOf(c, from), 1/(perArmA+perArmB)
	r.arm, r.twistArm = material.RollingFriction*arm, (material.RollingFriction+float64(twistShare*material.Friction))*arm
	r.inertia = 1 / (float64(grip.turnA*curvatureA*curvatureA) + float64(grip.turnB*curvatureB*curvatureB))
	if c.impulse > 0 {
		r.couple = r.limited(c, s.tractions[from.pair].couple.Scale(s.plan.substep))
		r.apply(c, grip, r.couple, s.rims)
	}
}

// relaxRun relaxes some of a group's contacts, with their friction if the group has any.
func (s *Solver) relaxRun(g *group, from, count int) {
	contacts, sources, letGo := s.contacts[from:][:count], s.sources[from:][:count], release/s.plan.substep
	switch {
	case !g.isRough:
		relax(contacts, sources, s.motions, letGo)
	case s.isFlat():
		if g.hasTorque {
			resistRollingFlat(contacts, s.grips[from:], s.rolls[from:], s.rims)
		}
		relaxFlat(contacts, sources, s.grips[from:], s.motions, s.rims, letGo)
	default:
		relax(contacts, sources, s.motions, letGo)
		resistInDepth(contacts, s.grips[from:], s.rolls[from:], s.motions, s.rims)
	}
}

// storeFriction keeps a group's for the next step.
func (s *Solver) storeFriction(g *group) {
	contacts, sources := s.contactsOf(g)
	perSubstep := 1 / s.plan.substep
	for k := range contacts {
		if contacts[k].impulse == 0 {
			continue
		}
		t := &s.tractions[sources[k].pair]
		*t = traction{}
		if g.isRough {
			t.moment = s.grips[g.from+k].moment.Scale(perSubstep)
		}
		if g.hasTorque {
			t.couple = s.rolls[g.from+k].couple.Scale(perSubstep)
		}
	}
}

// sumDrag adds a substep's friction to the drag of a run of contacts with scenery.
func (s *Solver) sumDrag(from, count int) {
	drags := s.drags[from-s.sceneryGroup().from:]
	for k := range count {
		drags[k] = drags[k].Add(geom.Cross(s.grips[from+k].moment, s.contacts[from+k].normal))
	}
}

// dragOn is the velocity that the friction of scenery has given a member in this step.
func (s *Solver) dragOn(i int) (sum geom.Vec) {
	g := s.sceneryGroup()
	if !g.isRough {
		return sum
	}
	from, count := s.sceneryRunOf(i, i+1)
	for _, drag := range s.drags[from-g.from:][:count] {
		sum = sum.Add(drag)
	}
	return sum
}
