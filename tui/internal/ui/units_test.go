package ui

import (
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

func TestArgonReadsInSIUnitsOnEveryTab(t *testing.T) {
	w := start(t, builtin(t, "argon"), 80, 24)
	for _, step := range []struct{ keys, want string }{
		{"1", `Gravity \S+ 0 m/s²`}, {"2", `Radius 3e-10 m (?s:.*)Mass 4e-25 kg`}, {"3", `Width 8e-9 m`}, {"n", `Mass 6\.63e-26 kg`},
		{"5", `Total energy 3\.105e-18 J(?s:.*)Temperature 4\.14e-21 J(?s:.*)Ideal gas 4\.04e6 Pa(?s:.*)Speed, m/s`}, // 3NkT/2 and NkT/V
		{"1G.", `grid in m .*Clock 6\.67e-14 s`}, {"c", `in m/s, N·s, J (?s:.*)momentum/1e-2\d kinetic/1e-2\d(?s:.*)at \S+e-1\d s, impulse \S+ N·s`},
	} {
		w.typeSlowly(step.keys)
		w.wantShown(t, step.want)
	}
}

func TestAllThatCanBeBuiltSuitsAtoms(t *testing.T) {
	spec := builtin(t, "argon")
	spec.Scene.State.Balls = spec.Scene.State.Balls[:20]
	w := start(t, spec, 80, 24)
	edits := map[string][]edit.Edit{"gravity": {edit.Slide(edit.Gravity, 1)}, "playback": {edit.Slide(edit.Tempo, 0)}, "size": {edit.Slide(edit.Size, 0), edit.Add(1)}}
	for _, template := range slices.DeleteFunc(edit.Templates(), edit.Template.IsDrawn) {
		edits[template.Name] = []edit.Edit{template.PlaceInTheOpen()}
	}
	for _, drive := range []string{slideDrive, spinDrive} {
		e, _ := driveKindProperty.parse(drive, w.world)
		edits[drive] = append(slices.Clone(edits["Paddle"]), e)
	}
	for name, steps := range edits {
		before := w.world.Notices
		for _, e := range steps {
			w.world.edit(e)
		}
		w.play(2)
		if text := w.text(); w.world.Notices != before || w.world.Time == 0 || strings.Contains(text, "…") {
			t.Errorf("%s: %q\n%s", name, w.world.Notice, text)
		}
		w.typeSlowly("r3")
	}
}

func TestEveryFieldHasADimensionOrIsKnownToHaveNone(t *testing.T) {
	plain := []string{"Bounce", "Friction", "Rolling", "Inertia", "Heading", "Label", "Name", "New text", "Balls left"}
	properties := slices.Concat(sceneProperties, wallProperties)
	for sheet := range sheets.Rows() {
		for _, s := range sheet.sections {
			properties = append(properties, s.properties...)
		}
	}
	for _, p := range properties {
		if _, has := fieldDimensions[p.name]; p.parse != nil && p.options == nil && has == slices.Contains(plain, p.name) {
			t.Errorf("%s has a dimension: %v", p.name, has)
		}
	}
}

func TestAUnitMayBeTypedAndIsSaved(t *testing.T) {
	w := start(t, builtin(t, "explosion"), 80, 24)
	w.typeSlowly("n")
	w.setEntry(t, "Mass", "2.5 kg")
	if _, saved, err := w.files.capture(); err != nil || saved.State.Balls[0].Mass != 2.5 || saved.Units != (scene.Units{Length: "m", Mass: "kg", Time: "s"}) {
		t.Errorf("it saves %+v, with the error %v", saved, err)
	}
}

func TestAUnitsNameStaysTextAndHidesNoNumber(t *testing.T) {
	spec := builtin(t, "two-balls")
	spec.Scene.Units = scene.Units{Length: "[red]\x1b]0;", Mass: strings.Repeat("界", 1000), Time: "%s\n\a"}
	w := start(t, spec, 80, 24)
	for keys, want := range map[string]string{"3": `Width 400 [^Z]*Depth 0 \[red\]`, "n": "Momentum x 120", "5": " 4050", "1c": "impulse"} {
		w.typeSlowly("r\x1b" + keys)
		w.wantShown(t, want)
		if frame := string(w.screen.AppendFrame(nil)); strings.Contains(frame, "\a") || strings.Contains(frame, "\x1b]") {
			t.Errorf("the frame is %q", frame)
		}
	}
}

func TestTheLabSaysWhyATheoryDoesNotApply(t *testing.T) {
	w := start(t, builtin(t, "brownian"), 80, 24)
	w.typeSlowly("5")
	w.wantShown(t, `Hard discs does not apply: mixed sizes`)
}
