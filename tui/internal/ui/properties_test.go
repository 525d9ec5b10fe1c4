package ui

import (
	"testing"

	"example.com/carom/sim"
)

func TestANumberForOnePartIsNotGivenToAnother(t *testing.T) {
	w := start(t, everyPart(0), 80, 24)
	w.typeSlowly("e")
	e, err := angleProperty.parse("30", w.world)
	if err != nil {
		t.Fatal(err)
	}
	w.world.client.Select(sim.ID{Kind: sim.KindSource, Number: 1})
	w.world.client.Edit(e)
	w.wantShown(t, "Source 1", "Angle 90°")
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
