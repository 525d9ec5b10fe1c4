package scene

import "example.com/carom/sim"

func pit() (sim.State, error) {
	s := sim.State{Arena: xy(400, 190), Gravity: 200, Restitution: 0.4}
	err := s.Scatter(sim.Scatter{Count: 3000, Seed: 1, Radius: 2, Speed: 10})
	paint(s.Balls, stripes(s.Arena.Y))
	s.Arena.Y = 300
	return s, err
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
	hopper := xy(268, 94)
	err := scatterIn(&s, xy(middle-hopper.X/2, 0), hopper, sim.Scatter{Count: 230, Seed: 1, Radius: radius, Speed: 2})
	paint(s.Balls, stripes(hopper.Y))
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

// Off round pegs a ball tends to keep going the way that it went, which spreads
// the bins too wide. Between hexagons it rattles down a channel, and so forgets.
// The sizes and the restitution are tuned together to the binomial's variance, 1.5:
// a hundredth more of restitution can take 0.1 off it.
func galton() (sim.State, error) {
	const (
		rows, pitch, middle = 6, 56, 196
		firstRow, rowGap    = 46, 31
		half, side, tip     = 19.5, 4.5, 15.5 // from a hexagon's centre
		binTop, floor       = 224, 336
	)
	s := sim.State{Arena: xy(2*middle, floor), Gravity: 1400, Restitution: 0.3, Friction: 0.1}
	s.Walls.RollingFriction = sim.Stated(0.05) // or a ball in an outer bin would roll for ever
	for row := range rows {
		for place := -row - 2; place <= row+2; place += 2 { // the outermost are only a channel's far side
			o := polygon(xy(0, -tip), xy(half, -side), xy(half, side), xy(0, tip), xy(-half, side), xy(-half, -side))
			o.Surface = sim.Surface{Restitution: sim.Stated(0.772), Friction: sim.Stated(0.3)}
			s.Obstacles = append(s.Obstacles, o.Translated(xy(float64(middle+place*pitch/2), float64(firstRow+rowGap*row))))
		}
	}
	for bin := range rows + 1 {
		left := float64(bin * pitch)
		s.Zones = append(s.Zones, sim.Zone{Position: xy(left, binTop), Width: pitch, Height: floor - binTop})
		if bin > 0 {
			s.Obstacles = append(s.Obstacles, line(2, xy(left, binTop-16), xy(left, floor)))
		}
	}
	tap := sim.Ball{Position: xy(middle, 14), Velocity: xy(0, 85), Radius: 4, Color: blue}
	s.Sources = []sim.Source{{Ball: tap, Rate: 11.3, Spread: 30, Count: 220, HasCount: true}}
	return s, nil
}
