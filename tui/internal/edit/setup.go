package edit

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/carom/sim"
)

// role says whether an edit belongs to the setup, which [Restart] goes back to.
type role int

const (
	setsUp        role = iota // whenever it is made: a mass typed after a hit is the mass for the next run
	setsUpAtStart             // only until the clock has moved
	plays
)

// mostSetupEdits bounds a setup's memory, at the price of one copy of the world for so many edits.
const mostSetupEdits = 1024

// setup is the start of a run: a stage, and the edits to make to it. It is
// worked out only when it is needed, so an edit copies no world. What it points
// to never changes, so clones share it.
type setup struct {
	base    *Stage // nil for the scene as it opened
	latest  *setupEdit
	edits   int
	numbers renumbering

	time     float64 // the clock at the start
	isPlayed bool    // an edit that is no part of it has been made since
}

// setupEdit is an edit of the setup, with all that its result depended on. Its numbers are the running world's.
type setupEdit struct {
	earlier *setupEdit

	apply         func(*Stage, *Selection, int) error
	before, after Selection
	times         int
	random        rand.PCG
	painted       int
	aspect        float64

	firstAdded, added int   // balls, whose numbers run on from the first
	removed           []int // balls, in place of apply
}

// renumbering takes the numbers of the running world to those of the setup, which
// differ once a source or a shot has used some up.
type renumbering struct {
	lastBall int // that was there at the start
	added    map[Selection]Selection
}

// of returns nothing for a ball that came in play.
func (r renumbering) of(running Selection) Selection {
	if renamed, isAdded := r.added[running]; isAdded {
		return renamed
	}
	if running.Kind == sim.KindBall && running.Number > r.lastBall {
		return Selection{}
	}
	return running
}

// Make applies an edit, and adds it to the setup if it belongs there.
func (s *Stage) Make(e Edit, selected *Selection, times int) error {
	next := setupEdit{apply: e.Apply, before: *selected, times: times, random: s.random, painted: s.colored}
	had := s.balls()
	err := e.Apply(s, selected, times)
	switch {
	case IsRefusal(err): // history does not keep it, so it must not use up random numbers
		s.random = next.random
	case e.Name == "", e.Restarts:
	case e.role == plays, e.role == setsUpAtStart && s.World.Time() != s.setup.time:
		s.setup.isPlayed = true
	default:
		next.after, next.firstAdded, next.added = *selected, s.World.Number(sim.KindBall, had), s.balls()-had
		s.remember(next)
	}
	return err
}

func (s *Stage) remember(next setupEdit) {
	next.earlier, next.aspect = s.setup.latest, s.Aspect
	s.setup.latest = &next
	s.setup.edits++
	if s.setup.edits < mostSetupEdits {
		return
	}
	base := *s
	base.World = nil
	numbers, _ := base.goToSetup() // a change that does not fit is dropped
	maps.DeleteFunc(numbers.added, func(running, _ Selection) bool { return s.Index(running) < 0 })
	base.setup = setup{}
	s.setup.base, s.setup.latest, s.setup.edits, s.setup.numbers = &base, nil, 0, numbers
	s.Allocated += base.World.Footprint()
}

// startHere makes the world as it is the setup. base is a copy of the stage, or nil if it has just opened.
func (s *Stage) startHere(base *Stage) {
	s.setup = setup{base: base, time: s.World.Time(), numbers: renumbering{lastBall: s.World.Number(sim.KindBall, s.balls()-1)}}
}

// goToSetup replaces the world, and reports the first change that could not be made to it.
func (s *Stage) goToSetup() (numbers renumbering, err error) {
	from, aspect := s.setup, s.Aspect
	var edits []*setupEdit
	for next := from.latest; next != nil; next = next.earlier {
		edits = append(edits, next)
	}
	if from.base == nil {
		s.begin(s.Initial)
	} else {
		s.resume(from.base)
	}
	numbers = renumbering{from.numbers.lastBall, map[Selection]Selection{}}
	maps.Copy(numbers.added, from.numbers.added)
	for _, next := range slices.Backward(edits) {
		failure := s.replay(next, numbers)
		if err == nil && !errors.Is(failure, ErrNoChange) && !errors.Is(failure, ErrNothingSelected) {
			err = failure
		}
	}
	s.Aspect = aspect
	s.refit()
	return numbers, err
}

// replay makes an edit again, and adds what that creates to the numbers.
func (s *Stage) replay(next *setupEdit, numbers renumbering) error {
	s.Aspect = next.aspect
	s.refit()
	if next.removed != nil {
		for _, number := range next.removed {
			_ = s.removeBall(numbers.of(Selection{sim.KindBall, number}).Number) // one that came in play is not there
		}
		s.rescaleCrowd(s.balls())
		return nil
	}
	s.random, s.colored = next.random, next.painted
	selected, had := numbers.of(next.before), s.balls()
	err := next.apply(s, &selected, next.times)
	if err != nil {
		selected = Selection{}
	}
	if next.after != next.before {
		numbers.added[next.after] = selected
	}
	for i := range min(next.added, s.balls()-had) {
		numbers.added[Selection{sim.KindBall, next.firstAdded + i}] = s.At(sim.KindBall, had+i)
	}
	return err
}

// Copy returns the stage as it is now, to come back to. Any goroutine may hold it.
func (s *Stage) Copy() *Stage {
	c := s.Clone(nil)
	c.setup = setup{}
	return c
}

// resume goes back to a copy, in the pane that there is now.
func (s *Stage) resume(from *Stage) {
	aspect, allocated := s.Aspect, s.Allocated
	*s = *from.Clone(s.World)
	s.Aspect, s.Allocated = aspect, allocated
	s.refit()
	s.startHere(from)
}

// Setup returns the stage that a restart would give, and leaves this one alone.
func (s *Stage) Setup() *Stage {
	c := *s
	c.World = nil
	_, _ = c.goToSetup() // a change that is left out shows in Revision
	c.Tempo = s.Tempo
	return &c
}

// IsAtSetup reports whether a restart would change nothing.
func (s *Stage) IsAtSetup() bool { return s.World.Time() == s.setup.time && !s.setup.isPlayed }

// Restart goes back to the setup as it was last edited, and pauses there.
func Restart() Edit {
	return Edit{Name: "restart", Repeats: Superseded, Restarts: true, KeepsSetup: true, Apply: func(s *Stage, selected *Selection, _ int) error {
		if s.IsAtSetup() {
			return ErrNoChange
		}
		tempo, revision, base, isEdited := s.Tempo, s.Revision, s.setup.base, s.setup.edits > 0
		numbers, err := s.goToSetup()
		s.Tempo, s.Revision, s.Changes, *selected = tempo, revision, Changes{All: true}, numbers.of(*selected)
		if isEdited { // so that no edit is repeated a second time
			base = s.Copy()
			s.Allocated += base.World.Footprint()
		}
		s.startHere(base)
		if err != nil {
			return PartialError{fmt.Errorf("a change was left out: %w", err)}
		}
		return nil
	}}
}

// ResetTo is [Reset] to a copy that was made as the scene was saved. One of another scene is ignored.
func ResetTo(saved *Stage) Edit {
	e := Reset()
	reset := e.Apply
	e.Bytes, e.Apply = saved.World.Footprint(), func(s *Stage, selected *Selection, times int) error {
		if saved.Initial != s.Initial {
			return reset(s, selected, times)
		}
		s.resume(saved)
		return nil
	}
	return e
}
