package exact

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// pushed is a piston at a speed of 2, a ball on it, another just beyond that, and one far off.
var pushed = scene{
	material: elastic, compounds: piston(xy(4, 0), xy(4, side), xy(2, 0)),
	bodies: bodies(ball(5, 5, -1, 0), ball(7+model.BearingGap/2, 5, 0, 3), ball(30, 30, 9, 9)),
}

// blowOf is the piston's on the first ball.
func blowOf(work float64) impact.Blow {
	face := impact.Body{Velocity: xy(2, 0)}
	return impact.Blow{Supplied: model.Supply{Work: work}, Before: [2]impact.Body{{Velocity: xy(-1, 0)}, face}, After: [2]impact.Body{{Velocity: xy(5, 0)}, face}}
}

// strainFrom is what such blows come to.
func strainFrom(work float64, load model.Load) model.Strain {
	return model.Strain{}.Under(&model.Push{Work: work, Speed: 2, Size: 1, Energy: 2 * 5 * 5, Load: load}, 0)
}

func TestABallWithLittleRoomSharesAPushWithItsNeighbours(t *testing.T) {
	for flight, load := range map[float64]model.Load{
		2 * model.BearingGap: {Mass: 2, Momentum: xy(-2, 0)},
		model.BearingGap / 2: {Mass: 4, Momentum: xy(-2, 6)},
	} {
		g, blow := strainGaugeOn(pushed.system()), blowOf(24)
		h := hit{contact: *g.contactAt(0, model.Fixed, obstacle), flight: flight}
		for work := 24.0; !g.log.IsInterrupted(); work += 24 {
			g.strainByHit(&h, &blow)
			testkit.Equal(t, "it has stalled", slices.Equal(g.log.Stalled, []int{0}), strainFrom(work, load).Stalls())
		}
	}
}

func TestTheBlowsOfOneInstantCountAsOne(t *testing.T) {
	g := strainGaugeOn(pushed.system())
	g.gatherer.gatherFrom(*g.contactAt(0, model.Fixed, obstacle), model.BearingGap)
	g.beginPush()
	g.strainByBlows([]impact.Blow{blowOf(24), {Contact: 1, Supplied: model.Supply{Work: -10}}})
	g.strainByBlows([]impact.Blow{{Contact: 1}, blowOf(6)})
	g.endPush()
	testkit.Equal(t, "strain", g.traits[0].strain, strainFrom(20, model.Load{Mass: 4, Momentum: xy(-2, 6)}))
}

func TestASteadyPushStallsInTimeIfItIsOverTheLimit(t *testing.T) {
	limit := 300 * math.Pow(0.1+math.Sqrt(gravity), 2) // on each unit of mass; see model.Strain
	for share, stalls := range map[float64]bool{0.995: false, 1.005: true} {
		k := islandKeeperOn(scene{
			gravity: gravity, walls: model.Boundary{Surface: model.Surface{Friction: model.Stated(share * limit / gravity)}},
			compounds: piston(xy(3, 0), xy(3, side), xy(0.1, 0)), bodies: bodies(block(5, side-1, 0.1, 0)),
		}.system())
		k.begin(&group{bodies: []int32{0}, touches: touching(0, obstacle, floor)})
		k.follow(20)
		testkit.Equal(t, "it has stalled, and not at once", [2]bool{k.log.IsInterrupted(), k.now > 1}, [2]bool{stalls, true})
	}
}
