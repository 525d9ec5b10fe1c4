package geom

import "testing"

func TestAnApproachsRatesAreThoseOfItsDistanceNormalAndPoint(t *testing.T) {
	const h = 1e-4
	c := seeded()
	for try := range 600 {
		normal := polar(1, c.between(0, 360))
		f := []Feature{{Side: 1}, {Side: -1}, {Side: 1, IsSphere: true}, {Normal: normal}, {Normal: normal, IsUpright: true}}[try%5]
		f.Anchor, f.Corner, f.Arm, f.IsAnchorArm = c.point(1), c.point(0.5), c.between(0, 1), c.IntN(2) == 0
		frame := Still()
		switch try % 3 {
		case 1:
			frame.Offset, frame.Velocity = c.point(1), c.point(1)
		case 2:
			frame.Pivot, frame.Heading, frame.Spin = c.point(1), polar(1, c.between(0, 360)), c.between(-1, 1)
		}
		p, v := polar(8, c.between(0, 360)).Add(Vec{Z: 2}), c.point(2).Add(Vec{Z: 1})
		after := func(seconds float64) Approach {
			later := frame.After(seconds)
			return f.Approach(p.Add(v.Scale(seconds)), v, &later)
		}
		before, now, later := after(-h), after(0), after(h)
		wantNear(t, "rate", now.Rate, (later.Distance-before.Distance)/(2*h), 1e-6)
		wantNear(t, "bend", now.Bend, (later.Distance-2*now.Distance+before.Distance)/(h*h), 1e-5)
		wantVec(t, "normal's rate", now.NormalRate, later.Normal.Sub(before.Normal).Scale(1/(2*h)), 1e-6)
		wantVec(t, "point's rate", now.PointRate, later.Point.Sub(before.Point).Scale(1/(2*h)), 1e-6)
		wantGradient(t, f.Approach(Flat(p), v, &frame).Normal, Flat(p), func(at Vec) float64 { return f.Approach(at, v, &frame).Distance })
	}
}

func TestAFeatureTouchesABallWhereItsCurveIsNearest(t *testing.T) {
	arc, line := NewArc(Vec{}, 5, 0, 0, 90), Curve{Segment: NewSegment(Vec{}, xy(10, 0), 0, 0)}
	for _, c := range []struct {
		name        string
		curve       *Curve
		at, touches Vec
		side        float64
	}{
		{"outside an arc", &arc, polar(6, 30), polar(5, 30), 1},
		{"inside it", &arc, polar(4, 30), polar(5, 30), -1},
		{"at its end", &arc, xy(5.6, -0.8), xy(5, 0), 1},
		{"on a face", &line, xy(3, -1), xy(3, 0), 0},
		{"at a corner", &line, xy(10.6, 0.8), xy(10, 0), 1},
	} {
		f, still := c.curve.FeatureAt(c.at, c.at.Sub(c.touches), 1), Still()
		wantNear(t, "side "+c.name, f.Side, c.side, 0)
		wantVec(t, "point "+c.name, f.Approach(c.at, Vec{}, &still).Point, c.touches, 1e-12)
	}
}
