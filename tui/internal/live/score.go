package live

import (
	"slices"

	"example.com/carom/sim"
)

// score counts carom billiards: with three balls on a table, a shot is a point
// if the struck ball hits both of the others. How the scene opens is shot 0.
type score struct{ touches []touch }

// touch is the first hit on one ball in one shot.
type touch struct {
	shot, ball int
	time       float64
}

func (s *Session) isBilliards() bool {
	world := s.stage.World
	return world.Count(sim.KindBall) == 3 && world.Settings().Table != sim.Table{} && world.Count(sim.KindSource) == 0 && !s.stage.HasPockets()
}

func (sc *score) note(c *sim.Collision, shot int, striker tracked) {
	other, isIn := striker.partnerIn(c)
	isKnown := slices.ContainsFunc(sc.touches[max(0, len(sc.touches)-2):], func(t touch) bool { return t.shot == shot && t.ball == other.Index })
	if isIn && other.Kind == sim.KindBall && !isKnown {
		sc.touches = append(sc.touches, touch{shot, other.Index, c.Time})
	}
}

// goBackTo forgets what has been undone.
func (sc *score) goBackTo(shot int, time float64) {
	sc.touches = slices.DeleteFunc(sc.touches, func(t touch) bool { return t.shot > shot || t.time > time })
}

func (sc *score) points() (points int) {
	for k := 1; k < len(sc.touches); k++ {
		if sc.touches[k].shot == sc.touches[k-1].shot {
			points++
		}
	}
	return points
}
