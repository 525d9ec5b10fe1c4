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

// The neck is seven balls wide, since rough ones arch over a narrower one.
func heap() (sim.State, error) {
	const middle, neck, radius = 200, 28, 4
	s := sim.State{Arena: xy(2*middle, 300), Gravity: 250, Restitution: 0.2, Friction: 0.7, RollingFriction: 0.2}
	for _, side := range []float64{-1, 1} {
		at := func(out, y float64) sim.Vec { return xy(middle+float64(side*out), y) }
		funnel := polygon(at(136, 0), at(136, 96), at(neck, 170), at(neck+6, 174), at(142, 100), at(142, 0))
		funnel.Surface = sim.Surface{Friction: sim.Stated(0), RollingFriction: sim.Stated(0)}
		s.Obstacles = append(s.Obstacles, funnel)
	}
	hopper := sim.State{Arena: xy(268, 94)}
	err := hopper.Scatter(sim.Scatter{Count: 230, Seed: 1, Radius: radius, Speed: 2})
	paint(hopper.Balls, stripes(hopper.Arena.Y))
	for _, b := range hopper.Balls {
		b.Position.X += middle - hopper.Arena.X/2
		s.Balls = append(s.Balls, b)
	}
	return s, err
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

// The table is a match table, in metres. The balls are twice their true size, so that a terminal can show their spin.
func billiards() (sim.State, error) {
	const radius, mass = 0.0615, 0.21
	ball := func(x, y float64, c color.RGBA) sim.Ball {
		return sim.Ball{Position: xy(x, y), Radius: radius, Mass: mass, Color: c}
	}
	s := sim.State{
		Arena: xy(2.84, 1.42), Restitution: 0.95, Friction: 0.05, Walls: sim.Surface{Restitution: sim.Stated(0.85), Friction: sim.Stated(0.2)},
		Table: sim.Table{Gravity: 9.81, Friction: 0.2, RollingFriction: 0.02, SpinningFriction: 0.04},
		Balls: []sim.Ball{ball(0.71, 0.9, ivory), ball(2.13, 0.71, red), ball(0.71, 0.71, gold)},
	}
	s.Balls[0].Velocity = xy(2.92, -0.64) // off red and two cushions, to yellow
	return s, nil
}
