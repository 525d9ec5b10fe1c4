package exact

import (
	"maps"
	"slices"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
)

// particle is what a neighbour needs to know of a body: one cache line.
type particle struct {
	position, velocity geom.Vec
	since              float64 // when position and velocity held
	radius             float64 // 0 for a block
}

// at follows a free flight to a time. It is spelt out so as to be inlined.
func (m *particle) at(t, gravity float64) (position, velocity geom.Vec) {
	t -= m.since
	p, v, gain := m.position, m.velocity, float64(gravity*t)
	return geom.Vec{X: p.X + float64(v.X*t), Y: p.Y + float64(v.Y*t) + float64(gain*(t/2)), Z: p.Z + float64(v.Z*t)}, geom.Vec{X: v.X, Y: v.Y + gain, Z: v.Z}
}

type eventKind uint8

const (
	meetBody    eventKind = iota // with partner
	meetFixture                  // detail is the fixture
	leaveCell                    // detail is the side, numbered as the walls are
	endRegime                    // its support ends, or a phase of friction
	recheck                      // the search among the compounds has got this far, or a drive changes
	crossZone                    // it has passed the edge of one
	joinLinked                   // it has a link, and so must be in an island
)

// mode says what moves a body.
type mode uint8

const (
	flying      mode = iota // events do; it may be sliding on a flat surface
	constrained             // its island does; its particle is as the step started
	resting                 // its island holds it still
	stepping                // the stepped solver does; its particle holds only its anchor
	asleep                  // the stepped solver has left it still
	vacant                  // the slot holds no body
)

// record is the rest of a body's state: another cache line.
type record struct {
	meetAt         float64 // when it meets partner
	inverseMass    float64
	partner        int32
	partnerStamp   uint32
	id             int32
	cell           int32
	place          [3]int32 // the cell's coordinates
	detail         int32
	streak         int32  // see chatter.go
	island         int32  // or the pile, that it is a member of or sleeps in
	sceneryVersion uint16 // of the scenery that detail refers to
	kind           eventKind
	level          uint8
	mode           mode
	rattles        uint8 // see countRattle
	isWatched      bool  // only while a pile's list is gone through
}

// store holds the bodies. A body keeps its id, while its slot, the index into
// the first four arrays, changes at each reindex.
type store struct {
	particles []particle
	records   []record
	regimes   []regime           // nil without gravity or a table
	isStray   []bool             // it is not in free flight, so its regime or its island says how it moves
	slotOf    []int32            // by id
	traits    []traits           // by id; nil while the laws are plain
	laps      []geom.Laps        // by id; nil without periodic walls
	halves    map[int32]geom.Vec // of the blocks, by id

	vacantSlots, unusedIDs []int32
}

func newStore(setup *model.Setup) store {
	n := len(setup.Bodies)
	s := store{
		particles: make([]particle, n, buffer.Capacity(n)), records: make([]record, n, buffer.Capacity(n)),
		isStray: make([]bool, n, buffer.Capacity(n)), slotOf: make([]int32, n, buffer.Capacity(n)), halves: map[int32]geom.Vec{},
	}
	if !setup.IsPlain() {
		s.traits = make([]traits, n, buffer.Capacity(n))
	}
	if setup.Period.Wraps {
		s.laps = make([]geom.Laps, n, buffer.Capacity(n)+1)
	}
	if setup.Accelerates() {
		s.regimes = make([]regime, n, buffer.Capacity(n))
	}
	for i := range int32(n) {
		s.put(i, i, &setup.Bodies[i], 0)
	}
	return s
}

func (s *store) put(slot, id int32, b *model.Body, now float64) {
	s.particles[slot], s.isStray[slot] = particle{b.Position, b.Velocity, now, b.Radius}, s.regimes != nil // until it has a regime
	s.records[slot], s.slotOf[id] = record{inverseMass: 1 / b.Mass, id: id, partner: slot}, slot
	if s.traits != nil {
		s.traits[id] = traits{Traits: b.Traits}
	}
	if s.laps != nil {
		s.laps = append(s.laps, make([]geom.Laps, len(s.slotOf)-len(s.laps))...)
		s.laps[id] = b.Laps
	}
	if b.IsBlock() {
		s.halves[id] = b.Half
	}
}

func (s *store) clone(old *store) store {
	return store{
		buffer.Copy(old.particles, s.particles), buffer.Copy(old.records, s.records),
		buffer.Copy(old.regimes, s.regimes), buffer.Copy(old.isStray, s.isStray), buffer.Copy(old.slotOf, s.slotOf), buffer.Copy(old.traits, s.traits),
		slices.Clone(s.laps), maps.Clone(s.halves), slices.Clone(s.vacantSlots), slices.Clone(s.unusedIDs),
	}
}

// IDs returns a number above every id.
func (s *store) IDs() int { return len(s.slotOf) }

func (s *store) count() int { return len(s.particles) - len(s.vacantSlots) }

func (s *store) shapeOf(i int32) model.Shape {
	if r := s.particles[i].radius; r > 0 {
		return model.Shape{Radius: r}
	}
	return model.Shape{Half: s.halves[s.records[i].id]}
}

func (s *store) isInPile(i int32) bool {
	return s.records[i].mode == stepping || s.records[i].mode == asleep
}

// idsOf turns the slots in a list, from an index on, into ids.
func (s *store) idsOf(list []int32, from int) []int32 {
	for k := from; k < len(list); k++ {
		list[k] = s.records[list[k]].id
	}
	return list
}

// byID sorts slots. The order in which the grid finds them depends on all the world, and must decide nothing.
func (s *store) byID(bodies []int32) []int32 {
	slices.SortFunc(bodies, func(i, j int32) int { return int(s.records[i].id - s.records[j].id) })
	return bodies
}

// traits is a body's own, with its spin as of its particle's since.
type traits struct {
	model.Traits
	angularAcceleration geom.Vec // radians a second²
	wedgedHits          int      // see thermalRetry
	strain              model.Strain
}

// regime is how gravity and friction act on a body.
type regime struct {
	acceleration geom.Vec
	normal       [2]float64 // of the flat surface that it slides on; zero in flight
	until        float64    // when it reaches that surface's end, or friction changes
	rise, power  float64    // that surface's speed along its normal, and the work that it does in a second
	sunk         float32    // how far it is into the surface, in sizes
	onFloor      bool
}

func (c *regime) isSupported() bool { return c.normal[1] != 0 }

func (s *store) bodiesOf(bodies []int32, is *island.Island) []int32 {
	for k := range is.Members {
		bodies = append(bodies, s.slotOf[is.Members[k].ID])
	}
	return bodies
}

func (s *store) isAsleepIn(id, at int32) bool {
	i := s.slotOf[id]
	return int(i) < len(s.records) && s.records[i].id == id && s.records[i].island == at && s.records[i].mode == asleep
}
