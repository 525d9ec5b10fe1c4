// Package exact is the event-driven solver. It jumps from one collision to the
// next, so nothing tunnels and energy is kept to rounding.
//
// Each body has one pending event in a queue (queue.go), predicted from the
// bodies in the cells around it (grid.go, predict.go). A body's stored state
// changes only at its own collisions (collide.go, cluster.go), never because
// the caller stopped the clock, so results do not depend on how time is cut.
//
// It imports only geom and model.
package exact

import (
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// mover is what a neighbour needs to know of a body: one cache line.
type mover struct {
	position, velocity geom.Vec
	since              float64 // when position and velocity held
	radius             float64 // 0 for a block
}

type eventKind uint8

const (
	meetBody    eventKind = iota // with partner
	meetFixture                  // detail is the fixture
	leaveCell                    // detail is the side, numbered as the walls are
	leaveLedge
)

// agenda is the rest of a body's state: another cache line.
type agenda struct {
	meetAt       float64 // when it meets partner
	inverseMass  float64
	fall         float64 // gravity, or 0 while it lies on something level
	partner      int32
	partnerStamp uint32
	id           int32 // index in the Setup
	cell         int32
	place        [3]int32 // the cell's coordinates
	detail       int32
	kind         eventKind
	level        uint8
	streak       uint8 // collisions in a row with next to no flight between
	onFloor      bool
}

// Solver advances one Setup.
type Solver struct {
	*model.Scenery
	gravity, restitution float64
	balls                int
	halves               []geom.Vec // of the blocks, by id less balls

	movers  []mover
	agendas []agenda
	grid    grid
	queue   queue

	origin    float64 // the world's time when now was 0
	now       float64 // time of the latest event
	untilTidy int     // events

	floorLoad      float64 // weight of the bodies that lie on the floor
	floorLoadSince float64
	chatter        chatter

	scratch
}

// scratch holds nothing between events.
type scratch struct {
	log              *model.Log
	found            []int32 // has room for every body
	probe            probe
	fixtures         []model.Fixture
	cluster          cluster
	spareMovers      []mover
	spareAgendas     []agenda
	outline          geom.Outline
	touchedSomething bool // set by predict
}

// New starts a solver. No two things in the setup may overlap.
func New(setup *model.Setup) *Solver {
	n := len(setup.Bodies)
	s := &Solver{
		Scenery: setup.Scenery, gravity: setup.Gravity, restitution: setup.Restitution,
		balls: setup.Balls, origin: setup.Time,
		movers: make([]mover, n), agendas: make([]agenda, n),
		queue: newQueue(n), chatter: newChatter(setup),
	}
	for i, b := range setup.Bodies {
		s.movers[i] = mover{position: b.Position, velocity: b.Velocity, radius: b.Radius}
		s.agendas[i] = agenda{inverseMass: 1 / b.Mass, id: int32(i)}
		if b.IsBlock() {
			s.halves = append(s.halves, b.Half)
		}
	}
	s.grid = newGrid(setup)
	for i := range setup.Bodies {
		s.grid.enter(int32(i), &s.agendas[i], &setup.Bodies[i])
		s.settle(int32(i))
	}
	s.prepare()
	s.tidy()
	return s
}

func (s *Solver) prepare() {
	if s.found == nil {
		s.found = make([]int32, len(s.movers))
		s.probe = probe{touch: geom.Touch, graze: grazeFactor, closing: closingFactor}
	}
}

// Clone returns a solver with the same future.
func (s *Solver) Clone() *Solver {
	c := *s
	c.scratch = scratch{}
	c.movers, c.agendas, c.queue = slices.Clone(s.movers), slices.Clone(s.agendas), s.queue.clone()
	c.grid.first, c.grid.chains = slices.Clone(s.grid.first), slices.Clone(s.grid.chains)
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int {
	return (64+64+8+8)*len(s.movers) + 4*len(s.grid.first)
}

// Advance handles the events up to a time, and returns the time it got to.
func (s *Solver) Advance(to float64, log *model.Log) (float64, model.Outcome) {
	s.log = log
	s.prepare()
	for {
		next := s.queue.earliest()
		i, at := next.body, next.time
		if at > to-s.origin {
			return to, model.Reached
		}
		if log.Work <= 0 || log.Stop && at > s.now {
			return min(to, s.origin+s.now), model.Interrupted
		}
		log.Work--
		if canPrefetch && s.queue.head >= s.queue.fetched && len(s.movers) >= fetchFrom {
			s.fetchAhead()
		}
		s.now = at
		s.handle(i)
		if s.untilTidy--; s.untilTidy <= 0 {
			s.tidy()
		}
		if s.chatter.count > s.chatter.limit {
			return min(to, s.origin+s.now), model.HandOver
		}
	}
}

func (s *Solver) handle(i int32) {
	a := &s.agendas[i]
	switch {
	case a.kind == leaveCell:
		s.cross(i)
	case a.kind == meetFixture:
		s.collide(i, model.Fixed, model.Fixture(a.detail))
	case a.kind == leaveLedge:
		s.launch(i, s.velocityOf(i))
		s.predict(i, none)
	case s.grid.chains[a.partner].stamp == a.partnerStamp:
		s.collide(i, a.partner, 0)
	default:
		s.predict(i, none)
	}
}

// Read gives every body's state at a time not past the next event.
func (s *Solver) Read(at float64, put func(id int, position, velocity geom.Vec)) {
	at -= s.origin
	for i := range s.movers {
		position, velocity := s.movers[i].at(at, s.agendas[i].fall)
		put(int(s.agendas[i].id), position, velocity)
	}
}

// UnloggedImpulse is what bodies lying on the floor have given it, up to a
// time, that the log does not hold yet.
func (s *Solver) UnloggedImpulse(at float64) float64 {
	return float64(s.floorLoad * (at - s.origin - s.floorLoadSince))
}

func (m *mover) at(t, fall float64) (position, velocity geom.Vec) {
	t -= m.since
	position, velocity = m.position.Add(m.velocity.Scale(t)), m.velocity
	if fall != 0 {
		position.Y += float64(0.5 * fall * t * t)
		velocity.Y += float64(fall * t)
	}
	return position, velocity
}

func (s *Solver) stateOf(i int32) (position, velocity geom.Vec) {
	if s.gravity == 0 { // spares a load of the agenda
		m := &s.movers[i]
		return m.position.Add(m.velocity.Scale(s.now - m.since)), m.velocity
	}
	return s.movers[i].at(s.now, s.agendas[i].fall)
}

func (s *Solver) velocityOf(i int32) geom.Vec {
	_, velocity := s.stateOf(i)
	return velocity
}

func (s *Solver) shapeOf(i int32) model.Shape {
	if r := s.movers[i].radius; r > 0 {
		return model.Shape{Radius: r}
	}
	return model.Shape{Half: s.halves[int(s.agendas[i].id)-s.balls]}
}

// tidyEvery is the number of events a body between tidyings. One costs about
// as much as one event a body.
const tidyEvery = 96

// tidy restarts the local clock, so that times keep their digits in a long
// run, and sorts the bodies by cell, so that neighbours share cache lines.
// It happens after a count of events, never at a caller's stop.
func (s *Solver) tidy() {
	s.untilTidy = tidyEvery*len(s.movers) + 256

	origin := s.origin + s.now
	if origin-s.origin > s.now {
		origin = math.Nextafter(origin, s.origin)
	}
	shift := origin - s.origin
	s.origin, s.now = origin, max(0, s.now-shift)
	s.floorLoadSince -= shift
	s.chatter.since -= shift

	movers := slices.Grow(s.spareMovers[:0], len(s.movers))
	agendas := slices.Grow(s.spareAgendas[:0], len(s.movers))
	for cell, i := range s.grid.first {
		s.grid.first[cell] = none
		for ; i != none && int(s.agendas[i].cell) == cell; i = s.grid.chains[i].next { // not a border's repeat
			movers, agendas = append(movers, s.movers[i]), append(agendas, s.agendas[i])
			movers[len(movers)-1].since -= shift
		}
	}
	s.spareMovers, s.spareAgendas, s.movers, s.agendas = s.movers, s.agendas, movers, agendas
	for i := range agendas {
		s.grid.link(int32(i), &agendas[i])
	}
	s.queue.reset()
	for i := range agendas {
		agendas[i].partner = int32(i)
		s.predict(int32(i), none)
	}
}
