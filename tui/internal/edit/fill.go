package edit

import (
	"cmp"
	"errors"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/ballcolor"
	"example.com/carom/tui/internal/printable"
)

// Fill adds a batch of balls, all or none. If they have no colour, they share the next one.
func Fill(fill sim.Fill) Edit {
	return Edit{Name: "fill", Apply: func(s *Stage, _ *sim.ID, _ int) error {
		if fill.Count > s.maxBodies-s.balls() {
			return errAtLimit(s.maxBodies, "balls")
		}
		colored, seed := fill, s.random.Uint64()
		colored.Ball.Color = cmp.Or(fill.Ball.Color, ballcolor.Nth(s.crowd.colored))
		if err := s.World.Edit(func(state *sim.State) error { return state.AddFills(seed, colored) }); err != nil {
			return cmp.Or(errors.Unwrap(err), err) // without "fill 1"
		}
		s.crowd = crowd{colored: s.crowd.colored + 1} // their size was chosen, so + no longer shrinks the crowd
		return nil
	}}
}

// FillRadius is a round one at which some balls cover about a tenth of a box, and so are a gas.
func FillRadius(count int, box sim.Vec) float64 {
	const share = 0.1
	each, narrowest := share*box.X*box.Y/float64(count), min(box.X, box.Y, cmp.Or(box.Z, box.X))
	radius := math.Sqrt(each / math.Pi)
	if box.Z > 0 {
		radius = math.Cbrt(each * box.Z * 3 / (4 * math.Pi))
	}
	return printable.Round(min(radius, narrowest/5), 2)
}
