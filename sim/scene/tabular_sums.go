package scene

import (
	"fmt"
	"math"

	"example.com/carom/sim"
)

// warnOfSums finds an unnamed row of totals by its numbers. A true ball may have them too, so it is kept.
func (s *tabularReader) warnOfSums() {
	const rounding = 1e-9 // a spreadsheet's sum is good to 15 digits
	balls := s.file.State.Balls
	last := len(balls) - 1
	if last < 2 {
		return
	}
	var places sim.Vec
	var radii float64
	for i := range last {
		places, radii = places.Add(balls[i].Position), radii+balls[i].Radius
	}
	// A sum of 0 matches nothing, since balls are often set round one at the origin.
	isSum := func(value, sum float64) bool { return math.Abs(value-sum) < rounding*math.Abs(sum) }
	if b := &balls[last]; isSum(b.Position.X, places.X) && isSum(b.Position.Y, places.Y) && (s.radius != 0 || isSum(b.Radius, radii)) {
		s.warnings = append(s.warnings, fmt.Sprintf("line %d: this is read as a ball, but is the sum of those above; if it is a total, delete it", s.file.ballLines[last]))
	}
}
