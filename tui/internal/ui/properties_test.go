package ui

import (
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/entity"
)

func TestATypedMomentumSetsTheVelocity(t *testing.T) {
	w := startWith(t, twoCarts+"N")
	w.setEntry(t, "Momentum x", "10")
	w.wantShown(t, "Mass 2 ", "vx 5 ", "Momentum x 10 ")
}

func TestANumberForOnePartIsNotGivenToAnother(t *testing.T) {
	w := start(t, everyPart(0), 80, 24)
	w.typeSlowly("e")
	e, err := angleProperty.parse("30", w.world)
	if err != nil {
		t.Fatal(err)
	}
	w.world.client.Select(entity.Ref{Kind: sim.KindSource})
	w.world.client.Edit(e)
	w.wantShown(t, "Source 1", "Angle 90 ")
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

func TestARefusedSurfaceKeepsTheFocus(t *testing.T) {
	w := start(t, randomBalls(3), 80, 24)
	w.typeKeys("n")
	w.clickOn(t, "Spin")
	w.typeKeys("\t\t\t2\r")
	w.wantShown(t, "Bounce: it must be from 0 to 1")
	w.typeKeys("\x150.5\r")
	w.wantShown(t, `Bounce 0\.5 `)
}

func TestTheSimulationNamesTheLimitOnFriction(t *testing.T) {
	w := start(t, randomBalls(3), 80, 24)
	w.typeKeys("n")
	w.clickOn(t, "Spin")
	w.setEntry(t, "Friction", "101")
	w.wantShown(t, "Friction scene ", "0 to 100")
	w.typeKeys("3")
	w.setEntry(t, "Friction", "101")
	w.wantShown(t, "Friction 0 ", "0 to 100")
}
