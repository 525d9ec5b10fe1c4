package live

import (
	"slices"

	"example.com/carom/sim"
)

// score counts carom billiards: with three balls, a shot is a point
// if the struck ball hits both of the others. How the scene opens is shot 0.
type score struct{ hits []firstHit }

// firstHit is when the struck ball first met another in one shot.
type firstHit struct {
	shot, ball int
	time       float64
}

func (s *Session) isBilliards() bool {
	return s.stage.Initial.View.IsScored && s.stage.World.Count(sim.KindBall) == 3
}

func (sc *score) note(c *sim.Collision, shot int, striker bodyHandle) {
	other, isIn := striker.partnerIn(c)
	isKnown := slices.ContainsFunc(sc.hits[max(0, len(sc.hits)-2):], func(h firstHit) bool { return h.shot == shot && h.ball == other.Index })
	if isIn && other.Kind == sim.KindBall && !isKnown {
		sc.hits = append(sc.hits, firstHit{shot, other.Index, c.Time})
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
