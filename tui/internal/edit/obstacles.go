package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/thing"
)

// Piece is an obstacle that can be placed.
type Piece string

// The pieces.
const (
	Peg    Piece = "Peg"
	Box    Piece = "Box"
	Block  Piece = "Block"
	Paddle Piece = "Paddle"
	Wedge  Piece = "Wedge"
)

// obstacle makes a piece, of a round size that suits the arena.
func (piece Piece) obstacle(centre sim.Vec, s *Stage) (o sim.Obstacle) {
	side := min(s.arena().X, s.arena().Y) / 16
	step := math.Pow(10, math.Floor(math.Log10(side)))
	unit := math.Round(side/step) * step
	switch piece {
	case Peg:
		o = sim.Obstacle{Shape: sim.Peg, Radius: unit}
	case Box:
		o = sim.Obstacle{Shape: sim.Box, Width: 4 * unit, Height: 2 * unit}
	case Block:
		o = sim.Obstacle{Shape: sim.Box, Width: 2 * unit, Height: 2 * unit, Color: thing.Color(6)}
		o.Mass = math.Pow(unit, s.dimensions())
		if first, err := s.World.Ball(s.World.Number(sim.KindBall, 0)); err == nil {
			o.Mass = 4 * first.Mass
		}
	case Paddle:
		o = sim.Obstacle{Shape: sim.Paddle, Length: 6 * unit, Thickness: unit / 2.5}
	case Wedge:
		o = sim.Obstacle{Shape: sim.Polygon, Points: []sim.Vec{{X: -2 * unit, Y: unit}, {X: 2 * unit, Y: unit}, {Y: -2 * unit}}}
	}
	moveObstacle(&o, centre)
	return o
}

// CentreOf is the mean of an obstacle's points.
func CentreOf(o *sim.Obstacle) (centre sim.Vec) {
	points, _ := o.Outline()
	for _, p := range points {
		centre = centre.Add(p)
	}
	return centre.Scale(1 / float64(len(points)))
}

// moveObstacle puts an obstacle's centre at a point.
func moveObstacle(o *sim.Obstacle, centre sim.Vec) {
	centre.Z = 0
	switch o.Shape {
	case sim.Polygon:
		by := centre.Sub(CentreOf(o))
		for i := range o.Points {
			o.Points[i] = o.Points[i].Add(by)
		}
	case sim.Box:
		o.Position = centre.Sub(sim.Vec{X: o.Width / 2, Y: o.Height / 2})
	default:
		o.Position = centre
	}
}

// Place adds a piece at a point, and selects it.
func Place(piece Piece, at sim.Vec) Edit { return put(piece, func(*Stage) sim.Vec { return at }) }

// PlaceInTheOpen adds a piece near the middle, clear of other obstacles, and selects it.
func PlaceInTheOpen(piece Piece) Edit { return put(piece, (*Stage).openPlace) }

func put(piece Piece, where func(*Stage) sim.Vec) Edit {
	return Edit{Name: "place", Apply: func(s *Stage, selected *Selection, _ int) error {
		if most := min(s.maxBodies/8, sim.MaxObstacles); s.World.Count(sim.KindObstacle) >= most {
			return errAtLimit(most, "obstacles")
		}
		number, err := s.World.AddObstacle(piece.obstacle(Inside(where(s), 0, s.arena()), s))
		if err == nil {
			*selected = Selection{sim.KindObstacle, number}
		}
		return s.noteMoved(err)
	}}
}

func (s *Stage) obstacles() []sim.Obstacle {
	all := make([]sim.Obstacle, s.World.Count(sim.KindObstacle))
	for i := range all {
		all[i], _ = s.World.Obstacle(s.World.Number(sim.KindObstacle, i)) // it is there
	}
	return all
}

func (s *Stage) changeObstacle(number int, change func(*sim.Obstacle)) error {
	o, err := s.World.Obstacle(number)
	if err != nil {
		return err
	}
	change(&o)
	return s.noteMoved(s.World.SetObstacle(number, o))
}

// openPlace walks a spiral out from the middle, to the first roomy point or else the roomiest.
func (s *Stage) openPlace() (best sim.Vec) {
	arena, obstacles := s.arena(), s.obstacles()
	roomiest, enough := -1.0, min(arena.X, arena.Y)/4
	for k := 0.0; k < 64 && roomiest < enough; k++ {
		d := sim.Heading(137.5 * k).Scale(0.05 * math.Sqrt(k))
		p, room := sim.Vec{X: arena.X * (0.5 + d.X), Y: arena.Y * (0.5 + d.Y)}, math.Inf(1)
		for i := range obstacles {
			room = min(room, CentreOf(&obstacles[i]).Sub(p).Len())
		}
		if room > roomiest {
			best, roomiest = p, room
		}
	}
	return best
}

func isPaddle(o sim.Obstacle) bool { return o.Shape == sim.Paddle }

// Paddles returns the set of the obstacles' indices that are paddles.
func (s *Stage) Paddles() map[int]bool {
	paddles := map[int]bool{}
	for i, o := range s.obstacles() {
		if isPaddle(o) {
			paddles[i] = true
		}
	}
	return paddles
}

// PaddleOf returns the index of the paddle that the keys tilt: the selected
// one, or else the first, or −1.
func PaddleOf(obstacles []sim.Obstacle, selected thing.Ref) int {
	if selected.Kind == sim.KindObstacle && selected.Index >= 0 && isPaddle(obstacles[selected.Index]) {
		return selected.Index
	}
	return slices.IndexFunc(obstacles, isPaddle)
}

// Tilt turns the paddle clockwise by some degrees. A scene without one gets one.
func Tilt(degrees float64) Edit {
	return Edit{Name: "tilt", Key: fmt.Sprint("tilt ", degrees), Repeats: Summed, Apply: func(s *Stage, selected *Selection, times int) (err error) {
		turn := func(o *sim.Obstacle) { o.Angle = math.Remainder(o.Angle+degrees*float64(times), 360) }
		chosen := thing.Ref{Kind: selected.Kind, Index: s.World.Index(selected.Kind, selected.Number)}
		if i := PaddleOf(s.obstacles(), chosen); i >= 0 {
			err = s.changeObstacle(s.World.Number(sim.KindObstacle, i), turn)
		} else {
			paddle := Paddle.obstacle(sim.Vec{X: s.arena().X / 2, Y: s.arena().Y * 2 / 3}, s)
			turn(&paddle)
			_, err = s.World.AddObstacle(paddle)
			err = s.noteMoved(err)
		}
		if errors.Is(err, sim.ErrNoRoom) {
			return errors.New("no room to tilt the paddle")
		}
		return err
	}}
}
