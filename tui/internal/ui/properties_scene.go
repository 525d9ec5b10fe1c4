package ui

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// sceneProperties are on the Build tab while no part is selected.
var sceneProperties = []property{
	settingProperty(edit.Gravity, anyNumber, func(w *liveWorld) float64 { return w.Gravity }),
	settingProperty(edit.Restitution, between(0, 1), func(w *liveWorld) float64 { return w.Restitution }),
	settingProperty(edit.Friction, notNegative, func(w *liveWorld) float64 { return w.Friction }),
	sideProperty("Width", aboveZero, func(arena *sim.Vec) *float64 { return &arena.X }),
	sideProperty("Height", aboveZero, func(arena *sim.Vec) *float64 { return &arena.Y }),
	sideProperty("Depth", notNegative, func(arena *sim.Vec) *float64 { return &arena.Z }),
}

func periodicProperty(name string, axis int) property {
	ends := owner[*bool]{
		applies: func(w *liveWorld) bool { return axis < 2 || w.isDeep() },
		current: func(w *liveWorld) *bool { return &w.Periodic[axis] },
		edit: func(_ string, mutate func(*bool)) edit.Edit {
			var isPeriodic bool
			mutate(&isPeriodic)
			return edit.SetPeriodic("periodic walls", axis, isPeriodic)
		},
	}
	return switchProperty(name, "walls", "periodic", ends, func(is *bool) bool { return *is }, func(is *bool, chosen bool) { *is = chosen })
}

func settingProperty(p edit.Parameter, parse numberParser, get func(*liveWorld) float64) property {
	return derivedProperty(p.String(), always, parse, get, func(_ string, typed float64) edit.Edit { return edit.Set(p, typed) })
}

func sideProperty(name string, parse numberParser, side func(*sim.Vec) *float64) property {
	return derivedProperty(name, always, parse, func(w *liveWorld) float64 { return *side(&w.Arena) }, func(name string, typed float64) edit.Edit {
		return edit.Resize(name, func(arena *sim.Vec) { *side(arena) = typed })
	})
}

var theWalls = owner[*edit.Walls]{applies: always, current: func(w *liveWorld) *edit.Walls { return edit.WallsOf(&w.State) }, edit: edit.ChangeWalls}

// wallProperties are shown in place of sceneProperties when the viewer chooses Walls.
var wallProperties = slices.Concat(
	surfaceProperties(theWalls, func(w *edit.Walls) *sim.Surface { return &w.Surface }),
	heatProperties(theWalls, func(w *edit.Walls) *sim.Coefficient { return &w.Temperature }),
	[]property{periodicProperty("Along x", 0), periodicProperty("Along y", 1), periodicProperty("Along z", 2)},
)
