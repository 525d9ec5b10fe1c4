package ui

import (
	"math"
	"testing"

	"example.com/carom/sim"
)

func TestTwoCartsFromAnEmptySceneTypedAhead(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys(twoCarts)
	w.wantShown(t, "Ball 2 ", "Mass 1 ", `Radius 0\.5 `, "x 9 ", "y 5 ", "Heading at rest", "space play", "Paused")
	w.typeSlowly("c")
	w.wantVelocities(t, 1, 4)
}

func TestAThrowIsTypedAsASpeedAndAHeading(t *testing.T) {
	w := startWith(t, newScene+"\t\t\t9.81\rB\t\t\t10\t45 up\t\t1\t\t0\r")
	w.wantShown(t, "Speed 10 ", "Heading 45° up ", "Height 0 ", "Kinetic 50 ")
	w.typeSlowly("c")
	if flown := w.world.Balls[0].Position.X - 1; math.Abs(flown-100/9.81) > 1e-6 {
		t.Errorf("the range is %v", flown)
	}
}

func TestAHeadingReadsBackAsItIsShown(t *testing.T) {
	for typed, want := range map[string]string{
		"-45": "45° up", "45": "45° down", "135U": "135° up", "-30 down": "30° down", "up": "90° up", "left": "180° left", "0": "0° right",
	} {
		degrees, err := parseHeading(typed)
		again, againErr := parseHeading(want)
		if err != nil || againErr != nil || again != degrees || headingText(degrees) != want {
			t.Errorf("%q is %v, %v, and %q is %v, %v", typed, degrees, err, want, again, againErr)
		}
	}
	for _, typed := range []string{"", "45 left", "45 north", "at rest", "nan"} {
		if degrees, err := parseHeading(typed); err == nil {
			t.Errorf("%q is taken for %v", typed, degrees)
		}
	}
}

func TestKineticEnergyIncludesSpin(t *testing.T) {
	w := start(t, sceneOf(sim.State{Balls: []sim.Ball{{Position: sim.Vec{X: 50, Y: 50}, Velocity: sim.Vec{X: 3}, Radius: 1, Mass: 2, Spin: sim.Vec{Z: 4}, Inertia: 1}}}), 80, 24)
	w.typeSlowly("n")
	w.wantShown(t, "Kinetic 25 ", "of it, spin 16 ")
	w.setEntry(t, "Kinetic", "100")
	w.wantShown(t, "Kinetic 100 ", "vx 6 ")
}

func TestATypedMomentumSetsTheVelocity(t *testing.T) {
	w := startWith(t, twoCarts+"N")
	w.setEntry(t, "Momentum x", "10")
	w.wantShown(t, "Mass 2 ", "vx 5 ", "Momentum x 10 ")
}

func TestTheBallTabSetsSpinAndSurfaces(t *testing.T) {
	w := start(t, randomBalls(3), 80, 24)
	w.typeKeys("n")
	w.clickOn(t, "Spin")
	w.typeKeys("\t3\t1\t0\t0.5\tscene\r")
	w.wantShown(t, "Rolling scene")
	want := sim.Surface{Restitution: sim.Stated(0), Friction: sim.Stated(0.5)}
	if b := w.world.Balls[0]; b.Spin.Z != 3 || b.Inertia != 1 || b.Surface != want {
		t.Errorf("the ball is %+v", b)
	}
}

func TestABallThatMovesAlongZIsNotAtRest(t *testing.T) {
	ball := sim.Ball{Position: sim.Vec{X: 5, Y: 5, Z: 5}, Velocity: sim.Vec{Z: 1}, Radius: 1}
	w := start(t, sceneOf(sim.State{Arena: sim.Vec{X: 10, Y: 10, Z: 10}, Balls: []sim.Ball{ball}}), 80, 24)
	for _, key := range []string{"n", "5"} {
		w.typeKeys(key)
		w.wantShown(t, "Heading along z")
	}
}
