// Package stepped is the solver for bodies that come to rest on each other.
// It follows the soft step of Box2D v3: contacts are stiff, heavily damped
// springs, solved implicitly in substeps.
//
// A step lists what is near (links.go), finds contacts (contacts.go), runs its
// substeps (substep.go), applies restitution (bounce.go) and moves the bodies
// (move.go). Its length follows from the state alone (pace.go). The solver
// runs up to one step ahead of the clock and interpolates, so results do not
// depend on how time is cut.
//
// It imports only geom, model and near.
package stepped

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/near"
)

type body struct {
	position, velocity geom.Vec
	radius             float64 // 0 for a block
	size               float64
	inverseMass        float64
	id                 int32 // index in the Setup
}

type pose struct{ position, velocity geom.Vec }

// Solver advances one Setup.
type Solver struct {
	*model.Scenery
	gravity, restitution float64
	balls                int        // they come first in bodies, in any order
	halves               []geom.Vec // of the blocks

	bodies   []body
	previous []pose // at stepStart

	links    []link
	listedAt []geom.Vec // each body's position when the links were made
	drift    float64    // the farthest since then, in sizes
	listings int

	origin, stepStart, stepEnd float64 // the last two count from the first
	pace
	wallForce float64 // mean over the latest step

	scratch
}

// scratch holds nothing between steps.
type scratch struct {
	contacts    []contact
	sources     []source
	fixedFrom   int // the first contact with scenery
	motions     []motion
	unpushed    []geom.Vec
	clearance   []float64
	finder      near.Finder
	spheres     []near.Sphere
	spareLinks  []link
	chain, head []int32
	fixtures    []model.Fixture
	order       []sortKey
	outline     geom.Outline
}

// New starts a solver. stiffness is what Stiffness returned for this state, or
// 0 if its bodies are not pressed together.
func New(setup *model.Setup, stiffness float64) *Solver {
	n := len(setup.Bodies)
	s := &Solver{
		Scenery: setup.Scenery, gravity: setup.Gravity, restitution: setup.Restitution,
		balls: setup.Balls, origin: setup.Time, pace: newPace(setup, stiffness),
		bodies: make([]body, n), previous: make([]pose, n), listedAt: make([]geom.Vec, n),
	}
	for i, b := range setup.Bodies {
		s.bodies[i] = body{b.Position, b.Velocity, b.Radius, b.Size(), 1 / b.Mass, int32(i)}
		if b.IsBlock() {
			s.halves = append(s.halves, b.Half)
		}
	}
	s.list()
	s.loadFromOverlap()
	s.remember()
	s.measure()
	if stiffness > 0 && s.fastest == 0 {
		s.quiet = s.sleepAfter // saved asleep: one quiet step confirms it
	}
	return s
}

// Clone returns a solver with the same future.
func (s *Solver) Clone() *Solver {
	c := *s
	c.scratch = scratch{}
	c.bodies, c.previous = slices.Clone(s.bodies), slices.Clone(s.previous)
	c.links, c.listedAt = slices.Clone(s.links), slices.Clone(s.listedAt)
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int { return (80+48+24)*len(s.bodies) + 16*len(s.links) }

// Advance steps until it has covered a time, and returns the time it got to.
func (s *Solver) Advance(to float64, log *model.Log) (float64, model.Outcome) {
	for s.stepEnd < to-s.origin && !s.asleep {
		reached := min(to, s.origin+s.stepEnd)
		if log.Work <= 0 || log.Stop {
			return reached, model.Interrupted
		}
		if s.offersHandOver() {
			return reached, model.HandOver
		}
		s.step(log)
	}
	return to, model.Reached
}

func (s *Solver) step(log *model.Log) {
	p := s.plan()
	if s.drift+p.travel > listSlack {
		s.list()
		log.Spend(len(s.bodies) / 4)
	}
	s.remember()
	s.stepStart, s.stepEnd = s.stepEnd, s.stepEnd+p.length
	s.findContacts(p)
	impulse := s.runSubsteps(p)
	impulse += s.bounce(p, log)
	s.move(p)
	s.wallForce = impulse / p.length
	log.WallImpulse += impulse
	s.measure()
	s.calmDown(p)
	log.Spend(1 + (len(s.bodies)+len(s.contacts))*(2+p.substeps)/32)
}

func (s *Solver) remember() {
	for i := range s.bodies {
		s.previous[i] = pose{s.bodies[i].position, s.bodies[i].velocity}
	}
}

// Read gives every body's state at a time within the latest step.
func (s *Solver) Read(at float64, put func(id int, position, velocity geom.Vec)) {
	back := 0.0
	if at -= s.origin; at < s.stepEnd && s.stepEnd > s.stepStart {
		back = min(1, (s.stepEnd-at)/(s.stepEnd-s.stepStart))
	}
	fall := float64(2 * s.gravity * (s.stepEnd - s.stepStart))
	for i := range s.bodies {
		b, was := &s.bodies[i], &s.previous[i]
		velocity := b.velocity
		// A hit is a jump: a velocity from halfway through it would have lost its energy.
		if change := was.velocity.Sub(velocity); change.Dot(change) <= fall*fall {
			velocity = velocity.Add(change.Scale(back))
		}
		put(int(b.id), b.position.Add(was.position.Sub(b.position).Scale(back)), velocity)
	}
}

// UnloggedImpulse corrects the log's wall impulse to a time: it adds the weight
// of a sleeping pile, or takes off the rest of the latest step.
func (s *Solver) UnloggedImpulse(at float64) float64 {
	return float64(s.wallForce * (at - s.origin - s.stepEnd))
}

func (s *Solver) shapeOf(i int32) model.Shape {
	if int(i) < s.balls {
		return model.Shape{Radius: s.bodies[i].radius}
	}
	return model.Shape{Half: s.halves[int(i)-s.balls]}
}
