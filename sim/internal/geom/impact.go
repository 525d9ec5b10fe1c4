package geom

import "math"

// Flight is the motion of a point relative to whatever it may hit.
type Flight struct {
	Position, Velocity Vec
	Fall               float64 // acceleration along y
	Size               float64 // the smaller body's size, which scales the tolerances
	Noise              float64 // see Noise
}

// At returns the position after a time.
func (f *Flight) At(t float64) Vec {
	p := f.Position.Add(f.Velocity.Scale(t))
	p.Y += float64(0.5 * f.Fall * t * t)
	return p
}

func (f *Flight) velocityAt(t float64) Vec {
	return Vec{f.Velocity.X, f.Velocity.Y + float64(f.Fall*t), f.Velocity.Z}
}

// closing is twice as strict as the test that a solver applies at the impact,
// so rounding cannot predict an impact again that the solver has declined.
func (f *Flight) closing(rate float64) bool { return rate < -2*f.Noise }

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

// sink returns how far below a surface the next bounce must be, for the hop
// before it to be at least Hop high.
func (f *Flight) sink(gap, rate, accel float64) float64 {
	if accel >= 0 {
		return 0
	}
	return max(0, float64(Hop*f.Size)-(gap-rate*rate/(2*accel)))
}

// PlaneTime returns when the point hits a plane that is gap away and whose
// normal faces it.
func (f *Flight) PlaneTime(gap float64, normal Vec) float64 {
	rate, accel := f.Velocity.Dot(normal), float64(f.Fall*normal.Y)
	if !f.closing(rate) {
		rate = max(rate, 0)
	}
	return CrossTime(gap+f.sink(gap, rate, accel), rate, accel)
}

// SphereTime returns when the point hits a sphere about the origin.
func (f *Flight) SphereTime(radius float64) float64 {
	if f.Fall != 0 {
		return f.fallingSphereTime(radius)
	}
	return StraightTime(f.Position, f.Velocity, radius, f.Size, f.Noise)
}

// StraightTime is SphereTime for a flight with no fall.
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
