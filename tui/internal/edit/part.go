package edit

import (
	"errors"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/entity"
)

// Part is something that a machine is built of, at one moment: an obstacle, a
// source, a zone, or the walls. Only the field of its Kind counts. The walls
// have their surface and temperature in Obstacle.
type Part struct {
	Kind     sim.Kind
	Obstacle sim.Obstacle
	Source   sim.Source
	Zone     sim.Zone
	Time     float64 // the scene's clock
}

// PartKinds are those that can be placed and selected, in the order of selecting.
var PartKinds = []sim.Kind{sim.KindObstacle, sim.KindSource, sim.KindZone}

// PartOf returns the part that a reference names, or else the walls.
func PartOf(state *sim.State, ref entity.Ref) Part {
	p := Part{Kind: ref.Kind, Time: state.Time}
	switch ref.Kind {
	case sim.KindObstacle:
		p.Obstacle = state.Obstacles[ref.Index]
	case sim.KindSource:
		p.Source = state.Sources[ref.Index]
	case sim.KindZone:
		p.Zone = state.Zones[ref.Index]
	default:
		p.Kind, p.Obstacle = sim.KindWall, sim.Obstacle{Surface: state.Walls, Temperature: state.WallTemperature}
	}
	return p
}

// Centre is where its middle is now.
func (p *Part) Centre() sim.Vec {
	switch p.Kind {
	case sim.KindSource:
		return p.Source.Ball.Position
	case sim.KindZone:
		return p.Zone.Position.Add(sim.Vec{X: p.Zone.Width / 2, Y: p.Zone.Height / 2})
	}
	now := p.Obstacle.At(p.Time)
	return now.Centre()
}

// Pivot is the point that stays where it is when the part is turned or scaled.
func (p *Part) Pivot() sim.Vec {
	if p.Obstacle.Turn.HasPivot {
		return p.Obstacle.Turn.Pivot
	}
	return p.Centre()
}

// Shift moves it, with its pivot and its stroke. Only a source has a z.
func (p *Part) Shift(by sim.Vec) {
	switch p.Kind {
	case sim.KindSource:
		p.Source.Ball.Position = p.Source.Ball.Position.Add(by)
	case sim.KindZone:
		p.Zone.Position = p.Zone.Position.Add(flat(by))
	default:
		p.Obstacle = p.Obstacle.Translated(by)
	}
}

func flat(v sim.Vec) sim.Vec { return sim.Vec{X: v.X, Y: v.Y} }

// moveTo takes its centre to a point, or as near as the arena allows. One that is outside may stay as far out.
func (p *Part) moveTo(centre, arena sim.Vec) {
	from := p.Centre()
	step := func(from, to, side float64) float64 { return max(min(0, from), min(to, max(side, from))) - from }
	p.Shift(sim.Vec{X: step(from.X, centre.X, arena.X), Y: step(from.Y, centre.Y, arena.Y), Z: step(from.Z, centre.Z, arena.Z)})
	p.confine(arena)
}

// confine keeps all of a block or of a source's ball in the arena.
func (p *Part) confine(arena sim.Vec) {
	if o := &p.Obstacle; o.IsBlock() {
		o.Position.X = max(0, min(o.Position.X, arena.X-o.Width))
		o.Position.Y = max(0, min(o.Position.Y, arena.Y-o.Height))
	}
	if b := &p.Source.Ball; p.Kind == sim.KindSource {
		b.Position = Inside(b.Position, b.Radius, arena)
	}
}

// Scale multiplies its size. A thickness and a mass stay as they are.
func (p *Part) Scale(factor float64) {
	switch p.Kind {
	case sim.KindSource:
		p.Source.Ball.Radius *= factor
	case sim.KindZone:
		centre, z := p.Centre(), &p.Zone
		z.Width, z.Height, z.Radius = z.Width*factor, z.Height*factor, z.Radius*factor
		p.Shift(centre.Sub(p.Centre()))
	default:
		scaleObstacle(&p.Obstacle, factor)
	}
}

func scaleObstacle(o *sim.Obstacle, factor float64) {
	about := o.Pivot()
	scaled := func(p sim.Vec) sim.Vec { return about.Add(p.Sub(about).Scale(factor)) }
	o.Radius, o.Width, o.Height, o.Length, o.Cell = o.Radius*factor, o.Width*factor, o.Height*factor, o.Length*factor, o.Cell*factor
	if o.Points == nil {
		o.Position = scaled(o.Position)
		return
	}
	points := make([]sim.Vec, len(o.Points))
	for i, p := range o.Points {
		points[i] = scaled(p)
	}
	o.Points = points
}

// CannotRotate says why turning it would do nothing, or is nil.
func (p *Part) CannotRotate() error {
	switch o := &p.Obstacle; {
	case p.Kind == sim.KindZone:
		return errors.New("a zone cannot be turned")
	case p.Kind == sim.KindSource && flat(p.Source.Ball.Velocity) == sim.Vec{}:
		return errors.New("a source with no speed has no angle")
	case o.IsBlock():
		return errors.New("a block never turns")
	case (o.Shape == sim.Peg || o.Shape == sim.Ring && !o.IsArc()) && !o.Turn.HasPivot:
		return errors.New("it is round, so turning it changes nothing")
	}
	return nil
}

// Rotate turns it clockwise. A box becomes a polygon.
func (p *Part) Rotate(degrees float64) {
	if p.Kind == sim.KindSource {
		p.Source.Ball.Velocity = p.Source.Ball.Velocity.Rotate(degrees)
	} else if math.Mod(degrees, 360) != 0 {
		p.Obstacle = p.Obstacle.Rotated(degrees, p.Obstacle.Pivot())
	}
}

// Surface is that of an obstacle, of the walls, or of a source's balls.
func (p *Part) Surface() *sim.Surface {
	if p.Kind == sim.KindSource {
		return &p.Source.Ball.Surface
	}
	return &p.Obstacle.Surface
}

// Halt takes an obstacle's drive away, and leaves it where it is now.
func (p *Part) Halt() {
	p.Obstacle = p.Obstacle.At(p.Time)
	p.Obstacle.Turn = sim.Turn{}
}

// SetTurn drives an obstacle on from where it is now. A turn runs from time 0, so it is first wound back to then.
func (p *Part) SetTurn(turn sim.Turn) {
	p.Halt()
	if turn.Rate != 0 {
		p.Obstacle.Turn = turn
		p.Rotate(-math.Mod(turn.Rate*max(0, p.Time), 360))
	}
}

// Slide changes an obstacle's slide. One that repeats goes on from the same
// point of its stroke; any other starts now, from where the obstacle is.
func (p *Part) Slide(move sim.Move) {
	if was := p.Obstacle.Move; was.Repeat && move.Repeat {
		move.Start = p.Time - (p.Time-was.Start)*move.Duration/was.Duration
	} else {
		p.Halt()
		move.Start = p.Time
	}
	p.Obstacle.Move = move
}
