package ui

import (
	"strings"
	"testing"
)

func TestTheFirstScreenSuitsTheScene(t *testing.T) {
	w := start(t, randomBalls(12), 80, 24)
	w.wantShown(t, `\[Play\] \[Rewind\]`, `Total energy \d{3} million `, `\+ add - remove space play g gravity o open \? help q quit`)
	w.clickOn(t, "Play]")
	w.wantShown(t, `\[Pause\]`, "space pause")
	start(t, builtin(t, "paddle"), 80, 24).wantShown(t, "a d tilt f fire")
	start(t, builtin(t, "paddle"), 140, 24).wantShown(t, "r reset .* g gravity 1-5 tabs")
}

func TestFrictionGetsASliderOnceItWouldShow(t *testing.T) {
	for keys, want := range map[string]bool{"": false, "g": true, "gg": true, "gotwo-balls\r": false, "oheap\r": true, "3\t\t\t\t\t0.2\r1": true} {
		if text := startWith(t, keys).text(); strings.Contains(text, "Friction") != want {
			t.Errorf("after %q it shows\n%s", keys, text)
		}
	}
}

func TestALargeEnergyIsWrittenAsItIsSaid(t *testing.T) {
	for energy, want := range map[float64]string{27: "27", 12345.6: "12,346", 254_540_000: "255 million", 999_900_000: "1 billion", 83.9e6: "84 million", 1.234e9: "1.2 billion", 3e20: "3e20"} {
		if got := roughAmount(energy, 11); got != want {
			t.Errorf("%v is %q, want %q", energy, got, want)
		}
	}
}

const toGravity = "\t\t\t\t\t\t\t\t\t"

func TestASliderTakesATypedValue(t *testing.T) {
	w := start(t, randomBalls(5), 80, 24)
	w.typeKeys(toGravity + "9.81\t.75\t\t1e9\r")
	w.wantShown(t, `9\.81 `, `0\.75 `, "Tempo must be from 0.005 to 200")
	if w.world.Gravity != 9.81 || w.world.Restitution != 0.75 {
		t.Errorf("gravity is %v and restitution %v", w.world.Gravity, w.world.Restitution)
	}
	w.typeKeys(toGravity + "-\r-2\t2\r")
	w.wantShown(t, "Balls 4 ", "Gravity .* -2 ", `Bounce .* 0\.75 `, "Bounce must be from 0 to 1")
	w.typeKeys(toGravity[2:] + "30\r")
	w.wantShown(t, `Size .* [2-4](\.\d+)?× `, "No room")
}
