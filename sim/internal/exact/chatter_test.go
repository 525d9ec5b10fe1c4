package exact

import (
	"testing"

	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// row returns small balls in a line, with a gap, in sizes, between each and the next.
func row(count int, gap float64) (balls []model.Body) {
	for k := range count {
		b := ball(1+float64(k)*(2+gap)/4, 5, 0, 0)
		b.Radius = 0.25
		balls = append(balls, b)
	}
	return balls
}

func TestOnlyACrowdThatKeepsLosingEnergyIsHandedOver(t *testing.T) {
	for name, c := range map[string]struct {
		balls       []model.Body
		restitution float64
		flight      float64 // in sizes
		want        int     // the hit at which it is, or 0
	}{
		"a crowd":            {row(crowd, crowdGap/2), 0.5, streakGap / 2, leastStreak},
		"one too few":        {row(crowd-1, crowdGap/2), 0.5, streakGap / 2, 0},
		"too far apart":      {row(crowd, 2*crowdGap), 0.5, streakGap / 2, 0},
		"elastic":            {row(crowd, crowdGap/2), 1, streakGap / 2, 0},
		"with room for hops": {row(crowd, crowdGap/2), 0.5, 2 * streakGap, 0},
	} {
		s := chatter{system: scene{bodies: c.balls}.system()}
		s.setTime(c.flight * c.balls[0].Radius)
		s.records[0].streak, s.records[1].streak = leastStreak, leastStreak
		got := 0
		for n := 1; n <= 3*leastStreak && got == 0; n++ {
			if s.countChatter(&hit{contact: *s.contactAt(0, 1, 0), Material: model.Material{Restitution: c.restitution}, closing: 1}) {
				got = n
			}
		}
		testkit.Equal(t, name, got, c.want)
	}
}

func TestAPairIsHandedOverOnceBothHaveHadTheLongestStreak(t *testing.T) {
	s := chatter{system: scene{bodies: row(2, 0)}.system()}
	s.records[0].streak, s.records[1].streak = mostStreak, mostStreak-1
	h := hit{contact: *s.contactAt(0, 1, 0), closing: 1}
	testkit.Equal(t, "after one hit and two", [2]bool{s.countChatter(&h), s.countChatter(&h)}, [2]bool{false, true})
}

func TestTheEffortAllowedFallsWithTheSquareOfTheBodies(t *testing.T) {
	for touching, allowed := range map[int]int{1: mostStreak, model.FewBodies: mostStreak, 2 * model.FewBodies: mostStreak / 4} {
		s := chatter{system: scene{bodies: row(3, 0)}.system()}
		s.records[0].streak, s.records[1].streak = 10, 5
		testkit.Equal(t, "too costly at the limit", s.addEffort([]int32{0, 1}, touching, allowed-10), false)
		testkit.Equal(t, "too costly past it, for one that shared it", s.addEffort([]int32{1, 2}, touching, 1), true)
	}
}
