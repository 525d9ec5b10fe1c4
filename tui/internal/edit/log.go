package edit

import (
	"math/rand/v2"
	"slices"

	"example.com/carom/sim"
)

// Log is the edits that have been made to a stage, in order. Undo replays some of them
// from a checkpoint, each at its time. Restart replays those of the setup, all at the start.
type Log struct {
	Entries []Entry

	// older has those that Forget has taken, as far as a restart still needs them. The first begins a run.
	older []Entry
}

// Entry is an edit as it was made.
type Entry struct {
	Edit
	Selected      sim.ID
	Time, LeadsTo float64 // the world's clock, before and after
	Bytes         int     // that it keeps alive
	WasInGame     bool    // a game had begun before it
	StartsGroup   bool    // for the caller: an undo goes back to just before it

	times int

	// A restart needs these, since it does not come by way of the same stages.
	random  rand.PCG
	colored int
	aspect  float64
	created []idRange
	folded  *renumbering // of the entries that this one stands for, if any
}

// idRange is things of one kind whose numbers run on from the first.
type idRange struct {
	first sim.ID
	count int
}

// NewLog starts from a stage that has just been made.
func NewLog(s *Stage) *Log { return &Log{older: []Entry{{Edit: Open(s.Initial)}}} }

// Make makes an edit, some times over, for a viewer who has a selection. It adds an entry, unless the edit is refused or transient.
func (l *Log) Make(s *Stage, e Edit, selected *sim.ID, times int) error {
	if e.resolve != nil {
		e.resolve(&e, s, l, times)
	}
	entry := Entry{
		Edit: e, Selected: *selected, Time: s.World.Time(), WasInGame: s.Game.HasBegun(),
		times: times, random: s.random, colored: s.crowd.colored, aspect: s.Aspect,
	}
	had := s.census()
	err := s.apply(&e, selected, times)
	entry.Role, entry.LeadsTo, entry.Bytes, s.allocated = s.roleOf(&e), s.World.Time(), e.bytes+s.allocated, 0
	if entry.Role == SetsUp {
		entry.created = s.createdSince(had)
	}
	if !IsRefusal(err) && e.Role != Transient {
		l.Entries = append(l.Entries, entry)
	}
	return err
}

// census counts the things of each kind.
func (s *Stage) census() (counts []int) {
	for _, kind := range sim.Kinds() {
		counts = append(counts, s.World.Count(kind))
	}
	return counts
}

// createdSince has a range for each kind.
func (s *Stage) createdSince(census []int) (created []idRange) {
	for i, kind := range sim.Kinds() {
		created = append(created, idRange{s.World.ID(kind, census[i]), s.World.Count(kind) - census[i]})
	}
	return created
}

// Replay drops all but the first n entries. It takes a stage from before some entry, and makes the rest again from there.
func (l *Log) Replay(s *Stage, from, n int) {
	l.Entries = slices.Delete(l.Entries, n, len(l.Entries))
	for _, e := range l.Entries[from:] {
		s.AdvanceTo(e.Time)
		_ = s.apply(&e.Edit, &e.Selected, e.times) // it does what it did then
	}
	s.allocated = 0
}

// mostOlder bounds the entries that only a restart needs, at the price of one copy of the world for so many.
const mostOlder = 1024

// Forget drops the first n entries, which will not be replayed again but for a restart of the stage.
func (l *Log) Forget(s *Stage, n int) {
	l.older = setupIn(l.older, l.Entries[:n])
	l.Entries = slices.Delete(l.Entries, 0, n)
	if len(l.older) > mostOlder {
		setup, numbers, _ := s.replaySetup(l.older) // a change that does not fit is dropped
		numbers.forgetRemoved(setup.World)
		l.older = []Entry{{Edit: Edit{Role: Restarts, begin: setup.resume}, folded: numbers}}
	}
}

// setupIn takes the start of a run and the edits of its setup, and returns them as they are after some later entries.
func setupIn(setup, later []Entry) []Entry {
	for i := range later {
		switch role := later[i].Role; {
		case role.BeginsRun():
			setup = []Entry{later[i]}
		case role == SetsUp:
			setup = append(setup, later[i])
		}
	}
	return setup
}
