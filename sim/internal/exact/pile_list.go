package exact

import (
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/stepped"
)

// pile is bodies that are within reach of each other, or linked, and the step that they are taking.
type pile struct {
	*stepped.Solver
	number     int32
	start, end float64
	due        float64     // when the next step begins: at end, or sooner if this one is cut short
	rates      island.Sums // for each second of this one
	watched    []int32     // the other bodies that are near its members; one may be listed twice
}

func (p *pile) shareAt(t float64) float64 {
	if p.end <= p.start {
		return 0
	}
	return max(0, min((t-p.start)/(p.end-p.start), 1))
}

// pileList holds the piles that are awake, by a number that does not change.
type pileList struct {
	all            []*pile // with gaps
	unused         []int32
	count, members int
	made           int32   // so far
	queue          queue   // of their next steps
	due            float64 // the earliest of those
	ended          island.Sums
	indices        *stepped.Indices
}

func newPileList() pileList { return pileList{due: geom.Never, indices: &stepped.Indices{}} }

func (l *pileList) clone() pileList {
	c, indices := *l, slices.Clone(*l.indices)
	c.all, c.unused, c.indices = slices.Clone(l.all), slices.Clone(l.unused), &indices
	c.queue = l.queue.clone(&queue{})
	for p := range l.each {
		twin := *p
		twin.Solver, twin.watched = p.Clone(c.indices), slices.Clone(p.watched)
		c.all[p.number] = &twin
	}
	return c
}

func (l *pileList) each(yield func(*pile) bool) {
	for _, p := range l.all {
		if p != nil && !yield(p) {
			return
		}
	}
}

// add makes a pile whose first step is due now.
func (l *pileList) add(solver *stepped.Solver, now float64) *pile {
	p := &pile{Solver: solver, number: int32(len(l.all)), start: now, end: now}
	if last := len(l.unused) - 1; last >= 0 {
		p.number, l.unused = l.unused[last], l.unused[:last]
	} else {
		l.all = append(l.all, nil)
		l.queue.grow()
	}
	l.count, l.made = l.count+1, l.made+1
	l.all[p.number], l.queue.ranks[p.number] = p, l.made
	l.queue.reset() // it may hold an event of the last pile with this number, in the place of that one's rank
	l.setDue(p, now)
	return p
}

func (l *pileList) remove(p *pile, now float64) {
	l.endStep(p, now)
	l.setDue(p, geom.Never)
	l.all[p.number], l.unused = nil, append(l.unused, p.number)
	l.count--
}

func (l *pileList) setDue(p *pile, due float64) {
	p.due = due
	l.queue.set(p.number, due)
	l.due = l.queue.earliest().time
}

// first returns the pile that is due first. There must be one.
func (l *pileList) first() *pile { return l.all[l.queue.earliest().body] }

// endStep returns the share of the step that a pile has taken.
func (l *pileList) endStep(p *pile, now float64) (share float64) {
	share = p.shareAt(now)
	l.ended.Add(p.rates.Over(now - p.start))
	p.start, p.end, p.rates = now, now, island.Sums{}
	return share
}

// sumsAt returns those of all steps, up to a time.
func (l *pileList) sumsAt(t float64) island.Sums {
	sums := l.ended
	for p := range l.each {
		sums.Add(p.rates.Over(t - p.start))
	}
	return sums
}

// restartClock takes some seconds off every time.
func (l *pileList) restartClock(shift float64) {
	for p := range l.each {
		p.start, p.end, p.due = p.start-shift, p.end-shift, p.due-shift
		l.queue.times[p.number] = p.due
	}
	l.queue.reset()
	l.due -= shift
}

func (l *pileList) footprint() (bytes int) {
	for p := range l.each {
		bytes += p.Footprint()
	}
	return bytes + 4*len(*l.indices)
}

func (s *system) pileOf(i int32) *pile { return s.piles.all[s.records[i].island] }

// cut ends a pile's step now.
func (s *system) cut(p *pile) { s.piles.setDue(p, s.now) }

// pathOf gives where a stepping body is now, and its velocity along its path.
func (s *system) pathOf(i int32) (position, velocity geom.Vec) {
	p := s.pileOf(i)
	position, shift := p.PathAt(s.records[i].id, p.shareAt(s.now))
	if p.end <= p.start {
		return position, geom.Vec{}
	}
	return position, shift.Scale(1 / (p.end - p.start))
}

// rangeOf returns a box round all that a stepping body can reach from its anchor.
func (s *system) rangeOf(i int32) (low, high geom.Vec) {
	anchor, reach := s.particles[i].position, stepped.Reach(s.shapeOf(i), s.Arena.Z)
	return anchor.Sub(reach), anchor.Add(reach)
}
