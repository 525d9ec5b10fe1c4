package sim

import (
	"cmp"
	"math"
	"slices"

	"example.com/carom/sim/internal/geom"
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

// part gives the ends of a link that has been cut its energy, E. With a reduced mass μ and ends that
// part at u, an impulse J adds J·u + J²/2μ, so they go on to part at √(u² + 2E/μ).
func (w *World) part(l Link) {
	if !l.HasCut || l.Cut.Energy == 0 {
		return
	}
	a, b := w.endsOf(&l)
	direction, _ := geom.Direction(geom.Vec(a.Position.Sub(b.Position)))
	along, inverseMass := Vec(direction), 1/a.Mass
	if l.B != 0 {
		inverseMass += 1 / b.Mass
	}
	parting := a.Velocity.Sub(b.Velocity).Dot(along)
	impulse := (math.Sqrt(float64(parting*parting)+float64(2*l.Cut.Energy*inverseMass)) - parting) / inverseMass
	w.kick(l.A, along.Scale(impulse))
	w.kick(l.B, along.Scale(-impulse))
	w.supplied.Cuts += l.Cut.Energy
}

// kick is [World.Push] without the limits on what is given. A fixed point takes it unmoved.
func (w *World) kick(number int, impulse Vec) {
	if slot, isBall := w.balls.find(number); isBall {
		b := w.ballAt(slot)
		b.Velocity = b.Velocity.Add(impulse.Scale(1 / b.Mass))
		w.solver.Replace(w.balls.entries[slot].id, b.body())
		w.noteChange(number)
	}
}
