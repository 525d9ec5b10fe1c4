package sim

import (
	"cmp"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/model"
)

// linkEntry is a link whose ends are lasting numbers.
type linkEntry struct {
	Link
	number int
	handle int32 // in the solver; noID once the link has gone
}

// linkList lists the links in order of number. One that goes is only marked, until the list is next read,
// so that a net can be cut to pieces at the cost of one pass.
type linkList struct {
	entries        []linkEntry
	gone, issued   int
	numberByHandle []int
	cuts           []pendingCut // the next is last; one may be of a link that has gone
}

type linkKind struct{}

func (linkKind) count(s *State) int { return len(s.Links) }
func (linkKind) validate(s *State) error {
	return validateList(KindLink, s.Links, MaxLinks, s.validateLink)
}
func (linkKind) unshare(s *State)            { s.Links = slices.Clone(s.Links) }
func (linkKind) numbers(w *World) numberList { return w.links.swept() }

// load takes ends that are lasting numbers, as the loading of the balls leaves them.
func (linkKind) load(w *World, s *State) {
	old, next := w.links.swept(), linkList{issued: w.links.issued}
	for i, link := range s.Links {
		if i < len(old.entries) {
			next.put(link, old.entries[i].number, int32(i))
		} else {
			next.add(link, int32(i))
		}
	}
	next.listCuts()
	w.links, s.Links = next, nil
}

func (linkKind) read(w *World, into, old *State) {
	into.Links = old.Links[:0]
	for i := range w.links.swept().entries {
		into.Links = append(into.Links, w.inStateTerms(w.links.entries[i].Link))
	}
}

func (linkKind) remove(w *World, index int) error {
	w.unlink(&w.links.swept().entries[index])
	w.moved = nil
	return nil
}

func (linkKind) footprint(w *World) int {
	return int(unsafe.Sizeof(linkEntry{})+unsafe.Sizeof(pendingCut{})+8) * len(w.links.entries)
}

func (linkKind) detach(w, old *World) {
	l := &w.links
	l.entries, l.numberByHandle, l.cuts = buffer.Copy(old.links.entries, l.entries), slices.Clone(l.numberByHandle), slices.Clone(l.cuts)
}

// renumberEnds gives the ends of a state's links the lasting numbers that a list has given to its balls.
func (s *State) renumberEnds(balls *ballList) {
	for i := range s.Links {
		l := &s.Links[i]
		l.A = balls.entries[s.BallIndex(l.A)].number
		if l.B != 0 {
			l.B, l.Anchor = balls.entries[s.BallIndex(l.B)].number, Vec{}
		}
	}
}

// inStateTerms is the inverse of renumberEnds.
func (w *World) inStateTerms(l Link) Link {
	if !w.balls.showsNumbers {
		l.A, l.B = w.balls.indexOf(l.A)+1, w.balls.indexOf(l.B)+1
	}
	return l
}

// swept drops the entries of the links that have gone.
func (l *linkList) swept() *linkList {
	if l.gone > 0 {
		l.entries, l.gone = slices.DeleteFunc(l.entries, func(e linkEntry) bool { return e.handle == noID }), 0
	}
	return l
}

func (l *linkList) len() int               { return len(l.entries) - l.gone }
func (l *linkList) numberAt(index int) int { return l.entries[index].number }

func (l *linkList) indexOf(number int) int {
	index, found := slices.BinarySearchFunc(l.entries, number, func(e linkEntry, number int) int { return cmp.Compare(e.number, number) })
	if !found || l.entries[index].handle == noID {
		return -1
	}
	return index
}

func (l *linkList) appendTo(numbers []int) []int {
	for i := range l.entries {
		numbers = append(numbers, l.entries[i].number)
	}
	return numbers
}

// find returns a numbered link's entry, or nil.
func (l *linkList) find(number int) *linkEntry {
	if index := l.indexOf(number); index >= 0 {
		return &l.entries[index]
	}
	return nil
}

func (l *linkList) add(link Link, handle int32) {
	if l.gone > l.len() {
		l.swept()
	}
	l.issued++
	l.put(link, l.issued, handle)
}

func (l *linkList) put(link Link, number int, handle int32) {
	l.entries = append(l.entries, linkEntry{Link: link, number: number})
	l.setHandle(&l.entries[len(l.entries)-1], handle)
}

func (l *linkList) setHandle(e *linkEntry, handle int32) {
	for int(handle) >= len(l.numberByHandle) {
		l.numberByHandle = append(l.numberByHandle, 0)
	}
	e.handle, l.numberByHandle[handle] = handle, e.number
}

// linksOf returns the entries of the links of the ball with an id.
func (w *World) linksOf(id int32) (entries []*linkEntry) {
	for handle := range w.solver.LinksOf(id) {
		entries = append(entries, w.links.find(w.links.numberByHandle[handle]))
	}
	return entries
}

// modelOf needs the balls to have their ids.
func (w *World) modelOf(l *Link) model.Link {
	id := func(number int) int32 {
		if slot, isBall := w.balls.find(number); isBall {
			return w.balls.entries[slot].id
		}
		return model.Fixed
	}
	return l.model(id(l.A), id(l.B))
}

// endsOf is [State.Ends] for a link whose ends are lasting numbers.
func (w *World) endsOf(l *Link) (a, b Ball) {
	end := func(number int) Ball {
		if slot, isBall := w.balls.find(number); isBall {
			return w.ballAt(slot)
		}
		return Ball{Position: l.Anchor}
	}
	a, b = end(l.A), end(l.B)
	b.Position = w.settings.Beside(b.Position, a.Position)
	return a, b
}

func (w *World) spanOf(l *Link) float64 {
	a, b := w.endsOf(l)
	return a.Position.Sub(b.Position).Len()
}

// unlink takes a link out, and returns the energy that it held.
func (w *World) unlink(e *linkEntry) (energy float64) {
	w.ensureSolver().RemoveLink(e.handle)
	e.handle = noID
	w.links.gone++
	return e.energy(w.spanOf(&e.Link))
}
