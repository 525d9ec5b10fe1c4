package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// A ball counts as in the zones that held it where it was last observed. It is observed
// again once it is a little way past an edge, so one that lies on an edge is not
// counted over and over. A stepping ball is observed at the end of each step.

// Tally is what a zone has counted.
type Tally struct {
	Inside  int
	Entered int64
}

// zoneCounter keeps the tallies of all zones.
type zoneCounter struct {
	zones      *model.Zones // nil if there is none
	tallies    []Tally
	observedAt []geom.Vec // by id
}

func (c *zoneCounter) clone(old *zoneCounter) zoneCounter {
	return zoneCounter{c.zones, slices.Clone(c.tallies), model.CopyInto(old.observedAt, c.observedAt)}
}

// SetZones starts counting afresh, at the cost of a pass over the bodies.
func (s *Solver) SetZones(zones *model.Zones) {
	s.beginEdit()
	s.zoneCounter, s.isStale = zoneCounter{zones: zones}, true
	if zones == nil {
		return
	}
	s.zoneCounter.tallies = make([]Tally, len(zones.All))
	for i := range int32(len(s.particles)) {
		if s.records[i].mode != vacant {
			s.register(i)
		}
	}
}

// register counts a body that has been put somewhere as inside the zones there.
func (s *Solver) register(i int32) {
	c, id := &s.zoneCounter, s.records[i].id
	if c.zones == nil || s.particles[i].radius == 0 {
		return
	}
	c.observedAt = append(c.observedAt, make([]geom.Vec, max(0, len(s.slotOf)-len(c.observedAt)))...)
	c.observedAt[id], _ = s.poseAt(i, s.now)
	c.add(c.observedAt[id], Tally{Inside: 1})
}

func (s *Solver) deregister(i int32) {
	if c := &s.zoneCounter; c.zones != nil && s.particles[i].radius > 0 {
		c.add(c.observedAt[s.records[i].id], Tally{Inside: -1})
	}
}

// CountArrival counts a ball that has just been inserted as having entered the zones that it is in.
func (s *Solver) CountArrival(id int32) {
	if c := &s.zoneCounter; c.zones != nil {
		c.add(c.observedAt[id], Tally{Entered: 1})
	}
}

// add changes the tallies of the zones, drains aside, that hold a point.
func (c *zoneCounter) add(p geom.Vec, change Tally) {
	for k := range c.zones.Index.Query(geom.Bound(p)) {
		if z := &c.zones.All[k]; !z.IsDrain && z.Contains(p) {
			c.tallies[k].Inside += change.Inside
			c.tallies[k].Entered += change.Entered
		}
	}
}

// count adds to some tallies a ball's going from one place to another. It returns a drain that holds the second, or none.
func (c *zoneCounter) count(tallies []Tally, from, to geom.Vec) (drain int) {
	drain = none
	for k := range c.zones.Index.Query(geom.Bound(from, to)) {
		switch z := &c.zones.All[k]; {
		case z.IsDrain:
			if z.Contains(to) && (drain == none || k < drain) {
				drain = k
			}
		case z.Contains(to) && !z.Contains(from):
			tallies[k].Inside++
			tallies[k].Entered++
		case z.Contains(from) && !z.Contains(to):
			tallies[k].Inside--
		}
	}
	return drain
}

// observe notes where a ball is, and reports whether a drain takes it.
func (s *Solver) observe(id int32, at geom.Vec) (isDrained bool) {
	c := &s.zoneCounter
	drain := c.count(c.tallies, c.observedAt[id], at)
	c.observedAt[id] = at
	if drain != none {
		c.tallies[drain].Entered++
		s.log.Drained = append(s.log.Drained, id)
	}
	return drain != none
}

// crossingTime is when a ball's flight first takes it past the edge of a zone, or Never if not before horizon.
func (s *Solver) crossingTime(id int32, f *geom.Flight, horizon float64) float64 {
	c, first := &s.zoneCounter, geom.Never
	margin := s.zoneMargin(f.Size)
	for k := range c.zones.Index.Query(f.Bound(horizon).Union(geom.Bound(c.observedAt[id]))) {
		z := &c.zones.All[k]
		first = min(first, z.CrossingTime(*f, !z.IsDrain && z.Contains(c.observedAt[id]), margin))
	}
	return first
}

// zoneMargin is how far past an edge a ball of a size must get.
func (s *Solver) zoneMargin(size float64) float64 { return float64(geom.Touch*size) + 4*s.Rounding() }

// meetZones is meetSegments for the edges of zones.
func (s *Solver) meetZones(i int32, p, v geom.Vec, wait float64) float64 {
	a, f := &s.records[i], s.flightOf(i, p, v)
	if s.particles[i].radius == 0 {
		return wait
	}
	if t := max(s.crossingTime(a.id, &f, min(wait, a.meetAt-s.now)), s.tick()); t < wait {
		wait, a.kind = t, crossZone
	}
	return wait
}

func (s *Solver) crossZone(i int32) {
	p, _ := s.stateOf(i)
	isDrained := s.observe(s.records[i].id, p)
	if !isDrained {
		s.schedule(i)
	}
}

// observeMembers follows the stepping balls along their paths up to now.
func (s *Solver) observeMembers() {
	const mostCrossings = 16 // in one step
	share := s.lasting.shareAt(s.now)
	for id, radius := range s.lasting.solver.Balls {
		to, _ := s.lasting.solver.PathAt(id, share)
		for crossing, isOver := 1, false; !isOver; crossing++ {
			from, at := s.zoneCounter.observedAt[id], to
			path := geom.Flight{Position: from, Velocity: to.Sub(from), Size: radius}
			t := s.crossingTime(id, &path, 1)
			if t == geom.Never {
				break
			}
			if t < 1 && crossing < mostCrossings {
				at = path.At(t)
			}
			isDrained := s.observe(id, at)
			isOver = isDrained || at == to
		}
	}
}

// Tallies returns each zone's, at the time that Advance has reached.
func (s *Solver) Tallies() []Tally {
	c := &s.zoneCounter
	tallies := slices.Clone(c.tallies)
	if c.zones == nil {
		return nil
	}
	for id := range s.lasting.solver.Balls {
		at, _ := s.Pose(id)
		c.count(tallies, c.observedAt[id], at)
	}
	return tallies
}
