package geom

import "math"

// curvedSphereTime finds the first falling root of the quartic
// q(t) = (|p(t)|² − R²)/2. The roots of q″, a quadratic, cut time into pieces
// where q′ is monotonic; the roots of q′ cut it into pieces where q is.
// Bracketing so cannot skip a root, as the closed form does near a tangent.
func (f *Flight) curvedSphereTime(radius, horizon float64) float64 {
	normal, distance := Direction(f.Position)
	v, pull := f.Velocity, f.Acceleration.Len()
	speed2, rate := v.Dot(v), v.Dot(normal)
	if gap := distance - radius; gap < Sink*f.Size {
		swing := (speed2 - float64(rate*rate)) / distance
		radius -= f.sink(gap, rate, f.Acceleration.Dot(normal)+swing)
	} else if plane := CrossTime(gap, rate, f.Acceleration.Dot(normal)); plane > horizon || plane == Never {
		return Never // the sphere lies behind the plane at its nearest point
	}
	end := escapeTime(distance+radius, speed2, pull)
	height := func(t float64) (value, slope float64) { return f.heightAt(t, radius) }
	slope := f.slopeAt

	first, second := f.inflections()
	from, fallingSince := 0.0, 0.0
	falling := f.Position.Dot(v) < 0
	for _, to := range [3]float64{min(first, end), min(second, end), end} {
		if to <= from {
			continue
		}
		if s, _ := slope(to); (s < 0) != falling {
			extremum := root(slope, from, to, falling)
			if lowest, _ := height(extremum); falling && lowest < -radius*Graze*f.Size {
				if start, _ := height(fallingSince); start > 0 {
					return root(height, fallingSince, extremum, false)
				}
				if fallingSince > 0 || f.isClosing(rate) {
					return fallingSince
				}
			}
			falling, fallingSince = !falling, extremum
		}
		from = to
	}
	return Never
}

// escapeTime is when a point that accelerates has gone farther than some distance, for good.
func escapeTime(distance, speed2, pull float64) float64 {
	return (math.Sqrt(speed2) + math.Sqrt(speed2+float64(4*pull*distance))) / pull
}

// heightAt returns q and q′.
func (f *Flight) heightAt(t, radius float64) (value, slope float64) {
	p := f.At(t)
	return float64((p.Dot(p) - float64(radius*radius)) / 2), p.Dot(f.velocityAt(t))
}

// slopeAt returns q′ and q″.
func (f *Flight) slopeAt(t float64) (value, slope float64) {
	p, w := f.At(t), f.velocityAt(t)
	return p.Dot(w), w.Dot(w) + p.Dot(f.Acceleration)
}

// monotonicPieces appends the ends of the pieces in which the distance from the
// origin only rises or only falls. At the last it is past a radius for good.
func (f *Flight) monotonicPieces(times []float64, radius float64) []float64 {
	speed2, pull, far := f.Velocity.Dot(f.Velocity), f.Acceleration.Len(), 2*(f.Position.Len()+radius)
	falling := f.Position.Dot(f.Velocity) < 0
	switch {
	case pull == 0 && speed2 == 0:
		return times
	case pull == 0 && falling:
		return append(times, -f.Position.Dot(f.Velocity)/speed2, far/math.Sqrt(speed2))
	case pull == 0:
		return append(times, far/math.Sqrt(speed2))
	}
	from, end := 0.0, 2*escapeTime(far, speed2, pull)
	first, second := f.inflections()
	for _, to := range [3]float64{min(first, end), min(second, end), end} {
		if slope, _ := f.slopeAt(to); to > from && (slope < 0) != falling {
			times, falling = append(times, root(f.slopeAt, from, to, falling)), !falling
		}
		from = max(from, to)
	}
	return append(times, end)
}

// radiusTime returns when the distance from the origin passes a radius, within such a piece.
func (f *Flight) radiusTime(radius, from, to float64, isRising bool) float64 {
	return root(func(t float64) (value, slope float64) { return f.heightAt(t, radius) }, from, to, isRising)
}

// inflections returns the roots of q″ in order, or zeros if it has none.
func (f *Flight) inflections() (first, second float64) {
	along, pull := Direction(f.Acceleration)
	v := f.Velocity.Dot(along)
	discriminant := float64(9*v*v) - float64(6*(f.Velocity.Dot(f.Velocity)+f.Position.Dot(f.Acceleration)))
	if discriminant <= 0 {
		return 0, 0
	}
	middle, spread := -v/pull, math.Sqrt(discriminant)/(3*pull)
	return middle - spread, middle + spread
}

// root finds where a monotonic function crosses 0 between lo and hi, by
// Newton's method, bisecting whenever a step would leave the bracket.
func root(f func(float64) (value, slope float64), lo, hi float64, rising bool) float64 {
	t := float64((lo + hi) / 2)
	for range 200 {
		value, slope := f(t)
		if (value < 0) == rising {
			lo = t
		} else {
			hi = t
		}
		next := t - value/slope
		if math.Abs(next-t) <= 1e-15*t {
			return next
		}
		if !(next > lo && next < hi) {
			next = float64((lo + hi) / 2)
		}
		if hi-lo <= 1e-15*hi {
			return next
		}
		t = next
	}
	return t
}
