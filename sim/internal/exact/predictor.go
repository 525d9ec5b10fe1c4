package exact

import (
	"math"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// predictor keeps each body's next event.
type predictor struct {
	*system
	zoneCounter *zoneCounter

	queue       queue
	isStale     bool // every prediction is, until the clock next moves
	repredicted int  // how many slots have been predicted since

	low, high geom.Vec // a box round all that the stepping bodies can reach

	// These hold nothing between events.
	probe            probe
	watchedBuffer    []int32
	touchedSomething bool // set by predict
}

// clone takes over the memory of an old one.
func (s *predictor) clone(old *predictor) predictor {
	return predictor{
		queue: s.queue.clone(&old.queue), isStale: s.isStale, repredicted: s.repredicted,
		low: s.low, high: s.high,
	}
}

// predictPair predicts a contact's bodies, and reports whether they touch no other.
func (s *predictor) predictPair(c *contact) (areAlone bool) {
	s.touchedSomething = false
	s.predict(c.a, c.b)
	if c.b != model.Fixed {
		s.predict(c.b, c.a)
	}
	return !s.touchedSomething
}

// decline passes over a hit that is not closing. Where a contact has no one normal, as for a ball
// that just fits an arc, the same hit may be predicted again for now. It is then put off
// until its parties, at their top speed, may have sunk by a seam, so that the clock moves on.
func (s *predictor) decline(c *contact, speed float64) {
	s.predict(c.a, none)
	a := &s.records[c.a]
	if c.b == model.Fixed && a.kind == meetFixture && a.detail == int32(c.fixture) && s.queue.times[c.a] <= s.now {
		s.queue.set(c.a, s.now+max(s.tick(), geom.Seam/10*s.shapeOf(c.a).Size()/speed))
	}
}

func (s *predictor) forgetPredictions() {
	for p := range s.piles.each {
		p.watched = p.watched[:0]
	}
	s.queue.reset()
	for i := range int32(len(s.particles)) {
		s.records[i].partner, s.queue.times[i], s.queue.ranks[i] = i, geom.Never, s.records[i].id
	}
}

// repredictBatch is the number of bodies between looks at the budget.
const repredictBatch = 4096

// repredict goes on predicting every body while a log, which may be nil, has
// work left, and clears isStale once it has finished. An edit starts it again, so
// the result does not depend on where it stopped.
func (s *predictor) repredict(budget *model.Log) {
	if s.repredicted == 0 {
		s.forgetPredictions()
	}
	for s.repredicted < len(s.particles) {
		end := min(s.repredicted+repredictBatch, len(s.particles))
		for i := int32(s.repredicted); i < int32(end); i++ {
			if mode := s.records[i].mode; mode != stepping && mode != vacant {
				s.predict(i, none)
				s.closeAtOnce(i)
			}
		}
		budget.Spend((end - s.repredicted) / 2)
		s.repredicted = end
		if end < len(s.particles) && budget != nil && budget.Work <= 0 {
			return
		}
	}
	s.isStale = false
}

// closeAtOnce brings a body's next hit forward to now, if it already lies on what it will sink
// into. So the contacts of a saved scene bear their loads from its first instant.
func (s *predictor) closeAtOnce(i int32) {
	a, j := &s.records[i], int32(model.Fixed)
	if a.kind == meetBody {
		j = a.partner
	}
	if s.regimes == nil && !s.HasCompounds() || a.mode != flying || a.kind > meetFixture || s.queue.times[i] == geom.Never || j != model.Fixed && s.records[j].mode != flying {
		return
	}
	c, gap := s.contactOf(i, j, model.Fixture(a.detail))
	if gap > float64(geom.LeastBounce*s.sizeOf(&c))+s.Rounding() {
		return
	}
	other, centripetal := s.surfaceOf(&c)
	if j != model.Fixed {
		other.Velocity = s.velocityOf(j)
	}
	if math.Abs(s.velocityOf(i).Sub(other.Velocity).Dot(c.normal)) < s.leastBounce(s.sizeOf(&c), s.pressingOf(&c, centripetal))/100 {
		s.queue.set(i, s.now)
	}
}
