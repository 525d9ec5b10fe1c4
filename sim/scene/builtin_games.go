package scene

import (
	"image/color"
	"math"

	"example.com/carom/sim"
)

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

// The table is in metres, and nine feet long between its cushions. As in billiards,
// the balls are over twice their true size, and so are the pockets.
func nineBall() (sim.State, error) {
	const (
		length, width, rail = 2.54, 1.27, 0.18
		radius, mass        = 0.076, 0.17
		cornerMouth         = 0.18 // from a corner to the end of a cushion
		sideMouth           = 0.13 // from the middle of a long side, likewise
	)
	at := func(x, y float64) sim.Vec { return xy(rail+x, rail+y) }
	s := sim.State{
		Arena: at(length+rail, width+rail), Restitution: 0.95, Friction: 0.05,
		Walls: sim.Surface{Restitution: sim.Stated(0.3)},
		Table: sim.Table{Gravity: 9.81, Friction: 0.2, RollingFriction: 0.02, SpinningFriction: 0.04},
	}
	addCushion := func(points ...sim.Vec) {
		o := polygon(points...)
		o.Color, o.Surface = baize, sim.Surface{Restitution: sim.Stated(0.85), Friction: sim.Stated(0.2)}
		s.Obstacles = append(s.Obstacles, o)
	}
	addPocket := func(centre sim.Vec, radius float64) {
		s.Zones = append(s.Zones, sim.Zone{Position: centre, Radius: radius, Drain: true, Color: walnut})
	}
	for _, side := range [][2]float64{{0, -1}, {1, 1}} {
		x, y, out := side[0]*length, side[0]*width, side[1]*rail
		addCushion(at(cornerMouth, y), at(length/2-sideMouth, y), at(length/2-sideMouth, y+out), at(cornerMouth-0.1, y+out))
		addCushion(at(length-cornerMouth, y), at(length/2+sideMouth, y), at(length/2+sideMouth, y+out), at(length-cornerMouth+0.1, y+out))
		addCushion(at(x, cornerMouth), at(x, width-cornerMouth), at(x+out, width-cornerMouth+0.1), at(x+out, cornerMouth-0.1))
		addPocket(at(-0.04, y+out*2/9), 0.14)
		addPocket(at(length/2, y+out/4), 0.12) // a ball that runs along the cushion just passes it
		addPocket(at(length+0.04, y+out*2/9), 0.14)
	}
	s.Balls = []sim.Ball{{Position: at(length/4, 0.45), Radius: radius, Mass: mass, Color: ivory}}
	colors := []color.RGBA{gold, blue, red, violet, lemon, orange, green, pink, teal} // the nine is in the middle
	for row, count := range []int{1, 2, 3, 2, 1} {
		for place := 1 - count; place < count; place += 2 {
			const spacing = radius * 1.002
			p := at(0.7*length+float64(float64(row)*spacing*math.Sqrt(3)), width/2+float64(float64(place)*spacing))
			s.Balls = append(s.Balls, sim.Ball{Position: p, Radius: radius, Mass: mass, Color: colors[len(s.Balls)-1]})
		}
	}
	s.Balls[0].Velocity = xy(7, 1.15) // the break sinks two
	return s, nil
}
