package scene

import "example.com/carom/sim"

// surfaceKeys are what the walls, a ball and an obstacle may each state.
var surfaceKeys = []key[sim.Surface]{
	field("restitution", aCoefficient, func(s *sim.Surface) *sim.Coefficient { return &s.Restitution }).in(ofRatio),
	field("friction", aCoefficient, func(s *sim.Surface) *sim.Coefficient { return &s.Friction }).in(ofRatio),
	field("rolling_friction", aCoefficient, func(s *sim.Surface) *sim.Coefficient { return &s.RollingFriction }).in(ofRatio),
}

var wallsObject = describe(object[sim.State]{name: "the walls", owner: "the walls' ", keys: append(
	keysIn(surfaceKeys, func(s *sim.State) *sim.Surface { return &s.Walls }),
	field("temperature", aCoefficient, func(s *sim.State) *sim.Coefficient { return &s.WallTemperature }),
)})
