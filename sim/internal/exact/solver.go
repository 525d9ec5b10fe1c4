// Package exact is the event-driven solver, and the store of a world's bodies.
// It jumps from one collision to the next, so nothing tunnels and energy is
// kept to rounding.
//
// Each body has one pending event. Its stored state changes only at its own
// events, never because the caller stopped the clock, so results do not depend
// on how time is cut.
//
//	bodies.go, spin.go, edit.go          the store, and changes to it
//	queue.go, prefetch.go                the events, in order
//	grid.go, levels.go, reindex.go       the cells in which neighbours are found
//	predict.go, compounds.go             a body's next event
//	predict_curved.go                    the same, for the member of an island
//	straight.go, kernel*                 the same, faster, for a ball in straight flight
//	collide.go, heat.go                  a lone hit
//	gather.go, cluster.go                an instant, for all the bodies that touch
//	support.go                           sliding and rolling on a plane, or on the table
//	islands.go                           the few bodies that move by constraints
//	links.go                             rods, strings, springs and sticky balls
//	chatter.go                           when those cost too much
//	lasting.go, paths.go, piles.go       handing bodies to the stepped solver, and back
//	stall.go                             drives that push too hard
//	zones.go                             counting and draining
//	report.go                            the log, and the sums of impulse and work
//
// It imports only geom, model, impact, island and stepped.
package exact

import (
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
)

// Solver holds bodies, and advances them.
type Solver struct {
	model.Scenery // its clock follows origin and now
	model.Laws
	sceneryVersion uint16 // counts changes of scenery, to tell a stale prediction

	store
	grid  grid
	queue queue

	origin       float64 // the world's time when now was 0
	now          float64 // time of the latest event or edit
	reached      float64 // the caller's time, which no pending event is before
	isStale      bool    // every prediction is, until the clock next moves
	repredicted  int     // how many slots have been predicted since
	untilReindex int     // events

	links          model.Links
	islands        islandList
	lasting        lasting
	zoneCounter    zoneCounter
	restingImpulse integral // of the force on the walls, of bodies that lie on the floor or sleep

	supplied    model.Supply // by hits
	surfaceWork integral     // of the power of the surfaces that bodies slide on

	scratch
}

// scratch holds nothing between events.
type scratch struct {
	log                                           *model.Log
	found, group, pending, members, watchedBuffer []int32
	probe                                         probe
	fixtures                                      []model.Fixture
	gathering                                     gathering
	pair                                          [2]impact.Body // of a lone hit
	push                                          clusterPush
	stepper                                       island.Stepper
	earlier                                       []*island.Island // those that have ended in this event
	touches                                       []island.Touch
	buffers                                       store
	outline                                       geom.Outline
	phases                                        [2]model.Phase // the best so far, and the one being tried
	touchedSomething                              bool           // set by predict
}

// New starts a solver, in which each body's id is its index in the setup.
func New(setup *model.Setup, start Start) *Solver {
	s := &Solver{
		Scenery: *setup.Scenery, Laws: setup.Laws, origin: setup.Time,
		store: newStore(setup), grid: newGrid(setup), queue: newQueue(len(setup.Bodies)),
		lasting: lasting{solver: stepped.New(setup), due: geom.Never, low: setup.Arena},
	}
	s.prepare()
	s.setTime(0)
	for _, l := range setup.Links {
		s.links.Add(l)
	}
	for i := range int32(len(setup.Bodies)) {
		s.grid.enter(i, &s.records[i], &setup.Bodies[i])
		s.settle(i)
	}
	if start != Apart {
		s.startPiles(start)
	}
	s.reindex()
	return s
}

func (s *Solver) setTime(now float64) {
	s.now, s.Clock = now, geom.Clock{Origin: s.origin, Elapsed: now}
}

func (s *Solver) prepare() {
	s.probe.touch, s.probe.graze, s.probe.closing = geom.Touch, grazeFactor, closingFactor
}

// Clone returns a solver with the same future. It takes over the memory of an old one, which may be nil.
func (s *Solver) Clone(old *Solver) *Solver {
	if old == nil {
		old = &Solver{}
	}
	c := *s
	c.scratch = scratch{}
	c.prepare()
	c.store, c.lasting, c.zoneCounter = s.cloneStore(&old.store), s.lasting.clone(), s.zoneCounter.clone(&old.zoneCounter)
	c.islands, c.links = s.islands.clone(), s.links.Clone()
	c.queue = queue{times: model.CopyInto(old.queue.times, s.queue.times), width: s.queue.width}
	c.grid.levels, c.grid.chains = slices.Clone(s.grid.levels), model.CopyInto(old.grid.chains, s.grid.chains)
	c.grid.first, c.grid.firstStepped = model.CopyInto(old.grid.first, s.grid.first), slices.Clone(s.grid.firstStepped)
	return &c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int {
	const each = unsafe.Sizeof(particle{}) + unsafe.Sizeof(record{}) + unsafe.Sizeof(chain{}) + unsafe.Sizeof(geom.Never)
	return int(each)*len(s.particles) + int(unsafe.Sizeof(regime{}))*len(s.regimes) +
		4*(len(s.slotOf)+len(s.grid.first)+len(s.grid.firstStepped)) + int(unsafe.Sizeof(traits{}))*len(s.traits) + s.lasting.footprint() + s.islands.footprint() + s.links.Footprint() +
		int(unsafe.Sizeof(geom.Vec{}))*len(s.zoneCounter.observedAt) + int(unsafe.Sizeof(Tally{}))*len(s.zoneCounter.tallies)
}

// Advance handles the events up to a time. It returns the time that it got to,
// which is earlier if the log has stopped it, is interrupted or has run out of work.
func (s *Solver) Advance(to float64, log *model.Log) (reached float64, arrived bool) {
	s.log = log
	if s.isStale {
		s.repredict(log)
	}
	if s.isStale { // the work ran out first
		return s.origin, false // no time has passed
	}
	for {
		next := s.queue.earliest()
		at, isStep := next.time, s.lasting.due < next.time
		if isStep {
			at = s.lasting.due
		}
		isDue := at <= to-s.origin
		if log.Stop && at > s.now || log.Work <= 0 && isDue {
			s.reached = max(s.reached, s.now)
			return min(to, s.origin+s.reached), false
		}
		if !isDue {
			s.reached = max(s.now, to-s.origin)
			return to, true
		}
		log.Work--
		s.now, s.Clock.Elapsed = at, at
		if isStep {
			s.step()
		} else {
			if canPrefetch && s.queue.head >= s.queue.prefetched && (len(s.particles) >= prefetchFrom || s.lasting.solver.Len() >= prefetchFrom/8) {
				s.prefetchEvents()
			}
			s.handle(next.body)
		}
		if log.IsInterrupted() {
			s.reached = s.now
			return min(to, s.origin+s.now), false
		}
		s.untilReindex--
		if s.untilReindex <= 0 {
			s.reindex()
			s.repredict(nil)
		}
	}
}

func (s *Solver) handle(i int32) {
	a := &s.records[i]
	switch {
	case a.kind == leaveCell:
		s.cross(i)
	case a.kind == meetFixture && a.sceneryVersion == s.sceneryVersion && a.mode == asleep:
		s.hitPile(i, i)
	case a.kind == meetFixture && a.sceneryVersion == s.sceneryVersion:
		s.collide(i, model.Fixed, model.Fixture(a.detail))
	case a.kind == recheck:
		s.recheck(i)
	case a.kind == joinLinked:
		s.joinLinked(i)
	case a.kind == crossZone:
		s.crossZone(i)
	case a.kind == endRegime && a.mode == constrained:
		s.finishStep(a.island)
	case a.kind == endRegime:
		s.launch(i, s.velocityOf(i))
		s.predict(i, none)
	case a.kind == meetFixture || s.grid.chains[a.partner].stamp != a.partnerStamp:
		s.predict(i, none)
	case s.isInPile(i) || s.isInPile(a.partner):
		s.hitPile(i, a.partner)
	default:
		s.collide(i, a.partner, 0)
	}
}
