package scene

import (
	"image/color"

	"example.com/carom/sim"
)

// The three have one size and one mass: only where that mass lies differs.
func rolling() (sim.State, error) {
	const radius, width, lane = 27, 420, 116
	s := sim.State{Arena: xy(width, 370), Gravity: 260, Restitution: 0.3, Friction: 0.6}
	down := sim.Heading(6)
	for i, inertia := range []float64{0.4, 0.5, 1} {
		top := xy(0, float64(70+lane*i))
		foot := top.Add(down.Scale(width / down.X))
		s.Obstacles = append(s.Obstacles, polygon(top, foot, foot.Add(xy(0, 8)), xy(0, foot.Y+8)))
		start := top.Add(down.Scale(radius + 4)).Add(xy(down.Y, -down.X).Scale(radius))
		s.Balls = append(s.Balls, sim.Ball{Position: start, Radius: radius, Mass: 1, Color: []color.RGBA{red, green, blue}[i]})
		if i > 0 { // the first is the default
			s.Balls[i].Inertia = inertia
		}
	}
	return s, nil
}

// A bounce that grips leaves at (5·vx + 2·r·wz) / 7: here −vx, 5/7 of vx, and twice vx.
func superball() (sim.State, error) {
	const radius, vx = 28, 25
	s := sim.State{Arena: xy(480, 400), Gravity: 420, Restitution: 0.92, Friction: 1}
	for i, rim := range []float64{-6 * vx, 0, 4.5 * vx} {
		s.Balls = append(s.Balls, sim.Ball{
			Position: xy(float64(130+64*i), 60), Velocity: xy(vx, 0), Spin: sim.Vec{Z: rim / radius}, Radius: radius, Mass: 1, Color: []color.RGBA{red, green, blue}[i],
		})
	}
	return s, nil
}
