// Package theory says what kinetic theory predicts for a gas of hard discs or
// spheres, and when that applies, and what chance predicts for a Galton board.
// Of carom it imports only sim.
package theory

import (
	"slices"

	"example.com/carom/sim"
)

const (
	// leastBalls is the fewest that make a gas.
	leastBalls = 20

	// The equations of state are for the fluid, which freezes at about these fills.
	discsFreeze, spheresFreeze = 0.69, 0.49

	// sameSize is the largest ratio of radii that counts as one size.
	sameSize = 1.1

	// mostMasses bounds the cost of the curve for a mixture.
	mostMasses = 200
)

// Gas is a state seen as a gas in equilibrium.
type Gas struct {
	state       *sim.State
	dimensions  float64
	temperature float64 // kT, an energy, from the balls' flight alone
	losses      losses
}

// Of returns the state's gas.
func Of(state *sim.State) Gas {
	g := Gas{state: state, dimensions: 2, losses: lossesOf(state)}
	if state.Arena.Z > 0 {
		g.dimensions = 3
	}
	twiceEnergy := 0.0
	for i := range state.Balls {
		b := &state.Balls[i]
		twiceEnergy += b.Mass * b.Velocity.Dot(b.Velocity)
	}
	g.temperature = twiceEnergy / g.dimensions / float64(max(len(state.Balls), 1))
	return g
}

// WhyNotMaxwell says why Maxwell's distribution does not apply, or is empty.
func (g Gas) WhyNotMaxwell() string {
	switch {
	case len(g.state.Balls) < leastBalls:
		return "too few balls"
	case g.state.Table != (sim.Table{}):
		return "it is on a table"
	case g.losses.inelastic:
		return "hits lose energy"
	case g.losses.rough:
		return "it has friction"
	case g.temperature == 0 || g.state.Pressed:
		return "no ball is in flight"
	}
	return whyUnsettled(g.state)
}

// WhyNotIdeal says why the ideal gas law is not a fair comparison, or is empty.
func (g Gas) WhyNotIdeal() string {
	switch why := g.WhyNotMaxwell(); {
	case why != "":
		return why
	case g.state.Gravity != 0:
		return "it has gravity"
	case len(g.state.Obstacles) > 0:
		return "it has obstacles"
	}
	return ""
}

// IdealPressure is N·kT/V.
func (g Gas) IdealPressure() float64 {
	volume := g.state.Arena.X * g.state.Arena.Y
	if g.dimensions == 3 {
		volume *= g.state.Arena.Z
	}
	return float64(len(g.state.Balls)) * g.temperature / volume
}

// WhyNotHard says why HardPressure does not apply, or else WhyNotIdeal. It is empty if it does apply.
func (g Gas) WhyNotHard() string {
	if why := g.WhyNotIdeal(); why != "" {
		return why
	}
	first, fill := g.state.Balls[0].Radius, g.state.Fill()
	switch {
	case slices.ContainsFunc(g.state.Balls, func(b sim.Ball) bool { return b.Radius > first*sameSize || first > b.Radius*sameSize }):
		return "mixed sizes"
	case fill > discsFreeze || g.dimensions == 3 && fill > spheresFreeze:
		return "too dense"
	}
	return ""
}

// HardPressure is Henderson's for discs, and Carnahan and Starling's for spheres.
func (g Gas) HardPressure() float64 {
	fill := g.state.Fill()
	free := 1 - fill
	if g.dimensions == 3 {
		return g.IdealPressure() * (1 + fill + fill*fill - fill*fill*fill) / (free * free * free)
	}
	return g.IdealPressure() * (1 + fill*fill/8) / (free * free)
}
