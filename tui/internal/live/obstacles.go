package live

import (
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/render"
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
func (piece Piece) obstacle(centre sim.Vec, state *sim.State) (o sim.Obstacle) {
	side := min(state.Arena.X, state.Arena.Y) / 16
	step := math.Pow(10, math.Floor(math.Log10(side)))
	unit := math.Round(side/step) * step
	switch piece {
	case Peg:
		o = sim.Obstacle{Shape: sim.Peg, Radius: unit}
	case Box:
		o = sim.Obstacle{Shape: sim.Box, Width: 4 * unit, Height: 2 * unit}
	case Block:
		o = sim.Obstacle{Shape: sim.Box, Width: 2 * unit, Height: 2 * unit, Color: render.PaletteColor(6)}
		o.Mass = math.Pow(unit, float64(Dimensions(state)))
		if len(state.Balls) > 0 {
			o.Mass = 4 * state.Balls[0].Mass
		}
	case Paddle:
		o = sim.Obstacle{Shape: sim.Paddle, Length: 6 * unit, Thickness: unit / 2.5}
	case Wedge:
		o = sim.Obstacle{Shape: sim.Polygon, Points: []sim.Vec{{X: -2 * unit, Y: unit}, {X: 2 * unit, Y: unit}, {Y: -2 * unit}}}
	}
	MoveObstacle(&o, centre)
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

// MoveObstacle puts an obstacle's centre at a point.
func MoveObstacle(o *sim.Obstacle, centre sim.Vec) {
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
func (seat *Seat) Place(piece Piece, at sim.Vec) {
	seat.do(func(s *Session) error { return s.put(seat, piece, func(*sim.State) sim.Vec { return at }) })
}

// PlaceInTheOpen adds a piece near the middle, clear of other obstacles, and selects it.
func (seat *Seat) PlaceInTheOpen(piece Piece) {
	seat.do(func(s *Session) error { return s.put(seat, piece, openPlace) })
}

func (s *Session) put(seat *Seat, piece Piece, where func(*sim.State) sim.Vec) error {
	var index int
	err := s.edit("place", func(state *sim.State) error {
		if index = len(state.Obstacles); index >= min(s.options.MaxBodies/8, sim.MaxObstacles) {
			return errAtLimit(min(s.options.MaxBodies/8, sim.MaxObstacles), "obstacles")
		}
		state.Obstacles = append(state.Obstacles, piece.obstacle(Inside(where(state), 0, state.Arena), state))
		return nil
	})
	if err == nil {
		seat.selected = render.Thing{Kind: sim.KindObstacle, Index: index}
	}
	return err
}

// openPlace walks a spiral out from the middle, to the first roomy point or else the roomiest.
func openPlace(state *sim.State) (best sim.Vec) {
	roomiest, enough := -1.0, min(state.Arena.X, state.Arena.Y)/4
	for k := 0.0; k < 64 && roomiest < enough; k++ {
		d := sim.Heading(137.5 * k).Scale(0.05 * math.Sqrt(k))
		p, room := sim.Vec{X: state.Arena.X * (0.5 + d.X), Y: state.Arena.Y * (0.5 + d.Y)}, math.Inf(1)
		for i := range state.Obstacles {
			room = min(room, CentreOf(&state.Obstacles[i]).Sub(p).Len())
		}
		if room > roomiest {
			best, roomiest = p, room
		}
	}
	return best
}

func isPaddle(o sim.Obstacle) bool { return o.Shape == sim.Paddle }

// PaddleOf returns the index of the paddle that the keys tilt: the selected
// one, or else the first, or −1.
func PaddleOf(state *sim.State, selected render.Thing) int {
	if selected.Kind == sim.KindObstacle && exists(selected, state) && isPaddle(state.Obstacles[selected.Index]) {
		return selected.Index
	}
	return slices.IndexFunc(state.Obstacles, isPaddle)
}

// Tilt turns the paddle clockwise by some degrees. A scene without one gets one.
func (seat *Seat) Tilt(degrees float64) {
	seat.do(func(s *Session) error {
		err := s.undoably("tilt", func() error {
			var before []sim.Ball
			err := s.world.Edit(func(state *sim.State) error {
				i := PaddleOf(state, seat.selected)
				if i < 0 {
					i = len(state.Obstacles)
					state.Obstacles = append(state.Obstacles, Paddle.obstacle(sim.Vec{X: state.Arena.X / 2, Y: state.Arena.Y * 2 / 3}, state))
				}
				state.Obstacles[i].Angle = math.Remainder(state.Obstacles[i].Angle+degrees, 360)
				before = state.Balls
				return nil
			})
			if err == nil {
				s.payForLifts(before)
			}
			return err
		})
		if errors.Is(err, sim.ErrNoRoom) {
			return errors.New("no room to tilt the paddle")
		}
		return err
	})
}

// payForLifts slows the balls that an edit pushed uphill by the energy that
// this gave them, as far as their speed can pay for it.
func (s *Session) payForLifts(before []sim.Ball) {
	moved := s.world.Separated()
	if s.gravity == 0 || len(moved) == 0 {
		return
	}
	_ = s.world.Edit(func(state *sim.State) error { // lower speeds are always valid
		for _, i := range moved {
			b := &state.Balls[i]
			if lift, speed2 := 2*state.Gravity*(before[i].Position.Y-b.Position.Y), b.Velocity.Dot(b.Velocity); lift > 0 && speed2 > 0 {
				b.Velocity = b.Velocity.Scale(math.Sqrt(max(0, 1-lift/speed2)))
			}
		}
		return nil
	})
}
