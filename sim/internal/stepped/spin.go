package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Within a step a spin is held as a rim velocity, spin × radius, whose mass is
// the inertia share times the member's. In a flat world it has only a Z.

// rotor is what a world that is not plain knows of a member, as of the step's start.
type rotor struct {
	model.Traits
	rimTravel             geom.Vec     // how far its rim has gone since the islands were last looked at
	checkedRim            geom.Vec     // its rim velocity then
	hasFriction           bool         // friction was acting on it then
	strain, plannedStrain model.Strain // as the step starts, and ends
	held                  bool         // the equilibrium that was found as it was loaded keeps it still
}

// admitSpin makes the side arrays, once the laws call for them.
func (s *Solver) admitSpin() {
	if s.hasSpin || s.IsPlain() {
		return
	}
	s.hasSpin = true
	s.rotors, s.rims = make([]rotor, len(s.bodies)), make([]geom.Vec, len(s.motions))
	s.tractions = make([]traction, len(s.pairs))
}

func (s *Solver) sizeSideArrays() {
	s.unpushedRims, s.inverseInertias = sized(s.unpushedRims, len(s.bodies)), sized(s.inverseInertias, len(s.bodies))
	switch n := len(s.pairs); {
	case !s.mayBeRough():
	case s.isFlat():
		s.flatFrictions, s.rollings = sized(s.flatFrictions, n), sized(s.rollings, n)
	default:
		s.frictions, s.rollings = sized(s.frictions, n), sized(s.rollings, n)
	}
}

func (s *Solver) addRotor(traits model.Traits) {
	i := len(s.rotors)
	s.rotors, s.rims = append(s.rotors, rotor{Traits: traits}), append(s.rims, geom.Vec{})
	s.rims[i] = s.startingRim(i)
}

func (s *Solver) isFlat() bool { return s.Arena.Z == 0 }

func (s *Solver) startingRim(i int) geom.Vec {
	spin, radius := &s.rotors[i].Spin, s.bodies[i].radius
	if s.isFlat() {
		return geom.Vec{Z: float64(spin.Z * radius)}
	}
	return spin.Scale(radius)
}

// spinWith is the spin of a ball with a rim velocity.
func (s *Solver) spinWith(i int, rim geom.Vec) geom.Vec {
	spin := rim.Scale(1 / s.bodies[i].radius)
	if s.isFlat() {
		spin.X, spin.Y = s.rotors[i].Spin.X, s.rotors[i].Spin.Y
	}
	return spin
}

// spinOf is a member's at the start of the step.
func (s *Solver) spinOf(i int32) geom.Vec {
	if !s.hasSpin || int(i) >= len(s.rotors) {
		return geom.Vec{}
	}
	return s.rotors[i].Spin
}

// SpinAt returns a member's spin at a share of the step.
func (s *Solver) SpinAt(id int32, share float64) geom.Vec {
	if !s.hasSpin {
		return geom.Vec{}
	}
	return s.spinAt(int(s.indexOf[id]), share)
}

func (s *Solver) spinAt(i int, share float64) geom.Vec {
	change, share := s.rims[i].Sub(s.startingRim(i)), min(share, s.members[i].stop)
	if share == 0 || change == (geom.Vec{}) {
		return s.rotors[i].Spin
	}
	return s.spinWith(i, s.rims[i].Sub(change.Scale(1-share)))
}

// finishSpins must come before the velocities are finished.
func (s *Solver) finishSpins(g *group) {
	elapsed := s.share * s.length
	for i := g.first; i < g.end; i++ {
		r := &s.rotors[i]
		r.Spin, r.rimTravel = s.spinAt(i, s.share), r.rimTravel.Add(s.rims[i].Scale(elapsed))
		r.strain = r.strain.Toward(r.plannedStrain, s.share)
		r.plannedStrain = r.strain
	}
}

func (s *Solver) startSpins(g *group) {
	for i := g.first; i < g.end; i++ {
		rim := s.startingRim(i)
		s.rims[i], s.unpushedRims[i], s.inverseInertias[i] = rim, rim, 0
		if s.bodies[i].radius > 0 {
			s.inverseInertias[i] = 1 / s.rotors[i].InertiaShare()
		}
	}
}

// warmStartSpins is [Solver.warmStart] for the rims.
func (s *Solver) warmStartSpins(g *group) {
	rims, unpushedRims := s.rims[g.first:g.end], s.unpushedRims[g.first:g.end]
	if s.isFlat() {
		for i := range rims {
			rim := rims[i].Z
			rims[i].Z, unpushedRims[i].Z = rim+(rim-unpushedRims[i].Z), rim
		}
		return
	}
	for i, rim := range rims {
		rims[i], unpushedRims[i] = rim.Add(rim.Sub(unpushedRims[i])), rim
	}
}

// spinGainOf is the energy that the step gives the spin of a member.
func (s *Solver) spinGainOf(i int) float64 {
	before, rim := s.startingRim(i), s.rims[i]
	return s.rotors[i].InertiaShare() * rim.Sub(before).Dot(rim.Add(before)) / (2 * s.bodies[i].inverseMass)
}

func (s *Solver) sumSpins(g *group) {
	gain := 0.0
	for i := g.first; i < g.end; i++ {
		gain += s.spinGainOf(i)
	}
	g.result.gain += gain
}

// releasedSpin drops the rounding that friction leaves, which would turn for ever.
func (s *Solver) releasedSpin(i int32) geom.Vec {
	if radius := s.bodies[i].radius; radius > 0 && s.sceneryGroup().isRough {
		return geom.Denoise(s.spinOf(i), s.noise()/1000/radius)
	}
	return s.spinOf(i)
}
