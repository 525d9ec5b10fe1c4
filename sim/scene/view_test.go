package scene_test

import (
	"reflect"
	"testing"

	"example.com/carom/sim/scene"
)

func TestEachKeyOfAViewAloneLoadsBack(t *testing.T) {
	for _, view := range []scene.View{
		{}, {Tab: "lab"}, {Overlays: []string{"trails", "arrows"}}, {Graph: "pressure"}, {Against: "volume"}, {IsLarge: true}, {Selected: 2}, {IsPaused: true},
		{Graphs: []string{"speeds", "pressure against volume"}}, {IsScored: true},
	} {
		s := read(t, clean)
		s.View = view
		if got := read(t, write(t, s, nil)).View; !reflect.DeepEqual(got, view) {
			t.Errorf("got %+v, want %+v", got, view)
		}
	}
}
