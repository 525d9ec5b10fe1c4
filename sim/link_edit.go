package sim

import (
	"cmp"
	"slices"
)

// Link returns a numbered link. Its ends are lasting numbers.
func (w *World) Link(number int) (Link, error) {
	if e := w.links.find(number); e != nil {
		return e.Link, nil
	}
	return Link{}, errNotFound(KindLink, number)
}

// LinksOf returns the numbers of a numbered ball's links, in order.
func (w *World) LinksOf(ball int) (numbers []int) {
	if slot, isBall := w.balls.find(ball); isBall && w.links.len() > 0 {
		w.ensureSolver() // which gives the ball its id
		for _, e := range w.linksOf(w.balls.entries[slot].id) {
			numbers = append(numbers, e.number)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// Tensions returns the force with which each link pulls now, in mass × length a second². It is below 0 in one that pushes.
func (w *World) Tensions() []float64 { return w.appendTensions(nil) }

func (w *World) appendTensions(tensions []float64) []float64 {
	if w.links.len() == 0 {
		return tensions
	}
	byHandle := w.ensureSolver().Tensions()
	for i := range w.links.swept().entries {
		tensions = append(tensions, byHandle[w.links.entries[i].handle])
	}
	return tensions
}

// AddLink adds a link, last in the list, and returns its number. If a rod or a string does
// not suit the distance between its ends, the balls are moved until it does.
func (w *World) AddLink(l Link) (number int, err error) {
	index := w.links.len()
	if index >= MaxLinks {
		return 0, &LimitError{"links", index + 1, MaxLinks}
	}
	fits, err := w.admitLink(&l, index)
	switch {
	case err != nil:
		return 0, err
	case fits:
		w.links.add(l, w.solver.AddLink(w.modelOf(&l)))
		w.moved = nil
	default:
		if err := w.pull(w.balls.indexOf(l.A), func(s *State) { s.Links = append(s.Links, w.inStateTerms(l)) }); err != nil {
			return 0, err
		}
	}
	if l.HasCut {
		w.links.listCuts()
	}
	return w.links.issued, nil
}

// SetLink changes a numbered link. It moves balls as [World.AddLink] does.
func (w *World) SetLink(number int, l Link) error {
	index := w.links.swept().indexOf(number)
	if index < 0 {
		return errNotFound(KindLink, number)
	}
	fits, err := w.admitLink(&l, index)
	if err != nil {
		return err
	}
	e := &w.links.entries[index]
	switch next := w.modelOf(&l); {
	case next == w.modelOf(&e.Link): // a new colour or cut disturbs nothing
	case fits:
		w.solver.RemoveLink(e.handle)
		w.links.setHandle(e, w.solver.AddLink(next))
	default:
		return w.pull(w.balls.indexOf(l.A), func(s *State) { s.Links[index] = w.inStateTerms(l) })
	}
	e.Link, w.moved = l, nil
	w.links.listCuts()
	return nil
}

// admitLink checks a link that is to have an index, and fills in its length. It reports whether that suits its span.
func (w *World) admitLink(l *Link, index int) (fits bool, err error) {
	w.ensureSolver()
	span := w.spanOf(l)
	switch {
	case w.balls.indexOf(l.A) < 0:
		err = errNoSuchEnd("a", l.A)
	case l.B != 0 && w.balls.indexOf(l.B) < 0:
		err = errNoSuchEnd("b", l.B)
	default:
		err = w.settings.validateLinkAt(l, span)
	}
	if err != nil {
		return false, &InvalidError{KindLink, index, err}
	}
	if l.B != 0 {
		l.Anchor = Vec{}
	}
	l.Length = cmp.Or(l.Length, span)
	return l.allows(span), nil
}

// isTied reports whether a rod or a string holds the ball with an id.
func (w *World) isTied(id int32) bool {
	return w.links.len() > 0 && slices.ContainsFunc(w.linksOf(id), func(e *linkEntry) bool { return e.Type != Spring })
}

// backupFor returns a clone if some moves will push a ball that has a rod or a string, or else nil.
func (w *World) backupFor(moves displacements) *World {
	if !slices.ContainsFunc(moves.ids, w.isTied) {
		return nil
	}
	return w.Clone()
}

// retie follows an edit of one body: the balls that it pushed aside go back to where their rods and
// strings allow. If there is no such place, the world goes back to its backup.
func (w *World) retie(backup *World) error {
	if backup == nil {
		return nil
	}
	moved := w.moved
	if err := w.restartApart(w.current(), rearranged, &State{}, ties{strained: moved}); err != nil {
		backup.log.Watch = w.log.Watch
		*w = *backup
		return err
	}
	w.moved = slices.Compact(slices.Sorted(slices.Values(slices.Concat(moved, w.moved))))
	return nil
}

// dropLooseLinks takes out of an edited state the links of the world's balls that it no longer has.
func (w *World) dropLooseLinks(s *State) {
	hasGone := func(number int) bool {
		wasThere := number >= 1 && number <= w.balls.count
		if w.balls.showsNumbers {
			_, wasThere = w.balls.find(number)
		}
		return wasThere && s.BallIndex(number) < 0
	}
	s.Links = slices.DeleteFunc(s.Links, func(l Link) bool { return hasGone(l.A) || hasGone(l.B) })
}

// strainedBy lists a ball of each rod and string that an edit has put out. A pile may have left others so.
func (w *World) strainedBy(s *State) (balls []int) {
	old := w.links.swept().entries
	for i := range s.Links {
		l := &s.Links[i]
		span := s.Span(l)
		if isAsItWas := i < len(old) && old[i].Type == l.Type && old[i].Length == l.Length && w.spanOf(&old[i].Link) == span; !isAsItWas && !l.allows(span) {
			balls = append(balls, s.BallIndex(l.A))
		}
	}
	return balls
}
