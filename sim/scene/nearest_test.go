package scene

import (
	"strings"
	"testing"
)

func TestOnlyANearKeyIsSuggested(t *testing.T) {
	for typed, want := range map[string]string{
		"Restitusion": "restitution", "itme": "time", "timescale": "time_scale", "grav": "gravity", "stiffness": "contact_stiffness", "the_balls": "balls",
		"fricton": "friction", "rolling": "rolling_friction", "wall": "walls",
		"periodic": "", "viscosity": "", "resolution": "", "lifetime": "", "x": "", "": "", "重力": "", "time_of_the_last_collision": "",
	} {
		if got, found := Nearest(typed, documentObject.names); got != want || found != (want != "") {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAFarWordGetsNoSuggestion(t *testing.T) {
	file, err := ReadFile(strings.NewReader(`{"arena": {"width": 9, "height": 9}, "periodic": true}`), Options{})
	warnings := file.Warnings
	if err != nil || len(warnings) != 1 || warnings[0] != `line 1: the unknown key "periodic" is ignored` {
		t.Errorf("got %v and %q", err, warnings)
	}
	if _, err := Builtin("galaxy"); err == nil || strings.Contains(err.Error(), "nearest") {
		t.Errorf("got %v", err)
	}
	if _, err := ParseColor("quartz"); err == nil || strings.Contains(err.Error(), "such as") {
		t.Errorf("got %v", err)
	}
}
