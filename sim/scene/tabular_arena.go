package scene

import (
	"fmt"
	"math"
	"strings"

	"example.com/carom/sim"
)

// enclose gives each side that is 0 the length that encloses the balls: as much room past them as
// before them, and at least the largest radius. If they cross the axis, they are first shifted to leave that.
func enclose(balls []sim.Ball, arena *sim.Vec) (warnings []string) {
	const longest = 1e9 // past it, sim's error names the ball and not the arena
	var shifts []string
	for axis, name := range "xyz" {
		side := component(arena, axis)
		near, far, largest := math.Inf(1), math.Inf(-1), 0.0
		for i := range balls {
			at, radius := *component(&balls[i].Position, axis), math.Abs(balls[i].Radius)
			largest = max(largest, radius)
			if !math.IsNaN(at) {
				near, far = min(near, at-radius), max(far, at+radius)
			}
		}
		if *side != 0 || near > far {
			continue
		}
		if near < 0 {
			shift := largest - near
			for i := range balls {
				*component(&balls[i].Position, axis) += shift
			}
			near, far, shifts = largest, far+shift, append(shifts, fmt.Sprintf("%.12g in %c", shift, name))
		}
		*side = min(max(far+max(near, largest), 3*largest), longest)
	}
	if shifts == nil {
		return nil
	}
	return []string{"an arena starts at 0, so all the balls are shifted by " + strings.Join(shifts, " and ")}
}
