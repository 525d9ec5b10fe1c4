package geom

import "math"

// Period is the axes along which a box wraps round. The zero value is none.
type Period struct {
	Sides Vec  // 0 along an axis that has walls
	Wraps bool // along any
}

// NewPeriod takes a side of 0 for an axis that has walls.
func NewPeriod(sides Vec) Period { return Period{sides, sides != Vec{}} }

// Laps counts, along each axis, the sides that have been taken off a position to keep it in the box.
type Laps [3]int32

// Add returns the sum.
func (l Laps) Add(more Laps) Laps { return Laps{l[0] + more[0], l[1] + more[1], l[2] + more[2]} }

// Length returns the offset that some laps make.
func (p *Period) Length(l Laps) Vec {
	return Vec{float64(float64(l[0]) * p.Sides.X), float64(float64(l[1]) * p.Sides.Y), float64(float64(l[2]) * p.Sides.Z)}
}

// Nearest returns the shortest image of an offset.
func (p *Period) Nearest(offset Vec) Vec {
	if !p.Wraps {
		return offset
	}
	return p.nearest(offset)
}

func (p *Period) nearest(offset Vec) Vec {
	along := func(d, side float64) float64 {
		if side == 0 {
			return d
		}
		return d - float64(side*math.RoundToEven(d/side))
	}
	return Vec{along(offset.X, p.Sides.X), along(offset.Y, p.Sides.Y), along(offset.Z, p.Sides.Z)}
}

// Beside returns the image of a point that is nearest to another.
func (p *Period) Beside(point, other Vec) Vec { return point.Add(p.Length(p.Crossed(other, point))) }

// Crossed returns the laps of a move of under half a side.
func (p *Period) Crossed(from, to Vec) (laps Laps) {
	offset := Axes(from.Sub(to))
	for axis, side := range Axes(p.Sides) {
		if side > 0 {
			laps[axis] = toLaps(math.RoundToEven(offset[axis] / side))
		}
	}
	return laps
}

// toLaps wraps a count that is too large, since converting it differs between processors.
func toLaps(count float64) int32 { return int32(math.Mod(count, 1<<31)) }

// Wrap returns the image of a point that is from 0 up to each side.
func (p *Period) Wrap(point Vec) (inside Vec, laps Laps) {
	at := Axes(point)
	for axis, side := range Axes(p.Sides) {
		if was := at[axis]; side > 0 && (was < 0 || was >= side) {
			at[axis] = math.Mod(math.Mod(was, side)+side, side)
			laps[axis] = toLaps(math.Round((was - at[axis]) / side))
		}
	}
	return Vec{at[0], at[1], at[2]}, laps
}

// Shifts yields each offset of whole sides that leaves a box, from low to high, meeting another. It ignores the axes that have walls.
func (p *Period) Shifts(low, high, otherLow, otherHigh Vec) func(yield func(Vec) bool) {
	return func(yield func(Vec) bool) {
		var first, last Laps
		least, most := Axes(otherLow.Sub(high)), Axes(otherHigh.Sub(low))
		for axis, side := range Axes(p.Sides) {
			if side > 0 {
				first[axis], last[axis] = toLaps(math.Ceil(least[axis]/side)), toLaps(math.Floor(most[axis]/side))
			}
		}
		for z := first[2]; z <= last[2]; z++ {
			for y := first[1]; y <= last[1]; y++ {
				for x := first[0]; x <= last[0]; x++ {
					if !yield(p.Length(Laps{x, y, z})) {
						return
					}
				}
			}
		}
	}
}

// Images yields the centre of each image of a sphere that reaches into the box.
func (p *Period) Images(centre Vec, radius float64) func(yield func(Vec) bool) {
	return func(yield func(Vec) bool) {
		if !p.Wraps {
			yield(centre)
			return
		}
		reach := Vec{radius, radius, radius}
		for shift := range p.Shifts(centre.Sub(reach), centre.Add(reach), Vec{}, p.Sides) {
			if !yield(centre.Add(shift)) {
				return
			}
		}
	}
}

// Copies yields the shifts of a thing that runs through the whole depth, and is no wider than three sides, that bring it within half a
// side of the box. No body sees farther past the seam than that.
func (p *Period) Copies(bounds Box) func(yield func(Vec) bool) {
	flat, half := Period{Sides: Flat(p.Sides)}, p.Sides.Scale(0.5)
	return flat.Shifts(Vec{X: bounds.Left, Y: bounds.Top}, Vec{X: bounds.Right, Y: bounds.Bottom}, half.Scale(-1), half.Scale(3))
}
