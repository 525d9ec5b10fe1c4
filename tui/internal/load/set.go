package load

import "example.com/carom/sim/scene"

// Set applies settings to the scene as it is now.
func (l *Loaded) Set(settings []scene.Setting) error { return l.Cite(l.File.Set(settings)) }

// SetMade is Set for balls that carom made. A mass of theirs that is the default
// follows the radius, as one would that a file left out.
func (l *Loaded) SetMade(settings []scene.Setting) error {
	state := &l.State
	follows := make([]bool, len(state.Balls))
	for i := range state.Balls {
		if b := &state.Balls[i]; b.Mass == state.DefaultMass(b.Radius) {
			b.Mass, follows[i] = 0, true
		}
	}
	if err := l.Set(settings); err != nil {
		return err
	}
	// They are stated again, so that a later change of radius does what it would with no settings.
	for i := range min(len(follows), len(state.Balls)) {
		if b := &state.Balls[i]; follows[i] && b.Mass == 0 {
			b.Mass = state.DefaultMass(b.Radius)
		}
	}
	return nil
}
