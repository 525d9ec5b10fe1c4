package ui

import (
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

func TestANameIsOnlyEverText(t *testing.T) {
	const name, shown = "[red]\x1bc", `\[red\]\x{fffd}c`
	label, _ := sim.NewLabel(name)
	spec := sceneOf(sim.State{Balls: []sim.Ball{{Position: sim.Vec{X: 200, Y: 150}, Velocity: sim.Vec{X: 50}, Radius: 80, Label: label}}})
	spec.Scene.Units.Length = name
	for keys, pattern := range map[string]string{
		"": shown, "G": "grid in " + shown, "n": "Ball " + shown, "2": `200 ` + shown, "5": "Ball " + shown + " 50 " + shown + "/s",
		"i": "Cue on ball " + shown, "c": "ball " + shown + " hit right wall", ")y": "x, " + shown, "o": shown + " served", ":served": "Open " + shown,
	} {
		w := start(t, spec, 120, 30)
		w.files.served = ServedScenes{{Name: name + " served", Spec: func() edit.SceneSpec { return spec }}}
		w.typeSlowly(keys)
		w.wantShown(t, pattern)
		if strings.Contains(string(w.screen.AppendFrame(nil)), "\x1bc") {
			t.Errorf("after %q the escape reaches the terminal", keys)
		}
	}
}

func TestANewTitleLeavesTheDescriptionAsItWas(t *testing.T) {
	spec := sceneOf(sim.State{})
	spec.Scene.Description = "E = h\\nu\tfor each\nphoton"
	w := start(t, spec, 80, 24)
	w.typeSlowly("3")
	w.clickOn(t, "Title, description")
	w.typeSlowly("Light\r")
	if w.world.Title != "Light" || w.world.Description != spec.Scene.Description {
		t.Errorf("the scene is %q: %q", w.world.Title, w.world.Description)
	}
}

func TestTheSmallGraphTellsZonesApart(t *testing.T) {
	spec := sceneOf(sim.State{
		Balls: []sim.Ball{{Position: sim.Vec{X: 200, Y: 150}, Radius: 5}},
		Zones: []sim.Zone{{Name: "bin A", Width: 20, Height: 20}, {Name: "bin B", Width: 40, Height: 40}},
	})
	spec.Scene.View.Graphs = []string{"zone.inside"}
	start(t, spec, 80, 30).wantShown(t, "bin A bin B")
}
