package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// body is what a contact needs to know of a member at the start of a step: one cache line.
type body struct {
	position, velocity geom.Vec
	radius             float64 // 0 for a block
	inverseMass        float64
}

// member is the rest of what is known of it.
type member struct {
	id   int32
	gone bool // it has left, and the next rebuild drops it

	// bearing is set if it has needed this solver since the islands were last looked at.
	bearing bool
	pressed bool // it has a contact that began the step with a load, or is near and not opening fast

	size      float64
	half      [2]float64 // of a block
	stop      float64    // the share of the step after which it waits where it is
	anchor    geom.Vec
	checkedAt geom.Vec // its position when the islands were last looked at
	denied    float64  // the movement since then that it had no energy for
	sleepTime float64  // how long its island has been still, in seconds
	slowest   float64  // the island's least speed in that time
}

// Pose is where a body is, and how it moves.
type Pose struct {
	ID                       int32
	Position, Velocity, Spin geom.Vec
}

// Len returns the number of members.
func (s *Solver) Len() int { return s.count }

// Balls yields the id and the radius of each member that is a ball.
func (s *Solver) Balls(yield func(id int32, radius float64) bool) {
	for i := range s.members {
		if m := &s.members[i]; !m.gone && s.bodies[i].radius > 0 && !yield(m.id, s.bodies[i].radius) {
			return
		}
	}
}

// Add makes a body a member. That is its anchor, and it waits there until the next plan.
func (s *Solver) Add(id int32, b model.Body) {
	for int(id) >= len(s.indexOf) {
		s.indexOf = append(s.indexOf, 0)
	}
	s.indexOf[id] = int32(len(s.bodies))
	s.bodies = append(s.bodies, body{b.Position, b.Velocity, b.Radius, 1 / b.Mass})
	s.members = append(s.members, member{
		id: id, bearing: true, size: b.Size(), half: [2]float64{b.Half.X, b.Half.Y}, anchor: b.Position, checkedAt: b.Position,
	})
	s.motions[len(s.bodies)-1] = motion{velocity: b.Velocity}
	s.motions = append(s.motions, motion{})
	if s.hasSpin {
		s.addRotor(b.Traits)
	}
	s.count++
	s.neighbourList.unsorted++
	s.markDrives(s.indexOf[id])
}

// Remove ends a membership.
func (s *Solver) Remove(id int32) {
	s.drop(s.indexOf[id])
	s.clearIfEmpty()
}

// drop leaves in a member's place a body that the passes need no test for: it has
// no mass, it is nowhere, and no move is far for its size.
func (s *Solver) drop(i int32) {
	s.members[i].gone, s.members[i].size = true, math.Inf(1)
	s.bodies[i] = body{position: geom.Vec{X: math.NaN(), Y: math.NaN(), Z: math.NaN()}, radius: 1, inverseMass: math.Inf(1)}
	if s.hasSpin {
		s.rotors[i], s.rims[i] = rotor{}, geom.Vec{}
	}
	s.count--
}

func (s *Solver) clearIfEmpty() {
	if s.count == 0 {
		s.bodies, s.members, s.pairs, s.motions = s.bodies[:0], s.members[:0], s.pairs[:0], sized(s.motions, mostBands)
		clear(s.motions)
		if s.hasSpin {
			s.rotors, s.tractions, s.rims = s.rotors[:0], s.tractions[:0], sized(s.rims, mostBands)
			clear(s.rims)
		}
		s.groups = append(s.groups[:0], group{}, group{}, group{})
		s.neighbourList, s.stepControl, s.drives, s.wallForce, s.slackFreed = neighbourList{stale: true}, stepControl{}, drives{}, 0, 0
	}
}

// Stop has a member wait where it is at a share of the step, until the step
// ends. Its velocity goes on changing as planned.
func (s *Solver) Stop(id int32, share float64) {
	m := &s.members[s.indexOf[id]]
	m.stop = min(m.stop, share)
}

// PathAt gives where a member is at a share of the step, and the shift of a
// whole step at the rate that it is going.
func (s *Solver) PathAt(id int32, share float64) (position, shift geom.Vec) {
	i := s.indexOf[id]
	shift, stop := s.motions[i].shift, s.members[i].stop
	if share >= stop {
		return s.bodies[i].position.Add(shift.Scale(stop)), geom.Vec{}
	}
	return s.bodies[i].position.Add(shift.Scale(share)), shift
}

// PoseAt gives a member's state at a share of the step.
//
// A velocity that changed at a steady rate would keep momentum, but its energy
// would dip and rise again. So the dip is made up, along y where there is
// gravity, which leaves the momentum across it alone. A member that has waited
// has not fallen, and pays for that likewise, or else out of its whole speed.
func (s *Solver) PoseAt(id int32, share float64) (position, velocity geom.Vec) {
	position, velocity, _ = s.poseAt(s.indexOf[id], share, true)
	return position, velocity
}

// poseAt also returns what is still owed, as a speed squared, when no speed is left.
func (s *Solver) poseAt(i int32, share float64, fillsDip bool) (position, velocity geom.Vec, unpaid float64) {
	b, m := &s.bodies[i], &s.motions[i]
	travelled := min(share, s.members[i].stop)
	position = b.position.Add(m.shift.Scale(travelled))
	if share == 0 {
		return position, b.velocity, 0
	}
	change := m.velocity.Sub(b.velocity)
	velocity = m.velocity.Sub(change.Scale(1 - share))
	owed := -float64(2 * s.Gravity * m.shift.Y * (share - travelled)) // to the speed squared, for a fall that waiting has skipped
	if fillsDip {
		owed += float64(share * (1 - share) * change.Dot(change))
	}
	along := geom.Vec{Y: 1}
	if owed == 0 {
		return position, velocity, 0
	} else if s.Gravity == 0 || m.shift.Y == 0 { // it has no vertical motion to add to
		if !s.IsElastic() {
			return position, velocity, 0
		}
		along, _ = geom.Direction(change)
	}
	speed := velocity.Dot(along)
	squared := float64(speed*speed) + owed
	velocity = velocity.Add(along.Scale(math.Copysign(math.Sqrt(positive(squared)), speed) - speed))
	other := velocity.Dot(velocity)
	if squared < 0 && other > 0 { // the rest is paid from its other motion
		velocity = velocity.Scale(math.Sqrt(positive(1 + squared/other)))
	}
	return position, velocity, positive(-squared - other)
}

// finish moves a group's members to s.share of the step.
func (s *Solver) finish(g *group) {
	if s.hasSpin {
		s.finishSpins(g)
	}
	for i := g.first; i < g.end; i++ {
		if b, m := &s.bodies[i], &s.motions[i]; s.share == 1 && s.members[i].stop == 1 {
			b.position, b.velocity = b.position.Add(m.shift), m.velocity
		} else { // velocities that change at a steady rate keep momentum, and lose a little energy
			b.position, b.velocity, _ = s.poseAt(int32(i), s.share, s.IsElastic())
		}
	}
}

func (s *Solver) shapeOf(i int32) model.Shape {
	half := &s.members[i].half
	return model.Shape{Radius: s.bodies[i].radius, Half: geom.Vec{X: half[0], Y: half[1]}}
}

// sizeOfPair is the smaller size of a and b, where b may be no member.
func (s *Solver) sizeOfPair(a, b int32) float64 {
	if uint32(b) >= uint32(len(s.members)) {
		return s.members[a].size
	}
	return min(s.members[a].size, s.members[b].size)
}
