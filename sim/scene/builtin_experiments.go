package scene

import (
	"image/color"
	"math"

	"example.com/carom/sim"
)

var (
	red    = color.RGBA{0xef, 0x53, 0x5f, 0xff}
	orange = color.RGBA{0xe8, 0x7f, 0x24, 0xff}
	gold   = color.RGBA{0xc9, 0xa2, 0x1a, 0xff}
	green  = color.RGBA{0x3f, 0xb0, 0x55, 0xff}
	teal   = color.RGBA{0x14, 0xb0, 0xae, 0xff}
	blue   = color.RGBA{0x3d, 0x8e, 0xf0, 0xff}
	violet = color.RGBA{0x9a, 0x6c, 0xf0, 0xff}
	silver = color.RGBA{0x9c, 0xa6, 0xb4, 0xff}
	pink   = color.RGBA{0xe6, 0x5c, 0xb4, 0xff}
	lemon  = color.RGBA{0xf4, 0xe8, 0x58, 0xff}
	ivory  = color.RGBA{0xe8, 0xe4, 0xd8, 0xff}
	ice    = color.RGBA{0x8c, 0xb8, 0xd0, 0xff}
	walnut = color.RGBA{0xa0, 0x6c, 0x40, 0xff}
	baize  = color.RGBA{0x1e, 0x80, 0x58, 0xff}

	rainbow = []color.RGBA{red, orange, gold, green, teal, blue, violet}
)

func xy(x, y float64) sim.Vec { return sim.Vec{X: x, Y: y} }

func elasticArena(balls ...sim.Ball) sim.State {
	return sim.State{Arena: xy(400, 300), Restitution: 1, Balls: balls}
}

func peg(x, y, radius float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Peg, Position: xy(x, y), Radius: radius}
}

func box(x, y, width, height float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Box, Position: xy(x, y), Width: width, Height: height}
}

func block(o sim.Obstacle, mass, vx float64, c color.RGBA) sim.Obstacle {
	o.Mass, o.Velocity, o.Color = mass, xy(vx, 0), c
	return o
}

func polygon(points ...sim.Vec) sim.Obstacle { return sim.Obstacle{Shape: sim.Polygon, Points: points} }

func twoBalls() (sim.State, error) {
	return elasticArena(
		sim.Ball{Position: xy(70, 150), Velocity: xy(60, 0), Radius: 28, Mass: 2, Color: red},
		sim.Ball{Position: xy(300, 150), Velocity: xy(-30, 0), Radius: 22, Mass: 1, Color: blue},
	), nil
}

func threeBalls() (sim.State, error) {
	return elasticArena(
		sim.Ball{Position: xy(60, 70), Velocity: xy(80, 45), Radius: 14, Color: red},
		sim.Ball{Position: xy(190, 150), Velocity: xy(-55, 70), Radius: 26, Color: green},
		sim.Ball{Position: xy(310, 210), Velocity: xy(-70, -60), Radius: 42, Color: blue},
	), nil
}

func tiltedPaddle() (sim.State, error) {
	s := elasticArena(sim.Ball{Position: xy(200, 40), Velocity: xy(0, 90), Radius: 13, Color: red})
	s.Obstacles = []sim.Obstacle{{Shape: sim.Paddle, Position: xy(200, 200), Length: 130, Thickness: 8, Angle: 20}}
	return s, nil
}

func cradle() (sim.State, error) {
	s := elasticArena(sim.Ball{Position: xy(40, 80), Velocity: xy(140, 0), Radius: 20, Color: red})
	s.Arena.Y = 160
	for i := range 5 {
		s.Balls = append(s.Balls, sim.Ball{Position: xy(float64(140+40*i), 80), Radius: 20, Color: rainbow[i+1]})
	}
	return s, nil
}

func pool() (sim.State, error) {
	const radius = 10
	s := elasticArena(sim.Ball{Position: xy(90, 110), Velocity: xy(200, 0), Radius: radius, Color: silver})
	s.Arena.Y = 220
	for row := range 5 {
		for place := -row; place <= row; place += 2 {
			s.Balls = append(s.Balls, sim.Ball{
				Position: xy(270+float64(float64(row)*radius*math.Sqrt(3)), float64(110+radius*place)),
				Radius:   radius, Color: rainbow[(row+2*max(place, -place))%len(rainbow)],
			})
		}
	}
	return s, nil
}

// The count stands at 314 from about 12 s until the heavy block reaches the far wall, at 29 s.
func galperin() (sim.State, error) {
	return sim.State{Arena: xy(400, 130), Restitution: 1, Obstacles: []sim.Obstacle{
		block(box(14, 104, 26, 26), 1, 0, orange),
		block(box(80, 60, 70, 70), 10_000, -12, blue),
	}}, nil
}

func course() (sim.State, error) {
	s := elasticArena()
	var star []sim.Vec
	for i := range 10 {
		star = append(star, xy(305, 215).Add(sim.Heading(float64(36*i-90)).Scale(float64(56-32*(i%2)))))
	}
	s.Obstacles = []sim.Obstacle{
		peg(60, 60, 16), peg(130, 50, 10), peg(100, 115, 12),
		{Shape: sim.Paddle, Position: xy(295, 75), Length: 110, Thickness: 8, Angle: 30},
		box(45, 205, 80, 45), polygon(star...), block(box(175, 130, 44, 44), 600, 0, gold),
	}
	err := s.Scatter(sim.Scatter{Count: 12, Seed: 4, Radius: 9, Speed: 110})
	return s, err
}
