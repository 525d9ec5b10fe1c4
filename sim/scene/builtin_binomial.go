package scene

import "example.com/carom/sim"

// Off round pegs a ball tends to keep going the way that it went, which spreads
// the bins too wide. Between hexagons it rattles down a channel, and so forgets.
// The sizes and the restitution are tuned together to the binomial's variance, 1.5:
// a hundredth more of restitution can take 0.1 off it.
func binomial() (sim.State, error) {
	const (
		rows, pitch, middle = 6, 56, 196
		firstRow, rowGap    = 46, 31
		half, side, tip     = 19.5, 4.5, 15.5 // from a hexagon's centre
		binTop, floor       = 224, 336
	)
	s := sim.State{Arena: xy(2*middle, floor), Gravity: 1400, Restitution: 0.3, Friction: 0.1}
	s.Walls.RollingFriction = sim.Stated(0.05) // or a ball in an outer bin would roll for ever
	for row := range rows {
		for place := -row - 2; place <= row+2; place += 2 { // the outermost are only a channel's far side
			o := polygon(xy(0, -tip), xy(half, -side), xy(half, side), xy(0, tip), xy(-half, side), xy(-half, -side))
			o.Surface = sim.Surface{Restitution: sim.Stated(0.772), Friction: sim.Stated(0.3)}
			s.Obstacles = append(s.Obstacles, o.Moved(xy(float64(middle+place*pitch/2), float64(firstRow+rowGap*row))))
		}
	}
	for bin := range rows + 1 {
		left := float64(bin * pitch)
		s.Zones = append(s.Zones, sim.Zone{Position: xy(left, binTop), Width: pitch, Height: floor - binTop})
		if bin > 0 {
			s.Obstacles = append(s.Obstacles, line(2, xy(left, binTop-16), xy(left, floor)))
		}
	}
	tap := sim.Ball{Position: xy(middle, 14), Velocity: xy(0, 85), Radius: 4, Color: blue}
	s.Sources = []sim.Source{{Ball: tap, Rate: 11.3, Spread: 30, Count: 220, HasCount: true}}
	return s, nil
}
