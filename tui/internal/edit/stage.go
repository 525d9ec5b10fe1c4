package edit

import (
	"cmp"
	"math/rand/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/pool"
)

// Stage is a world, with all else that edits change.
type Stage struct {
	World              *sim.World
	Initial            *InitialScene
	Title, Description string
	Tempo              float64 // simulated seconds a real second
	Revision           Revision
	Cue                Cue
	Game               pool.Game
	LastMove           Revision // marks the latest that a person has made in the game; 0 for none

	setAside *Stage // the game that practice has left, or nil. It never changes

	run     run
	sliders sliderValues
	crowd   crowd
	isSized bool     // by hand, so the arena no longer follows the pane
	push    sim.Move // the latest that a hand has given a piston

	environment
}

// run is the play since the setup.
type run struct {
	start    float64 // the clock then
	isPlayed bool    // an edit that is no part of the setup has been made

	isKicked bool // by a shake or a burst
	kickedAt float64
}

// environment is what a stage keeps from scene to scene.
type environment struct {
	Aspect    float64 // of the pane that a random scene fits
	maxBodies int
	random    rand.PCG

	// These are set only while an edit is being made.
	allocated  int          // bytes of the points and bitmaps that it has made
	renumbered *renumbering // if it is being repeated for a restart
}

// NewStage starts a scene in a pane of this aspect. Edits and sources may raise the number of balls to maxBodies.
func NewStage(o *InitialScene, aspect float64, maxBodies int) *Stage {
	s := &Stage{environment: environment{Aspect: aspect, maxBodies: maxBodies, random: *rand.NewPCG(o.seed, 2)}}
	o.begin(s)
	return s
}

// begin gives a stage the scene as it started.
func (o *InitialScene) begin(s *Stage) {
	first, settings := o.world.ID(sim.KindBall, 0), o.world.Settings()
	*s = Stage{
		World: cloneInto(s.World, o.world), Initial: o, Title: o.Title, Description: o.Description, Tempo: o.timeScale,
		Cue: Cue{Ball: first, Striker: first}, Game: o.game, run: run{start: settings.Time}, environment: s.environment,
		sliders: sliderValues{size: 1, speed: 1, gravityOn: cmp.Or(settings.Gravity, 2*o.gravityUnit)},
		crowd:   crowd{colored: o.world.Count(sim.KindBall)},
	}
	s.World.LimitSources(s.maxBodies)
	if settings.Gravity == 0 && settings.Arena == EmptyScene().State.Arena {
		s.sliders.gravityOn = earthGravity
	}
	if o.areRandom {
		s.crowd.sizedFor = max(s.balls(), RandomCount)
	}
	s.refit()
}

// resume gives another stage a run that begins from this one, in the pane that it has now.
func (s *Stage) resume(other *Stage) {
	aspect := other.Aspect
	*other = *s.Clone(other.World)
	other.Aspect, other.run = aspect, run{start: s.World.Time()}
	other.refit()
}

// Clone returns a stage with the same future. It takes over the memory of a world that is done with, or nil.
func (s *Stage) Clone(spare *sim.World) *Stage {
	c := *s
	c.World = cloneInto(spare, s.World)
	c.World.LimitSources(s.maxBodies) // an initial scene's world has no limit
	return &c
}

// apply makes an edit that has been resolved.
func (s *Stage) apply(e *Edit, selected *sim.ID, times int) error {
	random := s.random
	err := e.Apply(s, selected, times)
	if IsRefusal(err) { // it is not logged, so it must not use up random numbers
		s.random = random
		return err
	}
	// A snapshot's tensions build the solver, and the next edit goes on differently from a world that has one.
	// So it is built here, or a replay, which nobody looks at, would differ.
	s.World.Tensions()
	s.Revision += e.revision
	s.run.isPlayed = s.run.isPlayed || s.roleOf(e) == Plays
	return err
}

// roleOf is never SetsUpAtStart.
func (s *Stage) roleOf(e *Edit) Role {
	switch {
	case e.Role != SetsUpAtStart:
		return e.Role
	case s.World.Time() == s.run.start:
		return SetsUp
	}
	return Plays
}

func cloneInto(spare, w *sim.World) *sim.World {
	if spare == nil || spare.Footprint() > 2*w.Footprint() { // it would keep all of that alive
		return w.Clone()
	}
	spare.CopyFrom(w)
	return spare
}

func (s *Stage) dimensions() float64 {
	if s.arena().Z > 0 {
		return 3
	}
	return 2
}

func (s *Stage) balls() int { return s.World.Count(sim.KindBall) }

func (s *Stage) arena() sim.Vec { return s.World.Settings().Arena }

// box has the arena and its periodic axes, and no things.
func (s *Stage) box() *sim.State { return new(s.World.Settings()) }
