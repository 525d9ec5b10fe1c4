package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// damping is the contact springs' damping ratio.
const damping = 10

// runSubsteps solves one step, and returns the impulse that it gave the walls.
func (s *Solver) runSubsteps(p stepPlan) (wallImpulse float64) {
	h, fall := p.substep, float64(s.gravity*p.substep)
	motions := s.motions[:len(s.bodies)]
	s.unpushed = sized(s.unpushed, len(motions))
	for i := range motions {
		motions[i].velocity.Y += fall
		s.unpushed[i] = motions[i].velocity
	}
	for k := range s.contacts {
		c := &s.contacts[k]
		c.push(&s.motions[c.a], &s.motions[c.b], c.impulse)
	}
	for substep := range p.substeps {
		if substep > 0 {
			// Each substep starts from the last one's impulses. Their sum on a
			// body is just its change of velocity, so no pass over the contacts
			// is needed to apply them again.
			for i := range motions {
				v, unpushed := &motions[i].velocity, &s.unpushed[i]
				pushed := v.Sub(*unpushed)
				*unpushed = geom.Vec{X: v.X, Y: v.Y + fall, Z: v.Z}
				*v = unpushed.Add(pushed)
			}
		}
		solve(s.contacts, s.motions, h, p.spring)
		for i := range motions {
			m := &motions[i]
			m.shift = m.shift.Add(m.velocity.Scale(h))
		}
		relax(s.contacts, s.sources, s.motions, h)
		for k := s.fixedFrom; k < len(s.contacts); k++ {
			if c := &s.contacts[k]; c.impulse > 0 && model.Fixture(^s.links[s.sources[k].link].b).IsWall() {
				wallImpulse += c.impulse / s.bodies[c.a].inverseMass
			}
		}
	}
	return wallImpulse
}

func (c *contact) push(a, b *motion, impulse float64) {
	a.velocity = a.velocity.Add(c.normal.Scale(impulse * c.shareA))
	b.velocity = b.velocity.Sub(c.normal.Scale(impulse * c.shareB))
}

// positive returns max(x, 0) without a branch, which would be mispredicted.
func positive(x float64) float64 { return float64(0.5 * (x + math.Abs(x))) }

// solve makes one Gauss-Seidel pass. An implicit step of a spring with
// frequency ω and damping ratio ζ gives the new impulse as
//
//	λ′ = k·(λ − u − β·gap),  β = ω/(2ζ + hω),  k = a/(1 + a),  a = hω(2ζ + hω),
//
// where u is the parting speed. At rest λ = hω²·overlap. Across an open gap the
// contact is rigid, and only stops the gap from closing past 0.
func solve(contacts []contact, motions []motion, h, spring float64) {
	turn := float64(h * spring)
	a := float64(turn * (2*damping + turn))
	// Indexed by the sign of the gap: open, then overlapping.
	keep, bias := [2]float64{1, a / (1 + a)}, [2]float64{1 / h, spring / (2*damping + turn)}
	for k := range contacts {
		c := &contacts[k]
		a, b, sign := &motions[c.a], &motions[c.b], math.Float64bits(c.gap)>>63
		parting := a.velocity.Sub(b.velocity).Dot(c.normal)
		impulse := positive(float64(keep[sign] * (c.impulse - float64(bias[sign]*c.gap) - parting)))
		change := impulse - c.impulse
		c.impulse = impulse
		a.velocity = a.velocity.Add(c.normal.Scale(change * c.shareA))
		b.velocity = b.velocity.Sub(c.normal.Scale(change * c.shareB))
	}
}

// relax updates the gaps, and makes a rigid pass with no springs. That takes
// back the speed which pushing out of overlap gave, so it adds no energy.
func relax(contacts []contact, sources []source, motions []motion, h float64) {
	release := 64 / h // lets go across any real gap, and holds across rounding
	sources = sources[:len(contacts)]
	for k := range contacts {
		c := &contacts[k]
		a, b := &motions[c.a], &motions[c.b]
		c.gap = sources[k].gap + a.shift.Sub(b.shift).Dot(c.normal)
		parting := a.velocity.Sub(b.velocity).Dot(c.normal)
		impulse := positive(c.impulse - float64(release*positive(c.gap)) - parting)
		change := impulse - c.impulse
		c.impulse = impulse
		a.velocity = a.velocity.Add(c.normal.Scale(change * c.shareA))
		b.velocity = b.velocity.Sub(c.normal.Scale(change * c.shareB))
	}
}
