package live

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// score counts carom billiards: with three balls, a shot is a point
// if the struck ball hits both of the others. How the scene opens is shot 0.
type score struct{ hits []firstHit }

// firstHit is when the struck ball first met another in one shot.
type firstHit struct {
	shot int
	ball sim.ID
	time float64
}

func (s *Session) isBilliards() bool {
	return s.stage.Initial.View.IsScored && s.stage.World.Count(sim.KindBall) == 3
}

func (sc *score) note(c *sim.Collision, cue edit.Cue) {
	other, isIn := partnerIn(c, cue.Striker)
	isKnown := slices.ContainsFunc(sc.hits[max(0, len(sc.hits)-2):], func(h firstHit) bool { return h.shot == cue.Shots && h.ball == other })
	if isIn && other.Kind == sim.KindBall && !isKnown {
		sc.hits = append(sc.hits, firstHit{cue.Shots, other, c.Time})
	}
}

// rewindTo forgets what has been undone.
func (sc *score) rewindTo(shot int, time float64) {
	sc.hits = slices.DeleteFunc(sc.hits, func(h firstHit) bool { return h.shot > shot || h.time > time })
}

func (sc *score) points() (points int) {
	for k := 1; k < len(sc.hits); k++ {
		if sc.hits[k].shot == sc.hits[k-1].shot {
			points++
		}
	}
	return points
}
