package export

import (
	"errors"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/measure"
)

func TestEachSpinOfAHitIsInItsOwnColumn(t *testing.T) {
	hit := sim.Collision{
		A: sim.Party{Kind: sim.KindBall, Mass: 1, SpinBefore: sim.Vec{X: 1, Y: 2, Z: 3}, SpinAfter: sim.Vec{X: 7, Y: 8, Z: 9}},
		B: sim.Party{Kind: sim.KindBall, Mass: 1, SpinBefore: sim.Vec{X: 4, Y: 5, Z: 6}, SpinAfter: sim.Vec{X: 10, Y: 11, Z: 12}},
	}
	const allAxes = "b_mass,a_wx_before,a_wy_before,a_wz_before,b_wx_before,b_wy_before,b_wz_before," +
		"a_wx_after,a_wy_after,a_wz_after,b_wx_after,b_wy_after,b_wz_after"
	for _, c := range []struct {
		settings     sim.State
		names, cells string
	}{
		{sim.State{}, "b_mass,a_wz_before,b_wz_before,a_wz_after,b_wz_after", ",1,3,6,9,12"},
		{sim.State{Arena: sim.Vec{Z: 1}}, allAxes, ",1,1,2,3,4,5,6,7,8,9,10,11,12"},
		{sim.State{Table: sim.Table{Gravity: 1}}, allAxes, ",1,1,2,3,4,5,6,7,8,9,10,11,12"},
	} {
		var out strings.Builder
		events := NewEvents(&out, &c.settings, nil)
		if err := errors.Join(events.Add(hit), events.Finish()); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); !strings.Contains(got, c.names+",a_x,") || !strings.Contains(got, c.cells+",0,") {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestANameIsNeverAFormula(t *testing.T) {
	graph := measure.Graph{X: measure.Find("time"), Y: measure.Find("zone.inside")}
	for name, want := range map[string]string{
		"left": "left", "=1+1": "'=1+1", "@SUM(A1)": "'@SUM(A1)", "; =1": `";' =1"`, "-2": "'-2", "a;+1": `"a;'+1"`, `a,=1`: `"a,=1"`, `"=1`: `"'""=1"`, "a\t=1\n=2": "a =1 =2",
	} {
		var out strings.Builder
		if err := WriteGraph(&out, graph, []measure.Curve{{Name: name, Times: []float64{1}, X: []float64{1}, Y: []float64{2}}}); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); got != "curve,time,zone.inside\n"+want+",1,2\n" {
			t.Errorf("%q is written as %q", name, got)
		}
	}
}

func TestAZonesNameCannotAddACellToTheHeader(t *testing.T) {
	world, err := sim.New(sim.State{Arena: sim.Vec{X: 9, Y: 9}, Zones: []sim.Zone{{Name: "a,=1;=2\x1b", Width: 1, Height: 1}}})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := NewMeasurements(&out, world, nil, Schedule{}).Finish(); err != nil {
		t.Fatal(err)
	}
	if want := ",\"zone1_a,=1;'=2\ufffd_inside\","; !strings.Contains(out.String(), want) {
		t.Errorf("the header is %q, and lacks %q", out.String(), want)
	}
}
