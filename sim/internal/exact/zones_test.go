package exact

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

func TestTalliesFollowBallsThatJumpAbout(t *testing.T) {
	c, zones := testkit.Seeded(), []model.Zone{disc(xy(15, 20), 9), disc(xy(25, 20), 12)}
	all := bodies(ball(15, 20, 0, 0), ball(30, 20, 0, 0), ball(2, 2, 0, 0), block(20, 20, 0, 0))
	counter := zoneCounterOn(scene{bodies: all}.system(), zones...)
	want := []Tally{{Inside: 1}, {Inside: 2}}
	holds := func(k int, p geom.Vec) bool { return p.Sub(zones[k].Centre).Len() < zones[k].Radius }
	for range 300 {
		id, to := c.Int32N(3), xy(c.Between(0, side), c.Between(0, side))
		testkit.Equal(t, "is drained", counter.observe(id, to), false)
		for k := range zones {
			if was := holds(k, all[id].Position); was && !holds(k, to) {
				want[k].Inside--
			} else if !was && holds(k, to) {
				want[k] = Tally{want[k].Inside + 1, want[k].Entered + 1}
			}
			testkit.Equal(t, "tally", counter.tallies[k], want[k])
		}
		all[id].Position = to
	}
	for i := range int32(len(all)) {
		counter.deregister(i)
	}
	testkit.Equal(t, "balls inside, once all have gone", [2]int{counter.tallies[0].Inside, counter.tallies[1].Inside}, [2]int{})
}

func TestTheFirstDrainTakesABall(t *testing.T) {
	zones := []model.Zone{disc(xy(22, 20), 5), disc(xy(18, 20), 5)}
	zones[0].IsDrain, zones[1].IsDrain = true, true
	c := zoneCounterOn(scene{bodies: bodies(ball(16, 20, 0, 0), ball(2, 2, 0, 0))}.system(), zones...)
	testkit.Equal(t, "the wait of one that starts in a drain", c.crossingTime(0, &geom.Flight{Position: xy(16, 20), Size: 1}, 1), 0)
	testkit.Equal(t, "is drained", c.observe(1, xy(20, 20)), true)
	testkit.Equal(t, "tallies", [2]Tally(c.tallies), [2]Tally{{Entered: 1}})
	testkit.Equal(t, "the log", slices.Equal(c.log.Drained, []int32{1}), true)
}

func TestALapThroughAZoneOnTheSeamIsOneVisit(t *testing.T) {
	c := zoneCounterOn(scene{isPeriodic: true, bodies: bodies(ball(30, 20, 0, 0))}.system(), disc(xy(0, 20), 3))
	c.lap(0, xy(side+1, 20), geom.Laps{1})
	testkit.Equal(t, "tally", c.tallies[0], Tally{Inside: 1, Entered: 1})
	testkit.Equal(t, "where it was last seen", c.observedAt[0], xy(1, 20))
	testkit.Near(t, "the wait until it leaves", c.crossingTime(0, &geom.Flight{Position: xy(1, 20), Velocity: xy(4, 0), Size: 1}, 1), (2+geom.Touch)/4, 1e-12)
	testkit.Equal(t, "the wait if it has left unseen", c.crossingTime(0, &geom.Flight{Position: xy(9, 20), Size: 1}, 1), 0)
}
