package pool

import (
	"testing"

	"example.com/carom/sim/scene"
)

func set(balls ...int) (s scene.BallSet) {
	for _, ball := range balls {
		s = s.With(ball)
	}
	return s
}

func TestEachRuleOfAShot(t *testing.T) {
	const isBreak, isLater = true, false
	for name, c := range map[string]struct {
		isBreak         bool
		firstHit        int
		cushioned, down scene.BallSet
		want            Verdict
	}{
		"no hit":                  {isLater, 0, 0, 0, Verdict{Foul: "the cue ball hit no ball"}},
		"the wrong ball":          {isLater, 5, set(5), 0, Verdict{Foul: "the 5 was hit before the 2"}},
		"the wrong ball, potted":  {isLater, 9, 0, set(9), Verdict{Foul: "the 9 was hit before the 2", Down: set(9)}},
		"the cue ball down":       {isLater, 2, set(2), set(0), Verdict{Foul: "the cue ball went down"}},
		"it follows the nine":     {isLater, 2, 0, set(0, 9), Verdict{Foul: "the cue ball went down", Down: set(9)}},
		"no cushion":              {isLater, 2, 0, 0, Verdict{Foul: "no ball met a cushion after the hit"}},
		"a break with three":      {isBreak, 2, set(2, 3, 5), 0, Verdict{Foul: "under four balls met a cushion on the break"}},
		"three and the cue ball":  {isBreak, 2, set(0, 2, 3, 5), 0, Verdict{Foul: "under four balls met a cushion on the break"}},
		"a break with four":       {isBreak, 2, set(2, 3, 5, 9), 0, Verdict{}},
		"a break that pots":       {isBreak, 2, 0, set(7), Verdict{Down: set(7), KeepsTurn: true}},
		"the nine on the break":   {isBreak, 2, 0, set(9), Verdict{Down: set(9), Wins: true, KeepsTurn: true}},
		"the nine off the lowest": {isLater, 2, 0, set(9), Verdict{Down: set(9), Wins: true, KeepsTurn: true}},
		"the lowest potted":       {isLater, 2, 0, set(2), Verdict{Down: set(2), KeepsTurn: true}},
		"another potted":          {isLater, 2, 0, set(5), Verdict{Down: set(5), KeepsTurn: true}},
		"a miss":                  {isLater, 2, set(2), 0, Verdict{}},
		"the cue ball cushioned":  {isLater, 2, set(0), 0, Verdict{}},
	} {
		shot := scene.Shot{Balls: set(2, 3, 5, 7, 9), FirstHit: c.firstHit, Cushioned: c.cushioned}
		if got := Judge(shot, shot.Balls.With(CueBall)&^c.down, c.isBreak); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
