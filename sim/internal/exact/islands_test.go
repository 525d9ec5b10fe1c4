package exact

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/testkit"
)

// begin makes an island of some bodies, and predicts all.
func (s *islandKeeper) begin(own *group) {
	s.beginIsland(own, s.TotalGravity())
	s.predictor.repredict(nil)
}

// follow steps the islands until a limit, an event of another kind, or a change of their contacts.
func (s *islandKeeper) follow(limit float64) (i int32, mustRegroup bool) {
	for !mustRegroup && !s.log.IsInterrupted() {
		var isDue bool
		if i, isDue = s.predictor.nextEvent(limit); !isDue || s.records[i].kind != endRegime || !s.isInIsland(i) {
			break
		}
		mustRegroup = s.finishStep(s.records[i].island)
	}
	return i, mustRegroup
}

func TestABallLeavesADomeWhereItsWeightCanNoLongerTurnIt(t *testing.T) {
	const radius, speed = 10, 2 // of its centre, at the top
	k := islandKeeperOn(scene{gravity: gravity, material: elastic, segments: peg(xy(20, 20), radius-1), bodies: bodies(ball(20, 20-radius, speed, 0))}.system())
	k.begin(&group{bodies: []int32{0}, touches: touching(0, obstacle)})
	_, mustRegroup := k.follow(9)
	p, v := k.stateOf(0)
	height := (2*radius + speed*speed/float64(gravity)) / 3
	testkit.Equal(t, "it must regroup, and no island is left", [2]bool{mustRegroup, k.islands.count == 0}, [2]bool{true, true})
	testkit.Near(t, "height", 20-p.Y, height, 1e-5)
	testkit.Near(t, "v²", v.Dot(v), speed*speed+2*gravity*(p.Y-10), 1e-6)
}

// stack is two balls on the floor, and what touches.
func stack(topVelocity float64) (scene, *group) {
	sc := scene{gravity: gravity, bodies: bodies(ball(5, side-1, 0, 0), ball(5, side-3, 0, topVelocity))}
	return sc, &group{bodies: []int32{0, 1}, touches: append(touching(0, floor), island.Touch{A: 1, B: 0})}
}

func TestAStackRestsAndWeighsOnTheFloorUntilItIsDissolved(t *testing.T) {
	sc, own := stack(0)
	k := islandKeeperOn(sc.system())
	k.begin(own)
	k.follow(3)
	testkit.Equal(t, "modes", [2]mode{k.records[0].mode, k.records[1].mode}, [2]mode{resting, resting})
	testkit.Equal(t, "islands, and those that move", [2]int{k.islands.count, k.islands.moving}, [2]int{1, 0})
	testkit.Equal(t, "its effort is counted, as it can lose energy", k.records[1].streak > 0, true)
	k.dissolve(1)
	testkit.Near(t, "impulse on the floor", k.islands.sumsAt(9).WallImpulse+k.launcher.restingImpulse.sumAt(9), 4*gravity*3, 1e-6)
	testkit.Equal(t, "the top ball", k.bodyAt(1, 3), sc.bodies[1])
	testkit.Equal(t, "when each is launched again", [2]float64(k.predictor.queue.times), [2]float64{3, 3})
	testkit.Equal(t, "the streak, after so long a rest", k.records[1].streak, 0)
}

func TestAnIslandWhoseContactOpensLetsItsBodiesGo(t *testing.T) {
	sc, own := stack(-5)
	k := islandKeeperOn(sc.system())
	k.begin(own)
	i, _ := k.follow(9)
	testkit.Equal(t, "islands", k.islands.count, 0)
	testkit.Equal(t, "the lower ball is supported", k.isSupported(0), true)
	testkit.Equal(t, "the next event", k.records[i].kind, meetBody)
	testkit.Near(t, "its time, which is 2v/g", k.now, 1, 1e-8)
}

func TestALiftRaisesAStackUnlessThatMeetsTheCeiling(t *testing.T) {
	for top, stalls := range map[float64]bool{20: false, 1: true} {
		k := islandKeeperOn(scene{
			gravity: gravity, compounds: piston(xy(0, top+3), xy(10, top+3), xy(0, -0.1)),
			bodies: bodies(ball(5, top+2, 0, -0.1), ball(5, top, 0, -0.1)),
		}.system())
		own := &group{bodies: []int32{0, 1}, touches: append(touching(0, obstacle), island.Touch{A: 1, B: 0})}
		if stalls {
			own.touches = append(own.touches, touching(1, floor-1)...)
		}
		k.begin(own)
		k.follow(5)
		testkit.Equal(t, "it stalls", slices.Equal(k.log.Stalled, []int{0}), stalls)
		if !stalls {
			testkit.Near(t, "work", k.islands.sumsAt(5).Work, 4*gravity*0.5, 1e-6)
		}
	}
}

func TestAnIslandThatKeepsBeginningTakesALongerFirstStep(t *testing.T) {
	sc, own := stack(0)
	k := islandKeeperOn(sc.system())
	stepAfter := func(wait float64) float64 {
		k.setTime(k.now + wait)
		k.beginIsland(own, gravity)
		is := k.launcher.detach(k.records[0].island)
		return is.End - is.Start
	}
	first := stepAfter(0)
	testkit.Near(t, "the next at once", stepAfter(first), momentGrowth*first, 1e-12)
	testkit.Near(t, "and after a while", stepAfter(2*restartWindow*first), first, 1e-12)
}
