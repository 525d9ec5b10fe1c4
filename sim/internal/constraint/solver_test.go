package constraint

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/testkit"
)

const tolerance = 1e-12

var up = geom.Vec{Y: -1}

func pressing(a, b int, normal geom.Vec) *Contact {
	return &Contact{A: a, B: b, Normal: Row{Linear: normal}}
}

// onRoughFloor is the contact of a sphere with the ground below it.
func onRoughFloor(coefficient float64, dimensions int) *Contact {
	c, f := pressing(0, Ground, up), Friction{Dimensions: dimensions, Coefficient: coefficient}
	for d, axis := range []geom.Vec{{X: 1}, {Z: 1}}[:dimensions] {
		f.Axes[d], f.Rows[d] = axis, Row{Linear: axis, RimA: geom.Cross(axis, up)}
	}
	c.Frictions = []Friction{f}
	return c
}

// setUp returns a solver for solid spheres, and the motion that a pull gives each.
func setUp(masses []float64, pull geom.Vec, contacts ...*Contact) (s *Solver, x []Motion) {
	s = &Solver{}
	var mobility []Motion
	for _, mass := range masses {
		each := geom.Vec{X: 1, Y: 1, Z: 1}.Scale(1 / mass)
		mobility, x = append(mobility, Motion{each, each.Scale(2.5)}), append(x, Motion{Linear: pull})
	}
	s.Set(contacts, mobility)
	return s, x
}

func solved(t *testing.T, masses []float64, pull geom.Vec, contacts ...*Contact) []Motion {
	t.Helper()
	s, x := setUp(masses, pull, contacts...)
	testkit.Equal(t, "feasible", s.Solve(x, tolerance), true)
	return x
}

func TestLightBodiesBearOneAMillionTimesAsHeavy(t *testing.T) {
	contacts := []*Contact{pressing(0, Ground, up), pressing(1, 0, up), pressing(2, 1, up)}
	x := solved(t, []float64{1, 1, 1e6}, geom.Vec{Y: 1}, contacts...)
	for k, c := range contacts {
		testkit.Near(t, "load", c.Normal.Multiplier, 1e6+float64(2-k), 1e-4)
		testkit.NearVec(t, "motion", x[k].Linear, geom.Vec{}, 1e-9)
	}
}

func TestRedundantRowsShareALoad(t *testing.T) {
	contacts := []*Contact{pressing(0, Ground, geom.Vec{X: 0.6, Y: -0.8}), pressing(0, Ground, geom.Vec{X: -0.6, Y: -0.8}), pressing(0, Ground, up), pressing(0, Ground, up)}
	x := solved(t, []float64{2}, geom.Vec{Y: 10}, contacts...)
	var force geom.Vec
	for _, c := range contacts {
		testkit.Near(t, "load", c.Normal.Multiplier, 10, 10+1e-9) // none pulls, or bears more than the weight
		force = force.Add(c.Normal.Linear.Scale(c.Normal.Multiplier))
	}
	testkit.NearVec(t, "force", force, up.Scale(20), 1e-10)
	testkit.NearVec(t, "motion", x[0].Linear, geom.Vec{}, 1e-10)
}

func TestOnlyABilateralRowPulls(t *testing.T) {
	for isBilateral, want := range map[bool][2]float64{true: {-30, 0}, false: {0, -10}} {
		c := pressing(0, Ground, up)
		c.IsBilateral, c.IsClosed, c.Normal.Multiplier = isBilateral, true, 5
		x := solved(t, []float64{3}, up.Scale(10), c)
		testkit.Near(t, "load", c.Normal.Multiplier, want[0], 1e-10)
		testkit.NearVec(t, "motion", x[0].Linear, geom.Vec{X: 0, Y: want[1]}, 1e-10)
		testkit.Equal(t, "closed", c.IsClosed, isBilateral)
	}
}

// A sphere rolls with 5/7 of the pull along a floor, if 2/7 of that is within friction's limit.
func TestASphereRollsOrSlidesByCoulombsLaw(t *testing.T) {
	for dimensions, along := range map[int]geom.Vec{1: {X: -1}, 2: {X: 0.6, Z: -0.8}} {
		for coefficient, drag := range map[float64]float64{1: 2, 0.21: 2, 0.19: 1.9, 0.05: 0.5} {
			c := onRoughFloor(coefficient, dimensions)
			x, f := solved(t, []float64{1}, along.Scale(7).Sub(up.Scale(10)), c), &c.Frictions[0]
			testkit.NearVec(t, "acceleration", x[0].Linear, along.Scale(7-drag), 1e-10)
			testkit.NearVec(t, "rim", x[0].Rim, geom.Cross(up, along).Scale(2.5*drag), 1e-10)
			testkit.NearVec(t, "force", f.Axes[0].Scale(f.Force().X).Add(f.Axes[1].Scale(f.Force().Y)), along.Scale(-drag), 1e-10)
			testkit.Equal(t, "sliding", f.IsSliding, drag < 2)
		}
	}
}

func TestHoldKeepsSlidingFrictionAtItsLimit(t *testing.T) {
	c := onRoughFloor(0.1, 1)
	solved(t, []float64{1}, geom.Vec{X: 7, Y: 10}, c)
	s, x := setUp([]float64{1}, geom.Vec{X: 7, Y: 20}, c)
	s.List()
	s.Factor()
	s.Hold(x, tolerance)
	testkit.NearVec(t, "acceleration", x[0].Linear, geom.Vec{X: 5}, 1e-10)
	testkit.Near(t, "load", c.Normal.Multiplier, 20, 1e-10)
}

func TestRowsThatNoMotionObeysAreInfeasible(t *testing.T) {
	for room, want := range map[float64]bool{0.5: false, 1.5: true} {
		floor, ceiling := pressing(0, Ground, up), pressing(0, Ground, up.Scale(-1))
		floor.Normal.Bias, ceiling.Normal.Bias = -1, room // the floor rises at 1
		s, x := setUp([]float64{1}, geom.Vec{}, floor, ceiling)
		testkit.Equal(t, "feasible", s.Solve(x, tolerance), want)
	}
}

// With no friction, these conditions have only one motion as their answer.
func TestRandomContactsNeitherPullNorCloseNorPushAcrossAGap(t *testing.T) {
	c := testkit.Seeded()
	for range 300 {
		masses, pull := []float64{1, c.Between(0.1, 10), c.Between(10, 1000)}, c.Vec(3)
		var contacts []*Contact
		for range 1 + c.IntN(12) {
			a := c.IntN(3)
			con := pressing(a, c.IntN(a+1)-1, c.Direction(3))
			con.Normal.Bias = c.Between(0, 0.2)
			contacts = append(contacts, con)
		}
		x := solved(t, masses, pull, contacts...)
		for _, con := range contacts {
			load := con.Normal.Multiplier
			testkit.Near(t, "the lesser of load and rate", min(load, con.Rate(&con.Normal, x)+con.Normal.Bias), 0, 1e-9)
		}
		for _, con := range contacts {
			x[con.A].Add(-con.Normal.Multiplier/masses[con.A], &Motion{Linear: con.Normal.Linear})
			if con.B != Ground {
				x[con.B].Add(con.Normal.Multiplier/masses[con.B], &Motion{Linear: con.Normal.Linear})
			}
		}
		for _, free := range x {
			testkit.NearVec(t, "motion less the loads", free.Linear, pull, 1e-9)
		}
	}
}
