package sim

import (
	"cmp"
	"image/color"
	"slices"
	"sort"
	"unsafe"

	"example.com/carom/sim/internal/buffer"
	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Ball is a disc, or a sphere in an arena with depth.
type Ball struct {
	Position Vec        // length; the centre, which must be in the arena
	Velocity Vec        // length a second
	Radius   float64    // length; above 0
	Mass     float64    // 0 stands for radius², or radius³ in 3D
	Label    Label      // names it on screen; it need not be unique
	Color    color.RGBA // the zero value leaves the choice to whoever draws it
	Laps     [3]int32   // times that it has crossed the seam of each periodic axis, less those that it crossed back; see State.Unwrapped
	Sticky   bool       // it does not bounce off another ball: the hit leaves a [Rod] between them

	// Spin is in radians a second. A positive Z is clockwise. In a flat world
	// with no table, friction acts on Z alone.
	Spin    Vec
	Inertia float64 // the moment of inertia over mass × radius², at most 1; 0 stands for SolidSphere
	Surface Surface // the zero value leaves the coefficients to the other party, or the State

	// Number is the ball's lasting number, where that is not its place in the list
	// counted from 1. Numbers rise along the list, and 0 stands for the next. A
	// World fills it in once a drain has taken a ball, or if it was given any.
	Number int
}

// SolidSphere is the moment of inertia of a solid sphere, over mass × radius².
// It is the Inertia of a [Ball] that gives none.
const SolidSphere = 0.4

// moment is the ball's moment of inertia over its mass.
func (b *Ball) moment() float64 { return cmp.Or(b.Inertia, SolidSphere) * b.Radius * b.Radius }

func (b *Ball) body() model.Body {
	return model.Body{
		Shape: model.Shape{Radius: b.Radius}, Position: geom.Vec(b.Position), Velocity: geom.Vec(b.Velocity), Mass: b.Mass, Laps: b.Laps,
		Traits: model.Traits{IsSticky: b.Sticky, Spin: geom.Vec(b.Spin), Inertia: b.Inertia, Boundary: model.Boundary{Surface: b.Surface.model()}},
	}
}

// DefaultMass returns the mass that a Ball's Mass of 0 stands for: radius², or
// radius³ in an arena with depth.
func (s *State) DefaultMass(radius float64) float64 {
	if s.Arena.Z > 0 {
		return radius * radius * radius
	}
	return radius * radius
}

// massOf returns a ball's own mass, or else the default one.
func (s *State) massOf(b *Ball) float64 {
	if b.Mass == 0 {
		return s.DefaultMass(b.Radius)
	}
	return b.Mass
}

func (s *State) fillMasses() {
	for i := range s.Balls {
		s.Balls[i].Mass = s.massOf(&s.Balls[i])
	}
}

// BallNumber returns what a file and the screen call the ball at an index: its Number, or else its place, counted from 1.
func (s *State) BallNumber(index int) int { return cmp.Or(s.Balls[index].Number, index+1) }

// BallIndex is the inverse of [State.BallNumber]. It returns −1 if no ball has the number.
func (s *State) BallIndex(number int) int {
	if number >= 1 && number <= len(s.Balls) && s.BallNumber(number-1) == number {
		return number - 1
	}
	if index, found := sort.Find(len(s.Balls), func(i int) int { return number - s.BallNumber(i) }); found {
		return index
	}
	return -1
}

type ballKind struct{}

func (ballKind) count(s *State) int { return len(s.Balls) }
func (ballKind) validate(s *State) error {
	return validateList(KindBall, s.Balls, MaxBalls, s.validateBody)
}
func (ballKind) unshare(s *State) { s.Balls = slices.Clone(s.Balls) }
func (ballKind) load(w *World, s *State) {
	w.balls = w.balls.rebuilt(s.Balls)
	s.renumberEnds(&w.balls)
	s.Balls, w.journal = nil, nil
}
func (ballKind) numbers(w *World) numberList { return &w.balls }
func (ballKind) detach(w, old *World)        { w.balls, w.journal = w.balls.clone(&old.balls), nil }
func (ballKind) footprint(w *World) int {
	return int(unsafe.Sizeof(ballEntry{})+8) * len(w.balls.entries)
}

func (ballKind) read(w *World, into, old *State) {
	balls := old.Balls
	if cap(balls) < w.balls.count {
		balls = make([]Ball, 0, buffer.Capacity(w.balls.count))
	}
	into.Balls = balls[:w.balls.count]
	w.readBalls(into.Balls)
}

func (ballKind) remove(w *World, index int) error {
	w.removeBallAt(w.balls.slotAt(index))
	w.moved = nil
	return nil
}
