package edit

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/ballcolor"
)

func (obstacleEditor) templates() []Template {
	shape := func(name string, ofUnit func(unit float64) sim.Obstacle) Template {
		return partTemplate(name, func(_ *Stage, unit float64) Element { return &Obstacle{Obstacle: ofUnit(unit)} })
	}
	return []Template{
		shape(PegTemplate, func(unit float64) sim.Obstacle { return sim.Obstacle{Shape: sim.Peg, Radius: unit} }),
		shape("Box", func(unit float64) sim.Obstacle {
			return sim.Obstacle{Shape: sim.Box, Width: 4 * unit, Height: 2 * unit}
		}),
		partTemplate("Block", newBlock),
		shape("Paddle", newPaddle),
		shape("Wedge", func(unit float64) sim.Obstacle {
			return sim.Obstacle{Shape: sim.Polygon, Points: []sim.Vec{{X: -2 * unit, Y: unit}, {X: 2 * unit, Y: unit}, {Y: -2 * unit}}}
		}),
		shape("Ring", func(unit float64) sim.Obstacle {
			return sim.Obstacle{Shape: sim.Ring, Radius: 3 * unit, Thickness: unit / 5}
		}),
		shape("Arc", func(unit float64) sim.Obstacle {
			return sim.Obstacle{Shape: sim.Ring, Radius: 3 * unit, Thickness: unit / 5, To: 180}
		}),
		{Name: "Line", Through: func(points []sim.Vec, arena sim.Vec) sim.Obstacle {
			open := withoutClosing(points)
			return sim.Obstacle{Shape: sim.Line, Points: open, Thickness: Unit(arena) / 5, Closed: len(open) < len(points)}
		}},
		{Name: "Polygon", Through: func(points []sim.Vec, _ sim.Vec) sim.Obstacle {
			return sim.Obstacle{Shape: sim.Polygon, Points: withoutClosing(points)}
		}},
		{Name: "Text", at: func(s *Stage, centre sim.Vec) (Element, error) {
			letters, err := scene.FitText("Hello", s.arena().Scale(0.6))
			return s.centredOn(centre, &Obstacle{Obstacle: letters}), err
		}},
		{Name: "Piston", at: func(s *Stage, centre sim.Vec) (Element, error) {
			centre.Y = s.arena().Y / 2
			return s.centredOn(centre, &Obstacle{Obstacle: sim.Obstacle{Shape: sim.Box, Width: Unit(s.arena()) / 2, Height: s.arena().Y}}), nil
		}},
	}
}

func newPaddle(unit float64) sim.Obstacle {
	return sim.Obstacle{Shape: sim.Paddle, Length: 6 * unit, Thickness: unit / 2.5}
}

func newBlock(s *Stage, unit float64) Element {
	mass := math.Pow(unit, s.dimensions())
	if first, err := s.World.Ball(s.World.Number(sim.KindBall, 0)); err == nil {
		mass = 4 * first.Mass
	}
	return &Obstacle{Obstacle: sim.Obstacle{Shape: sim.Box, Width: 2 * unit, Height: 2 * unit, Mass: mass, Color: ballcolor.Nth(6)}}
}

// withoutClosing drops a last point that is the first again.
func withoutClosing(points []sim.Vec) []sim.Vec {
	if last := len(points) - 1; last > 2 && points[last] == points[0] {
		return points[:last]
	}
	return points
}

// Draw adds an obstacle as given, and selects it.
func Draw(o sim.Obstacle) Edit {
	return place(func(*Stage) (Element, error) { return &Obstacle{Obstacle: o}, nil })
}

// Spell makes the selected bitmap a text, with the same centre and no larger a cell.
func Spell(text string) Edit {
	return onSelected("text", func(selected *Obstacle, s *Stage, _ int) error {
		o := &selected.Obstacle
		if o.Shape != sim.Bitmap {
			return ErrNothingSelected
		}
		letters, err := scene.FitText(text, s.arena())
		if err != nil {
			return err
		}
		centre, more := o.Centre(), cellsOf(&letters)-cellsOf(o)
		o.Rows, o.Cell = letters.Rows, min(o.Cell, letters.Cell)
		o.Position = o.Position.Add(centre.Sub(o.Centre()))
		s.allocated += bytesOf(&letters)
		return s.admit(0, more)
	})
}
