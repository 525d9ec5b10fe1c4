package geom

import "math"

// Frame is where a drive has something, and how it moves, until its next change.
type Frame struct {
	Offset, Velocity Vec
	Pivot, Heading   Vec     // Heading is where the x axis has turned to
	Spin             float64 // radians a second
	Until            float64 // the clock's Elapsed at the next change, or Never
}

// Still is the frame of what has no drive.
func Still() Frame { return Frame{Heading: Vec{X: 1}, Until: Never} }

// IsMoving reports whether anything in the frame has a velocity.
func (f *Frame) IsMoving() bool { return f.Spin != 0 || f.Velocity != Vec{} }

// After returns the frame some seconds later, if its motion goes on.
func (f Frame) After(seconds float64) Frame {
	f.Offset = f.Offset.Add(f.Velocity.Scale(seconds))
	if f.Spin != 0 && seconds != 0 {
		f.Heading = Rotate(f.Heading, Heading(f.Spin*seconds*(180/math.Pi)))
	}
	return f
}

// ToWorld returns where a point has been taken to.
func (f *Frame) ToWorld(p Vec) Vec {
	if f.Heading.X == 1 && f.Heading.Y == 0 {
		return p.Add(f.Offset)
	}
	return Rotate(p.Sub(f.Pivot), f.Heading).Add(f.Pivot)
}

// ToLocal is the inverse of ToWorld.
func (f *Frame) ToLocal(p Vec) Vec {
	if f.Heading.X == 1 && f.Heading.Y == 0 {
		return p.Sub(f.Offset)
	}
	return Unrotate(p.Sub(f.Pivot), f.Heading).Add(f.Pivot)
}

// VelocityAt is that of the frame's point that is now at p.
func (f *Frame) VelocityAt(p Vec) Vec {
	return f.Velocity.Add(Cross(Vec{Z: f.Spin}, Flat(p.Sub(f.Pivot))))
}

// Relative returns a flight as it is seen from the frame, with its own axes
// those of the world. In a frame that turns, it holds only for a moment.
//
//	v′ = v − ω×r,  a′ = a − 2ω×v′ + ω²r
func (f *Frame) Relative(flight Flight) Flight {
	flight.Velocity = flight.Velocity.Sub(f.VelocityAt(flight.Position))
	if f.Spin != 0 {
		coriolis, centrifugal := Cross(Vec{Z: 2 * f.Spin}, flight.Velocity), Flat(flight.Position.Sub(f.Pivot)).Scale(f.Spin*f.Spin)
		flight.Acceleration = flight.Acceleration.Sub(coriolis).Add(centrifugal)
	}
	return flight
}

// Local is Relative in the frame's own coordinates.
func (f *Frame) Local(flight Flight) Flight {
	flight = f.Relative(flight)
	flight.Position = f.ToLocal(flight.Position)
	flight.Velocity, flight.Acceleration = Unrotate(flight.Velocity, f.Heading), Unrotate(flight.Acceleration, f.Heading)
	return flight
}
