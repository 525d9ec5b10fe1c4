package scene

import (
	"image/color"

	"example.com/carom/sim"
)

// The arena of 400 × 336 fills the pane of a terminal of 80 × 24, at four units to a dot.
var pane = xy(400, 336)

func line(thickness float64, points ...sim.Vec) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Line, Points: points, Thickness: thickness}
}

func ring(centre sim.Vec, radius, thickness, from, to float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Ring, Position: centre, Radius: radius, Thickness: thickness, From: from, To: to}
}

// scatterIn adds random balls to a box of the arena.
func scatterIn(s *sim.State, corner, size sim.Vec, spec sim.Scatter) error {
	region := sim.State{Arena: size}
	err := region.Scatter(spec)
	for _, b := range region.Balls {
		b.Position = b.Position.Add(corner)
		s.Balls = append(s.Balls, b)
	}
	return err
}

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

func adiabat() (sim.State, error) {
	s, err := boyle()
	s.WallTemperature = sim.Coefficient{}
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

// The neck is over four grains wide, since they arch over a narrower one.
func hourglass() (sim.State, error) {
	const middle, waist, radius = 200, 168, 3.7
	s := sim.State{Arena: pane, Gravity: 140, Restitution: 0.2, Friction: 0.25}
	profile := []sim.Vec{{X: 19}, {X: 22, Y: 9}, {X: 34, Y: 22}, {X: 72, Y: 52}, {X: 98, Y: 80}, {X: 111, Y: 108}, {X: 114, Y: 134}, {X: 110, Y: 156}}
	for _, side := range []float64{-1, 1} {
		glass := line(6)
		for k := 1 - len(profile); k < len(profile); k++ {
			p := profile[max(k, -k)]
			if k < 0 {
				p.Y = -p.Y
			}
			glass.Points = append(glass.Points, xy(middle+float64(side*p.X), waist+p.Y))
		}
		glass.Color = ice
		s.Obstacles = append(s.Obstacles, glass)
	}
	for _, y := range []float64{0, 320} {
		lid := box(64, y, 272, 16)
		lid.Color = walnut
		s.Obstacles = append(s.Obstacles, lid)
	}
	s.Zones = []sim.Zone{{Name: "fallen", Position: xy(64, waist+8), Width: 272, Height: 144}}
	// The grains start in rows, a little apart, as far out as the glass allows.
	for row := range 17 {
		up := float64(24 + 7.4*float64(row))
		reach := widthAt(profile, up) - 12
		for k := -14; k <= 14; k++ {
			if out := float64(8.4*float64(k)) + float64(4.2*float64(row%2)) + float64(0.1*float64(row*k%5)); max(out, -out) < reach {
				s.Balls = append(s.Balls, sim.Ball{Position: xy(middle+out, waist-up), Radius: radius, Color: rainbow[row*len(rainbow)/17]})
			}
		}
	}
	return s, nil
}

// widthAt reads x off a path whose y rises.
func widthAt(path []sim.Vec, y float64) float64 {
	k := 1
	for k+1 < len(path) && path[k].Y < y {
		k++
	}
	return path[k-1].X + (path[k].X-path[k-1].X)*(y-path[k-1].Y)/(path[k].Y-path[k-1].Y)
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
