package scene

import (
	"slices"

	"example.com/carom/sim"
)

// surfaceKeys are what the walls, a ball and an obstacle may each state.
var surfaceKeys = []string{"restitution", "friction", "rolling_friction"}

// coefficient returns the coefficient of a surface that one of surfaceKeys names.
func coefficient(s *sim.Surface, key string) *sim.Coefficient {
	switch key {
	case "restitution":
		return &s.Restitution
	case "friction":
		return &s.Friction
	default:
		return &s.RollingFriction
	}
}

var wallKeys = slices.Concat(surfaceKeys, []string{"temperature"})

func (r *reader) walls(state *sim.State) {
	r.fields("the walls", wallKeys, func(key string) {
		into := &state.WallTemperature
		if key != "temperature" {
			into = coefficient(&state.Walls, key)
		}
		*into = sim.Stated(r.float("the walls' " + key))
	})
}

func hasWalls(state *sim.State) bool {
	return state.Walls != sim.Surface{} || state.WallTemperature.IsStated()
}

func (w *writer) walls(state *sim.State) {
	w.surface(&state.Walls)
	w.ifStated("temperature", state.WallTemperature)
}

func (w *writer) surface(s *sim.Surface) {
	for _, key := range surfaceKeys {
		w.ifStated(key, *coefficient(s, key))
	}
}

// ifStated writes even a 0 or a 1, since that overrides the scene's value.
func (w *writer) ifStated(key string, c sim.Coefficient) {
	if c.IsStated() {
		w.number(key, c.Or(0))
	}
}
