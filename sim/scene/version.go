package scene

import "example.com/carom/sim"

const newestVersion = 2

// version only checks the number: every key is read in a file of any version.
func (s *scanner) version() {
	version := s.float("version")
	switch {
	case version > newestVersion:
		s.fail("this is a scene of version %v, and this carom reads up to version %d; use a newer carom", version, newestVersion)
	case version != 1 && version != newestVersion:
		s.fail("there is no version %v of the format; write 1 or %d", version, newestVersion)
	}
}

// versionFor is the oldest that holds the state, so that an older carom opens
// what it can, and refuses what it would play wrongly.
func versionFor(state *sim.State) float64 {
	if state.Friction != 0 || state.RollingFriction != 0 || hasWalls(state) || state.Table != (sim.Table{}) || len(state.Sources)+len(state.Zones) > 0 {
		return 2
	}
	for i := range state.Balls {
		if b := &state.Balls[i]; b.Spin != (sim.Vec{}) || !isSolidSphere(b) || b.Surface != (sim.Surface{}) || isNumbered(state, i) {
			return 2
		}
	}
	for i := range state.Obstacles {
		o := &state.Obstacles[i]
		if o.Surface != (sim.Surface{}) || o.Temperature.IsStated() || o.IsDriven() || o.Shape == sim.Ring || o.Shape == sim.Line || o.Shape == sim.Bitmap {
			return 2
		}
	}
	return 1
}
