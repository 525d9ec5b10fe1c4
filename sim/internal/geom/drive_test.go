package geom

import (
	"math"
	"math/big"
	"testing"
)

func TestASlideAtEachStage(t *testing.T) {
	for name, c := range map[string]struct {
		repeat                        bool
		clock                         Clock
		offset, velocity, changeAfter float64
	}{
		"waiting":            {false, Clock{0, 1}, 0, 0, 3},
		"starting":           {false, Clock{0, 3}, 0, 4, 5},
		"on the way":         {false, Clock{2, 1.5}, 2, 4, 3},
		"ending":             {false, Clock{0, 5}, 8, 0, Never},
		"turning back":       {true, Clock{0, 5}, 8, -4, 7},
		"coming back":        {true, Clock{0, 5.5}, 6, -4, 7},
		"going again":        {true, Clock{7, 0.5}, 2, 4, 2},
		"late in a long run": {true, Clock{4e14 + 5, 1e-6}, 8 - 4e-6, -4, 2},
	} {
		drive := Drive{By: xy(8, 0), Duration: 2, Start: 3, Repeat: c.repeat}
		f := drive.At(c.clock)
		wantVec(t, name+": the offset", f.Offset, xy(c.offset, 0), 1e-14)
		wantVec(t, name+": the velocity", f.Velocity, xy(c.velocity, 0), 0)
		wantNear(t, name+": the next change", f.Until, c.changeAfter, 0)
	}
}

// A duration of 0.1 is not exact, so dividing by it can round to the wrong stroke.
func TestEachStrokeBeginsWhereTheLastEnded(t *testing.T) {
	drive, now := Drive{By: xy(1, 0), Duration: 0.1, Start: 0.3, Repeat: true}, 0.3
	for stroke := range 2000 {
		f := drive.At(Clock{Elapsed: now})
		wantNear(t, "the offset", f.Offset.X, float64(stroke%2), 1e-11)
		wantNear(t, "the velocity", f.Velocity.X, 10-20*float64(stroke%2), 1e-14)
		wantVec(t, "the velocity at the last instant", drive.At(Clock{Elapsed: math.Nextafter(f.Until, 0)}).Velocity, f.Velocity, 0)
		now = f.Until
	}
}

func TestAnAngleKeepsItsDigitsInALongRun(t *testing.T) {
	c := seeded()
	exact := func(x float64) *big.Rat { return new(big.Rat).SetFloat64(x) }
	for range 200 {
		drive, clock := Drive{Rate: c.between(-500, 500)}, Clock{Origin: c.between(0, 1e13)}.After(c.Float64())
		turns := new(big.Rat).Add(exact(clock.Origin), exact(clock.Elapsed))
		turns.Mul(turns, exact(drive.Rate)).Quo(turns, exact(360))
		share, _ := new(big.Rat).SetFrac(new(big.Int).Mod(turns.Num(), turns.Denom()), turns.Denom()).Float64()
		wantVec(t, "the heading", drive.At(clock).Heading, polar(1, 360*share), 1e-13)
	}
}

func TestATurnWaitsForTimeZero(t *testing.T) {
	drive := Drive{Rate: 90}
	if f := drive.At(Clock{-5, 1}); f.IsMoving() || f.Until != 5 || drive.AngleAt(Clock{-5, 1}) != 0 {
		t.Errorf("before time 0 the frame is %+v", f)
	}
	wantVec(t, "the heading at 1 s", drive.At(Clock{-5, 6}).Heading, xy(0, 1), 0)
}
