package sleep

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// A rim that changes by less than this share of what gravity gives is steady.
const steadyShare = 1e-6

// sumSpinUnrest counts spin as unrest, but only where friction acts on it. Any
// other spin moves nothing, and goes on in sleep. So does that of rough balls
// that idle on each other like gears, between smooth ones.
func (s *Sorter) sumSpinUnrest(seconds float64) {
	s.friction.MarkRubbed()
	g := math.Abs(s.laws.Gravity)
	for i := range s.store.Rotors {
		r, is, rim := &s.store.Rotors[i], &s.islands[s.roots[i]], s.store.StartingRim(i)
		isSteady := rim.Sub(r.CheckedRim).Len() < steadyShare*g*seconds
		if isSteady && rim.Dot(rim) > sleepSpeed*sleepSpeed*s.store.Members[i].Size*g {
			r.HasFriction = false
		}
		if r.HasFriction && !s.store.Members[i].Gone {
			is.crept = max(is.crept, s.store.Bodies[i].Position.Sub(s.store.Members[i].CheckedAt).Len(), r.RimTravel.Len())
			is.moved = max(is.moved, is.crept)
			is.unrest += r.InertiaShare() * rim.Dot(rim) / (2 * s.store.Bodies[i].InverseMass)
		}
		r.RimTravel, r.CheckedRim = geom.Vec{}, rim
	}
}

// sleepingSpin is what a member keeps of its spin in sleep.
func (s *Sorter) sleepingSpin(i int) geom.Vec {
	if s.store.HasSpin && s.store.Rotors[i].HasFriction && s.store.Bodies[i].Radius > 0 {
		return s.store.SpinWith(i, geom.Vec{})
	}
	return s.store.SpinOf(int32(i))
}

// releasedSpin drops the rounding that friction leaves, which would turn for ever.
func (s *Sorter) releasedSpin(i int32) geom.Vec {
	if radius := s.store.Bodies[i].Radius; radius > 0 && s.friction.IsRough(s.list.Scenery()) {
		return geom.Denoise(s.store.SpinOf(i), s.plan.Noise()/1000/radius)
	}
	return s.store.SpinOf(i)
}
