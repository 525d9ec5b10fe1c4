package member

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Within a step a spin is held as a rim velocity, spin × radius, whose mass is
// the inertia share times the member's. In a flat world it has only a Z.

// Rotor is what a world that is not plain knows of a member, as of the step's start.
type Rotor struct {
	model.Traits
	RimTravel             geom.Vec     // how far its rim has gone since the islands were last looked at
	CheckedRim            geom.Vec     // its rim velocity then
	HasFriction           bool         // friction was acting on it then
	Strain, PlannedStrain model.Strain // as the step starts, and ends
	Held                  bool         // the equilibrium that was found as it was loaded keeps it still
}

// AdmitSpin makes the side arrays.
func (s *Store) AdmitSpin() {
	s.HasSpin, s.Rotors, s.Rims = true, make([]Rotor, len(s.Bodies)), make([]geom.Vec, len(s.Motions))
}

// StartingRim is a member's rim velocity as the step starts.
func (s *Store) StartingRim(i int) geom.Vec {
	spin, radius := &s.Rotors[i].Spin, s.Bodies[i].Radius
	if s.IsFlat {
		return geom.Vec{Z: float64(spin.Z * radius)}
	}
	return spin.Scale(radius)
}

// SpinWith is the spin of a ball with a rim velocity.
func (s *Store) SpinWith(i int, rim geom.Vec) geom.Vec {
	spin := rim.Scale(1 / s.Bodies[i].Radius)
	if s.IsFlat {
		spin.X, spin.Y = s.Rotors[i].Spin.X, s.Rotors[i].Spin.Y
	}
	return spin
}

// SpinOf is a member's at the start of the step.
func (s *Store) SpinOf(i int32) geom.Vec {
	if !s.HasSpin || int(i) >= len(s.Rotors) {
		return geom.Vec{}
	}
	return s.Rotors[i].Spin
}

// SpinAt returns a member's spin at a share of the step.
func (s *Store) SpinAt(i int, share float64) geom.Vec {
	if !s.HasSpin {
		return geom.Vec{}
	}
	change, share := s.Rims[i].Sub(s.StartingRim(i)), min(share, s.Members[i].stop)
	if share == 0 || change == (geom.Vec{}) {
		return s.Rotors[i].Spin
	}
	return s.SpinWith(i, s.Rims[i].Sub(change.Scale(1-share)))
}

// InverseInertia is mass × radius² over the moment of inertia, or 0 for a block or scenery. The step must have been started.
func (s *Store) InverseInertia(i int32) float64 {
	if int(i) >= len(s.scratch.inverseInertias) {
		return 0
	}
	return s.scratch.inverseInertias[i]
}

// KickSpin is [Store.Kick] for a ball's spin.
func (s *Store) KickSpin(i int, spin geom.Vec) {
	warmed := s.Rims[i].Sub(s.scratch.unpushedRims[i])
	s.Rotors[i].Spin = spin
	s.scratch.unpushedRims[i] = s.StartingRim(i)
	s.Rims[i] = s.scratch.unpushedRims[i].Add(warmed)
}

// finishSpins must come before the velocities are finished.
func (s *Store) finishSpins(first, end int, share, length float64) {
	elapsed := share * length
	for i := first; i < end; i++ {
		r := &s.Rotors[i]
		r.Spin, r.RimTravel = s.SpinAt(i, share), r.RimTravel.Add(s.Rims[i].Scale(elapsed))
		r.Strain = r.Strain.Toward(r.PlannedStrain, share)
		r.PlannedStrain = r.Strain
	}
}

func (s *Store) startSpins(first, end int) {
	for i := first; i < end; i++ {
		rim := s.StartingRim(i)
		s.Rims[i], s.scratch.unpushedRims[i], s.scratch.inverseInertias[i] = rim, rim, 0
		if s.Bodies[i].Radius > 0 {
			s.scratch.inverseInertias[i] = 1 / s.Rotors[i].InertiaShare()
		}
	}
}

// warmStartSpins is [Store.WarmStart] for the rims.
func (s *Store) warmStartSpins(first, end int) {
	rims, unpushedRims := s.Rims[first:end], s.scratch.unpushedRims[first:end]
	if s.IsFlat {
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

// SpinGain is the energy that the step gives the spins.
func (s *Store) SpinGain(first, end int) (gain float64) {
	for i := first; i < end; i++ {
		before, rim := s.StartingRim(i), s.Rims[i]
		gain += s.Rotors[i].InertiaShare() * rim.Sub(before).Dot(rim.Add(before)) / (2 * s.Bodies[i].InverseMass)
	}
	return gain
}
