package geom

import (
	"math"
	"testing"
)

// rectangle draws a rounded one, and returns the distance to it too.
func (c chance) rectangle() (o Outline, distance func(Vec) float64) {
	centre, half, radius := c.point(1), xy(c.between(0.2, 3), c.between(0.2, 3)), c.between(0.1, 1)
	o.SetRectangle(centre, half, radius)
	return o, func(p Vec) float64 { return distanceToRectangle(p.Sub(centre), half) - radius }
}

func TestTheGapToARectangleInsideAndOut(t *testing.T) {
	c := seeded()
	for range 1000 {
		o, distance := c.rectangle()
		p := c.point(5)
		normal, gap := o.Nearest(p.Add(Vec{Z: 3}))
		wantNear(t, "the gap", gap, distance(p), 1e-13)
		wantGradient(t, normal, p, distance)
	}
}

func TestAFlightMeetsARectangleWhereSamplesDo(t *testing.T) {
	c, found := seeded(), impacts{t: t, tolerance: 1e-10, samples: 300}
	for range 1500 {
		o, distance := c.rectangle()
		f := c.flight()
		deep := f
		deep.Position.Z, deep.Velocity.Z = 5, 7
		found.check(o.ImpactTime(deep, Never), func(t float64) float64 { return distance(positionAt(f, t)) })
	}
	found.wantBothOutcomes()
}

func bluntSquare() (o Outline) {
	o.SetRectangle(Vec{}, xy(1, 1), 0)
	o.Blunt(1)
	return o
}

func TestBluntRoundsTheCornersAndLeavesTheFaces(t *testing.T) {
	o := bluntSquare()
	_, gap := o.Nearest(xy(3, 0))
	wantNear(t, "the gap to a face", gap, 2, 1e-15)
	normal, gap := o.Nearest(xy(2, 2))
	wantNear(t, "the gap off a corner", gap, math.Sqrt2+blockCorner*(math.Sqrt2-1), 1e-15)
	wantVec(t, "its normal", normal, polar(1, 45), 1e-9)
	wantNear(t, "the extent", o.Extent(xy(-2, 0), xy(1, 0)), 3, 1e-15)
}

func TestABluntCornerIsNoNotchInAFace(t *testing.T) {
	o := bluntSquare()
	normal, gap := o.Nearest(xy(1-blockCorner/4, -1))
	wantVec(t, "the normal", normal, xy(0, -1), 0)
	wantNear(t, "the gap", gap, 0, 1e-15)
	sunk := Flight{Position: xy(-3, -1+Sink), Velocity: xy(1, 0), Size: 1}
	wantNear(t, "the time for a point that has sunk by a hop", o.ImpactTime(sunk, Never), Never, 0)
	sunk.Position.Y = -1 + 100*Seam
	wantNear(t, "the time for one that is lower", o.ImpactTime(sunk, Never), 2, 1e-12)
}

// It hops within the face: it rises until v/g, and is back at its own depth at twice that.
func TestAPointThatALoadHasSunkStillLandsOnTheFace(t *testing.T) {
	o := bluntSquare()
	sunk := Flight{Position: xy(0, -0.99), Velocity: xy(0.5, -0.1), Acceleration: xy(0, 10), Size: 1}
	if at := o.ImpactTime(sunk, Never); !(at >= 0.01 && at <= 0.02) {
		t.Errorf("it lands at %v, not on its way down", at)
	}
}

func TestTheFaceUnderAPoint(t *testing.T) {
	o := bluntSquare()
	face, _ := o.FaceUnder(xy(0.25, -1.5), Vec{}, 1e-9)
	wantVec(t, "the normal", face.Normal, xy(0, -1), 0)
	wantVec(t, "the gap and the ends", Vec{face.Gap, face.Behind, face.Ahead}, Vec{0.5, 1.25, 0.75}, 1e-14)
	for velocity, want := range map[Vec]Vec{{X: -1}: {Y: -1}, {Y: 1}: {X: 1}} {
		face, _ = o.FaceUnder(xy(1, -1), velocity, 1e-9)
		wantVec(t, "the normal at a corner", face.Normal, want, 0)
	}
	if face, ok := o.FaceUnder(xy(2, -2), Vec{}, 1e-9); ok {
		t.Errorf("off a corner there is %+v", face)
	}
	if !o.OffSharpCorner(xy(1, -1), 1e-3) || o.OffSharpCorner(xy(0.9, -1), 1e-3) {
		t.Error("a corner is not told from a face")
	}
}
