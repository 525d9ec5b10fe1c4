package sim

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
)

// Axes is a set of the axes x, y and z.
type Axes [3]bool

const axisNames = "xyz"

// ParseAxes reads names such as "xy", in any order and either case. An empty text is no axis.
func ParseAxes(text string) (axes Axes, err error) {
	for _, name := range strings.ToLower(text) {
		axis := strings.IndexRune(axisNames, name)
		if axis < 0 || axes[axis] {
			return Axes{}, fmt.Errorf(`%q is no list of axes; name each once, as in "x" or "xy"`, text)
		}
		axes[axis] = true
	}
	return axes, nil
}

// String returns what [ParseAxes] reads.
func (a Axes) String() (names string) {
	for axis, isIn := range a {
		if isIn {
			names += axisNames[axis : axis+1]
		}
	}
	return names
}

// leastSide is the shortest periodic side, in widths of a body. Two bodies can then touch in one way only.
const leastSide = 3

func (s *State) period() geom.Period {
	sides := geom.Axes(geom.Vec(s.Arena))
	for axis, isPeriodic := range s.Periodic {
		if !isPeriodic {
			sides[axis] = 0
		}
	}
	return geom.NewPeriod(geom.Vec{X: sides[0], Y: sides[1], Z: sides[2]})
}

// HasWalls reports whether any axis is not periodic.
func (s *State) HasWalls() bool { return s.Periodic != Axes{true, true, s.Arena.Z > 0} }

// HasSeams reports whether any axis is periodic.
func (s *State) HasSeams() bool { return s.Periodic != Axes{} }

// Shifts yields each offset of whole sides that makes a box, from one corner to the other, reach into the arena along its periodic
// axes. To touch a seam is not enough. Of a box that is longer than a side, only so much round its middle counts.
func (s *State) Shifts(low, high Vec) iter.Seq[Vec] {
	middle, size := low.Add(high).Scale(0.5), high.Sub(low)
	half := Vec{min(size.X, s.Arena.X), min(size.Y, s.Arena.Y), min(size.Z, s.Arena.Z)}.Scale(0.5 - geom.Touch)
	return func(yield func(Vec) bool) {
		period := s.period()
		for shift := range period.Shifts(geom.Vec(middle.Sub(half)), geom.Vec(middle.Add(half)), geom.Vec{}, period.Sides) {
			if !yield(Vec(shift)) {
				return
			}
		}
	}
}

// IsInZone is [Zone.Contains] for a zone that may wrap round.
func (s *State) IsInZone(z *Zone, point Vec) bool {
	return z.Contains(point) || s.HasSeams() && z.Contains(s.Beside(point, z.Position.Add(Vec{X: z.Width / 2, Y: z.Height / 2})))
}

// Beside returns the image of a point that is nearest to another. Without a periodic axis that is the point itself.
func (s *State) Beside(point, other Vec) Vec {
	if !s.HasSeams() {
		return point
	}
	period := s.period()
	return Vec(period.Beside(geom.Vec(point), geom.Vec(other)))
}

// Wrap returns the image of a point that is in the arena, along its periodic axes.
func (s *State) Wrap(point Vec) Vec {
	period := s.period()
	inside, _ := period.Wrap(geom.Vec(point))
	return Vec(inside)
}

// Unwrapped returns where a ball would be if it had never been brought back across a seam. Displacements are measured by that.
func (s *State) Unwrapped(b *Ball) Vec {
	if b.Laps == [3]int32{} {
		return b.Position
	}
	period := s.period()
	return b.Position.Add(Vec(period.Length(b.Laps)))
}

// wrap brings a ball's centre into the arena.
func (b *Ball) wrap(period *geom.Period) {
	inside, laps := period.Wrap(geom.Vec(b.Position))
	b.Position, b.Laps = Vec(inside), laps.Add(b.Laps)
}

// pushTo moves a ball a short way, to a place in the arena.
func (b *Ball) pushTo(to geom.Vec, period *geom.Period) {
	b.Position, b.Laps = Vec(to), period.Crossed(geom.Vec(b.Position), to).Add(b.Laps)
}

func (s *State) wrapBalls() {
	period := s.period()
	for i := 0; i < len(s.Balls) && period.Wraps; i++ {
		s.Balls[i].wrap(&period)
	}
}

func (s *State) validatePeriodic() error {
	switch {
	case s.Periodic[2] && s.Arena.Z == 0:
		return errors.New("the arena is periodic along z, but has no depth")
	case s.Periodic[1] && s.Gravity != 0:
		return errors.New("an arena that is periodic along y can have no gravity")
	}
	return nil
}

// validateWidth is for a ball or a block.
func (s *State) validateWidth(shape model.Shape) error {
	for axis, side := range geom.Axes(geom.Vec(s.Arena)) {
		if width := 2 * shape.Extent(axis); s.Periodic[axis] && leastSide*width > side*(1+geom.Touch) {
			return fmt.Errorf("it is %.4g across, over 1/%d of the periodic side along %c", width, leastSide, axisNames[axis])
		}
	}
	return nil
}

// validateClearOfSeams lets a block lie on one, since it may slide there.
func (s *State) validateClearOfSeams(o *Obstacle) error {
	if !s.HasSeams() {
		return nil
	}
	if o.IsBlock() {
		return s.validateWidth(o.body().Shape)
	}
	box := o.bounds()
	for axis, isClear := range [2]bool{box.Left > 0 && box.Right < s.Arena.X, box.Top > 0 && box.Bottom < s.Arena.Y} {
		if s.Periodic[axis] && !isClear {
			return fmt.Errorf("it must keep clear of the periodic seam along %c", axisNames[axis])
		}
	}
	return nil
}

// validateShortWay refuses a length that could join its ends in two ways.
func (s *State) validateShortWay(length float64) error {
	for axis, side := range geom.Axes(geom.Vec(s.Arena)) {
		if s.Periodic[axis] && 2*length >= side {
			return fmt.Errorf("length must be under %.6g, half the periodic side along %c", side/2, axisNames[axis])
		}
	}
	return nil
}
