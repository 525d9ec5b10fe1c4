package scene

import "example.com/carom/sim"

// poolTable, in metres, gives the keys that a file leaves out. Saved files rely on it, so it can never change.
var poolTable = sim.Table{Gravity: 9.81, Friction: 0.2, RollingFriction: 0.01, SpinningFriction: 0.0127}

var tableObject = describe(object[sim.Table]{name: "the table", owner: "the table's ", initial: poolTable, keys: []key[sim.Table]{
	tableKey("gravity", aNonzero, func(t *sim.Table) *float64 { return &t.Gravity }),
	tableKey("friction", aNumber, func(t *sim.Table) *float64 { return &t.Friction }),
	tableKey("rolling_friction", aNumber, func(t *sim.Table) *float64 { return &t.RollingFriction }),
	tableKey("spinning_friction", aNumber, func(t *sim.Table) *float64 { return &t.SpinningFriction }),
}})

func tableKey(name string, v value[float64], of func(*sim.Table) *float64) key[sim.Table] {
	return field(name, v, of).when(func(t *sim.Table) bool { return *of(t) != *of(&poolTable) })
}
