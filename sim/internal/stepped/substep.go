package stepped

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// release, over the substep, turns a gap into the impulse that relax takes off.
	// It lets go across any real gap, and holds across rounding.
	release = 64

	// A step that presses a contact in past deepestOverlap, in sizes, is done
	// again in shorter substeps, up to mostRetries times.
	deepestOverlap, mostRetries = 0.11, 12

	// Past hardOverlap a contact hardens: as it deepens, it gives up this many times as much slack.
	hardOverlap, hardening = 0.05, 6

	// nearGap, in sizes, is the gap within which members count as one island.
	nearGap = 0.04
)

// motion is a member's state within a step: one cache line, and two AVX registers.
type motion struct {
	velocity geom.Vec
	_        float64
	shift    geom.Vec
	_        float64
}

// stepResult sums up a solved step, or one group's part of it.
type stepResult struct {
	excess       float64 // above 1 if a member has gone past its margin or its skin
	tooDeep      bool
	gain, energy float64 // the change in energy, and the scale of its rounding
	wallImpulse  float64
	slackWork    float64 // the energy that pushing out all slack would take

	// A depth is an overlap, in sizes.
	depth, overlapping, worstDepth float64

	// Stress is a contact's load over its size.
	stress, loaded, worstStress float64 // sums and counts are of contacts between members
}

func (r *stepResult) add(part *stepResult) {
	r.excess, r.tooDeep = max(r.excess, part.excess), r.tooDeep || part.tooDeep
	r.gain, r.energy, r.wallImpulse = r.gain+part.gain, r.energy+part.energy, r.wallImpulse+part.wallImpulse
	r.slackWork += part.slackWork
	r.depth, r.overlapping, r.worstDepth = r.depth+part.depth, r.overlapping+part.overlapping, max(r.worstDepth, part.worstDepth)
	r.stress, r.loaded, r.worstStress = r.stress+part.stress, r.loaded+part.loaded, max(r.worstStress, part.worstStress)
}

// solveStep shortens the plan until no member goes farther than its contacts
// allowed for, so that nothing can pass through anything, and none sinks too deep.
func (s *Solver) solveStep(log *model.Log) stepResult {
	for retries := 0; ; retries++ {
		result := s.runSubsteps()
		log.Spend(1 + (len(s.bodies)+len(s.pairs))*(2+s.plan.substeps)/32)
		switch excess := result.excess; {
		case excess > 1 && s.plan.substeps > 1:
			s.plan.substeps = int(max(1, 0.8*float64(s.plan.substeps)/excess))
		case excess > 1 && retries < 4*mostRetries:
			s.plan.substep *= 0.7 / excess
		case result.tooDeep && retries < mostRetries:
			s.plan.substep /= 2
		default:
			return result
		}
	}
}

func (s *Solver) runSubsteps() (result stepResult) {
	scenery := s.sceneryGroup()
	if s.startedAt != s.plan.substep {
		s.run(startPhase)
		s.startContacts(scenery)
	}
	s.startedAt = 0
	// The scenery comes last and is rigid, so nothing sinks into a flat surface.
	rigid := newSoftness(s.plan.substep)
	rigid.keep[1] = 1
	fixed, fixedSources := s.contactsOf(scenery)
	for substep := range s.plan.substeps {
		if substep == 0 {
			s.run(solvePhase)
		} else {
			s.run(nextPhase)
		}
		solve(fixed, s.motions, &rigid)
		s.run(relaxPhase)
		s.relaxGroup(scenery)
		for k := range fixed {
			if c := &fixed[k]; c.impulse > 0 && s.fixtureOf(&fixedSources[k]).IsWall() {
				scenery.result.wallImpulse += c.impulse / s.plan.inverseMassOf(&s.bodies[c.a])
			}
		}
	}
	s.run(surveyPhase)
	s.surveyContacts(scenery)
	scenery.result.stress, scenery.result.loaded, scenery.result.depth, scenery.result.overlapping = 0, 0, 0, 0
	for k := range s.groups {
		result.add(&s.groups[k].result)
	}
	return result
}

// phase is a part of the step that the bands can do side by side.
type phase uint8

const (
	finishPhase phase = iota
	measurePhase
	findPhase
	startPhase
	solvePhase
	nextPhase
	relaxPhase
	surveyPhase
)

func (s *Solver) runPhase(p phase, g *group) {
	switch p {
	case finishPhase:
		s.finish(g)
		s.measure(g)
	case measurePhase:
		s.measure(g)
	case findPhase:
		s.startMembers(g)
		s.findAmongMembers(g)
	case startPhase:
		s.startMembers(g)
		s.startContacts(g)
	case nextPhase:
		s.warmStart(g)
		s.solveGroup(g)
	case solvePhase:
		s.solveGroup(g)
	case relaxPhase:
		s.integrate(g)
		s.relaxGroup(g)
	case surveyPhase:
		s.surveyMembers(g)
		s.surveyContacts(g)
	}
}

func (s *Solver) startMembers(g *group) {
	g.result = stepResult{}
	fall := float64(s.gravity * s.plan.substep)
	for i := g.first; i < g.end; i++ {
		v := s.bodies[i].velocity
		v.Y += fall
		s.motions[i], s.unpushed[i] = motion{velocity: v}, v
		s.members[i].stop, s.members[i].pressed = 1, false
	}
}

func (s *Solver) startContacts(g *group) {
	g.result = stepResult{}
	contacts, sources := s.contactsOf(g)
	softness := 1 / s.plan.stiffness()
	for k := range contacts {
		from := &sources[k]
		p := &s.pairs[from.pair]
		p.load = float64(from.load)
		s.startContact(&contacts[k], from, p, softness)
	}
}

// startContact gives a spring its slack, and applies the last step's load again.
func (s *Solver) startContact(c *contact, from *source, p *pair, softness float64) {
	overlap := positive(from.slack - from.gap)
	compression := float64(positive(overlap-p.slack) * p.stiffness * softness)
	slack := positive(overlap - compression)
	// A contact that cannot give way, as in a wedged row, must not be pushed ever harder.
	freed := float64(s.slackFreed * slack)
	slack -= freed - positive(freed-positive(float64(s.plan.freeUntil*from.size)-compression))
	from.gap, from.slack = from.gap-from.slack+slack, slack
	c.gap, c.impulse = from.gap, p.load*s.plan.substep
	a, b := &s.motions[c.a], &s.motions[c.b]
	a.velocity = a.velocity.Add(c.normal.Scale(c.impulse * c.shareA))
	b.velocity = b.velocity.Sub(c.normal.Scale(c.impulse * c.shareB))
}

// warmStart begins a substep from the last one's impulses. Their sum on a
// member is just its change of velocity, so no pass over the contacts is needed.
func (s *Solver) warmStart(g *group) {
	fall := float64(s.gravity * s.plan.substep)
	motions, unpushed := s.motions[g.first:g.end], s.unpushed[g.first:g.end]
	for i := range motions {
		v, before := &motions[i].velocity, &unpushed[i]
		pushed := v.Sub(*before)
		*before = geom.Vec{X: v.X, Y: v.Y + fall, Z: v.Z}
		*v = before.Add(pushed)
	}
}

func (s *Solver) solveGroup(g *group) {
	contacts, _ := s.contactsOf(g)
	spring := newSoftness(s.plan.substep)
	solve(contacts, s.motions, &spring)
}

func (s *Solver) integrate(g *group) {
	h, motions := s.plan.substep, s.motions[g.first:g.end]
	for i := range motions {
		m := &motions[i]
		m.shift = m.shift.Add(m.velocity.Scale(h))
	}
}

func (s *Solver) relaxGroup(g *group) {
	contacts, sources := s.contactsOf(g)
	relax(contacts, sources, s.motions, release/s.plan.substep)
}

// pushOn is the change in a member's velocity that is not gravity's.
func (s *Solver) pushOn(i int) geom.Vec {
	push := s.motions[i].velocity.Sub(s.bodies[i].velocity)
	push.Y -= float64(s.gravity * s.plan.length())
	return push
}

// gainOf is the energy that the step gives a member that falls so far, and ends with this velocity.
func (s *Solver) gainOf(i int, velocity geom.Vec, fall float64) float64 {
	before := s.bodies[i].velocity
	return (float64(velocity.Sub(before).Dot(velocity.Add(before))/2) - float64(s.gravity*fall)) / s.bodies[i].inverseMass
}

func (s *Solver) surveyMembers(g *group) {
	fall := float64(s.gravity * s.plan.length())
	overshoot := float64(0.5 * fall * s.plan.substep) // of the substeps, past a parabola
	var travel2, drift2, gain, energy float64
	for i := g.first; i < g.end; i++ {
		b, m, size := &s.bodies[i], &s.motions[i], s.members[i].size
		if push := s.pushOn(i); push.Dot(push) < 1e-18*fall*fall {
			m.shift.Y -= overshoot
		}
		if d2 := m.shift.Dot(m.shift); d2 > travel2*size*size {
			travel2 = d2 / (size * size)
		}
		if d := b.position.Add(m.shift).Sub(s.members[i].anchor); d.Dot(d) > drift2*size*size {
			drift2 = d.Dot(d) / (size * size)
		}
		gain += s.gainOf(i, m.velocity, m.shift.Y)
		energy += (m.velocity.Dot(m.velocity) + float64(fall*fall)) / b.inverseMass
	}
	g.result.excess = max(math.Sqrt(travel2)/g.margin, 1+(math.Sqrt(drift2)-Skin)/(leastSkinLeft*g.margin))
	g.result.gain, g.result.energy = gain, energy
}

// surveyContacts also stores them for the next step, and marks the members that are pressed.
func (s *Solver) surveyContacts(g *group) {
	contacts, sources := s.contactsOf(g)
	perSubstep, stiffness, give := 1/s.plan.substep, s.plan.stiffness(), s.Give()
	opening, amongMembers := float64(s.plan.bounceSpeed*s.plan.length()), g != s.sceneryGroup()
	tooDeep := float64(deepestOverlap * give)
	if s.gravity != 0 { // slack from a larger set must not hold up a smaller one
		tooDeep = deepestOverlap
	}
	var sum, loaded, worst, slackWork, depths, overlapping, deepest float64
	for k := range contacts {
		c, from := &contacts[k], &sources[k]
		p, deepening := &s.pairs[from.pair], from.gap-c.gap
		p.load, p.slack, p.stiffness = c.impulse*perSubstep, from.slack, stiffness
		perSize := 1 / from.size
		depth := float64(positive(from.slack-c.gap) * perSize)
		if depth > hardOverlap*give {
			p.slack = positive(p.slack - float64(hardening*positive(deepening)))
			if s.pace.easesDeep && -c.gap < worstOverlap*from.size*0.7 {
				p.slack *= 1 - slackDecay
			}
			g.result.tooDeep = g.result.tooDeep || depth > tooDeep && deepening*perSize > tooDeep/100
		}
		depths, deepest, overlapping = depths+depth, geom.Greater(deepest, depth), overlapping+oneIfPositive(depth)
		if amongMembers && c.gap < nearGap*from.size && -deepening <= opening {
			s.members[c.a].pressed, s.members[c.b].pressed = true, true
		}
		stress := float64(p.load * perSize)
		sum, worst, loaded = sum+stress, geom.Greater(worst, stress), loaded+oneIfPositive(stress)
		slackWork += p.load * c.shareA * from.slack / s.bodies[c.a].inverseMass
	}
	g.result.stress, g.result.loaded, g.result.worstStress, g.result.slackWork = sum, loaded, worst, slackWork
	g.result.depth, g.result.overlapping, g.result.worstDepth = depths, overlapping, deepest
}

// oneIfPositive has no branch, which would be mispredicted.
func oneIfPositive(x float64) float64 { return float64(int64(math.Float64bits(0-x) >> 63)) }
