package scene

import (
	"strconv"

	"example.com/carom/sim"
)

// AtomicTimeScale is the time scale below which a second is far too long to simulate.
const AtomicTimeScale = 1e-9

// timeScaleFor is for a format that states none. It is 1 but for atoms, which then cross the arena in a few seconds of play.
func timeScaleFor(state *sim.State) float64 {
	const secondsToCross = 5
	var speeds float64
	for i := range state.Balls {
		speeds += state.Balls[i].Velocity.Len()
	}
	scale := max(state.Arena.X, state.Arena.Y, state.Arena.Z) / (speeds / float64(len(state.Balls))) / secondsToCross
	if scale >= minTimeScale && scale < AtomicTimeScale {
		scale, _ = strconv.ParseFloat(strconv.FormatFloat(scale, 'e', 0, 64), 64) // one digit
		return scale
	}
	return 1
}
