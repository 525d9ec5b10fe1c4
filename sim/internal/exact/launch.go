package exact

import (
	"iter"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// launcher gives bodies their new motions, and sums what flat surfaces do to those that slide on them.
type launcher struct {
	*system
	strainGauge *strainGauge

	restingImpulse integral // of the force on the walls, of bodies that lie on the floor or sleep
	surfaceWork    integral // of the power of the surfaces that bodies slide on

	phases [2]model.Phase // the best so far, and the one being tried
}

func (s *launcher) launchPair(c *contact, v, w geom.Vec) {
	s.launch(c.a, v)
	if c.b != model.Fixed {
		s.launch(c.b, w)
	}
}

// launch gives a flying body a new velocity from now on.
func (s *launcher) launch(i int32, velocity geom.Vec) {
	if s.traits != nil {
		s.launchRigidBody(i, &impact.Body{Velocity: velocity, Spin: s.spinAt(i, s.now)})
		return
	}
	s.restart(i, velocity)
}

// launchRigidBody gives it a new spin too.
func (s *launcher) launchRigidBody(i int32, p *impact.Body) {
	if s.traits != nil {
		s.traits[s.records[i].id].Spin = p.Spin
	}
	s.restart(i, p.Velocity)
}

func (s *launcher) restart(i int32, velocity geom.Vec) {
	s.endFlight(i)
	m := &s.particles[i]
	m.position, _ = s.stateAt(i, s.now)
	m.velocity, m.since = velocity, s.now
	s.grid.chains[i].stamp++
	if s.regimes != nil {
		s.settle(i)
	}
}

// setAdrift gives a flying body a motion and no regime. It must be launched, or put in lasting contact, before time moves on.
func (s *launcher) setAdrift(i int32, p *impact.Body) {
	position, _ := s.stateAt(i, s.now)
	s.setState(i, position, p.Velocity, p.Spin)
}

func (s *launcher) setState(i int32, position, velocity, spin geom.Vec) {
	s.endFlight(i)
	m := &s.particles[i]
	m.position, m.velocity, m.since = position, velocity, s.now
	if s.traits != nil {
		own := &s.traits[s.records[i].id]
		own.Spin, own.angularAcceleration = spin, geom.Vec{}
	}
	s.setRegime(i, regime{until: geom.Never})
	s.grid.chains[i].stamp++
}

// detach ends an island now, and sets its bodies adrift.
func (s *launcher) detach(at int32) *island.Island {
	is := s.islands.remove(at)
	s.islands.ended.Add(is.SumsAt(s.now))
	if is.Push.Speed > 0 && !is.IsAtRest {
		own, after := s.strainGauge.strainOf(is, s.now)
		*own = after
	}
	is.MoveTo(s.now)
	earned := earnedBy(is, s.now-is.Start)
	for k := range is.Members {
		m := &is.Members[k]
		s.setState(s.slotOf[m.ID], m.Position, m.Velocity, m.Spin)
		a := &s.records[s.slotOf[m.ID]]
		a.mode, a.streak = flying, max(0, a.streak-earned)
		s.noteStray(s.slotOf[m.ID])
	}
	return is
}

// tryRelease launches a body that is adrift, and reports whether events can follow it: it touches
// nothing, or only the one plane that then supports it.
func (s *launcher) tryRelease(i int32, touches iter.Seq[island.Touch]) (isReleased bool) {
	shape, m := s.shapeOf(i), &s.particles[i]
	var plane geom.Vec
	for t := range touches {
		if _, gap := s.Gap(shape, m.position, t.Fixture); gap > float64(geom.Touch*shape.Size())+s.Rounding() {
			continue // it will come down on that
		}
		feature := s.FeatureOf(shape, m.position, m.velocity, t.Fixture)
		if feature.Side != 0 || s.Gravity == 0 || s.ShapeFrameOf(t.Fixture).Spin != 0 || plane != (geom.Vec{}) && feature.Normal.Sub(plane).Len() > geom.Touch {
			return false
		}
		plane = feature.Normal
	}
	s.restart(i, m.velocity)
	if plane == (geom.Vec{}) {
		return true
	}
	leastFall := s.leastBounce(shape.Size(), s.TotalGravity()) / s.TotalGravity() // a shorter phase is a slip's last, and the next may have no closed form
	return s.supportOf(i).Normal.Sub(plane).Len() <= geom.Touch && s.regimes[i].until > s.now+leastFall
}
