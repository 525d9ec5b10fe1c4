package geom

import (
	"math"
	"testing"
)

// arc is a Curve as a test describes it.
type arc struct {
	centre                         Vec
	radius, thickness, from, sweep float64
}

func (c chance) arc() arc {
	return arc{c.point(1), c.between(2, 6), float64(c.IntN(2)) / 5, c.between(-360, 360), min(360, c.between(10, 420))}
}

func (a arc) curve() Curve { return NewArc(a.centre, a.radius, a.thickness, a.from, a.sweep) }

// at is the point of the middle line that is a share of the way along.
func (a arc) at(share float64) Vec { return a.centre.Add(polar(a.radius, a.from+share*a.sweep)) }

func (a arc) distance(p Vec) float64 {
	d := p.Sub(a.centre)
	if math.Mod(math.Atan2(d.Y, d.X)*180/math.Pi-a.from+720, 360) <= a.sweep {
		return math.Abs(d.Len()-a.radius) - a.thickness
	}
	return min(p.Sub(a.at(0)).Len(), p.Sub(a.at(1)).Len()) - a.thickness
}

func TestABallAgainstAnArc(t *testing.T) {
	c, found := seeded(), impacts{t: t, tolerance: 1e-10, samples: 200}
	for range 2000 {
		a, radius, f := c.arc(), c.between(0.1, 1), c.flight()
		curve := a.curve()
		normal, gap := curve.Gap(f.Position, radius)
		wantNear(t, "the gap", gap, a.distance(f.Position)-radius, 1e-13)
		wantGradient(t, normal, f.Position, a.distance)
		time := curve.ImpactTime(f, radius, Never)
		found.check(time, func(t float64) float64 { return a.distance(positionAt(f, t)) - radius })
		wantNear(t, "the time, with a horizon just past it", curve.ImpactTime(f, radius, time+1e-6), time, 0)
	}
	found.wantBothOutcomes()
}

func TestAnArcsBoundsAreThoseOfItsSamples(t *testing.T) {
	c := seeded()
	for range 100 {
		a, from := c.arc(), c.point(8)
		low, high, farthest := xy(Never, Never), xy(-Never, -Never), 0.0
		for k := range 1001 {
			p := a.at(float64(k) / 1000)
			low, high, farthest = Min(low, p), Max(high, p), max(farthest, p.Sub(from).Len()+a.thickness)
		}
		curve := a.curve()
		box := curve.Box().Grow(-a.thickness)
		wantVec(t, "the top left", xy(box.Left, box.Top), low, 1e-4)
		wantVec(t, "the bottom right", xy(box.Right, box.Bottom), high, 1e-4)
		if least, most := curve.Reach(from); least > a.distance(from)+1e-12 || most < farthest {
			t.Fatalf("%+v reaches from %v to %v, not %v to %v", a, a.distance(from), farthest, least, most)
		}
	}
}

func TestABallTooLargeForARingIsPushedOutward(t *testing.T) {
	ring := NewArc(Vec{}, 1, 0, 0, 360)
	normal, gap := ring.Gap(xy(0.5, 0), 2)
	wantVec(t, "the normal", normal, xy(1, 0), 0)
	wantNear(t, "the gap", gap, -2.5, 0)
}

func TestOnlyTheInsideOfAnArcSwingsAPointRound(t *testing.T) {
	bowl := NewArc(Vec{}, 5, 0, 0, 180)
	for p, want := range map[Vec]float64{{Y: 4}: 36.0 / 4, {Y: 6}: 0, {Y: -4}: 0} {
		wantNear(t, "v²/r", bowl.Centripetal(p, xy(6, 1)), want, 1e-14)
	}
}

func TestOnlyAWholeRingOrAPegIsRound(t *testing.T) {
	p := xy(1, 2)
	for curve, want := range map[Curve]bool{
		NewArc(p, 3, 0, 0, 360): true, NewArc(p, 3, 0, 0, 359): false, NewArc(Vec{}, 3, 0, 0, 360): false,
		{Segment: NewSegment(p, p, 1, 0)}: true, {Segment: NewSegment(p, xy(5, 2), 1, 0)}: false,
	} {
		if curve.IsRoundAbout(p) != want {
			t.Errorf("%+v: want %v", curve, want)
		}
	}
}
