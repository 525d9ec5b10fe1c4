package exact

import (
	"slices"

	"example.com/carom/sim/internal/buffer"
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
	*system
	zones      *model.Zones // nil if there is none
	tallies    []Tally
	observedAt []geom.Vec // by id

	holding [2][]int // hold nothing between calls
}

func (c *zoneCounter) clone(old *zoneCounter) zoneCounter {
	return zoneCounter{zones: c.zones, tallies: slices.Clone(c.tallies), observedAt: buffer.Copy(old.observedAt, c.observedAt)}
}

// register counts a body that has been put somewhere as inside the zones there.
func (c *zoneCounter) register(i int32) {
	id := c.records[i].id
	if c.zones == nil || c.particles[i].radius == 0 {
		return
	}
	c.observedAt = append(c.observedAt, make([]geom.Vec, max(0, len(c.slotOf)-len(c.observedAt)))...)
	c.observedAt[id], _ = c.poseAt(i, c.now)
	c.add(c.observedAt[id], Tally{Inside: 1})
}

func (c *zoneCounter) deregister(i int32) {
	if c.zones != nil && c.particles[i].radius > 0 {
		c.add(c.observedAt[c.records[i].id], Tally{Inside: -1})
	}
}

// add changes the tallies of the zones, drains aside, that hold a point.
func (c *zoneCounter) add(p geom.Vec, change Tally) {
	c.holding[0] = c.zones.Holding(c.holding[0][:0], p)
	for _, k := range c.holding[0] {
		if !c.zones.All[k].IsDrain {
			c.tallies[k].Inside += change.Inside
			c.tallies[k].Entered += change.Entered
		}
	}
}

// count adds to some tallies a ball's going from one place to another. It returns a drain that holds the second, or none.
func (c *zoneCounter) count(tallies []Tally, from, to geom.Vec) (drain int) {
	before, after := c.zones.Holding(c.holding[0][:0], from), c.zones.Holding(c.holding[1][:0], to)
	c.holding, drain = [2][]int{before, after}, none
	for _, k := range before {
		if !c.zones.All[k].IsDrain && !slices.Contains(after, k) {
			tallies[k].Inside--
		}
	}
	for _, k := range after {
		switch isDrain := c.zones.All[k].IsDrain; {
		case isDrain && (drain == none || k < drain):
			drain = k
		case !isDrain && !slices.Contains(before, k):
			tallies[k].Inside++
			tallies[k].Entered++
		}
	}
	return drain
}

// observe notes where a ball is, and reports whether a drain takes it.
func (c *zoneCounter) observe(id int32, at geom.Vec) (isDrained bool) {
	drain := c.count(c.tallies, c.observedAt[id], at)
	c.observedAt[id] = at
	if drain != none {
		c.tallies[drain].Entered++
		c.log.Drained = append(c.log.Drained, id)
	}
	return drain != none
}

// crossingTime is when a ball's flight first takes it past the edge of a zone, or Never if not before horizon.
func (c *zoneCounter) crossingTime(id int32, f *geom.Flight, horizon float64) float64 {
	first := geom.Never
	margin := c.zoneMargin(f.Size)
	for k := range c.zones.Index.Query(f.Bound(horizon).Union(geom.Bound(c.observedAt[id]))) {
		z := &c.zones.Images[k]
		first = min(first, z.CrossingTime(*f, !z.IsDrain && z.Contains(c.observedAt[id]), margin))
	}
	return first
}

// zoneMargin is how far past an edge a ball of a size must get.
func (s *system) zoneMargin(size float64) float64 { return float64(geom.Touch*size) + 4*s.Rounding() }

// observeMembers follows the balls of a pile along their paths up to now.
func (c *zoneCounter) observeMembers(p *pile) {
	const mostCrossings = 16 // in one step
	share := p.shareAt(c.now)
	for id, radius := range p.Members {
		to, _ := p.PathAt(id, share)
		for crossing, isOver := 1, radius == 0; !isOver; crossing++ {
			from, at := c.observedAt[id], to
			path := geom.Flight{Position: from, Velocity: to.Sub(from), Size: radius}
			t := c.crossingTime(id, &path, 1)
			if t == geom.Never {
				break
			}
			if t < 1 && crossing < mostCrossings {
				at = path.At(t)
			}
			isDrained := c.observe(id, at)
			isOver = isDrained || at == to
		}
	}
}
