// Package exact is the event-driven solver, and the store of a world's bodies.
// It jumps from one collision to the next, so nothing tunnels and energy is
// kept to rounding.
//
// Each body has one pending event. Its stored state changes only at its own
// events, never because the caller stopped the clock, so results do not depend
// on how time is cut.
//
// The state is a system, and each part of the [Solver] keeps what only it needs.
//
//	system        store.go, system.go, contact.go        the bodies, where they are, and what touches
//	              grid.go, levels.go, cell_segments.go   the cells in which neighbours are found
//	              island_list.go, pile_list.go           the steps that some of them are taking
//	              links.go, heat.go                      links and hot surfaces
//	              report.go, integral.go                 the log, and sums over time
//	              seam.go                                periodic walls, and the virial
//	zoneCounter   zones.go                               counts and drains
//	gatherer      gather.go                              collects the bodies that touch
//	chatter       chatter.go                             says when those cost too much
//	strainGauge   stall.go                               stalls a drive that pushes too hard
//	launcher      launch.go, support.go                  starts a flight, or a slide on something flat
//	predictor     predict*.go, paths.go, queue.go        finds each body's next event
//	              straight.go, kernel*, prefetch.go      does that faster, for a ball in free flight
//	pileKeeper    pile*.go, saved_piles.go               hands bodies to the stepped solver, and back
//	islandKeeper  islands.go                             steps the few that move by constraints
//	collider      collide.go, cluster.go                 resolves a lone hit, or all those of an instant
//	Solver        read.go, edit*.go, reindex.go          runs the events, and answers the caller
//
// It imports only geom, model, buffer, impact, island and stepped.
package exact

import (
	"unsafe"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Solver holds bodies, and advances them. A part calls only those above it here.
type Solver struct {
	system
	zoneCounter  zoneCounter
	gatherer     gatherer
	chatter      chatter
	strainGauge  strainGauge
	launcher     launcher
	predictor    predictor
	pileKeeper   pileKeeper
	islandKeeper islandKeeper
	collider     collider

	reached      float64 // the caller's time, which no pending event is before
	untilReindex int     // events

	// These hold nothing between calls.
	group   []int32
	buffers store
}

// New starts a solver, in which each body's id is its index in the setup.
func New(setup *model.Setup, start Start) *Solver {
	s := &Solver{system: newSystem(setup), predictor: predictor{queue: newQueue(len(setup.Bodies)), low: setup.Arena}}
	s.connect()
	for i := range int32(len(setup.Bodies)) {
		s.launcher.settle(i)
	}
	if start != Apart {
		s.pileKeeper.startPiles(start, s.slotOf)
	}
	s.reindex()
	return s
}

// connect gives each part those that it calls.
func (s *Solver) connect() {
	all := &s.system
	s.zoneCounter.system, s.gatherer.system, s.chatter.system = all, all, all
	s.strainGauge = strainGauge{system: all, chatter: &s.chatter, gatherer: &s.gatherer}
	s.launcher.system, s.launcher.strainGauge = all, &s.strainGauge
	s.predictor.system, s.predictor.zoneCounter, s.predictor.probe = all, &s.zoneCounter, newProbe(&s.Period)
	piles := &s.pileKeeper
	piles.system, piles.launcher, piles.predictor, piles.zoneCounter = all, &s.launcher, &s.predictor, &s.zoneCounter
	s.islandKeeper = islandKeeper{system: all, launcher: &s.launcher, predictor: &s.predictor, chatter: &s.chatter, strainGauge: &s.strainGauge, pileKeeper: piles}
	s.collider = collider{
		system: all, launcher: &s.launcher, predictor: &s.predictor, gatherer: &s.gatherer,
		chatter: &s.chatter, strainGauge: &s.strainGauge, islandKeeper: &s.islandKeeper, pileKeeper: piles,
	}
}

// Clone returns a solver with the same future. It takes over the memory of an old one, which may be nil.
func (s *Solver) Clone(old *Solver) *Solver {
	if old == nil {
		old = &Solver{}
	}
	c := &Solver{
		system: s.clone(&old.system), zoneCounter: s.zoneCounter.clone(&old.zoneCounter), launcher: s.launcher,
		predictor: s.predictor.clone(&old.predictor), pileKeeper: s.pileKeeper.clone(), reached: s.reached, untilReindex: s.untilReindex,
	}
	c.connect()
	return c
}

// Footprint is the size of a clone in bytes.
func (s *Solver) Footprint() int {
	const each = unsafe.Sizeof(particle{}) + unsafe.Sizeof(record{}) + unsafe.Sizeof(chain{}) + unsafe.Sizeof(geom.Never) + unsafe.Sizeof(true)
	return int(each)*len(s.particles) + int(unsafe.Sizeof(regime{}))*len(s.regimes) +
		4*(2*len(s.slotOf)+3*len(s.laps)+len(s.grid.first)+len(s.grid.firstStepped)) + int(unsafe.Sizeof(traits{}))*len(s.traits) + s.pileKeeper.footprint() + s.islands.footprint() + s.links.Footprint() +
		int(unsafe.Sizeof(geom.Vec{}))*len(s.zoneCounter.observedAt) + int(unsafe.Sizeof(Tally{}))*len(s.zoneCounter.tallies)
}

// Advance handles the events up to a time. It returns the time that it got to,
// which is earlier if the log has stopped it, is interrupted or has run out of work.
func (s *Solver) Advance(to float64, log *model.Log) (reached float64, arrived bool) {
	s.log = log
	if s.predictor.isStale {
		s.predictor.repredict(log)
	}
	if s.predictor.isStale { // the work ran out first
		return s.origin, false // no time has passed
	}
	s.pileKeeper.wakeDisturbed()
	for {
		next := s.predictor.queue.earliest()
		at, isStep := next.time, s.piles.due < next.time
		if isStep {
			at = s.piles.due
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
			s.pileKeeper.step(s.piles.first())
		} else {
			if canPrefetch && s.predictor.queue.head >= s.predictor.queue.prefetched && (len(s.particles) >= prefetchFrom || s.piles.members >= prefetchFromStepping) {
				s.predictor.prefetchEvents()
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
			s.predictor.repredict(nil)
		}
	}
}

func (s *Solver) handle(i int32) {
	a := &s.records[i]
	switch {
	case a.kind == leaveCell && s.Period.Wraps && s.grid.levels[a.level].isEdge(a, a.detail):
		s.crossSeam(i)
	case a.kind == leaveCell:
		s.grid.move(i, a, a.detail)
		s.predictor.lookAhead(i)
	case a.kind == meetFixture && a.sceneryVersion == s.sceneryVersion && a.mode == asleep:
		s.pileKeeper.hitPile(i, i)
	case a.kind == meetFixture && a.sceneryVersion == s.sceneryVersion:
		s.collider.collide(i, model.Fixed, model.Fixture(a.detail))
	case a.kind == recheck:
		s.recheck(i)
	case a.kind == joinLinked:
		s.collider.joinLinked(i)
	case a.kind == crossZone:
		s.crossZone(i)
	case a.kind == endRegime && a.mode == constrained:
		s.finishStep(a.island)
	case a.kind == endRegime:
		s.launcher.launch(i, s.velocityOf(i))
		s.predictor.predict(i, none)
	case a.kind == meetFixture || s.grid.chains[a.partner].stamp != a.partnerStamp:
		s.predictor.predict(i, none)
	case s.isInPile(i) || s.isInPile(a.partner):
		s.pileKeeper.hitPile(i, a.partner)
	default:
		s.collider.collide(i, a.partner, 0)
	}
}

// wakingGap, in sizes, is how near a sleeper must be to a compound that starts to move, to be woken by that.
const wakingGap = 0.05

// recheck goes on with a search among the compounds. A sleeper wakes if one that it touches has begun to move.
func (s *Solver) recheck(i int32) {
	s.log.Spend(2)
	if s.records[i].mode == resting && s.islandOf(i).End <= s.now {
		s.finishStep(s.records[i].island)
		return
	}
	if s.records[i].mode == asleep {
		for c := range s.touchedFixtures(i, wakingGap) {
			if frame := s.FrameOf(c.fixture); frame.IsMoving() {
				s.pileKeeper.disturb(i)
			}
		}
	}
	s.predictor.schedule(i)
	s.pileKeeper.wakeDisturbed()
}

func (s *Solver) crossZone(i int32) {
	p, _ := s.stateOf(i)
	isDrained := s.zoneCounter.observe(s.records[i].id, p)
	if !isDrained {
		s.predictor.schedule(i)
	}
}

func (s *Solver) finishStep(island int32) {
	mustRegroup := s.islandKeeper.finishStep(island)
	if mustRegroup {
		s.collider.regroup()
	}
}
