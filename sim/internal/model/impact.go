package model

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

const (
	// A search against a turning compound takes this many steps before it asks to be made again.
	turningSteps = 24

	// turningNoise is the share of the speeds that rounding, in a frame that turns, can put into a closing speed.
	turningNoise = 1e-10
)

// NoFixture stands in an Impact for no hit: the search has only got so far, or a drive changes then.
const NoFixture Fixture = -1

// Impact is the first thing that a flight comes to among the compounds.
type Impact struct {
	Wait    float64 // seconds, or Never
	Fixture Fixture
}

// Support is the flat surface that a body slides on. What lies wholly behind it
// is out of reach, or a piece of it. The zero value is none.
type Support struct {
	Normal geom.Vec
	Depth  float64 // to which a piece counts as flush with it
	Rise   float64 // its speed along the normal
}

// Hides reports whether an outline that has a velocity stays behind the surface, for a body at p.
func (s *Support) Hides(o *geom.Outline, p, velocity geom.Vec) bool {
	return s.Normal.Y != 0 && velocity.Dot(s.Normal) <= s.Rise+geom.Noise(velocity, geom.Vec{}) && o.Extent(p, s.Normal) <= s.Depth
}

// FirstImpact finds what a shape's flight first comes to among the compounds, if that is before horizon.
func (s *Scenery) FirstImpact(shape Shape, f *geom.Flight, support *Support, horizon float64) Impact {
	first := Impact{geom.Never, NoFixture}
	for i := range s.compoundIndex.Query(f.Bound(horizon).Grow(shape.Reach() * (1 + geom.Seam))) {
		c := &s.compounds[i]
		frame := c.frameAt(s.Clock)
		found, until := Impact{frame.Until - s.Clock.Elapsed, NoFixture}, min(horizon, first.Wait)
		if frame.Spin != 0 {
			found = c.turningImpact(shape, f, s.Clock, until)
		} else if hit := c.slidingImpact(shape, f, &frame, support, min(until, found.Wait)); hit.Wait < found.Wait {
			found = hit
		}
		if found.Wait < first.Wait || found.Wait == first.Wait && found.Fixture < first.Fixture {
			first = found
		}
	}
	return first
}

// slidingImpact is for a compound that slides or stands still, which is only a change of frame.
func (c *Compound) slidingImpact(shape Shape, flight *geom.Flight, frame *geom.Frame, support *Support, horizon float64) Impact {
	first, f := Impact{geom.Never, NoFixture}, frame.Local(*flight)
	f.Noise = geom.Noise(flight.Velocity, frame.Velocity)
	if geom.Flat(f.Velocity) == (geom.Vec{}) && f.Acceleration == (geom.Vec{}) {
		return first
	}
	var o geom.Outline
	still := geom.Still()
	for k := range c.meeting(shape, f.Bound(horizon).Grow(shape.Reach()*(1+geom.Seam))) {
		curve, t := c.curve(k), geom.Never
		if curve.IsArc() {
			t = c.impactTime(k, shape, f, &still, min(horizon, first.Wait))
		} else {
			shape.AroundSegment(&o, &curve.Segment)
			if !support.Hides(&o, f.Position, frame.Velocity) {
				t = o.ImpactTime(f, min(horizon, first.Wait))
			}
		}
		if t < first.Wait {
			first = Impact{math.Abs(t), c.first + Fixture(k)}
		}
	}
	return first
}

func (c *Compound) impactTime(k int, shape Shape, f geom.Flight, frame *geom.Frame, horizon float64) float64 {
	curve := c.curve(k)
	if shape.IsBlock() {
		block := geom.Block{Half: shape.Half, Curve: &curve, Frame: frame, Feature: k}
		return block.ImpactTime(f, horizon)
	}
	return curve.FeatureImpactTime(k, frame.Local(f), shape.Radius, horizon)
}

// turningImpact is conservative advancement: it goes on by times in which no gap can close.
func (c *Compound) turningImpact(shape Shape, flight *geom.Flight, clock geom.Clock, horizon float64) Impact {
	t, reach := 0.0, shape.Radius+shape.Half.Len()
	for step := 0; step < turningSteps && t < horizon; step++ {
		f := flight.After(t)
		f.Position.Z, f.Velocity.Z, f.Acceleration.Z = 0, 0, 0
		if gap := c.clearance(f.Position) - reach; gap > f.Size/16 {
			t += geom.CrossTime(gap, -f.Velocity.Len(), -f.Acceleration.Len())
			continue
		}
		frame := c.Drive.At(clock.After(t))
		next := c.turningStep(shape, &f, &frame)
		t += next.Wait
		if next.Fixture != NoFixture {
			return Impact{t, next.Fixture}
		}
	}
	if t >= horizon {
		t = geom.Never
	}
	return Impact{t, NoFixture}
}

// turningStep returns a hit, or else a time in which there is none.
//
// Seen from the compound, a point at r that moves at v and accelerates at a follows
// a path whose second and third derivatives are at most
//
//	|a| + 2ω|v| + ω²r  and  3ω|a| + 3ω²|v| + ω³r.
//
// The second bounds how soon a gap can close. The third gives a moment for which
// the path is a parabola to within a graze, and a parabola's hit is known exactly.
func (c *Compound) turningStep(shape Shape, f *geom.Flight, frame *geom.Frame) Impact {
	spin, pull, reach := math.Abs(frame.Spin), f.Acceleration.Len(), shape.Radius+shape.Half.Len()
	look := max(f.Size, c.outer/(4+math.Sqrt(float64(c.count())))) // about the spacing of the curves
	arm := f.Position.Sub(frame.Pivot).Len() + reach + look
	next := Impact{geom.CrossTime(look, -f.Velocity.Len()-float64(spin*arm), -pull), NoFixture}
	speed := f.Velocity.Len() + float64(pull*next.Wait)
	second := pull + float64(spin*(float64(2*speed)+float64(spin*arm)))
	third := spin * (float64(3*pull) + float64(spin*(float64(3*speed)+float64(spin*arm))))
	moment := min(next.Wait, math.Cbrt(6*geom.Graze*f.Size/third))
	f.Noise = turningNoise * (speed + float64(spin*arm))

	parting := f.Velocity.Sub(frame.VelocityAt(f.Position))
	for k := range c.meeting(shape, geom.Bound(frame.ToLocal(f.Position)).Grow(reach+look)) {
		normal, gap, _ := c.nearest(k, shape, f.Position, f.Velocity, frame)
		rate := parting.Dot(normal) // a straight piece lies behind the plane at its nearest point
		if c.isArc() || shape.IsBlock() {
			rate = -parting.Len() - float64(spin*shape.Half.Len())
		}
		if safe := geom.CrossTime(min(gap, look), rate, -second); gap > 0 && safe > moment {
			next.Wait = min(next.Wait, safe)
		} else if t := c.impactTime(k, shape, *f, frame, moment); t <= min(moment, next.Wait) {
			next = Impact{math.Abs(t), c.first + Fixture(k)}
		} else {
			next.Wait = min(next.Wait, moment)
		}
	}
	return next
}
