package live

import (
	"time"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// tourStop is how long the screensaver shows a scene.
const tourStop = 20 * time.Second

type tour struct {
	shown time.Duration
	next  int
}

// tourScenes are those that fill a screen and keep moving.
var tourScenes = []string{
	"course", "hexagon", "pit", "fountain", "gas-3d", "mixing", "hourglass", "galton", "piston", "pool", "words",
	"pile-3d", "conduction", "heap", "binomial", "brownian", "stadium", "cradle",
}

func (s *Session) moveOn(elapsed time.Duration) {
	s.tour.shown += elapsed
	if !s.options.Tour || s.tour.shown < tourStop {
		return
	}
	s.tour = tour{next: s.tour.next + 1}
	next, err := scene.Builtin(tourScenes[(s.tour.next-1)%len(tourScenes)])
	if err != nil {
		return // it stays on this scene
	}
	if o, err := (edit.SceneSpec{Scene: next}).Open(1); err == nil {
		_ = s.apply(edit.Open(o), &edit.Selection{}, 1) // it cannot fail
	}
}
