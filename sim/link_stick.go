package sim

import "slices"

// stick leaves a rod between each two balls that have stuck.
func (w *World) stick() {
	for _, pair := range w.log.Stuck {
		first, _ := w.balls.findID(pair[0])
		second, _ := w.balls.findID(pair[1])
		l := Link{Type: Rod, A: w.balls.entries[min(first, second)].number, B: w.balls.entries[max(first, second)].number}
		isTheRod := func(e *linkEntry) bool { return e.Type == Rod && e.A+e.B == l.A+l.B }
		w.log.Spend(emitWork)
		if w.links.len() < MaxLinks && !slices.ContainsFunc(w.linksOf(pair[0]), isTheRod) {
			l.Length = w.spanOf(&l)
			w.links.add(l, w.solver.AddLink(w.modelOf(&l)))
		}
	}
	w.log.Stuck = nil
}
