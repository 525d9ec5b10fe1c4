package scene

import (
	"image/color"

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

// The arena of 400 × 336 fills the pane of a terminal of 80 × 24, at four units to a dot.
var pane = xy(400, 336)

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
