package ui

import (
	"strings"
	"testing"

	"example.com/carom/sim"
)

func TestTheLabClaimsNoTheoryForAGasThatCannotSettle(t *testing.T) {
	peg := sim.Obstacle{Shape: sim.Peg, Position: sim.Vec{X: -50}, Radius: 1}
	for want, change := range map[string]func(*sim.State){
		"Maxwell-Boltzmann":        func(s *sim.State) { s.WallTemperature, s.Obstacles[0].Temperature = sim.Stated(9), sim.Stated(9) },
		"gas: heat flows through":  func(s *sim.State) { s.WallTemperature, s.Obstacles[0].Temperature = sim.Stated(9), sim.Stated(1) },
		"gas: it has moving parts": func(s *sim.State) { s.Obstacles[0].Turn.Rate = 1 },
		"gas: it has a drain":      func(s *sim.State) { s.Zones = []sim.Zone{{Radius: 1, Drain: true}} },
		"gas: it has a source":     func(s *sim.State) { s.Sources = []sim.Source{{Ball: sim.Ball{Radius: 1}, Rate: 1}} },
	} {
		spec := randomBalls(30)
		spec.Scene.State.Obstacles = []sim.Obstacle{peg}
		change(&spec.Scene.State)
		w := start(t, spec, 80, 24)
		w.typeKeys("5)")
		w.wantShown(t, want)
		if strings.Contains(w.text(), "Maxwell") == strings.HasPrefix(want, "gas:") {
			t.Errorf("with %q it shows\n%s", want, w.text())
		}
	}
}

func TestTheLabCallsALossALoss(t *testing.T) {
	w := carts(t)
	w.typeKeys("5c.")
	w.wantShown(t, "Total energy 12 Lost 4 ", "Ball 1 speed 2 ", "Ball 2 speed 4 ", "Position x")
	if text := w.text(); strings.Contains(text, "Error") || strings.Contains(text, "each speed") {
		t.Errorf("it shows\n%s", text)
	}
}

func TestTheLabHasAClock(t *testing.T) {
	w := carts(t)
	w.typeKeys("5" + strings.Repeat(".", 30))
	w.wantShown(t, "Total energy", `Clock 0\.5 s`)
}

func TestANarrowLabCutsNoNumber(t *testing.T) {
	w := start(t, builtin(t, "boyle"), 40, 12)
	w.typeKeys("5...")
	w.wantShown(t, `Total energy [\d.]+e7 nJ `)
}

func TestTheLabSuitsItsScene(t *testing.T) {
	for name, want := range map[string][]string{
		"pi":        {"Collisions now: 0"},
		"galton":    {"Balls at each position x"},
		"heap":      {"Not an ideal gas: hits lose energy"},
		"hourglass": {"Balls inside fallen: 0", "Pressure no impacts"},
		"mixing":    {"Not an ideal gas: it has obstacles"},
	} {
		w := start(t, builtin(t, name), 80, 24)
		w.typeKeys("5")
		w.wantShown(t, want...)
	}
}
