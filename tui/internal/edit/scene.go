package edit

import (
	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// EmptyScene is in metres, so that a gravity of 9.81 and a throw at 10 suit it.
func EmptyScene() scene.Scene {
	return scene.Scene{Units: scene.Units{Length: "m", Mass: "kg", Time: "s"}, TimeScale: 1, State: sim.State{Arena: sim.Vec{X: 12, Y: 10}, Restitution: 1}, View: scene.View{Tab: "build", IsPaused: true}}
}

// Scene returns the present moment, as it is saved.
func (s *Stage) Scene() scene.Scene {
	return scene.Scene{Title: s.Title, Description: s.Description, Units: s.Initial.Units, TimeScale: s.Tempo, State: s.World.State(), Game: s.Game.Game}
}

// earthGravity is what the gravity key gives the empty scene, whose lengths suit metres.
const earthGravity = 9.81

// Describe sets the scene's title and description.
func Describe(title, description string) Edit {
	return Edit{Name: "title", Apply: func(s *Stage, _ *sim.ID, _ int) error {
		if title == s.Title && description == s.Description {
			return ErrNoChange
		}
		s.Title, s.Description = title, description
		return nil
	}}
}
