package geom

import "math"

// Flight is the motion of a point relative to whatever it may hit.
type Flight struct {
	Position, Velocity, Acceleration Vec

	Size  float64 // the smaller body's size, which scales the tolerances
	Noise float64 // see Noise
}

// At returns the position after a time.
func (f *Flight) At(t float64) Vec {
	return f.Position.Add(f.Velocity.Scale(t)).Add(f.Acceleration.Scale(0.5 * t * t))
}

func (f *Flight) velocityAt(t float64) Vec { return f.Velocity.Add(f.Acceleration.Scale(t)) }

// After returns the rest of the flight from a time on.
func (f Flight) After(t float64) Flight {
	f.Position, f.Velocity = f.At(t), f.velocityAt(t)
	return f
}

// Bound returns the smallest box that holds the flight until a time.
func (f *Flight) Bound(until float64) Box {
	if until == Never { // only what stays where it is has no event
		return Bound(f.Position)
	}
	box := Bound(f.Position, f.At(until))
	if a := f.Acceleration.X; a != 0 {
		box = box.Union(Bound(f.At(max(0, min(-f.Velocity.X/a, until)))))
	}
	if a := f.Acceleration.Y; a != 0 {
		box = box.Union(Bound(f.At(max(0, min(-f.Velocity.Y/a, until)))))
	}
	return box
}

// isClosing is twice as strict as the test that a solver applies at the impact,
// so rounding cannot predict an impact again that the solver has declined.
func (f *Flight) isClosing(rate float64) bool { return rate < -2*f.Noise }

// CrossTime returns when gap + rate·t + accel·t²/2 is first at most 0 and
// falling, or Never.
func CrossTime(gap, rate, accel float64) float64 {
	discriminant := float64(rate*rate) - float64(2*accel*gap)
	switch {
	case rate < 0 && gap <= 0:
		return 0
	case rate < 0 && discriminant >= 0:
		return 2 * gap / (math.Sqrt(discriminant) - rate)
	case rate >= 0 && accel < 0:
		return (rate + math.Sqrt(max(discriminant, 0))) / -accel
	}
	return Never
}

// sink returns how far below a surface the next hit must be, for the fall before it to be at least Sink.
func (f *Flight) sink(gap, rate, accel float64) float64 {
	if accel >= 0 {
		return 0
	}
	return max(0, float64(Sink*f.Size)-(gap-rate*rate/(2*accel)))
}

// PlaneTime returns when the point hits a plane that is gap away and whose
// normal faces it.
func (f *Flight) PlaneTime(gap float64, normal Vec) float64 {
	rate, accel := f.Velocity.Dot(normal), f.Acceleration.Dot(normal)
	if !f.isClosing(rate) {
		rate = max(rate, 0)
	}
	return CrossTime(gap+f.sink(gap, rate, accel), rate, accel)
}

// SphereTime returns when the point hits a sphere about the origin. It may
// return Never for a hit later than horizon.
func (f *Flight) SphereTime(radius, horizon float64) float64 {
	if f.Acceleration != (Vec{}) {
		return f.curvedSphereTime(radius, horizon)
	}
	return StraightTime(f.Position, f.Velocity, radius, f.Size, f.Noise)
}

// StraightTime is SphereTime for a flight with no acceleration.
//
// |p + v·t| = R gives t = (p² − R²) / (−p·v + √D). D is written as
// v²R² − |p×v|², which keeps its digits for a small, distant target.
func StraightTime(p, v Vec, radius, size, noise float64) float64 {
	along := p.Dot(v)
	if along >= -2*noise*radius {
		return Never
	}
	speed2, miss := v.Dot(v), Cross(p, v)
	discriminant := float64(speed2*radius*radius) - miss.Dot(miss)
	if discriminant <= speed2*radius*(2*Graze*size) {
		return Never
	}
	if apart := p.Dot(p) - float64(radius*radius); apart > 0 {
		return apart / (math.Sqrt(discriminant) - along)
	}
	return 0
}
