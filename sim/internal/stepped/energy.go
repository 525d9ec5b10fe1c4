package stepped

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Springs give back what they took, and damping takes what an elastic contact
// should keep. So each step's change of energy is worked out, and put right
// island by island: a gain is taken away, and a loss is made up where there can be none.

const (
	// energyRounding is the share of the energy below which a change is ignored.
	energyRounding = 1e-15

	// Springs that lift an island too far lose at most this share of their force in a step.
	mostRelief = 0.01

	// Relief leaves a contact no more slack than mostSlack, in sizes, and ends at
	// this mean overlap. The island then stays braked, and sleeps.
	mostSlack, mostMeanSlack = 0.05, 0.0085

	// Unequal cuts to fast members' shifts press them into each other. So past
	// mostDenied, in sizes, a brake cuts a shift slowingFirst times less than a speed.
	mostDenied, slowingFirst = 0.0005, 30

	// A brake holds an island back, and a surface that carries it would run into it. So that one
	// may gain this share of the work in a step, and this share of its m·(v² + g·size).
	drivenShare, drivenGain = 0.1, 1e-3

	// After this many rounds a brake stops everything.
	mostBrakeRounds = 16

	// Pushing members apart lifts them. So contacts give up their slack only as
	// fast as slackShare of the last step's loss pays for, and slackDecay at most.
	slackShare, slackDecay = 0.5, 0.05
)

// islandSums is what is added up over an island, at its root.
type islandSums struct {
	mass, rootMass     float64  // the second is the sum of the masses' roots
	momentum, movement geom.Vec // mass × velocity, and mass × shift
	speed, drift       geom.Vec // the means of those that no inner force can change
	held               [3]bool  // whether scenery pushes it along each axis
	isRubbed           bool     // friction with scenery acts on it
	isLossy            bool     // it is not coasting
	isCarried          bool     // a surface that can do work on it is touching it
	gain               float64  // as solved
	left               float64  // the gain that is left after braking
	work, leeway       float64  // of the kinematic bodies, and the gain that is let pass on account of them
	lift               float64  // the potential energy that braking has denied it
	kinetic            float64  // of the motion about the mean
	vertical           float64  // the kinetic energy along y
	travel             float64  // mass × distance, about the mean
	denied             float64  // how much of travel that braking has taken
	taken              geom.Vec // the momentum that braking has taken
	brake              float64  // the distance that is taken off the shift of a member of mass 1

	restSums
}

// mean is the component of a sum that no inner force can change, for each unit of mass.
func (is *islandSums) mean(sum geom.Vec) geom.Vec {
	axes := geom.Axes(sum.Scale(1 / is.mass))
	for axis, held := range is.held {
		if held {
			axes[axis] = 0
		}
	}
	return geom.Vec{X: axes[0], Y: axes[1], Z: axes[2]}
}

func (s *Solver) balanceEnergy(result *stepResult) {
	noise := float64(energyRounding * result.energy)
	s.slackFreed = 0
	if result.gain < 0 && !s.IsElastic() {
		s.slackFreed = min(slackDecay, -slackShare*result.gain/result.slackWork)
	}
	mayRestore := s.IsElastic() || s.mayCoast()
	if result.gain <= noise && (!mayRestore || result.gain >= -noise) {
		return
	}
	s.findIslands()
	s.sumEnergy()
	isGaining := s.findBrakes()
	if isGaining {
		s.applyBrakes()
		for k := range s.islands {
			if is := &s.islands[k]; is.left > 0 && is.work < 0 { // a drive cannot take energy that a wedged island has not got
				result.work += min(is.left+is.leeway, -is.work)
			}
		}
		s.maySlacken = result.depth <= mostMeanSlack*result.overlapping
		s.run(reliefStage)
		s.relieveSprings(s.sceneryGroup())
	}
	if isGaining && mayRestore {
		clear(s.islands)
		s.sumEnergy()
	}
	if s.IsElastic() {
		s.restoreEnergy()
	} else if s.mayCoast() {
		s.refundCoasting()
	}
}

// braked returns what braking leaves of a member's motion. It takes a
// distance off every shift, as dry friction would, and more off a light member's.
// That stops the slow swell of a whole pile, which is what gains, and barely
// touches a ball that rolls over it.
func (s *Solver) braked(i int, is *islandSums) (velocity, shifted geom.Vec) {
	m := &s.motions[i]
	shift, brake := m.shift.Sub(is.drift), is.brake*math.Sqrt(s.bodies[i].inverseMass)
	distance, cut := shift.Len(), max(min(brake, mostDenied*s.members[i].size), brake/slowingFirst)
	return is.speed.Add(m.velocity.Sub(is.speed).Scale(shareLeft(distance, brake))), is.drift.Add(shift.Scale(shareLeft(distance, cut)))
}

func shareLeft(distance, cut float64) float64 {
	if distance > cut {
		return 1 - cut/distance
	}
	return 0
}

// findBrakes trebles each island's brake until it gains nothing, and reports whether any needs one.
func (s *Solver) findBrakes() (needed bool) {
	for k := range s.islands {
		if is := &s.islands[k]; is.gain > 0 {
			power := float64(2*is.kinetic) + math.Abs(s.Gravity*is.movement.Y) + is.gain
			is.brake, needed = max(is.travel/is.rootMass*is.gain/power, math.SmallestNonzeroFloat64), true
		}
	}
	s.gains = sized(s.gains, len(s.bodies))
	for round, gaining := 1, needed; gaining && round <= mostBrakeRounds; round++ {
		for k := range s.islands {
			if is := &s.islands[k]; is.left > 0 {
				is.brake *= 3
				if round == mostBrakeRounds {
					is.brake = geom.Never
				}
			}
			if is := &s.islands[k]; is.brake > 0 {
				is.left = 0 - is.work - is.leeway
			}
		}
		s.run(brakeStage)
		for i, gain := range s.gains {
			s.islands[s.roots[i]].left += gain
		}
		gaining = slices.ContainsFunc(s.islands, func(is islandSums) bool { return is.left > 0 })
	}
	return needed
}

// tryBrakes works out what each member would gain under its island's brake.
func (s *Solver) tryBrakes(g *group) {
	for i := g.first; i < g.end; i++ {
		s.gains[i] = 0
		if is := &s.islands[s.roots[i]]; is.brake > 0 {
			velocity, shift := s.braked(i, is)
			returned := s.motions[i].velocity.Sub(velocity).Dot(is.speed) / s.bodies[i].inverseMass // with the momentum
			s.gains[i] = s.gainOf(i, velocity, shift.Y) + returned
			if s.hasSpin {
				s.gains[i] += s.spinGainOf(i, s.brakedRim(i, is))
			}
		}
	}
}

func (s *Solver) applyBrakes() {
	for i := range s.bodies {
		if is := &s.islands[s.roots[i]]; is.brake > 0 {
			m := &s.motions[i]
			velocity, shift := s.braked(i, is)
			denied := m.shift.Sub(shift)
			is.lift -= s.Gravity * denied.Y / s.bodies[i].inverseMass
			is.denied += denied.Len() / s.bodies[i].inverseMass
			s.members[i].denied += denied.Len()
			is.taken = is.taken.Add(m.velocity.Sub(velocity).Scale(1 / s.bodies[i].inverseMass))
			m.velocity, m.shift = velocity, shift
			if s.hasSpin {
				s.rims[i] = s.brakedRim(i, is)
			}
		}
	}
	for i := range s.bodies { // the momentum goes back to all alike
		if is := &s.islands[s.roots[i]]; is.brake > 0 {
			s.motions[i].velocity = s.motions[i].velocity.Add(is.mean(is.taken)).Sub(is.excessSpeed())
		}
	}
}

// excessSpeed is the part of the mean velocity that holds what a full brake has left of the gain.
// Friction with scenery can speed up the mean, as when a wedged arch walks along a floor.
func (is *islandSums) excessSpeed() geom.Vec {
	energy := is.mass * is.speed.Dot(is.speed) / 2
	if !is.isRubbed || is.left <= 0 || energy == 0 {
		return geom.Vec{}
	}
	return is.speed.Scale(1 - math.Sqrt(positive(1-is.left/energy)))
}

// restoreEnergy makes up each island's loss. First it sinks less, which keeps a
// stack still. Then its vertical motion is scaled up, or with none it hops. To
// scale motion across gravity would pump up any body that can slide freely.
func (s *Solver) restoreEnergy() {
	for i := range s.bodies {
		is, m := &s.islands[s.roots[i]], &s.motions[i]
		sunk := positive(s.Gravity * is.movement.Y)
		undone := min(-is.gain, sunk)
		if undone > 0 {
			m.shift.Y *= 1 - undone/sunk
		}
		switch owed := -is.gain - undone; {
		case !(owed > 0):
		case s.Gravity == 0 && is.kinetic > 0:
			m.velocity = is.speed.Add(m.velocity.Sub(is.speed).Scale(math.Sqrt(1 + owed/is.kinetic)))
		case is.vertical > 1e-12*owed:
			m.velocity.Y *= math.Sqrt(1 + owed/is.vertical)
		default:
			m.velocity.Y = -math.Copysign(math.Sqrt(2*(owed+is.vertical)/is.mass), s.Gravity)
		}
	}
}

// relieveSprings keeps springs from holding a braked island frozen. The loads
// are eased by about half the share of its weight that they pushed too hard, and
// a spring that then pushes more than its load turns the excess into slack.
func (s *Solver) relieveSprings(g *group) {
	fall := float64(s.Gravity * s.length)
	contacts, infos := s.contactsOf(g)
	for k := range contacts {
		c, info := &contacts[k], &infos[k]
		is, p := &s.islands[s.roots[c.a]], &s.pairs[info.pair]
		if is.brake == 0 {
			continue
		}
		p.slack = info.slack // it has not deepened, so it does not harden
		if !s.maySlacken || is.denied == 0 {
			continue
		}
		if is.lift > 0 {
			p.load *= 1 - min(is.lift/(is.mass*fall*fall), mostRelief)
		}
		excess, frozen := -info.gap, is.denied/is.travel // scenery is rigid, and needs no compression
		if p.b >= 0 {
			excess -= p.load / p.stiffness
		}
		p.slack += min(float64(positive(excess)*frozen/2), positive(float64(mostSlack*info.size)-p.slack))
	}
}

func (s *Solver) sumEnergy() {
	fixed, _ := s.contactsOf(s.sceneryGroup())
	for k := range fixed {
		if c := &fixed[k]; c.impulse > 0 {
			is := &s.islands[s.roots[c.a]]
			for axis, along := range geom.Axes(c.normal) {
				is.held[axis] = is.held[axis] || along != 0
			}
		}
	}
	for i := range s.bodies {
		is, m, mass := &s.islands[s.roots[i]], &s.motions[i], 1/s.bodies[i].inverseMass
		is.held[2] = is.held[2] || s.bodies[i].radius == 0 // a block cannot move in depth
		is.isRubbed = is.isRubbed || s.dragOn(i) != geom.Vec{}
		if len(s.kinematics) > 0 {
			work, _ := s.workOn(i)
			own := float64(math.Abs(s.Gravity)*s.members[i].size) + s.bodies[i].velocity.Dot(s.bodies[i].velocity)
			is.isCarried, is.work = is.isCarried || s.isCarried(i), is.work+work
			is.leeway += float64(drivenShare*math.Abs(work)) + float64(drivenGain*mass*own)
		}
		is.rootMass += math.Sqrt(mass)
		is.mass, is.gain = is.mass+mass, is.gain+s.plannedGainOf(i)
		is.momentum, is.movement = is.momentum.Add(m.velocity.Scale(mass)), is.movement.Add(m.shift.Scale(mass))
	}
	for k := range s.islands {
		is := &s.islands[k]
		is.held[1] = is.held[1] || s.Gravity != 0
		if !is.isCarried {
			is.leeway = 0
		}
		is.gain -= max(0, min(is.gain, is.leeway))
		is.left, is.speed, is.drift = is.gain, is.mean(is.momentum), is.mean(is.movement)
	}
	for i := range s.bodies {
		is := &s.islands[s.roots[i]]
		inner := s.motions[i].velocity.Sub(is.speed)
		is.kinetic += inner.Dot(inner) / (2 * s.bodies[i].inverseMass)
		is.vertical += inner.Y * inner.Y / (2 * s.bodies[i].inverseMass)
		is.travel += s.motions[i].shift.Sub(is.drift).Len() / s.bodies[i].inverseMass
	}
}
