package scene

import "example.com/carom/sim"

var tableKeys = []string{"gravity", "friction", "rolling_friction", "spinning_friction"}

// poolTable, in metres, gives the keys that a file leaves out. Saved files rely on it, so it can never change.
var poolTable = sim.Table{Gravity: 9.81, Friction: 0.2, RollingFriction: 0.01, SpinningFriction: 0.0127}

func tableNumbers(t *sim.Table) map[string]*float64 {
	return map[string]*float64{
		"gravity": &t.Gravity, "friction": &t.Friction, "rolling_friction": &t.RollingFriction, "spinning_friction": &t.SpinningFriction,
	}
}

func (r *reader) table() sim.Table {
	table := poolTable
	numbers := tableNumbers(&table)
	r.fields("the table", tableKeys, func(key string) {
		*numbers[key] = r.float("the table's " + key)
		if table.Gravity == 0 { // sim would take a table of zeros for none
			r.fail("the table's gravity is 0, but must be above 0")
		}
	})
	return table
}

func (w *writer) table(table sim.Table) {
	numbers, defaults := tableNumbers(&table), tableNumbers(&poolTable)
	for _, key := range tableKeys {
		if *numbers[key] != *defaults[key] {
			w.number(key, *numbers[key])
		}
	}
}
