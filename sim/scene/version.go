package scene

import "example.com/carom/sim"

const newestVersion = 2

// version only checks the number: every key is read in a file of any version.
func (s *scanner) version() {
	switch version := s.float("version"); {
	case version > newestVersion:
		s.fail("this is a scene of version %v, and this carom reads up to version %d; use a newer carom", version, newestVersion)
	case version != 1 && version != newestVersion:
		s.fail("there is no version %v of the format; write 1 or %d", version, newestVersion)
	}
}

// versionFor is the oldest that holds the state, so that an older carom opens
// what it can, and refuses what it would play wrongly.
func versionFor(state *sim.State) float64 {
	if state.Friction != 0 || state.RollingFriction != 0 || state.Walls != (sim.Surface{}) || state.Table != (sim.Table{}) {
		return 2
	}
	for i := range state.Balls {
		if b := &state.Balls[i]; b.Spin != (sim.Vec{}) || !isSolidSphere(b) || b.Surface != (sim.Surface{}) {
			return 2
		}
	}
	for i := range state.Obstacles {
		if state.Obstacles[i].Surface != (sim.Surface{}) {
			return 2
		}
	}
	return 1
}
