package edit

import (
	"errors"
	"fmt"
	"slices"

	"example.com/carom/sim"
)

// Open replaces the scene.
func Open(o *InitialScene) Edit {
	e := Edit{Name: "open", Repeats: Superseded, Role: Opens, bytes: o.world.Footprint() + o.partBytes}
	e.beginWith(o.begin)
	return e
}

// Reset goes back to a clone that was made as the scene was saved. If that is nil, or of another scene, it goes back to the scene as it opened.
func Reset(saved *Stage) Edit {
	return Edit{Name: "reset", Repeats: Superseded, Role: Resets, resolve: func(e *Edit, s *Stage, _ *Log, _ int) {
		if saved == nil || saved.Initial != s.Initial {
			e.beginWith(s.Initial.begin)
			return
		}
		e.beginWith(saved.resume)
		e.bytes = saved.World.Footprint()
	}}
}

func (e *Edit) beginWith(begin func(*Stage)) {
	e.begin, e.Apply = begin, func(s *Stage, _ *sim.ID, _ int) error {
		begin(s)
		return nil
	}
}

func (e *Edit) refuse(why error) { e.Apply = func(*Stage, *sim.ID, int) error { return why } }

// RunStart is the clock as the run began.
func (s *Stage) RunStart() float64 { return s.run.start }

// IsAtSetup reports whether a restart would change nothing.
func (s *Stage) IsAtSetup() bool { return s.World.Time() == s.run.start && !s.run.isPlayed }

// Setup returns the stage that a restart would give, and leaves this one alone.
func (l *Log) Setup(s *Stage) *Stage {
	setup, _, _ := s.replaySetup(l.setup()) // a change that is left out shows in its Revision
	return setup
}

func (l *Log) setup() []Entry { return setupIn(slices.Clip(l.older), l.Entries) }

// Restart goes back to the setup as it was last edited.
func Restart() Edit {
	return Edit{Name: "restart", Repeats: Superseded, Role: Restarts, resolve: resolveRestart}
}

// resolveRestart works the setup out once, so that no edit is repeated a second time, by an undo or by the next restart.
func resolveRestart(e *Edit, s *Stage, log *Log, _ int) {
	if s.IsAtSetup() {
		e.refuse(ErrNoChange)
		return
	}
	entries := log.setup()
	begin, numbers, leftOut := entries[0].begin, (*renumbering)(nil), error(nil)
	if len(entries) > 1 || entries[0].folded != nil {
		var setup *Stage
		setup, numbers, leftOut = s.replaySetup(entries)
		setup.Revision = s.Revision
		begin, e.bytes = setup.resume, setup.World.Footprint()
	}
	e.begin, e.Apply = begin, func(s *Stage, selected *sim.ID, _ int) error {
		tempo, revision := s.Tempo, s.Revision
		begin(s)
		s.Tempo, s.Revision, *selected = tempo, revision, numbers.of(*selected)
		if leftOut != nil {
			return PartialError{fmt.Errorf("a change was left out: %w", leftOut)}
		}
		return nil
	}
}

// replaySetup makes a new stage of the start of a run and the edits of its setup. It reports the first that could not be made.
func (s *Stage) replaySetup(entries []Entry) (setup *Stage, numbers *renumbering, err error) {
	setup = &Stage{environment: s.environment}
	entries[0].begin(setup)
	numbers = newRenumbering(setup.World, entries[0].folded)
	setup.renumbered = numbers
	for i := 1; i < len(entries); i++ {
		failure := setup.repeat(&entries[i])
		if err == nil && !errors.Is(failure, ErrNoChange) && !errors.Is(failure, ErrNothingSelected) {
			err = failure
		}
	}
	setup.Aspect, setup.Tempo, setup.renumbered, setup.allocated = s.Aspect, s.Tempo, nil, 0
	setup.refit()
	return setup, numbers, err
}

// repeat makes an edit of the setup again, and notes the numbers of what that creates.
func (s *Stage) repeat(e *Entry) error {
	if s.Game.IsOn() { // a game allows no edit, so this one was made in practice
		s.beginPractice()
		s.setAside.renumbered = nil
	}
	s.Aspect, s.random, s.crowd.colored = e.aspect, e.random, e.colored
	s.refit()
	selected, had := s.current(e.Selected), s.census()
	err := s.apply(&e.Edit, &selected, e.times)
	for i, now := range s.createdSince(had) {
		if then := e.created[i]; min(then.count, now.count) > 0 {
			now.count = min(then.count, now.count)
			s.renumbered.added = append(s.renumbered.added, renumberedRange{now, then.first.Number})
		}
	}
	return err
}

func (r idRange) at(k int) sim.ID { return sim.ID{Kind: r.first.Kind, Number: r.first.Number + k} }

// current returns the ID on this stage of a thing that an edit named when it was first made.
func (s *Stage) current(id sim.ID) sim.ID { return s.renumbered.of(id) }

// renumbering takes the IDs of a run to those of its setup, which differ once a source or a shot has used some up. nil changes none.
type renumbering struct {
	last  map[sim.Kind]int // of those that were there at the start
	added []renumberedRange
}

// renumberedRange is things that were added to the setup, with the number that the first had in the run.
type renumberedRange struct {
	idRange
	was int
}

// newRenumbering is for a world at the start of a run, or goes on from an earlier one if that is not nil.
func newRenumbering(w *sim.World, earlier *renumbering) *renumbering {
	if earlier != nil {
		return &renumbering{earlier.last, slices.Clone(earlier.added)}
	}
	r := &renumbering{last: map[sim.Kind]int{}}
	for _, kind := range sim.Kinds() {
		r.last[kind] = w.Number(kind, w.Count(kind)-1)
	}
	return r
}

// of returns nothing for a thing that came in play.
func (r *renumbering) of(id sim.ID) sim.ID {
	if r == nil || id.Number <= r.last[id.Kind] {
		return id
	}
	for _, added := range slices.Backward(r.added) {
		if k := id.Number - added.was; id.Kind == added.first.Kind && k >= 0 && k < added.count {
			return added.at(k)
		}
	}
	return sim.ID{}
}

func (r *renumbering) forgetRemoved(setup *sim.World) {
	r.added = slices.DeleteFunc(r.added, func(added renumberedRange) bool {
		for k := range added.count {
			if setup.Has(added.at(k)) {
				return false
			}
		}
		return true
	})
}
