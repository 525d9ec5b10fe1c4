package edit

import (
	"cmp"
	"math"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/printable"
)

// Template is a kind of ball or [Part] that can be placed: a template, where a Part is one thing in a world.
type Template string

// The templates.
const (
	RestingBall Template = "Ball"
	Peg         Template = "Peg"
	Box         Template = "Box"
	Block       Template = "Block"
	Paddle      Template = "Paddle"
	Wedge       Template = "Wedge"
	Ring        Template = "Ring"
	Arc         Template = "Arc"
	Line        Template = "Line"
	Polygon     Template = "Polygon"
	Text        Template = "Text"
	Piston      Template = "Piston"
	Source      Template = "Source"
	Zone        Template = "Zone"
	Drain       Template = "Drain"
)

// Templates lists them all.
var Templates = []Template{RestingBall, Peg, Box, Block, Paddle, Wedge, Ring, Arc, Line, Polygon, Text, Piston, Source, Zone, Drain}

// IsDrawn reports whether the template is made point by point, and placed by [Draw].
func (template Template) IsDrawn() bool { return template == Line || template == Polygon }

// Unit is a round length that suits an arena. A new peg has it for its radius.
func Unit(arena sim.Vec) float64 {
	side := min(arena.X, arena.Y) / 16
	step := math.Pow(10, math.Floor(math.Log10(side)))
	return math.Round(side/step) * step
}

// Through returns a drawn template's obstacle.
func (template Template) Through(points []sim.Vec, arena sim.Vec) sim.Obstacle {
	last := len(points) - 1
	isClosed := last > 2 && points[last] == points[0]
	if isClosed {
		points = points[:last]
	}
	if template == Polygon {
		return sim.Obstacle{Shape: sim.Polygon, Points: points}
	}
	return sim.Obstacle{Shape: sim.Line, Points: points, Thickness: Unit(arena) / 5, Closed: isClosed}
}

// part makes a template that is not drawn, of a round size that suits the arena.
func (template Template) part(centre sim.Vec, s *Stage) (p Part, err error) {
	arena, unit := s.arena(), Unit(s.arena())
	p.Kind, p.Time = sim.KindObstacle, s.World.Time()
	switch template {
	case Source:
		p.Kind, p.Source = sim.KindSource, s.newSource(unit)
	case Zone:
		p.Kind, p.Zone = sim.KindZone, sim.Zone{Width: 5 * unit, Height: 4 * unit}
	case Drain:
		p.Kind, p.Zone = sim.KindZone, sim.Zone{Radius: 1.5 * unit, Drain: true}
	case Text:
		p.Obstacle, err = scene.FitText("Hello", arena.Scale(0.6))
	case Piston:
		p.Obstacle, centre.Y = sim.Obstacle{Shape: sim.Box, Width: unit / 2, Height: arena.Y}, arena.Y/2
	default:
		p.Obstacle = template.obstacle(unit, s)
	}
	p.moveTo(Inside(centre, 0, arena), arena)
	return p, err
}

func (template Template) obstacle(unit float64, s *Stage) sim.Obstacle {
	switch template {
	case Box:
		return sim.Obstacle{Shape: sim.Box, Width: 4 * unit, Height: 2 * unit}
	case Block:
		mass := math.Pow(unit, s.dimensions())
		if first, err := s.World.Ball(s.World.Number(sim.KindBall, 0)); err == nil {
			mass = 4 * first.Mass
		}
		return sim.Obstacle{Shape: sim.Box, Width: 2 * unit, Height: 2 * unit, Mass: mass, Color: entity.Color(6)}
	case Paddle:
		return sim.Obstacle{Shape: sim.Paddle, Length: 6 * unit, Thickness: unit / 2.5}
	case Wedge:
		return sim.Obstacle{Shape: sim.Polygon, Points: []sim.Vec{{X: -2 * unit, Y: unit}, {X: 2 * unit, Y: unit}, {Y: -2 * unit}}}
	case Ring:
		return sim.Obstacle{Shape: sim.Ring, Radius: 3 * unit, Thickness: unit / 5}
	case Arc:
		return sim.Obstacle{Shape: sim.Ring, Radius: 3 * unit, Thickness: unit / 5, To: 180}
	}
	return sim.Obstacle{Shape: sim.Peg, Radius: unit}
}

// newSource points down, and lets go balls like the scene's own, far enough apart that none is held back.
func (s *Stage) newSource(unit float64) sim.Source {
	b := sim.Ball{Radius: unit / 2.5 * s.size}
	if models := s.Initial.models; len(models) > 0 {
		b = sim.Ball{Radius: models[0].Radius * s.size, Mass: models[0].Mass, Inertia: models[0].Inertia, Surface: models[0].Surface}
	}
	tempo := s.Initial.UsualTempo()
	b.Velocity.Y = printable.Round(max(4*unit, 10*b.Radius)*s.speed/tempo, 2)
	return sim.Source{Ball: b, Rate: printable.Round(3/tempo, 2), Spread: 20}
}

// Place adds a template at a point, and selects it.
func Place(template Template, at sim.Vec) Edit {
	if template == RestingBall {
		return putBall(func(s *Stage) sim.Ball { return s.restingBall(at) })
	}
	return put(func(s *Stage) (Part, error) { return template.part(at, s) })
}

// PlaceInTheOpen adds a template near the middle, clear of other parts, and selects it.
func PlaceInTheOpen(template Template) Edit {
	if template == RestingBall {
		return putBall((*Stage).ballInTheOpen)
	}
	return put(func(s *Stage) (Part, error) { return template.part(s.openPlace(), s) })
}

// Draw adds an obstacle as given, and selects it.
func Draw(o sim.Obstacle) Edit {
	return put(func(*Stage) (Part, error) { return Part{Kind: sim.KindObstacle, Obstacle: o}, nil })
}

func put(newPart func(*Stage) (Part, error)) Edit {
	return Edit{Name: "place", Apply: func(s *Stage, selected *Selection, _ int) error {
		p, err := newPart(s)
		if err != nil {
			return err
		}
		added, err := s.addPart(&p)
		*selected = cmp.Or(added, *selected)
		return err
	}}
}

// openPlace walks a spiral out from the middle, to the first roomy point or else the roomiest.
func (s *Stage) openPlace() (best sim.Vec) {
	var taken []sim.Vec
	for _, p := range s.parts() {
		taken = append(taken, flat(p.Centre()))
	}
	arena := s.arena()
	roomiest, enough := -1.0, min(arena.X, arena.Y)/4
	for k := 0.0; k < 64 && roomiest < enough; k++ {
		d := sim.Heading(137.5 * k).Scale(0.05 * math.Sqrt(k))
		p, room := sim.Vec{X: arena.X * (0.5 + d.X), Y: arena.Y * (0.5 + d.Y)}, math.Inf(1)
		for _, centre := range taken {
			room = min(room, centre.Sub(p).Len())
		}
		if room > roomiest {
			best, roomiest = p, room
		}
	}
	best.Z = arena.Z / 2
	return best
}

// Spell makes the selected bitmap a text, with the same centre and no larger a cell.
func Spell(text string) Edit {
	return Edit{Name: "text", Apply: func(s *Stage, selected *Selection, _ int) error {
		if s.Index(*selected) < 0 || selected.Kind != sim.KindObstacle || s.part(*selected).Obstacle.Shape != sim.Bitmap {
			return ErrNothingSelected
		}
		letters, err := scene.FitText(text, s.arena())
		if err != nil {
			return err
		}
		err = s.changePart(*selected, func(p *Part) error {
			o, centre := &p.Obstacle, p.Obstacle.Centre()
			more := cellsOf(&letters) - cellsOf(o)
			o.Rows, o.Cell = letters.Rows, min(o.Cell, letters.Cell)
			o.Position = o.Position.Add(centre.Sub(o.Centre()))
			return s.admitCells(more)
		})
		if err == nil {
			s.Allocated += bytesOf(&letters)
		}
		return err
	}}
}
