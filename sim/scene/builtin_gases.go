package scene

import (
	"cmp"

	"example.com/carom/sim"
)

func gas() (sim.State, error) {
	s := elasticArena()
	err := s.Scatter(sim.Scatter{Count: 800, Seed: 1, Radius: 2, Speed: 40})
	paint(s.Balls, plain(teal))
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

func brownian() (sim.State, error) {
	s := elasticArena(sim.Ball{Position: xy(200, 150), Radius: 30, Mass: 120, Color: orange})
	err := s.Scatter(sim.Scatter{Count: 400, Seed: 1, Radius: 2, Speed: 110})
	paint(s.Balls[1:], plain(blue))
	return s, err
}

// The rod runs out through the wall. The piston is slow beside the balls, so the heat of a stroke is nearly all given back.
func piston() (sim.State, error) {
	const height, face, back, rod = 336, 360, 384, 16
	s := sim.State{Arena: xy(400, height), Restitution: 1}
	err := scatterIn(&s, sim.Vec{}, xy(face, height), sim.Scatter{Count: 36, Seed: 1, Radius: 11, Speed: 80})
	paint(s.Balls, plain(orange))
	head := polygon(
		xy(face, 0), xy(back, 0), xy(back, height/2-rod), xy(660, height/2-rod),
		xy(660, height/2+rod), xy(back, height/2+rod), xy(back, height), xy(face, height),
	)
	head.Move = sim.Move{By: xy(-250, 0), Duration: 10, Repeat: true}
	s.Obstacles = []sim.Obstacle{head}
	return s, err
}

// The balls are many, for a steady pressure, and small, for an ideal gas. They are fast, so the walls have time to cool them.
func boyle() (sim.State, error) {
	const temperature = 80_000 // that of the balls, whose mass is 1
	s := sim.State{Arena: xy(420, 300), Restitution: 1, WallTemperature: sim.Stated(temperature)}
	err := scatterIn(&s, sim.Vec{}, xy(400, 300), sim.Scatter{Count: 600, Seed: 1, Radius: 1, Speed: 400})
	paint(s.Balls, plain(orange))
	head := box(400, 0, 220, 300)
	head.Move = sim.Move{By: xy(-200, 0), Duration: 15, Repeat: true}
	s.Obstacles = []sim.Obstacle{head}
	return s, err
}

func conduction() (sim.State, error) {
	const height, plate, third = 336, 16, 120
	s := sim.State{Arena: xy(400, height), Restitution: 1}
	err := scatterIn(&s, xy(plate, 0), xy(400-2*plate, height), sim.Scatter{Count: 90, Seed: 1, Radius: 9, Speed: 70})
	for i := range s.Balls {
		s.Balls[i].Mass, s.Balls[i].Color = 1, gold
	}
	hot, cold := box(0, 0, plate, height), box(400-plate, 0, plate, height)
	hot.Temperature, cold.Temperature = sim.Stated(16_000), sim.Stated(200)
	s.Obstacles = []sim.Obstacle{hot, cold}
	s.Zones = []sim.Zone{
		{Name: "hot", Position: xy(plate, 0), Width: third, Height: height, Color: red},
		{Name: "cold", Position: xy(400-plate-third, 0), Width: third, Height: height, Color: blue},
	}
	return s, err
}
