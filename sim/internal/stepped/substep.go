package stepped

import (
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

const (
	// release, over the substep, turns a gap into the impulse that relax takes off.
	// It lets go across any real gap, and holds across rounding.
	release = 64

	// A step that presses a contact past deepOverlap, in sizes, and a third of
	// the way from where it was to deepestOverlap, is done again in shorter
	// substeps, up to mostRetries times.
	deepOverlap, deepestOverlap, mostRetries = 0.085, 0.118, 12
)

// motion is a member's state within a step: one cache line, and two AVX registers.
type motion struct {
	velocity geom.Vec
	_        float64
	shift    geom.Vec
	_        float64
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
			s.stepControl.byWorst = s.plan.substep // or the next step would have to be done twice as well
		default:
			return result
		}
	}
}

func (s *Solver) runSubsteps() (result stepResult) {
	scenery := s.sceneryGroup()
	if s.startedAt != s.plan.substep {
		s.run(startStage)
		s.startContacts(scenery)
	}
	s.startedAt = 0
	s.startKinematics()
	s.startLinks()
	if scenery.isRough {
		s.drags = sized(s.drags, scenery.contacts)
		clear(s.drags)
	}
	for substep := range s.plan.substeps {
		if substep == 0 {
			s.run(solveStage)
		} else {
			s.run(nextStage)
		}
		s.solveLinks()
		s.run(relaxStage)
		s.relaxLinks()
	}
	s.run(sumStage)
	s.sumContacts(scenery)
	scenery.result.stress, scenery.result.loaded, scenery.result.depth, scenery.result.overlapping = 0, 0, 0, 0
	for k := range s.groups {
		result.add(&s.groups[k].result)
	}
	s.sumLinks(&result)
	for k := range s.kinematics {
		result.work += s.kinematics[k].work
	}
	result.gain -= result.work
	return result
}

func (s *Solver) startMembers(g *group) {
	g.result = stepResult{}
	fall := float64(s.Gravity * s.plan.substep)
	for i := g.first; i < g.end; i++ {
		v := s.bodies[i].velocity
		v.Y += fall
		s.motions[i], s.unpushed[i] = motion{velocity: v}, v
		s.members[i].stop, s.members[i].pressed = 1, false
	}
	if s.hasSpin {
		s.startSpins(g)
	}
}

func (s *Solver) startContacts(g *group) {
	g.result = stepResult{}
	contacts, infos := s.contactsOf(g)
	compliance := 1 / s.plan.stiffness()
	for k := range contacts {
		info := &infos[k]
		p := &s.pairs[info.pair]
		p.load = float64(info.load)
		s.startContact(&contacts[k], info, p, compliance)
	}
	s.startFriction(g)
}

// startContact gives a spring its slack, and applies the last step's load again.
func (s *Solver) startContact(c *contact, info *contactInfo, p *pair, compliance float64) {
	overlap := positive(info.slack - info.gap)
	compression := float64(positive(overlap-p.slack) * p.stiffness * compliance * (1 - s.loadShed))
	slack := positive(overlap - compression)
	// A contact that cannot give way, as in a wedged row, must not be pushed ever harder.
	freed := float64(s.slackFreed * slack)
	slack -= freed - positive(freed-positive(float64(s.plan.freeUntil*info.size)-compression))
	info.gap, info.slack = info.gap-info.slack+slack, slack
	c.gap, c.impulse = info.gap, p.load*s.plan.substep*(1-s.loadShed)
	a, b := &s.motions[c.a], &s.motions[c.b]
	a.velocity = a.velocity.Add(c.normal.Scale(c.impulse * c.shareA))
	b.velocity = b.velocity.Sub(c.normal.Scale(c.impulse * c.shareB))
}

// warmStart begins a substep from the last one's impulses. Their sum on a
// member is just its change of velocity, so no pass over the contacts is needed.
func (s *Solver) warmStart(g *group) {
	fall := float64(s.Gravity * s.plan.substep)
	motions, unpushed := s.motions[g.first:g.end], s.unpushed[g.first:g.end]
	for i := range motions {
		v, before := &motions[i].velocity, &unpushed[i]
		pushed := v.Sub(*before)
		*before = geom.Vec{X: v.X, Y: v.Y + fall, Z: v.Z}
		*v = before.Add(pushed)
	}
	if s.hasSpin {
		s.warmStartSpins(g)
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
	if len(s.kinematics) > 0 {
		s.moveKinematics(g)
	}
}

// Each pass ends with the scenery, which is rigid, so nothing sinks into a flat
// surface. A group does its own members' part of that as its next stage begins.

func (s *Solver) solveScenery(g *group) {
	rigid := newSoftness(s.plan.substep)
	rigid.keep[1] = 1
	fixed, _ := s.sceneryContactsOf(g.first, g.end)
	solve(fixed, s.motions, &rigid)
}

func (s *Solver) relaxScenery(g *group) {
	from, count := s.sceneryRunOf(g.first, g.end)
	s.relaxRun(s.sceneryGroup(), from, count)
	if s.sceneryGroup().isRough {
		s.sumDrag(from, count)
	}
	if len(s.kinematics) > 0 {
		s.sumWork(from, count)
	}
	for k := from; k < from+count; k++ {
		if c := &s.contacts[k]; c.impulse > 0 && s.fixtureOf(&s.infos[k]).IsWall() {
			g.result.wallImpulse += c.impulse / s.plan.inverseMassOf(&s.bodies[c.a])
		}
	}
}
