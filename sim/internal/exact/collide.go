package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// collider resolves hits. It holds nothing between events.
type collider struct {
	*system
	launcher     *launcher
	predictor    *predictor
	gatherer     *gatherer
	chatter      *chatter
	strainGauge  *strainGauge
	islandKeeper *islandKeeper
	pileKeeper   *pileKeeper

	pair    [2]impact.Body // of a lone hit
	touches []island.Touch
}

// collide resolves a predicted hit of i on j, or on a fixture.
//
// Nearly every hit involves nothing else, and the predictions that must follow
// it see every neighbour anyway. So it is resolved as a lone hit first, and is
// taken back and handed to the cluster solver only if they find a third thing touching.
func (s *collider) collide(i, j int32, fixture model.Fixture) {
	var h hit // set field by field, since copying what has just been written stalls the processor
	h.a, h.b, h.fixture, h.Material = i, j, fixture, s.Material
	c := &h.contact
	p, v := s.stateOf(i)
	var q, w geom.Vec
	inverseA, inverseB, centripetal := s.records[i].inverseMass, 0.0, 0.0
	if j != model.Fixed {
		q, w = s.stateOf(j)
		inverseB = s.records[j].inverseMass
	}
	c.normal, _ = s.gapOf(c, p, q)
	if j == model.Fixed && s.IsCompound(fixture) {
		var surface impact.Body
		surface, centripetal = s.surfaceOf(c)
		w = surface.Velocity
	}
	h.closing = w.Sub(v).Dot(c.normal)
	if s.traits != nil {
		h.Material, h.flight = s.materialOf(c), s.gapClosed(&h, i)
		s.noteSticking(c)
		if s.HasHeat {
			s.countWedgedHit(&h)
		}
	}
	if !h.IsLossless() {
		isCrowded := s.chatter.countChatter(&h)
		if isCrowded {
			s.pileKeeper.startStepping(s.chatter.crowdAround(*c, crowdGap)...)
			return
		}
	}
	if s.islands.count+s.links.Len() > 0 && (s.isBound(i) || j != model.Fixed && s.isBound(j)) ||
		(s.regimes != nil || centripetal > 0) && h.closing < s.leastBounce(s.sizeOf(c), s.pressingOf(c, centripetal)) {
		s.collideCluster(&h, geom.LeastBounce)
		return
	}
	if h.closing <= geom.Noise(v, w) {
		s.predictor.decline(c, max(v.Len(), w.Len()))
		return
	}
	if (j == model.Fixed || s.Period.Wraps) && h.Restitution == 1 {
		isWedged := s.countRattle(&h)
		if isWedged {
			s.collideCluster(&h, rattleGap)
			return
		}
	}
	if s.mayTouchScenery(i) && s.touchesOtherFixture(i, j, fixture) || j != model.Fixed && s.mayTouchScenery(j) && s.touchesOtherFixture(j, i, 0) {
		s.collideCluster(&h, geom.Touch)
		return
	}

	impulse := impact.Impulse(h.Restitution, h.closing, inverseA+inverseB)
	if s.traits != nil {
		s.collideRough(&h, impulse)
		return
	}
	// What collideRough does, less spin, friction, heat and work. Every hit of a plain
	// gas ends here, and is spared the copying of two rigid bodies, before and after.
	nextV, nextW := v.Add(c.normal.Scale(impulse*inverseA)), w.Sub(c.normal.Scale(impulse*inverseB))
	s.launcher.launchPair(c, nextV, nextW)
	areAlone := s.predictor.predictPair(c)
	if !areAlone {
		s.launcher.launchPair(c, v, w)
		s.collideCluster(&h, geom.Touch)
		return
	}
	s.tally(c, true, impulse)
	if s.log.Watch != nil {
		s.tell(c, impulse, &[2]impact.Body{{Velocity: v}, {Velocity: w}}, &[2]impact.Body{{Velocity: nextV}, {Velocity: nextW}})
	}
}

// lowBounce is a speed, as a share of √(size·g). Elastic bounces that are slower never die
// away, though the ball is as good as rolling. So rolling friction acts in them.
const lowBounce = 0.05

// collideRough is the rest of a lone hit in a world that is not plain. Like
// collide, it takes the hit back if a third body proves to be touching.
func (s *collider) collideRough(h *hit, impulse float64) {
	before := [2]impact.Body{s.rigidBodyOf(h.a)}
	if h.b == model.Fixed {
		before[1], _ = s.surfaceOf(&h.contact)
	} else {
		before[1] = s.rigidBodyOf(h.b)
	}
	s.pair = before
	a, b := &s.pair[0], &s.pair[1]
	var supplied model.Supply
	if s.isThermal(&h.contact) {
		impulse, supplied.Heat = s.thermalise(&h.contact, a, b)
	} else {
		impact.Push(a, b, h.normal, impulse)
		if h.b == model.Fixed && h.Restitution == 1 && h.RollingFriction > 0 && h.closing*h.closing < lowBounce*lowBounce*a.Radius*math.Abs(s.Gravity) {
			supplied.Work = s.space().ResistRolling(a, b, h.normal, float64(h.RollingFriction*impulse))
		}
		s.space().Rub(a, b, h.normal, float64(h.Friction*impulse))
	}
	launchPair := func(bodies *[2]impact.Body) {
		s.launcher.launchRigidBody(h.a, &bodies[0])
		if h.b != model.Fixed {
			s.launcher.launchRigidBody(h.b, &bodies[1])
		}
	}
	launchPair(&s.pair)
	areAlone := s.predictor.predictPair(&h.contact)
	if !areAlone {
		launchPair(&before)
		s.collideCluster(h, geom.Touch)
		return
	}
	if h.b == model.Fixed && b.Velocity != (geom.Vec{}) {
		supplied.Work += impact.SurfaceWork(b.Velocity, a, before[0].Velocity)
		s.strainGauge.strainByHit(h, &impact.Blow{Supplied: supplied, Before: before, After: s.pair})
	}
	s.supplied.Add(supplied)
	s.report(&h.contact, true, impulse, &before, &s.pair)
}

// A ball that is wedged would take draws without end. So a hit is an ordinary one after
// model.MaxThermalHits rounds in one instant, or as many hot hits in a row that came after
// no flight to speak of. It tries again after this many, since it may be free by then.
const thermalRetry = 1024

// countWedgedHit counts a hit, if it is on something with a temperature, in its ball's run of those.
func (s *collider) countWedgedHit(h *hit) {
	if temperature, ball := s.temperatureOf(&h.contact); temperature.IsStated() {
		own := &s.traits[s.records[ball].id]
		own.wedgedHits = (own.wedgedHits + 1) % thermalRetry
		if s.gapClosed(h, ball) > rattleGap*s.particles[ball].radius {
			own.wedgedHits = 0
		}
	}
}
