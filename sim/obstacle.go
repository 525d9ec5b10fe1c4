package sim

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"unsafe"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Shape is the kind of an obstacle. Its values are the names in a scene file.
type Shape string

// The shapes, with the fields of [Obstacle] that each uses.
const (
	Peg     Shape = "peg"     // Position is the centre; Radius
	Box     Shape = "box"     // Position is the top left corner; Width, Height, and for a block Mass and Velocity
	Paddle  Shape = "paddle"  // Position is the centre; Length, Thickness, Angle
	Polygon Shape = "polygon" // Points
	Ring    Shape = "ring"    // Position is the centre; Radius, of its middle line; Thickness, From, To
	Line    Shape = "line"    // Points, Thickness, Closed
	Bitmap  Shape = "bitmap"  // Position is the top left corner, before it is rotated about its centre by Angle; Cell, Rows
)

// Obstacle is something that balls bounce off. It runs through the whole depth
// of the arena, and stands still unless it is a block or is driven. Each
// [Shape] lists the fields that it uses.
type Obstacle struct {
	Shape             Shape      // must be given
	Position          Vec        // length; a centre or a corner, by the Shape
	Radius            float64    // length
	Width, Height     float64    // lengths
	Length, Thickness float64    // lengths; a paddle is a segment Length long, thickened with round ends. Thickness may be 0
	Angle             float64    // degrees clockwise; 0 is level
	Points            []Vec      // of a line, or of a solid outline, which may be concave and run either way round
	Mass              float64    // above 0 makes a box a block, which slides but never rotates
	Velocity          Vec        // length a second, of a block
	Color             color.RGBA // the zero value leaves the choice to whoever draws it
	Surface           Surface    // the zero value leaves the coefficients to the other party, or the State

	From, To float64  // degrees; unless they point the same way, a ring is an arc that runs clockwise between them
	Closed   bool     // a line's last point is joined to its first
	Cell     float64  // length; the side of one cell of a bitmap
	Rows     []string // of one length, from the top: # is solid and . is open

	// Temperature, as kT, has a ball leave with a velocity drawn from a wall's
	// Maxwell distribution. If it is unstated, a ball rebounds as usual.
	Temperature Coefficient

	// An obstacle with no mass may have one of these. The other fields then give
	// its place before the motion, and Obstacle.At its place at a time.
	Move Move
	Turn Turn
}

// obstacleList is a world's obstacles. Its slices are replaced and never written to, so clones share them.
type obstacleList struct {
	numbering
	all []Obstacle
	ids []int32 // in the solver
}

type obstacleKind struct{}

func (obstacleKind) count(s *State) int               { return len(s.Obstacles) }
func (obstacleKind) numbers(w *World) numberList      { return &w.obstacles }
func (obstacleKind) remove(w *World, index int) error { return w.replaceObstacles(index, index+1) }
func (obstacleKind) detach(_, _ *World)               {}

func (obstacleKind) validate(s *State) error {
	if err := s.validateObstacleCounts(); err != nil {
		return err
	}
	return validateList(KindObstacle, s.Obstacles, MaxObstacles, s.validateObstacle)
}

func (obstacleKind) unshare(s *State) {
	s.Obstacles = slices.Clone(s.Obstacles)
	for i := range s.Obstacles {
		s.Obstacles[i].unshare()
	}
}

func (obstacleKind) load(w *World, s *State) {
	count := len(s.Obstacles)
	w.obstacles, s.Obstacles = obstacleList{w.obstacles.resized(count), s.Obstacles, slices.Repeat([]int32{noID}, count)}, nil
}

func (obstacleKind) read(w *World, into, old *State) {
	into.Obstacles = old.Obstacles[:0]
	for i := range w.obstacles.all {
		into.Obstacles = append(into.Obstacles, w.obstacleAt(i))
	}
}

func (obstacleKind) footprint(w *World) int {
	return int(unsafe.Sizeof(Obstacle{})+12)*len(w.obstacles.all) + w.scenery.Bytes()
}

// IsBlock reports whether the obstacle moves when it is hit.
func (o *Obstacle) IsBlock() bool { return o.Shape == Box && o.Mass > 0 }

// IsArc reports whether the obstacle is a ring with a gap.
func (o *Obstacle) IsArc() bool { return o.Shape == Ring && o.Sweep() < 360 }

// Sweep returns the degrees that a ring runs through, clockwise from From to To:
// above 0, and 360 for a whole ring.
func (o *Obstacle) Sweep() float64 {
	return cmp.Or(math.Mod(math.Mod(o.To-o.From, 360)+360, 360), 360)
}

func (o *Obstacle) hasPoints() bool { return o.Shape == Polygon || o.Shape == Line }

// Centre returns the middle of a box or a bitmap, the mean of the corners of a
// polygon or a line, or else the Position.
func (o *Obstacle) Centre() Vec {
	if !o.hasPoints() {
		return o.Position.flat().Add(o.halfSize())
	}
	var sum geom.Vec
	corners := cornersOf(o.Points)
	for _, p := range corners {
		sum = sum.Add(p)
	}
	return Vec(sum.Scale(1 / float64(max(len(corners), 1))))
}

// Outline describes an obstacle, before any Move or Turn, as points thickened by
// a radius: one point is a disc, two are a bar with round ends, and more are a
// solid polygon. For a line or a ring they are instead a path along its middle,
// with a ring's about 3° apart. For a bitmap they are the corners of its frame.
func (o *Obstacle) Outline() (points []Vec, radius float64) {
	p := o.Position.flat()
	switch o.Shape {
	case Peg:
		return []Vec{p}, o.Radius
	case Paddle:
		half := Heading(o.Angle).Scale(o.Length / 2)
		return []Vec{p.Sub(half), p.Add(half)}, o.Thickness / 2
	case Box:
		right, bottom := p.X+o.Width, p.Y+o.Height
		return []Vec{p, {X: right, Y: p.Y}, {X: right, Y: bottom}, {X: p.X, Y: bottom}}, 0
	case Bitmap:
		half := o.halfSize()
		corners := []Vec{half.Scale(-1), {X: half.X, Y: -half.Y}, half, {X: -half.X, Y: half.Y}}
		return mapPoints(corners, func(c Vec) Vec { return p.Add(half).Add(c.Rotate(o.Angle)) }), 0
	case Ring:
		pieces := math.Ceil(o.Sweep() / 3)
		for k := 0.0; k <= pieces; k++ {
			points = append(points, p.Add(Heading(o.From+o.Sweep()*k/pieces).Scale(o.Radius)))
		}
		return points, o.Thickness / 2
	case Line:
		if o.Closed && len(o.Points) > 0 {
			return append(slices.Clip(o.Points), o.Points[0]), o.Thickness / 2
		}
		return o.Points, o.Thickness / 2
	default:
		return o.Points, 0
	}
}

// halfSize is zero but for a box or a bitmap.
func (o *Obstacle) halfSize() Vec {
	switch {
	case o.Shape == Box:
		return Vec{X: o.Width, Y: o.Height}.Scale(0.5)
	case o.cells() > 0:
		return Vec{X: float64(len(o.Rows[0])), Y: float64(len(o.Rows))}.Scale(o.Cell / 2)
	}
	return Vec{}
}

// unshare gives the obstacle lists of its own.
func (o *Obstacle) unshare() { o.Points, o.Rows = slices.Clone(o.Points), slices.Clone(o.Rows) }

// body is for a block.
func (o *Obstacle) body() model.Body {
	return model.Body{
		Shape: model.Shape{Half: geom.Vec(o.halfSize())}, Position: geom.Vec(o.Centre()), Velocity: geom.Vec(o.Velocity), Mass: o.Mass,
		Traits: model.Traits{Boundary: o.boundary()},
	}
}
