package scene

import (
	"cmp"
	"image/color"

	"example.com/carom/sim"
)

func paint(balls []sim.Ball, colorOf func(sim.Ball) color.RGBA) {
	for i := range balls {
		balls[i].Color = colorOf(balls[i])
	}
}

func plain(c color.RGBA) func(sim.Ball) color.RGBA { return func(sim.Ball) color.RGBA { return c } }

// stripes colours by height, down to a depth.
func stripes(depth float64) func(sim.Ball) color.RGBA {
	return func(b sim.Ball) color.RGBA {
		return rainbow[min(int(b.Position.Y/depth*float64(len(rainbow))), len(rainbow)-1)]
	}
}

func brownian() (sim.State, error) {
	s := table(sim.Ball{Position: xy(200, 150), Radius: 30, Mass: 120, Color: orange})
	err := s.Scatter(sim.Scatter{Count: 400, Seed: 1, Radius: 2, Speed: 110})
	paint(s.Balls[1:], plain(blue))
	return s, err
}

func mixing() (sim.State, error) {
	hot, cold := table(), table()
	hot.Arena.X, cold.Arena.X = 196, 196
	err := cmp.Or(
		hot.Scatter(sim.Scatter{Count: 130, Seed: 1, Radius: 3.5, Speed: 120}),
		cold.Scatter(sim.Scatter{Count: 130, Seed: 2, Radius: 3.5, Speed: 35}),
	)
	paint(hot.Balls, plain(red))
	paint(cold.Balls, plain(blue))
	for i := range cold.Balls {
		cold.Balls[i].Position.X += 204
	}
	s := table(append(hot.Balls, cold.Balls...)...)
	s.Obstacles = []sim.Obstacle{box(196, 0, 8, 120), box(196, 180, 8, 120)}
	return s, err
}

func gas() (sim.State, error) {
	s := table()
	err := s.Scatter(sim.Scatter{Count: 800, Seed: 1, Radius: 2, Speed: 40})
	paint(s.Balls, plain(teal))
	return s, err
}

func galton() (sim.State, error) {
	const (
		middle, pitch = 200, 20
		radius, neck  = 2.2, 5.2
		rows          = 9
	)
	s := sim.State{Arena: xy(2*middle, 400), Gravity: 300, Restitution: 0.2}
	for _, side := range []float64{-1, 1} {
		at := func(out, y float64) sim.Vec { return xy(middle+side*out, y) }
		s.Obstacles = append(s.Obstacles, polygon(at(130, 18), at(neck, 84), at(neck, 92), at(neck+4, 92), at(neck+4, 87), at(130, 23)))
	}
	for row := range rows {
		for x := float64(pitch + row%2*pitch/2); x < s.Arena.X-pitch/2; x += pitch {
			s.Obstacles = append(s.Obstacles, peg(x, 110+17*float64(row), 4.5))
		}
	}
	for x := pitch / 2.0; x < s.Arena.X; x += pitch {
		s.Obstacles = append(s.Obstacles, box(x-0.75, 262, 1.5, 138))
	}
	hopper := sim.State{Arena: xy(130, 50)}
	err := hopper.Scatter(sim.Scatter{Count: 330, Seed: 1, Radius: radius, Speed: 2})
	paint(hopper.Balls, stripes(hopper.Arena.Y))
	for _, b := range hopper.Balls {
		b.Position.X += middle - hopper.Arena.X/2
		s.Balls = append(s.Balls, b)
	}
	return s, err
}

func pit() (sim.State, error) {
	s := sim.State{Arena: xy(400, 190), Gravity: 200, Restitution: 0.4}
	err := s.Scatter(sim.Scatter{Count: 3000, Seed: 1, Radius: 2, Speed: 10})
	paint(s.Balls, stripes(s.Arena.Y))
	s.Arena.Y = 300
	return s, err
}

func gas3D() (sim.State, error) {
	s := sim.State{Arena: sim.Vec{X: 300, Y: 200, Z: 200}, Restitution: 1}
	err := s.Scatter(sim.Scatter{Count: 24, Seed: 3, Radius: 20, Speed: 80})
	return s, err
}

func pile3D() (sim.State, error) {
	s := sim.State{Arena: sim.Vec{X: 240, Y: 220, Z: 200}, Gravity: 250, Restitution: 0.6}
	err := s.Scatter(sim.Scatter{Count: 90, Seed: 1, Radius: 19, Speed: 30})
	paint(s.Balls, stripes(s.Arena.Y))
	return s, err
}
