package edit

import (
	"errors"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// EmptyScene is sized as in metres, so that a gravity of 9.81 and a throw at 10 suit it.
func EmptyScene() scene.Scene {
	return scene.Scene{TimeScale: 1, State: sim.State{Arena: sim.Vec{X: 12, Y: 10}, Restitution: 1}, View: scene.View{Tab: "build", IsPaused: true}}
}

// Scene returns the present moment, as it is saved.
func (s *Stage) Scene() scene.Scene {
	return scene.Scene{Title: s.Title, Description: s.Description, TimeScale: s.Tempo, State: s.World.State()}
}

// earthGravity is what the gravity key gives the empty scene, whose lengths suit metres.
const earthGravity = 9.81

// Describe sets the scene's title and description.
func Describe(title, description string) Edit {
	return Edit{Name: "title", Apply: func(s *Stage, _ *Selection, _ int) error {
		if title == s.Title && description == s.Description {
			return ErrNoChange
		}
		s.Title, s.Description = title, description
		return nil
	}}
}

// Resize changes the arena, which then no longer follows the pane. Everything
// keeps its x and y, but for balls and sources that would be left outside.
func Resize(name string, change func(arena *sim.Vec)) Edit {
	return Edit{Name: name, Apply: func(s *Stage, _ *Selection, _ int) error {
		was := s.arena()
		arena := was
		change(&arena)
		if arena == was {
			return ErrNoChange
		}
		err := s.rewrite(func(state *sim.State) error {
			state.Arena = arena
			for i := range state.Balls {
				carry(&state.Balls[i], was, arena)
			}
			for i := range state.Sources {
				carry(&state.Sources[i].Ball, was, arena)
			}
			return nil
		})
		if errors.Is(err, sim.ErrNoRoom) {
			return errors.New("the balls do not fit in an arena of that size")
		}
		s.isSized = s.isSized || err == nil
		return err
	}}
}

// carry takes a ball into another arena, which may have gained or lost its depth.
func carry(b *sim.Ball, from, to sim.Vec) {
	switch {
	case from.Z == 0:
		b.Position.Z = to.Z / 2
	case to.Z == 0:
		b.Velocity.Z, b.Spin.X, b.Spin.Y = 0, 0, 0
	}
	b.Position = Inside(b.Position, b.Radius, to)
}
