package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Times here are in units of √(size/g) and speeds of √(size·g), so a pile
// behaves alike at any scale.
const (
	// A pile n layers deep is given substeps of substepScale/√n, which makes its
	// mean overlap about 0.7% of a radius.
	substepScale, longestSubstep = 0.165, 0.03

	// springTurn is the contact springs' angular frequency times the substep.
	// A quarter of a turn settles; half a turn never does.
	springTurn = math.Pi / 2

	mostSubsteps = 8

	// Fast bodies shorten a substep to no less than this share. Past that they
	// can miss other balls, though never scenery or blocks.
	shortestShare = 1.0 / 64

	// A calm pile with more overlap than this, in sizes, is stiffened.
	meanOverlap, worstOverlap = 0.0085, 0.11

	// MaxStiffness limits that stiffening, since the cost grows with it.
	MaxStiffness = 16

	calmSpeed              = 0.08
	sleepSpeed, sleepDelay = 0.004, 3
)

// pace is the state that decides how long a step is, and when to stop stepping.
type pace struct {
	unitTime, unitSpeed float64
	baseSubstep         float64
	stiffness           float64 // divides baseSubstep
	travelLimit         float64 // in sizes, for one body in one step

	fastest    float64 // the highest speed, in its body's sizes a second
	topSpeed   float64
	meanSpeed2 float64

	quiet, sleepAfter float64 // how long nothing has moved, and how long is enough
	asleep            bool
	stiffenAt         float64
	offerAt, offerGap float64
}

// stepPlan describes one step.
type stepPlan struct {
	substeps        int
	substep, length float64
	travel          float64 // the farthest that a body will go, in its sizes
	spring          float64 // angular frequency
}

func newPace(setup *model.Setup, stiffness float64) pace {
	size := setup.TypicalSize()
	p := pace{
		unitTime: 0.1, stiffness: max(1, stiffness),
		// Short steps place bounces better, and few bodies can afford them.
		travelLimit: max(0.1, min(float64(len(setup.Bodies))/4000, 0.75)),
	}
	if setup.Gravity != 0 {
		p.unitTime = math.Sqrt(size / math.Abs(setup.Gravity))
	}
	p.unitSpeed = size / p.unitTime

	// Each ball is counted as the square or cube around it, nested as in a pile.
	floor, bulk := setup.Arena.X, 0.0
	for i := range setup.Bodies {
		across := 2 * setup.Bodies[i].Size()
		if setup.Arena.Z > 0 {
			bulk += float64(across * across * across / setup.Arena.Z)
		} else {
			bulk += float64(across * across)
		}
	}
	layers := bulk / floor / (2 * size)
	p.baseSubstep = p.unitTime * min(longestSubstep, substepScale/math.Sqrt(layers))
	p.sleepAfter, p.offerAt, p.offerGap = sleepDelay*p.unitTime, p.unitTime, p.unitTime
	return p
}

// Stiffness is how much stiffer than usual the contacts are, at least 1. With
// it, the forces in a saved pile follow from its overlaps.
func (s *Solver) Stiffness() float64 { return s.stiffness }

func (p *pace) spring() float64 { return springTurn * p.stiffness / p.baseSubstep }

func (s *Solver) plan() stepPlan {
	full := s.baseSubstep / s.stiffness
	allowed := s.travelLimit / s.fastest
	p := stepPlan{
		substeps: int(max(1, min(allowed/full, mostSubsteps))),
		substep:  max(min(allowed, full), shortestShare*min(full, 0.01)),
	}
	p.length = float64(p.substep * float64(p.substeps))
	p.travel = float64(s.fastest * p.length)
	// Under weak gravity speed sets the substep, and a soft spring would let hits sink in.
	p.spring = max(s.spring(), springTurn/8/p.substep)
	return p
}

func (s *Solver) measure() {
	var fastest2, top2, sum2 float64
	for i := range s.bodies {
		b := &s.bodies[i]
		speed2 := b.velocity.Dot(b.velocity)
		sum2 += speed2
		if speed2 > top2 {
			top2 = speed2
		}
		if speed2 > fastest2*b.size*b.size {
			fastest2 = speed2 / (b.size * b.size)
		}
	}
	s.fastest, s.topSpeed, s.meanSpeed2 = math.Sqrt(fastest2), math.Sqrt(top2), sum2/float64(max(1, len(s.bodies)))
}

// calmDown stiffens a pile that sags, and puts one that has stopped to sleep.
// Only an edit can disturb a sleeping world, and an edit makes a new solver.
func (s *Solver) calmDown(p stepPlan) {
	isQuiet := s.topSpeed < sleepSpeed*s.unitSpeed
	if s.quiet += p.length; !isQuiet {
		s.quiet = 0
	}
	isCalm := s.meanSpeed2 < calmSpeed*calmSpeed*s.unitSpeed*s.unitSpeed
	if isCalm && s.stepEnd >= s.stiffenAt && s.gravity != 0 {
		s.stiffenAt = s.stepEnd + float64(2*s.unitTime)
		if sag := s.sag(); sag > 1 && s.stiffness < MaxStiffness {
			s.stiffness, s.quiet = min(MaxStiffness, s.stiffness*min(1.05*math.Sqrt(sag), 2)), 0
		}
	}
	if s.quiet < s.sleepAfter {
		return
	}
	s.asleep = true
	for i := range s.bodies {
		s.bodies[i].position, s.bodies[i].velocity = s.previous[i].position, geom.Vec{}
	}
}

// sag is above 1 if the overlaps are too deep.
func (s *Solver) sag() float64 {
	var sum, worst, count float64
	for k := range s.contacts {
		if c := &s.contacts[k]; c.gap < 0 {
			depth := -c.gap / s.sizeOfPair(c.a, c.b)
			worst = max(worst, depth)
			if k < s.fixedFrom {
				sum, count = sum+depth, count+1
			}
		}
	}
	return max(sum/max(count, 1)/meanOverlap, worst/worstOverlap)
}

// offersHandOver reports, at ever longer intervals, that the settings allow the
// exact solver and the bodies are lively enough not to lean on each other.
func (s *Solver) offersHandOver() bool {
	if s.gravity != 0 && s.restitution < 1 || s.stepEnd < s.offerAt {
		return false
	}
	if s.gravity != 0 && s.meanSpeed2 < 4*s.unitSpeed*s.unitSpeed {
		return false
	}
	s.offerGap *= 2
	s.offerAt = s.stepEnd + s.offerGap
	return true
}
