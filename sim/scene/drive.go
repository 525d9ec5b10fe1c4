package scene

import (
	"math"

	"example.com/carom/sim"
)

var moveObject = describe(object[sim.Move]{name: "the move", owner: "the move's ", keys: []key[sim.Move]{
	field("dx", aNumber, func(m *sim.Move) *float64 { return &m.By.X }).always(),
	field("dy", aNumber, func(m *sim.Move) *float64 { return &m.By.Y }).always(),
	field("duration", aNonzero, func(m *sim.Move) *float64 { return &m.Duration }).required(),
	field("start", aNumber, func(m *sim.Move) *float64 { return &m.Start }),
	field("repeat", aSwitch, func(m *sim.Move) *bool { return &m.Repeat }),
}})

// turnObject leaves NaN in one coordinate of a pivot that is half given, for completePivot.
var turnObject = describe(object[sim.Turn]{
	name: "the turn", owner: "the turn's ",
	keys: []key[sim.Turn]{
		field("rate", aNumber, func(t *sim.Turn) *float64 { return &t.Rate }).required(),
		field("x", aNumber, func(t *sim.Turn) *float64 { return &t.Pivot.X }).when(hasPivot),
		field("y", aNumber, func(t *sim.Turn) *float64 { return &t.Pivot.Y }).when(hasPivot),
	},
	initial: sim.Turn{Pivot: xy(math.NaN(), math.NaN())},
	finish: func(_ *reader, t *sim.Turn, keys keySet) {
		t.HasPivot = t.Rate != 0 && (keys.has("x") || keys.has("y"))
		if !t.HasPivot {
			t.Pivot = sim.Vec{}
		}
	},
})

func hasPivot(t *sim.Turn) bool { return t.HasPivot }

func completePivot(o *sim.Obstacle) {
	if pivot := &o.Turn.Pivot; math.IsNaN(pivot.X) {
		pivot.X = o.Centre().X
	} else if math.IsNaN(pivot.Y) {
		pivot.Y = o.Centre().Y
	}
}
