package member

import (
	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/kernel"
)

// Methods that take a range of members may run side by side on ranges that do not overlap.

// Prepare makes room for a step.
func (s *Store) Prepare() {
	n, w := len(s.Bodies), &s.scratch
	w.unpushed = buffer.Sized(w.unpushed, n)
	if s.HasSpin {
		w.unpushedRims, w.inverseInertias = buffer.Sized(w.unpushedRims, n), buffer.Sized(w.inverseInertias, n)
	}
}

// Start begins the first substep, in which gravity adds fall to the velocities.
func (s *Store) Start(first, end int, fall float64) {
	bodies, members, motions, unpushed := s.Bodies[first:end], s.Members[first:end], s.Motions[first:end], s.scratch.unpushed[first:end]
	for i := range bodies {
		v := bodies[i].Velocity
		v.Y += fall
		motions[i], unpushed[i] = kernel.Motion{Velocity: v}, v
		members[i].stop, members[i].Pressed = 1, false
	}
	if s.HasSpin {
		s.startSpins(first, end)
	}
}

// StartFromRest begins a substep as if nothing moved or turned. The world must have spin.
func (s *Store) StartFromRest(fall geom.Vec) {
	for i := range s.Bodies {
		s.Motions[i], s.scratch.unpushed[i], s.Rims[i], s.scratch.unpushedRims[i] = kernel.Motion{Velocity: fall}, fall, geom.Vec{}, geom.Vec{}
	}
}

// WarmStart begins a substep from the last one's impulses. Their sum on a
// member is just its change of velocity, so no pass over the contacts is needed.
func (s *Store) WarmStart(first, end int, fall float64) {
	motions, unpushed := s.Motions[first:end], s.scratch.unpushed[first:end]
	for i := range motions {
		v, before := &motions[i].Velocity, &unpushed[i]
		pushed := v.Sub(*before)
		*before = geom.Vec{X: v.X, Y: v.Y + fall, Z: v.Z}
		*v = before.Add(pushed)
	}
	if s.HasSpin {
		s.warmStartSpins(first, end)
	}
}

// Damp takes a share off the velocities and the rims, and leaves the impulses as they are.
func (s *Store) Damp(first, end int, share float64) {
	unpushed, unpushedRims := s.scratch.unpushed, s.scratch.unpushedRims
	for i := first; i < end; i++ {
		lost, unwound := s.Motions[i].Velocity.Scale(share), s.Rims[i].Scale(share)
		s.Motions[i].Velocity, unpushed[i] = s.Motions[i].Velocity.Sub(lost), unpushed[i].Sub(lost)
		s.Rims[i], unpushedRims[i] = s.Rims[i].Sub(unwound), unpushedRims[i].Sub(unwound)
	}
}

// Integrate shifts the members by a substep.
func (s *Store) Integrate(first, end int, h float64) {
	motions := s.Motions[first:end]
	for i := range motions {
		m := &motions[i]
		m.Shift = m.Shift.Add(m.Velocity.Scale(h))
	}
}

// Kick sets the velocity with which a member begins a step that has been started.
func (s *Store) Kick(i int32, v geom.Vec) {
	change, unpushed := v.Sub(s.Bodies[i].Velocity), &s.scratch.unpushed[i]
	s.Bodies[i].Velocity, s.Motions[i].Velocity, *unpushed = v, s.Motions[i].Velocity.Add(change), unpushed.Add(change)
}

// PushOn is the change in a member's velocity that is not the fall that gravity gives in the step.
func (s *Store) PushOn(i int, fall float64) geom.Vec {
	push := s.Motions[i].Velocity.Sub(s.Bodies[i].Velocity)
	push.Y -= fall
	return push
}

// Stop has a member wait where it is at a share of the step, until the step ends.
func (s *Store) Stop(i int32, share float64) { s.Members[i].stop = min(s.Members[i].stop, share) }

// Carry has a member that has just been added go along with another, from a share of a step of some seconds on.
// Under gravity it keeps up only as far as its own rise or fall would take it, so that its energy stays the same.
func (s *Store) Carry(i, by int32, share, length, gravity float64) {
	b, m := &s.Bodies[i], &s.Motions[i]
	_, m.Shift = s.PathAt(by, share)
	if gravity != 0 {
		var seconds float64 // of its own flight, in a whole step
		if m.Shift.Y*b.Velocity.Y > 0 {
			seconds = min(m.Shift.Y/b.Velocity.Y, length)
		}
		fall := float64(gravity * seconds)
		m.Shift.Y = seconds * (b.Velocity.Y + float64(fall*(1-share)/2))
		b.Velocity.Y -= float64(fall * share)
		m.Velocity.Y = b.Velocity.Y + fall
	}
	b.Position, s.Members[i].stop = b.Position.Sub(m.Shift.Scale(share)), 1
}

// PathAt gives where a member is at a share of the step, and the shift of a
// whole step at the rate that it is going.
func (s *Store) PathAt(i int32, share float64) (position, shift geom.Vec) {
	shift, stop := s.Motions[i].Shift, s.Members[i].stop
	if share >= stop {
		return s.Bodies[i].Position.Add(shift.Scale(stop)), geom.Vec{}
	}
	return s.Bodies[i].Position.Add(shift.Scale(share)), shift
}

// PoseAt gives a member's state at a share of the step. It changes the velocity at a steady rate, which keeps the momentum.
// So a member that waits goes on taking its share of the impulses. But gravity must not speed up what is not falling.
func (s *Store) PoseAt(i int32, share float64) (position, velocity geom.Vec) {
	b, m := &s.Bodies[i], &s.Motions[i]
	moved := min(share, s.Members[i].stop)
	velocityAt := func(share float64) geom.Vec {
		if share == 0 {
			return b.Velocity
		}
		return m.Velocity.Sub(m.Velocity.Sub(b.Velocity).Scale(1 - share))
	}
	velocity = velocityAt(share)
	if s.HasGravity && moved < share {
		velocity.Y = velocityAt(moved).Y
	}
	return b.Position.Add(m.Shift.Scale(moved)), velocity
}

// Finish moves the members to a share of a step of some seconds, and gives them the friction of any table.
func (s *Store) Finish(first, end int, share, length float64, laws *model.Laws) {
	if s.HasSpin {
		s.finishSpins(first, end, share, length)
	}
	for i := first; i < end; i++ {
		if b, m := &s.Bodies[i], &s.Motions[i]; share == 1 && s.Members[i].stop == 1 {
			b.Position, b.Velocity = b.Position.Add(m.Shift), m.Velocity
		} else {
			b.Position, b.Velocity = s.PoseAt(int32(i), share)
		}
	}
	for i := first; i < end && laws.HasTable(); i++ {
		if b, r := &s.Bodies[i], &s.Rotors[i]; !s.Members[i].Gone {
			slider := model.Slider{Velocity: b.Velocity, Spin: r.Spin, Radius: b.Radius, Inertia: r.InertiaShare(), Size: s.Members[i].Size}
			b.Velocity, r.Spin = laws.Table.After(slider, share*length)
		}
	}
}
