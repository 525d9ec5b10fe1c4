package scene

import (
	"image/color"
	"math"

	"example.com/carom/sim"
)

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

func cradle() (sim.State, error) {
	s := elasticArena(sim.Ball{Position: xy(40, 80), Velocity: xy(140, 0), Radius: 20, Color: red})
	s.Arena.Y = 160
	for i := range 5 {
		s.Balls = append(s.Balls, sim.Ball{Position: xy(float64(140+40*i), 80), Radius: 20, Color: rainbow[i+1]})
	}
	return s, nil
}

func tiltedPaddle() (sim.State, error) {
	s := elasticArena(sim.Ball{Position: xy(200, 40), Velocity: xy(0, 90), Radius: 13, Color: red})
	s.Obstacles = []sim.Obstacle{{Shape: sim.Paddle, Position: xy(200, 200), Length: 130, Thickness: 8, Angle: 20}}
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

// Each enclosure has a train of balls whose paths differ by a twentieth of a degree.
func stadium() (sim.State, error) {
	const radius, thickness, left, right, upper, lower = 76, 8, 124, 276, 81, 255
	s := sim.State{Arena: pane, Restitution: 1, Obstacles: []sim.Obstacle{
		ring(xy(200, upper), radius, thickness, 0, 0),
		ring(xy(left, lower), radius, thickness, 90, 270), ring(xy(right, lower), radius, thickness, 270, 90),
		line(thickness, xy(left, lower-radius), xy(right, lower-radius)), line(thickness, xy(left, lower+radius), xy(right, lower+radius)),
	}}
	for _, y := range []float64{upper, lower} {
		for k, c := range []color.RGBA{red, gold, green, blue} {
			s.Balls = append(s.Balls, sim.Ball{
				Position: xy(float64(234-23*k), y+48), Velocity: sim.Heading(0.05 * float64(k)).Scale(150), Radius: 7.5, Color: c,
			})
		}
	}
	return s, nil
}
