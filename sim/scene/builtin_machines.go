package scene

import "example.com/carom/sim"

func hexagon() (sim.State, error) {
	s, centre := sim.State{Arena: pane, Gravity: 320, Restitution: 0.85, Friction: 0.5}, pane.Scale(0.5)
	drum := line(10)
	for corner := range 6 {
		drum.Points = append(drum.Points, centre.Add(sim.Heading(float64(60*corner)).Scale(161)))
	}
	drum.Closed, drum.Turn.Rate = true, 55
	s.Obstacles = []sim.Obstacle{drum}
	err := scatterIn(&s, centre.Sub(xy(90, 95)), xy(180, 190), sim.Scatter{Count: 12, Seed: 1, Radius: 17, Speed: 60})
	for i := range s.Balls {
		s.Balls[i].Color = rainbow[i%len(rainbow)]
	}
	return s, err
}

// The wheel is clear of everything by several balls' widths, so it can never pinch one and stall.
func fountain() (sim.State, error) {
	hub := xy(248, 164)
	s := sim.State{Arena: pane, Gravity: 260, Restitution: 0.45}
	wheel := polygon()
	for blade := range 6 {
		along := sim.Heading(float64(60 * blade))
		across := xy(-along.Y, along.X).Scale(5)
		root, tip := hub.Add(along.Scale(22)), hub.Add(along.Scale(80))
		wheel.Points = append(wheel.Points, root.Sub(across), tip.Sub(across), tip.Add(across), root.Add(across))
	}
	wheel.Color, wheel.Turn.Rate = walnut, 40
	s.Obstacles = []sim.Obstacle{
		wheel, polygon(xy(0, 276), xy(168, 312), xy(168, 336), xy(0, 336)), polygon(xy(400, 276), xy(232, 312), xy(232, 336), xy(400, 336)),
	}
	jet := sim.Ball{Position: xy(40, 248), Velocity: sim.Heading(-72).Scale(352), Radius: 8}
	s.Sources = []sim.Source{{Ball: jet, Rate: 9, Spread: 5}}
	s.Zones = []sim.Zone{{Position: xy(168, 312), Width: 64, Height: 24, Drain: true}}
	return s, nil
}

func words() (sim.State, error) {
	s := Rain(xy(400, 300), 0)
	letters, err := FitText("carom", s.Arena)
	s.Obstacles = []sim.Obstacle{letters}
	return s, err
}
