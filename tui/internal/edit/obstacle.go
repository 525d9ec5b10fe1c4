package edit

import (
	"errors"
	"iter"
	"math"

	"example.com/carom/sim"
)

// Obstacle is an obstacle as an [Element].
type Obstacle struct {
	sim.Obstacle         // before any drive has moved it
	Time         float64 // the scene's clock
}

// Centre implements Element.
func (o *Obstacle) Centre() sim.Vec {
	now := o.At(o.Time)
	return now.Centre()
}

// Pivot implements Element.
func (o *Obstacle) Pivot() sim.Vec {
	if o.Turn.HasPivot {
		return o.Turn.Pivot
	}
	return o.Centre()
}

// CannotRotate implements Element.
func (o *Obstacle) CannotRotate() error {
	switch {
	case o.IsBlock():
		return errors.New("a block never turns")
	case (o.Shape == sim.Peg || o.Shape == sim.Ring && !o.IsArc()) && !o.Turn.HasPivot:
		return errors.New("it is round, so turning it changes nothing")
	}
	return nil
}

// Shift moves it, with its pivot and its stroke.
func (o *Obstacle) Shift(by sim.Vec) { o.Obstacle = o.Translated(by) }

// Rotate turns it clockwise. A box becomes a polygon.
func (o *Obstacle) Rotate(degrees float64) {
	if math.Mod(degrees, 360) != 0 {
		o.Obstacle = o.Rotated(degrees, o.Obstacle.Pivot())
	}
}

// Scale multiplies its size. A thickness and a mass stay as they are.
func (o *Obstacle) Scale(factor float64) {
	about := o.Obstacle.Pivot()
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

// Halt takes its drive away, and leaves it where it is now.
func (o *Obstacle) Halt() {
	o.Obstacle = o.At(o.Time)
	o.Turn = sim.Turn{}
}

// SetTurn drives it on from where it is now. A turn runs from time 0, so it is first wound back to then.
func (o *Obstacle) SetTurn(turn sim.Turn) {
	o.Halt()
	if turn.Rate != 0 {
		o.Turn = turn
		o.Rotate(-math.Mod(turn.Rate*max(0, o.Time), 360))
	}
}

// Slide changes its slide. One that repeats goes on from the same
// point of its stroke; any other starts now, from where the obstacle is.
func (o *Obstacle) Slide(move sim.Move) {
	if was := o.Move; was.Repeat && move.Repeat {
		move.Start = o.Time - (o.Time-was.Start)*move.Duration/was.Duration
	} else {
		o.Halt()
		move.Start = o.Time
	}
	o.Move = move
}

func (o *Obstacle) moveTo(centre sim.Vec, box *sim.State) {
	o.Shift(stepWithin(o.Centre(), box.Wrap(centre), box))
	confine(&o.Obstacle, box)
}

func (o *Obstacle) reshape(factor, degrees float64, box *sim.State) error {
	if factor != 1 {
		o.Scale(factor)
	}
	o.Rotate(degrees)
	confine(&o.Obstacle, box)
	return nil
}

// confine keeps all of a block within the walls.
func confine(o *sim.Obstacle, box *sim.State) {
	if o.IsBlock() {
		stopped := sim.Vec{X: max(0, min(o.Position.X, box.Arena.X-o.Width)), Y: max(0, min(o.Position.Y, box.Arena.Y-o.Height))}
		o.Position = pastSeams(stopped, o.Position, box)
	}
}

func (o *Obstacle) add(s *Stage) (sim.ID, error) {
	return s.addPart(sim.KindObstacle, func(w *sim.World) error {
		if err := s.admit(len(o.Points), cellsOf(&o.Obstacle)); err != nil {
			return err
		}
		_, err := w.AddObstacle(o.Obstacle)
		s.allocated += bytesOf(&o.Obstacle)
		return err
	})
}

func (o *Obstacle) store(s *Stage, id sim.ID) error {
	return s.World.SetObstacle(id.Number, o.Obstacle)
}

type obstacleEditor struct{}

func (obstacleEditor) inWorld(w *sim.World, id sim.ID) Element {
	o, _ := w.Obstacle(id.Number) // it is there
	return &Obstacle{o, w.Time()}
}

func (obstacleEditor) inSnapshot(s *sim.Snapshot, index int) Element {
	return &Obstacle{s.Obstacles[index], s.Time}
}

// stretch leaves what is solid its shape, but a piston still reaches from wall to wall.
func (obstacleEditor) stretch(state *sim.State, from sim.Vec) {
	for i := range state.Obstacles {
		o, to := &state.Obstacles[i], state.Arena
		o.Move.By = stretched(o.Move.By, from, to)
		if PistonAxis(o, from) == (sim.Vec{}) {
			*o = o.Translated(stretchedPlace(o.Pivot(), from, to).Sub(o.Pivot()))
			continue
		}
		stretchBox(&o.Position, &o.Width, &o.Height, from, to)
		for k, p := range o.Points {
			o.Points[k] = stretched(p, from, to)
		}
	}
}

func (obstacleEditor) keepInside(*sim.State, sim.Vec) {} // an obstacle may lie outside

// obstacles goes through a stage's or a snapshot's.
type obstacles = iter.Seq2[sim.ID, *sim.Obstacle]

func (s *Stage) obstacles() obstacles {
	return func(yield func(sim.ID, *sim.Obstacle) bool) {
		for i := range s.World.Count(sim.KindObstacle) {
			id := s.World.ID(sim.KindObstacle, i)
			if o, _ := s.World.Obstacle(id.Number); !yield(id, &o) {
				return
			}
		}
	}
}

func obstaclesIn(s *sim.Snapshot) obstacles {
	return func(yield func(sim.ID, *sim.Obstacle) bool) {
		for i := range s.Obstacles {
			if !yield(s.ID(sim.KindObstacle, i), &s.Obstacles[i]) {
				return
			}
		}
	}
}
