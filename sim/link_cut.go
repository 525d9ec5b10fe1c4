package sim

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
)

// pendingCut is when a numbered link goes.
type pendingCut struct {
	time   float64
	number int
}

func (l *linkList) listCuts() {
	l.cuts = l.cuts[:0]
	for i := range l.entries {
		if e := &l.entries[i]; e.HasCut {
			l.cuts = append(l.cuts, pendingCut{e.Cut.Time, e.number})
		}
	}
	slices.SortFunc(l.cuts, func(a, b pendingCut) int { return cmp.Or(cmp.Compare(b.time, a.time), b.number-a.number) })
}

// nextCut returns the time of the first that is to come, and its link.
func (l *linkList) nextCut() (float64, *linkEntry) {
	for ; len(l.cuts) > 0; l.cuts = l.cuts[:len(l.cuts)-1] {
		if e := l.find(l.cuts[len(l.cuts)-1].number); e != nil {
			return e.Cut.Time, e
		}
	}
	return geom.Never, nil
}

// CutLink does now what a numbered link's [Cut] would do at its time.
func (w *World) CutLink(number int) error {
	e := w.links.find(number)
	if e == nil {
		return errNotFound(KindLink, number)
	}
	w.part(w.sever(e))
	w.moved = nil
	return nil
}

// cutDue takes out all the links whose time has come before it pushes any ball, so that none of them takes up a push.
func (w *World) cutDue() {
	var severed []Link
	for time, e := w.links.nextCut(); time <= w.Time(); time, e = w.links.nextCut() {
		w.log.Spend(emitWork)
		severed = append(severed, w.sever(e))
	}
	for _, l := range severed {
		w.part(l)
	}
}

func (w *World) sever(e *linkEntry) Link {
	w.supplied.Cuts -= w.unlink(e)
	return e.Link
}

// leastFreedom is the share of a push that must get past the rods. With less, they still hold the ends as they were.
const leastFreedom = 1e-9

// part gives the ends of a link that has been cut its energy, E. If a unit of impulse makes them part faster
// by w, and they part at u, an impulse J adds J·u + J²·w/2. So they go on to part at √(u² + 2E·w).
func (w *World) part(l Link) {
	if !l.HasCut || l.Cut.Energy == 0 {
		return
	}
	a, b := w.endsOf(&l)
	along, _ := geom.Direction(geom.Vec(a.Position.Sub(b.Position)))
	numbers, cluster := w.heldByRods(l.A, l.B)
	first, second := &cluster.Nodes[1], &cluster.Nodes[slices.Index(numbers, l.B)]
	first.Velocity, second.Velocity = along.Scale(first.InverseMass), along.Scale(-second.InverseMass)
	cluster.PassThroughRods()
	w.log.Spend(len(numbers))
	response, parting := first.Velocity.Sub(second.Velocity).Dot(along), geom.Vec(a.Velocity.Sub(b.Velocity)).Dot(along)
	if response < leastFreedom*(first.InverseMass+second.InverseMass) {
		return
	}
	impulse := (math.Sqrt(float64(parting*parting)+float64(2*l.Cut.Energy*response)) - parting) / response
	for k := 1; k < len(numbers); k++ {
		if cluster.Nodes[k].Velocity == (geom.Vec{}) {
			continue
		}
		slot, _ := w.balls.find(numbers[k])
		b := w.ballAt(slot)
		b.Velocity = b.Velocity.Add(Vec(cluster.Nodes[k].Velocity.Scale(impulse)))
		w.solver.Shift(w.balls.entries[slot].id, b.body())
		w.noteChange(numbers[k])
	}
	w.supplied.Cuts += l.Cut.Energy
}

// heldByRods returns some numbered balls and all that rods or strings join to them, as a cluster at rest with the rods and
// the braces of any tightrope. It has a node for each number. The first is 0, which is any fixed point.
func (w *World) heldByRods(balls ...int) (numbers []int, cluster *impact.Cluster) {
	numbers, cluster = []int{0}, &impact.Cluster{}
	cluster.Reset(impact.Planar) // rods take no heed of spin
	nodes := map[int]int32{0: impact.Ground}
	nodeOf := func(number int) int32 {
		if _, isListed := nodes[number]; !isListed {
			slot, _ := w.balls.find(number)
			nodes[number], numbers = cluster.AddNode(impact.Body{InverseMass: 1 / w.ballAt(slot).Mass}), append(numbers, number)
		}
		return nodes[number]
	}
	for _, number := range balls {
		nodeOf(number)
	}
	var links []island.Link
	for at := 1; at < len(numbers); at++ {
		slot, _ := w.balls.find(numbers[at])
		for _, e := range w.linksOf(w.balls.entries[slot].id) {
			if e.Type == Spring {
				continue
			}
			a, b := w.endsOf(&e.Link)
			along, _ := geom.Direction(geom.Vec(a.Position.Sub(b.Position)))
			if ends := [2]int{int(nodeOf(e.A)) - 1, int(nodeOf(e.B)) - 1}; e.A == numbers[at] {
				links = append(links, island.Link{Link: w.modelOf(&e.Link), Ends: ends, IsTaut: e.Type == Rod, Along: along})
			}
		}
	}
	var bracer island.Bracer
	for _, l := range bracer.Brace(links, len(numbers)-1, func(k int) (geom.Vec, float64) {
		slot, _ := w.balls.find(numbers[k+1])
		b := w.ballAt(slot)
		return geom.Vec(b.Position), b.Radius
	}, w.scenery) {
		if l.IsTaut {
			cluster.AddContact(impact.Contact{Ends: [2]int32{int32(l.Ends[0]) + 1, int32(l.Ends[1]) + 1}, Normal: l.Along.Scale(-1), IsRod: true})
		}
	}
	return numbers, cluster
}
