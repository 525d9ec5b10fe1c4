package edit

import (
	"math/rand/v2"

	"example.com/carom/sim"
)

// Stage is a world, with all else that edits change.
type Stage struct {
	World   *sim.World
	Initial *InitialScene
	Tempo   float64 // simulated seconds a real second
	Aspect  float64 // of the pane that a random scene fills
	Changes Changes

	Title, Description string

	// Revision identifies the changes made by hand: it is the sum of a random mark for each, and so 0 for none.
	Revision int64

	Shots, Striker int // how many times a cue has struck, and the latest ball's number, or 0 once a hand has interfered

	Returns int // how many times the cue ball has come back from a pocket

	// Allocated counts the bytes of all the points and bitmaps that edits have made.
	Allocated int

	setup          setup
	isSized        bool // by hand, so the arena no longer fills the pane
	maxBodies      int
	sources, zones numbering
	cueBall        int      // its number, or 0 once a hand has removed it
	push           sim.Move // the latest that a hand has given a piston
	size, speed    float64  // the sliders, as multiples of the scene's own
	gravityOn      float64  // what the gravity key switches to
	colored        int      // how many balls have been given a colour
	sizedFor       int      // the number of random balls that their sizes suit
	random         rand.PCG
}

// NewStage starts a scene in a pane of this aspect. Edits and sources may raise the number of balls to maxBodies.
func NewStage(o *InitialScene, aspect float64, maxBodies int) *Stage {
	s := &Stage{Aspect: aspect, maxBodies: maxBodies, random: *rand.NewPCG(o.seed, 2)}
	s.begin(o)
	return s
}

// Clone returns a stage with the same future. It takes over the memory of a world that is done with, or nil.
func (s *Stage) Clone(spare *sim.World) *Stage {
	c := *s
	c.World, c.Changes = cloneInto(spare, s.World), Changes{All: true}
	c.World.LimitSources(s.maxBodies) // an opening's world has no limit
	return &c
}

func cloneInto(spare, w *sim.World) *sim.World {
	if spare == nil || spare.Footprint() > 2*w.Footprint() { // it would keep all of that alive
		return w.Clone()
	}
	spare.CopyFrom(w)
	return spare
}

// Changes says which balls edits have changed, apart from adding them.
type Changes struct {
	All      bool
	Removed  []int // indices, each as of its removal
	Modified []int // numbers
}

// mostChanges is where listing them stops paying.
const mostChanges = 16384

// Add appends later changes.
func (c *Changes) Add(later Changes) {
	c.Removed, c.Modified = append(c.Removed, later.Removed...), append(c.Modified, later.Modified...)
	if c.All || later.All || len(c.Removed)+len(c.Modified) > mostChanges {
		*c = Changes{All: true}
	}
}

func (s *Stage) rewrite(change func(*sim.State) error) error {
	if err := s.World.Edit(change); err != nil {
		return err
	}
	s.Changes = Changes{All: true}
	return nil
}

// noteMoved lists the balls that the latest edit pushed aside, if it succeeded.
func (s *Stage) noteMoved(err error) error {
	if err != nil {
		return err
	}
	for _, index := range s.World.Separated() {
		s.Changes.Modified = append(s.Changes.Modified, s.World.Number(sim.KindBall, index))
	}
	return nil
}

func (s *Stage) dimensions() float64 {
	if s.arena().Z > 0 {
		return 3
	}
	return 2
}

func (s *Stage) balls() int { return s.World.Count(sim.KindBall) }

func (s *Stage) arena() sim.Vec { return s.World.Settings().Arena }

// Inside returns the point nearest p that is at least margin within the arena.
func Inside(p sim.Vec, margin float64, arena sim.Vec) sim.Vec {
	within := func(at, side float64) float64 { return max(min(margin, side/2), min(at, side-margin)) }
	return sim.Vec{X: within(p.X, arena.X), Y: within(p.Y, arena.Y), Z: within(p.Z, arena.Z)}
}
