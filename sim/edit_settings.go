package sim

// SetGravity changes gravity, in length a second² along +y. Unless there is a
// pile, it is several times quicker than Edit.
func (w *World) SetGravity(gravity float64) error {
	next := w.Settings()
	next.Gravity = gravity
	return w.changeSettings(next, !next.Pressed, func() { w.solver.SetGravity(gravity) })
}

// SetRestitution changes the State's restitution, from 0 for no bounce to 1. It
// costs nothing, and a pile sleeps on.
func (w *World) SetRestitution(restitution float64) error {
	next := w.Settings()
	next.Restitution = restitution
	return w.changeSettings(next, next.Gravity != 0 || !next.Pressed, func() { w.solver.SetRestitution(restitution) })
}

// changeSettings changes the settings in the running solver if it can, or else by Edit.
func (w *World) changeSettings(next State, canKeepSolver bool, inSolver func()) error {
	if err := next.validateSettings(); err != nil {
		return &InvalidError{Err: err}
	}
	if w.solver == nil || !canKeepSolver {
		return w.Edit(func(s *State) error {
			s.Gravity, s.Restitution = next.Gravity, next.Restitution
			return nil
		})
	}
	w.wasPressed, w.moved, w.journal = w.mayOverlap(), nil, nil
	w.settings.Gravity, w.settings.Restitution = next.Gravity, next.Restitution
	inSolver()
	return nil
}
