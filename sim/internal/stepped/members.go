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
	checks  uint8 // how many times the islands have been looked at since it joined, up to leastChecks
	pressed bool  // it has a contact that began the step with a load, or is near and not opening fast

	size      float64
	half      [2]float64 // of a block
	stop      float64    // the share of the step after which it waits where it is
	anchor    geom.Vec
	checkedAt geom.Vec // its position when the islands were last looked at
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
		s.neighbourList, s.stepControl, s.drives, s.wallForce, s.slackFreed, s.loadShed = neighbourList{stale: true}, stepControl{}, drives{}, 0, 0, 0
	}
}

// Stop has a member wait where it is at a share of the step, until the step ends.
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
func (s *Solver) PoseAt(id int32, share float64) (position, velocity geom.Vec) {
	return s.poseAt(s.indexOf[id], share)
}

// poseAt changes the velocity at a steady rate, which keeps the momentum.
func (s *Solver) poseAt(i int32, share float64) (position, velocity geom.Vec) {
	b, m := &s.bodies[i], &s.motions[i]
	share = min(share, s.members[i].stop)
	position = b.position.Add(m.shift.Scale(share))
	if share == 0 {
		return position, b.velocity
	}
	return position, m.velocity.Sub(m.velocity.Sub(b.velocity).Scale(1 - share))
}

// finish moves a group's members to s.share of the step.
func (s *Solver) finish(g *group) {
	if s.hasSpin {
		s.finishSpins(g)
	}
	for i := g.first; i < g.end; i++ {
		if b, m := &s.bodies[i], &s.motions[i]; s.share == 1 && s.members[i].stop == 1 {
			b.position, b.velocity = b.position.Add(m.shift), m.velocity
		} else {
			b.position, b.velocity = s.poseAt(int32(i), s.share)
		}
	}
	if s.HasTable() {
		s.rubOnCloth(g, s.share*s.length)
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
