package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
)

// system is the bodies and their surroundings at one instant. Every part of the solver works on it.
type system struct {
	model.Scenery // its clock follows origin and now
	model.Laws
	sceneryVersion uint16 // counts changes of scenery, to tell a stale prediction

	store
	grid    grid
	links   model.Links
	islands islandList
	piles   pileList

	origin float64 // the world's time when now was 0
	now    float64 // time of the latest event or edit

	log      *model.Log   // nil in an edit
	supplied model.Supply // by hits
	virial   float64      // of hits, and of the flights that have ended

	cellSegments cellSegments

	// These hold nothing between calls.
	found    []int32
	fixtures []model.Fixture
	outline  geom.Outline
}

// newSystem gives each body its index in the setup as its id, and no regime yet.
func newSystem(setup *model.Setup) system {
	s := system{
		Scenery: *setup.Scenery, Laws: setup.Laws, origin: setup.Time,
		store: newStore(setup), grid: newGrid(setup), piles: newPileList(),
	}
	s.setTime(0)
	for _, l := range setup.Links {
		s.links.Add(l)
	}
	for i := range int32(len(setup.Bodies)) {
		s.grid.enter(i, &s.records[i], &setup.Bodies[i])
	}
	return s
}

// clone takes over the memory of an old one.
func (s *system) clone(old *system) system {
	c := *s
	c.store, c.grid = s.store.clone(&old.store), s.grid.clone(&old.grid)
	c.links, c.islands, c.piles = s.links.Clone(), s.islands.clone(), s.piles.clone()
	c.log, c.found, c.fixtures, c.cellSegments = nil, nil, nil, cellSegments{}
	return c
}

func (s *system) setTime(now float64) {
	s.now, s.Clock = now, geom.Clock{Origin: s.origin, Elapsed: now}
}

// tick is the least wait that moves the clock.
func (s *system) tick() float64 { return math.Nextafter(s.now, geom.Never) - s.now }

func (s *system) freeFall() regime {
	return regime{acceleration: geom.Vec{Y: s.Gravity}, until: geom.Never}
}

// noteStray is for when a body's regime has changed, or it has joined or left an island.
func (s *system) noteStray(i int32) {
	s.isStray[i] = s.records[i].mode == constrained || s.regimes != nil && s.regimes[i] != s.freeFall()
}

// accelerationOf spares a body in free flight its regime's cache line.
func (s *system) accelerationOf(i int32) geom.Vec {
	if s.regimes != nil && s.isStray[i] {
		return s.regimes[i].acceleration
	}
	return geom.Vec{Y: s.Gravity}
}

// stateAt follows a body's particle to a time.
func (s *system) stateAt(i int32, t float64) (position, velocity geom.Vec) {
	m := &s.particles[i]
	if s.regimes == nil || !s.isStray[i] {
		return m.at(t, s.Gravity)
	}
	t -= m.since
	a := &s.regimes[i].acceleration
	fall := geom.Vec{X: float64(0.5 * a.X * t * t), Y: float64(0.5 * a.Y * t * t), Z: float64(0.5 * a.Z * t * t)}
	return m.position.Add(m.velocity.Scale(t)).Add(fall), m.velocity.Add(a.Scale(t))
}

func (s *system) stateOf(i int32) (position, velocity geom.Vec) {
	if s.isConstrained(i) {
		return s.poseAt(i, s.now)
	}
	return s.stateAt(i, s.now)
}

func (s *system) velocityOf(i int32) geom.Vec {
	_, velocity := s.stateOf(i)
	return velocity
}

// poseAt is stateAt for a body in any mode. It gives a stepping body's own velocity and not its path's.
func (s *system) poseAt(i int32, t float64) (position, velocity geom.Vec) {
	if a := &s.records[i]; s.piles.due < geom.Never && a.mode == stepping { // a gas is spared the record
		return s.pileOf(i).PoseAt(a.id, s.pileOf(i).shareAt(t))
	}
	if s.isConstrained(i) {
		return s.islandOf(i).PoseAt(s.memberOf(i), t)
	}
	return s.stateAt(i, t)
}

func (s *system) spinAt(i int32, t float64) geom.Vec {
	a := &s.records[i]
	if a.mode == stepping {
		return s.pileOf(i).SpinAt(a.id, s.pileOf(i).shareAt(t))
	}
	if a.mode == constrained {
		return s.islandOf(i).SpinAt(s.memberOf(i), t)
	}
	own, m := &s.traits[a.id], &s.particles[i]
	spin := own.Spin.Add(own.angularAcceleration.Scale(t - m.since))
	if s.Table.SpinningFriction > 0 && spin.Z != 0 && a.mode == flying {
		spin.Z = s.Table.Twist(spin.Z, m.radius, own.InertiaShare(), t-m.since)
	}
	return spin
}

func (s *system) bodyAt(i int32, t float64) model.Body {
	position, velocity := s.poseAt(i, t)
	b := model.Body{Shape: s.shapeOf(i), Position: position, Velocity: velocity, Mass: 1 / s.records[i].inverseMass}
	if s.laps != nil {
		b.Laps = s.laps[s.records[i].id]
	}
	if s.traits != nil {
		b.Traits = s.traits[s.records[i].id].Traits
		b.Spin = s.spinAt(i, t)
	}
	return b
}

func (s *system) rigidBodyOf(i int32) impact.Body {
	p := impact.Body{Velocity: s.velocityOf(i), InverseMass: s.records[i].inverseMass}
	if s.traits != nil && s.particles[i].radius > 0 {
		p.Spin, p.Radius = s.spinAt(i, s.now), s.particles[i].radius
		p.InverseInertia = p.InverseMass / s.traits[s.records[i].id].InertiaShare()
	}
	return p
}

func (s *system) flightOf(i int32, p, v geom.Vec) geom.Flight {
	size := s.shapeOf(i).Size()
	return geom.Flight{Position: p, Velocity: v, Acceleration: s.accelerationOf(i), Size: size, Noise: geom.Noise(v, geom.Vec{})}
}

// motionAt is where any body will be, and its velocity along its path.
func (s *system) motionAt(i int32, t float64) (position, velocity geom.Vec) {
	if s.records[i].mode == stepping {
		position, velocity = s.pathOf(i)
		return position.Add(velocity.Scale(t - s.now)), velocity
	}
	return s.poseAt(i, t)
}

// travelOf is a bound on how far a body goes by a time.
func (s *system) travelOf(i int32, until float64) float64 {
	if a := &s.records[i]; a.mode == constrained {
		return s.islandOf(i).Members[s.memberOf(i)].Travel
	}
	_, velocity := s.motionAt(i, s.now)
	wait := until - s.now
	return float64(wait * (velocity.Len() + float64(s.accelerationOf(i).Len()*wait/2)))
}

func (s *system) isSupported(i int32) bool {
	return s.Gravity != 0 && s.isStray[i] && s.regimes[i].isSupported()
}

func (s *system) supportOf(i int32) model.Support {
	if !s.isSupported(i) {
		return model.Support{}
	}
	c := &s.regimes[i]
	return model.Support{Normal: geom.Vec{X: c.normal[0], Y: c.normal[1]}, Depth: (float64(c.sunk) + geom.Seam) * s.shapeOf(i).Size(), Rise: c.rise}
}

// neighbours lists the bodies that one could touch before either leaves its cell.
func (s *system) neighbours(i int32) []int32 {
	a := &s.records[i]
	return s.neighboursIn(i, s.grid.levels[a.level].stencilOf(a)[allRound])
}

// neighboursIn lists those in the cells at some offsets from its own, and all that no stencil finds.
func (s *system) neighboursIn(i int32, offsets []int32) []int32 {
	found := s.grid.inCells(s.found[:0], s.records[i].cell, offsets)
	if !s.grid.isSimple() {
		found = s.grid.beyondStencil(found, &s.records[i], s.shapeOf(i).Reach())
	}
	s.found = found
	s.log.Spend(len(found) / 16)
	return found
}

// around lists the bodies, but for those that are stepping, that may be within some of its sizes of one.
func (s *system) around(i int32, within float64) []int32 {
	p, _ := s.stateOf(i)
	reach := s.shapeOf(i).Reach() + float64(within*s.shapeOf(i).Size())
	box := geom.Vec{X: reach, Y: reach, Z: reach}
	if s.particles[i].radius == 0 {
		box.Z = s.Arena.Z
	}
	s.found = s.grid.inBox(s.found[:0], p.Sub(box), p.Add(box), false)
	return s.found
}
