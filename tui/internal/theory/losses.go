package theory

import "example.com/carom/sim"

// losses are the ways in which a state's contacts may take energy away.
type losses struct{ inelastic, rough bool }

// lossesOf counts the scene's own values even if every party overrides them.
func lossesOf(state *sim.State) losses {
	l := losses{inelastic: state.Restitution < 1, rough: state.Friction > 0 || state.RollingFriction > 0}
	l.add(&state.Walls)
	for i := range state.Balls {
		l.add(&state.Balls[i].Surface)
		l.inelastic = l.inelastic || state.Balls[i].Sticky
	}
	for i := range state.Obstacles {
		l.add(&state.Obstacles[i].Surface)
	}
	for i := range state.Links {
		link := &state.Links[i]
		l.inelastic = l.inelastic || link.Type == sim.String && link.Restitution < 1 || link.Type == sim.Spring && link.Damping > 0
	}
	return l
}

func (l *losses) add(s *sim.Surface) {
	l.inelastic = l.inelastic || s.Restitution.Or(1) < 1
	l.rough = l.rough || s.Friction.Or(0) > 0 || s.RollingFriction.Or(0) > 0
}

// CanLose reports whether any contact, a link or a table, may take energy away.
func CanLose(state *sim.State) bool {
	l := lossesOf(state)
	return l.inelastic || l.rough || state.Table.Friction+state.Table.RollingFriction+state.Table.SpinningFriction > 0
}
