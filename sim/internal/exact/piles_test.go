package exact

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped"
	"example.com/carom/sim/internal/testkit"
)

// pileKeeperOn has predicted every body.
func pileKeeperOn(s *system, zones ...model.Zone) *pileKeeper {
	p := predictorOn(s, zones...)
	k := &pileKeeper{system: s, launcher: launcherOn(s), predictor: p, zoneCounter: p.zoneCounter}
	p.low = s.Arena
	p.repredict(nil)
	return k
}

// stepUntil runs the piles' steps, and no other event.
func (s *pileKeeper) stepUntil(time float64) {
	for s.piles.due <= time {
		s.setTime(s.piles.due)
		s.step(s.piles.first())
	}
	s.setTime(time)
}

// sizes lists how many members each pile has, in order.
func (s *pileKeeper) sizes() (sizes []int) {
	for p := range s.piles.each {
		sizes = append(sizes, p.Len())
	}
	slices.Sort(sizes)
	return sizes
}

// tower returns balls that stand on each other and on the floor, a little sunk in, and all move sideways at a speed.
func tower(x, speed float64, count int) (balls []model.Body) {
	for k := range count {
		balls = append(balls, ball(x, side-1-1.999*float64(k), speed, 0))
	}
	return balls
}

func towers(all ...[]model.Body) *pileKeeper {
	k := pileKeeperOn(scene{gravity: gravity, bodies: slices.Concat(all...)}.system())
	k.startPiles(Pressed, k.slotOf)
	return k
}

func wantSizes(t *testing.T, k *pileKeeper, want ...int) {
	t.Helper()
	if got := k.sizes(); !slices.Equal(got, want) {
		t.Errorf("at %v s the piles have %v members, want %v", k.now, got, want)
	}
}

func TestPilesMergeToTakeAHitAndSplitOnceTheyHaveParted(t *testing.T) {
	const reach = 2 * (1 + stepped.Skin)
	meeting := towers(tower(10, 10, 10), tower(20, -10, 10))
	meeting.stepUntil((10 - 2*reach) / 20)
	wantSizes(t, meeting, 10, 10)
	meeting.stepUntil(0.41)
	wantSizes(t, meeting, 20)

	parting := towers(tower(19, -10, 10), tower(22, 10, 10))
	wantSizes(t, parting, 20)
	parting.stepUntil(0.4)
	wantSizes(t, parting, 10, 10)
	for i := range int32(20) {
		_, stopped := meeting.poseAt(i, meeting.now)
		_, free := parting.poseAt(i, parting.now)
		testkit.Near(t, "a speed after the hit, which has no bounce", stopped.Len(), 0, 0.01)
		testkit.Near(t, "a speed with no hit", free.Len(), 10, 0.01)
	}
	for _, k := range []*pileKeeper{meeting, parting} {
		testkit.Equal(t, "members", k.piles.members, 20)
		testkit.Near(t, "the floor's impulse, over the weight's", k.piles.sumsAt(k.now).WallImpulse/(20*2*gravity*k.now), 1, 0.02)
	}
}

func TestLinkedPilesAreOneUntilTheLinkGoes(t *testing.T) {
	tether := model.Link{Type: model.String, A: 0, B: 9, Length: 30}
	k := pileKeeperOn(scene{gravity: gravity, bodies: append(tower(10, 1, 9), tower(30, 1, 10)...), links: []model.Link{tether}}.system())
	k.startPiles(Pressed, k.slotOf)
	k.stepUntil(0.1)
	wantSizes(t, k, 19)
	k.links.Remove(0)
	k.stepUntil(0.2)
	wantSizes(t, k, 9, 10)
}

func TestABodyMeetsTheMemberOfEitherPileOnTime(t *testing.T) {
	for _, speed := range []float64{-30, 30} { // it stays in a cell that both piles watch
		k := pileKeeperOn(scene{gravity: gravity, bodies: slices.Concat(tower(17, 0, 9), tower(23, 0, 10), bodies(ball(20, side-1, speed, 0)))}.system())
		k.startPiles(Pressed, k.slotOf)
		k.stepUntil(1.0/30 - 1e-9)
		k.stepUntil(min(k.records[19].meetAt, 1.0/30+1e-9))
		testkit.Near(t, "the time of the hit", k.records[19].meetAt, 1.0/30, 1e-9)
		testkit.Equal(t, "the member", k.records[19].partner, map[bool]int32{true: 0, false: 9}[speed < 0])
	}
}

func TestAPileSleepsAndWakesAloneAndWithItsLoads(t *testing.T) {
	k := towers(tower(10, 0, 9), tower(30, 0, 10))
	k.stepUntil(5)
	testkit.Equal(t, "piles and sleepers", [2]int{k.piles.count, k.sleepers}, [2]int{0, 19})
	testkit.Near(t, "their force on the floor", k.launcher.restingImpulse.rate, 19*2*gravity, 0.1)
	k.disturb(3)
	k.wakeDisturbed()
	k.stepUntil(5.05)
	wantSizes(t, k, 9)
	_, velocity := k.poseAt(8, k.now)
	testkit.Near(t, "the speed at which the top ball sags", velocity.Len(), 0, 1e-3)
	testkit.Near(t, "the sleepers' force", k.launcher.restingImpulse.rate, 10*2*gravity, 0.1)
}

func TestAZoneCountsTheMembersThatPassThroughIt(t *testing.T) {
	k := pileKeeperOn(scene{gravity: gravity, bodies: tower(10, 10, 9)}.system(), disc(xy(12, side-2), 1.2))
	k.startPiles(Pressed, k.slotOf)
	k.stepUntil(0.4)
	testkit.Equal(t, "the tally", k.zoneCounter.tallies[0], Tally{Entered: 2})
	testkit.Equal(t, "a step is due", k.piles.due < geom.Never, true)
}

func TestAStepEndsEarlyForAFastNewcomerOrInASmallPile(t *testing.T) {
	for _, c := range []struct {
		towers  int
		speed   float64
		isEarly bool
	}{{1, 0.01, true}, {5, 0.01, false}, {5, 1000, true}} {
		all := bodies(ball(22, side-1, -c.speed, 0))
		for k := range c.towers {
			all = append(all, tower(20-2*float64(k), 0, 15)...)
		}
		k := pileKeeperOn(scene{gravity: gravity, bodies: all}.system())
		p := k.startStepping(k.slotOf[1:]...)
		k.stepUntil(0)
		k.hitPile(0, 1)
		testkit.Equal(t, "the step ends early", p.due < p.end, c.isEarly)
		testkit.Equal(t, "it loses over an eighth of a radius", p.due*c.speed > 0.125, false)
		wantSizes(t, k, len(all))
	}
}
