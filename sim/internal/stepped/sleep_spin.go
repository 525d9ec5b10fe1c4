package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// A rim that changes by less than this share of what gravity gives is steady.
const steadyShare = 1e-6

// markFriction notes which members friction acts on, at the end of the step.
func (s *Solver) markFriction() {
	for i := range s.rotors {
		s.rotors[i].hasFriction = false
	}
	if !s.mayBeRough() {
		return
	}
	for c, info := range s.allContacts {
		if c.impulse > 0 && isRough(s.materialOf(c, info)) {
			s.rotors[c.a].hasFriction = true
			if int(c.b) < len(s.rotors) {
				s.rotors[c.b].hasFriction = true
			}
		}
	}
}

// sumSpinUnrest counts spin as unrest, but only where friction acts on it. Any
// other spin moves nothing, and goes on in sleep. So does that of rough balls
// that idle on each other like gears, between smooth ones.
func (s *Solver) sumSpinUnrest() {
	s.markFriction()
	g := math.Abs(s.Gravity)
	for i := range s.rotors {
		r, is, rim := &s.rotors[i], &s.islands[s.roots[i]], s.startingRim(i)
		isSteady := rim.Sub(r.checkedRim).Len() < steadyShare*g*s.unchecked.time
		if isSteady && rim.Dot(rim) > sleepSpeed*sleepSpeed*s.members[i].size*g {
			r.hasFriction = false
		}
		if r.hasFriction && !s.members[i].gone {
			is.crept = max(is.crept, s.bodies[i].position.Sub(s.members[i].checkedAt).Len(), r.rimTravel.Len())
			is.moved = max(is.moved, is.crept)
			is.unrest += r.InertiaShare() * rim.Dot(rim) / (2 * s.bodies[i].inverseMass)
		}
		r.rimTravel, r.checkedRim = geom.Vec{}, rim
	}
}

// sleepingSpin is what a member keeps of its spin in sleep.
func (s *Solver) sleepingSpin(i int) geom.Vec {
	if s.hasSpin && s.rotors[i].hasFriction && s.bodies[i].radius > 0 {
		return s.spinWith(i, geom.Vec{})
	}
	return s.spinOf(int32(i))
}
