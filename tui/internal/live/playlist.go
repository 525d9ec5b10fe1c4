package live

import (
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// sceneDuration is how long the screensaver shows a scene.
const sceneDuration = 20 * time.Second

type playlist struct {
	shown time.Duration
	next  int
}

// playlistScenes are those that fill a screen and keep moving.
var playlistScenes = []string{
	"course", "hexagon", "pit", "fountain", "gas-3d", "mixing", "hourglass", "piston", "pool", "words",
	"pile-3d", "conduction", "heap", "galton", "brownian", "stadium", "cradle", "wave", "chaos", "nine-ball",
}

func (s *Session) advancePlaylist(elapsed time.Duration) {
	s.playlist.shown += elapsed
	if !s.options.Screensaver || s.playlist.shown < sceneDuration {
		return
	}
	s.playlist = playlist{next: s.playlist.next + 1}
	next, err := scene.Builtin(playlistScenes[(s.playlist.next-1)%len(playlistScenes)])
	if err != nil {
		return // it stays on this scene
	}
	if o, err := (edit.SceneSpec{Scene: next}).Open(1); err == nil {
		_ = s.apply(edit.Open(o), &sim.ID{}, 1) // it cannot fail
	}
}
