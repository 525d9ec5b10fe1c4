package exact

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/island"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

func TestALaunchBeginsTheRegimeOfTheTextbook(t *testing.T) {
	// The slope falls 3 in 4, and the ball lies on it 10 from its foot.
	slope, onSlope, down := line(xy(4, 8), xy(28, 26)), bodies(ball(20.6, 19.2, 0, 0)), xy(0.8, 0.6)
	ledge, fall, rough := line(xy(10, 20), xy(20, 20)), xy(0, gravity), model.Material{Friction: 0.5}
	for name, c := range map[string]struct {
		scene
		acceleration geom.Vec
		until        float64
	}{
		"in the air":               {scene{bodies: bodies(ball(5, side-1-3*geom.Touch, 3, 0))}, fall, geom.Never},
		"leaving the floor":        {scene{bodies: bodies(ball(5, side-1, 3, -0.01))}, fall, geom.Never},
		"under the ceiling":        {scene{bodies: bodies(ball(5, 1, 3, 0))}, fall, geom.Never},
		"on a hot floor":           {scene{walls: hot(1), bodies: bodies(ball(5, side-1, 3, 0))}, fall, geom.Never},
		"on a smooth floor":        {scene{bodies: bodies(ball(5, side-1, 3, 1e-5))}, geom.Vec{}, geom.Never},
		"skidding till 2v/7μg":     {scene{material: rough, bodies: bodies(ball(5, side-1, 7, 0))}, xy(-5, 0), 0.4},
		"a block skidding":         {scene{material: rough, bodies: bodies(block(5, side-1, 7, 0))}, xy(-5, 0), 1.4},
		"along a ledge":            {scene{segments: ledge, bodies: bodies(ball(14, 19, -2, 0))}, geom.Vec{}, 2},
		"off its end":              {scene{segments: ledge, bodies: bodies(ball(20, 19, 2, 0))}, fall, geom.Never},
		"on the longer of two":     {scene{segments: line(xy(15, 20), xy(10, 20), xy(20, 20)), bodies: bodies(ball(14, 19, 2, 0))}, geom.Vec{}, 3},
		"sliding down a slope":     {scene{segments: slope, bodies: onSlope}, down.Scale(6), math.Sqrt(20.0 / 6)},
		"on the more level":        {scene{segments: append(line(xy(4, 8), xy(28, 26)), line(xy(4, 20.2), xy(28, 20.2))...), bodies: onSlope}, geom.Vec{}, geom.Never},
		"rolling down it":          {scene{segments: slope, bodies: onSlope, material: rough}, down.Scale(6 / 1.4), math.Sqrt(20 * 1.4 / 6)},
		"up it and back":           {scene{segments: slope, bodies: bodies(ball(20.6, 19.2, -0.8, -0.6))}, down.Scale(6), 2},
		"on a lift, till it stops": {scene{compounds: piston(xy(10, 20), xy(20, 20), xy(0, -0.1)), bodies: bodies(ball(14, 19, 0, -0.1))}, geom.Vec{}, 100},
	} {
		c.gravity = gravity
		l := launcherOn(c.system())
		testkit.NearVec(t, name, l.accelerationOf(0), c.acceleration, 1e-12)
		testkit.Near(t, name, l.regimes[0].until, c.until, 1e-8)
		if support := l.supportOf(0); c.acceleration != fall {
			testkit.Near(t, name+": speed off the surface", l.velocityOf(0).Dot(support.Normal), support.Rise, 1e-12)
		}
	}
}

func TestABallOnClothSkidsAndThenRollsAtFiveSevenths(t *testing.T) {
	l := launcherOn(scene{table: model.Table{Gravity: gravity, Friction: 0.2, RollingFriction: 0.01}, bodies: bodies(ball(5, 5, 7, 0))}.system())
	testkit.Near(t, "the end of the skid", l.regimes[0].until, 1, 1e-12)
	l.setTime(1)
	l.launch(0, l.velocityOf(0))
	b := l.bodyAt(0, 2)
	testkit.NearVec(t, "position", b.Position, xy(5+6+4.95, 5), 1e-12)
	testkit.Near(t, "spin", b.Spin.Len(), 4.9, 1e-12)
	testkit.Near(t, "the end of the roll", l.regimes[0].until, 51, 1e-9)
}

func TestSurfacesBearWeightAndDoWorkUntilABodyLeaves(t *testing.T) {
	l := launcherOn(scene{
		gravity: gravity, compounds: piston(xy(10, 20), xy(20, 20), xy(0, -0.1)),
		bodies: bodies(ball(5, side-1, 0, 0), ball(14, 19, 0, -0.1+1e-5), block(20, side-1, 0, 0)),
	}.system())
	testkit.Near(t, "the work of bringing it up to speed", l.supplied.Work, 2*1e-5*0.1, 1e-12)
	l.setTime(3)
	l.launch(0, xy(0, -5))
	l.setAdrift(1, &impact.Body{})
	testkit.Near(t, "impulse on the floor", l.restingImpulse.sumAt(5), 2*gravity*3+8*gravity*5, 1e-12)
	testkit.Near(t, "the lift's work", l.surfaceWork.sumAt(5), 2*gravity*0.3, 1e-12)
	testkit.Equal(t, "whose predictions are stale", [3]bool{l.grid.chains[0].stamp > 0, l.grid.chains[1].stamp > 0, l.grid.chains[2].stamp > 0}, [3]bool{true, true, false})
}

func TestABodyIsReleasedOnlyOntoOnePlane(t *testing.T) {
	for name, c := range map[string]struct {
		scene
		fixtures []model.Fixture
		want     bool
	}{
		"the floor":          {scene{bodies: bodies(ball(5, side-1, 1, 0))}, []model.Fixture{floor}, true},
		"just above a peg":   {scene{segments: peg(xy(20, 20), 3), bodies: bodies(ball(20, 16-3*geom.Touch, 1, 0))}, []model.Fixture{obstacle}, true},
		"a peg":              {scene{segments: peg(xy(20, 20), 3), bodies: bodies(ball(20, 16, 1, 0))}, []model.Fixture{obstacle}, false},
		"the last of a slip": {scene{material: model.Material{Friction: 1}, bodies: bodies(ball(5, side-1, 1e-5, 0))}, []model.Fixture{floor}, false},
		"a corner":           {scene{bodies: bodies(ball(1, side-1, 0, 0))}, []model.Fixture{leftWall, floor}, false},
		"a wall":             {scene{bodies: bodies(ball(1, 5, 0, 0))}, []model.Fixture{leftWall}, false},
	} {
		c.gravity = gravity
		testkit.Equal(t, name, launcherOn(c.system()).tryRelease(0, slices.Values(touching(0, c.fixtures...))), c.want)
	}
}

func touching(member int, fixtures ...model.Fixture) (touches []island.Touch) {
	for _, f := range fixtures {
		touches = append(touches, island.Touch{A: member, B: model.Fixed, Fixture: f})
	}
	return touches
}
