package scene

import "example.com/carom/sim"

// surfaceKeys are what the walls, a ball and an obstacle may each state.
var surfaceKeys = []string{"restitution", "friction", "rolling_friction"}

// coefficient returns the part of a surface that one of surfaceKeys names.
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

func (r *reader) walls() (s sim.Surface) {
	r.fields("the walls", surfaceKeys, func(key string) { *coefficient(&s, key) = sim.Stated(r.float("the walls' " + key)) })
	return s
}

// surface writes even a stated 0 or 1, since that overrides the scene's value.
func (w *writer) surface(s *sim.Surface) {
	for _, key := range surfaceKeys {
		if c := coefficient(s, key); c.IsStated() {
			w.number(key, c.Or(0))
		}
	}
}
