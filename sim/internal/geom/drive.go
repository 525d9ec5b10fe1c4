package geom

import "math"

// Clock is a time in two parts, so that it keeps its digits in a long run.
type Clock struct{ Origin, Elapsed float64 }

// After returns the clock some seconds later.
func (c Clock) After(seconds float64) Clock { return Clock{c.Origin, c.Elapsed + seconds} }

// Drive is a set motion: a steady slide, or a steady turn. The zero value is none.
type Drive struct {
	By              Vec
	Duration, Start float64
	Repeat          bool

	Rate  float64 // degrees a second, from time 0
	Pivot Vec
}

// Frame is where a drive has something, and how it moves, until its next change.
type Frame struct {
	Offset, Velocity Vec
	Pivot, Heading   Vec     // Heading is where the x axis has turned to
	Spin             float64 // radians a second
	Until            float64 // the clock's Elapsed at the next change, or Never
}

// Rotate turns v in the plane, as the x axis turns to a heading.
func Rotate(v, heading Vec) Vec {
	return Vec{float64(v.X*heading.X) - float64(v.Y*heading.Y), float64(v.X*heading.Y) + float64(v.Y*heading.X), v.Z}
}

// Unrotate is the inverse of Rotate.
func Unrotate(v, heading Vec) Vec { return Rotate(v, Vec{X: heading.X, Y: -heading.Y}) }

// AngleAt is how far the drive has turned, in degrees.
func (d *Drive) AngleAt(c Clock) float64 {
	if c.Origin < 0 {
		return d.Rate * max(0, c.Elapsed+c.Origin)
	}
	turned := float64(d.Rate * c.Origin)
	return math.Mod(turned, 360) + math.FMA(d.Rate, c.Origin, -turned) + float64(d.Rate*c.Elapsed)
}

// At returns the frame at a time. At a change it gives the motion that follows.
func (d *Drive) At(c Clock) Frame {
	f := Frame{Pivot: d.Pivot, Heading: Vec{X: 1}, Until: Never}
	switch start := d.Start - c.Origin; {
	case d.Rate == 0 && d.Duration == 0:
	case c.Elapsed < start:
		f.Until = start
	case d.Rate != 0:
		f.Heading, f.Spin = Heading(d.AngleAt(c)), d.Rate*(math.Pi/180)
	case d.Repeat && start < 0:
		d.stroke(&f, math.Mod(start, 2*d.Duration), c.Elapsed)
	case d.Repeat:
		d.stroke(&f, start, c.Elapsed)
	case c.Elapsed < start+d.Duration:
		d.stroke(&f, start, c.Elapsed)
	default:
		f.Offset = d.By
	}
	return f
}

// stroke sets the frame of a slide that goes back and forth from a start.
func (d *Drive) stroke(f *Frame, start, now float64) {
	endOf := func(count float64) float64 { return start + float64((count+1)*d.Duration) }
	count := math.Floor((now - start) / d.Duration)
	if endOf(count) <= now { // the division rounded the other way
		count++
	} else if count > 0 && endOf(count-1) > now {
		count--
	}
	share := max(0, min((now-endOf(count-1))/d.Duration, 1))
	f.Velocity, f.Until = d.By.Scale(1/d.Duration), max(endOf(count), math.Nextafter(now, Never))
	if math.Mod(count, 2) == 1 {
		share, f.Velocity = 1-share, Vec{}.Sub(f.Velocity)
	}
	f.Offset = d.By.Scale(share)
}

// IsMoving reports whether anything in the frame has a velocity.
func (f *Frame) IsMoving() bool { return f.Spin != 0 || f.Velocity != Vec{} }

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

// Still is the frame of what has no drive.
func Still() Frame { return Frame{Heading: Vec{X: 1}, Until: Never} }
