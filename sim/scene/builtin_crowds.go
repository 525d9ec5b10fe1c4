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
	s := elasticArena(sim.Ball{Position: xy(200, 150), Radius: 30, Mass: 120, Color: orange})
	err := s.Scatter(sim.Scatter{Count: 400, Seed: 1, Radius: 2, Speed: 110})
	paint(s.Balls[1:], plain(blue))
	return s, err
}

func mixing() (sim.State, error) {
	hot, cold := elasticArena(), elasticArena()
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
	s := elasticArena(append(hot.Balls, cold.Balls...)...)
	s.Obstacles = []sim.Obstacle{box(196, 0, 8, 120), box(196, 180, 8, 120)}
	return s, err
}

func gas() (sim.State, error) {
	s := elasticArena()
	err := s.Scatter(sim.Scatter{Count: 800, Seed: 1, Radius: 2, Speed: 40})
	paint(s.Balls, plain(teal))
	return s, err
}

// galton's neck is three balls wide, since a narrower one jams. Its pegs leave
// little more than a ball's width, so that none skips a row.
func galton() (sim.State, error) {
	const (
		middle, pitch, rows = 156, 24, 8
		radius, neck        = 2.6, 8
		firstRow, rowGap    = 112, 16
		binTop, floor       = 236, 340
	)
	s := sim.State{Arena: xy(2*middle, floor), Gravity: 300, Restitution: 0.5}
	for _, side := range []float64{-1, 1} {
		at := func(out, y float64) sim.Vec { return xy(middle+float64(side*out), y) }
		s.Obstacles = append(s.Obstacles, polygon(at(middle, 28), at(neck, 84), at(neck, 96), at(neck+5, 96), at(neck+5, 89), at(middle, 35)))
	}
	for row := range rows {
		for place := -row - 4; place <= row+4; place += 2 {
			s.Obstacles = append(s.Obstacles, peg(float64(middle+place*pitch/2), float64(firstRow+rowGap*row), 6.5))
		}
	}
	for x := pitch; x < 2*middle; x += pitch {
		s.Obstacles = append(s.Obstacles, box(float64(x)-1, binTop-4, 2, floor-binTop+4))
	}
	hopper := sim.State{Arena: xy(200, 48)}
	err := hopper.Scatter(sim.Scatter{Count: 340, Seed: 1, Radius: radius, Speed: 2})
	paint(hopper.Balls, stripes(hopper.Arena.Y))
	for _, b := range hopper.Balls {
		b.Position.X += middle - 100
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
	err := s.Scatter(sim.Scatter{Count: 16, Seed: 3, Radius: 22, Speed: 80})
	return s, err
}

func pile3D() (sim.State, error) {
	s := sim.State{Arena: sim.Vec{X: 240, Y: 220, Z: 200}, Gravity: 250, Restitution: 0.6}
	err := s.Scatter(sim.Scatter{Count: 48, Seed: 1, Radius: 22, Speed: 30})
	paint(s.Balls, stripes(s.Arena.Y))
	return s, err
}
