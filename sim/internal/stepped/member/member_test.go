package member

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// row returns a store of balls of radius 2, in which the id, x and the spin of each are all alike.
func row(count int32) *Store {
	s := New(true, &Indices{})
	s.AdmitSpin()
	for id := range count {
		x := float64(id)
		s.Add(id, model.Body{Shape: model.Shape{Radius: 2}, Position: geom.Vec{X: x}, Mass: 1 + x, Traits: model.Traits{Spin: geom.Vec{Z: x}}})
	}
	s.Prepare()
	return s
}

func TestReorderKeepsEachMemberWhole(t *testing.T) {
	for _, order := range [][]int32{{0, 2, 3}, {3, 0, 2}} {
		s := row(4)
		s.Drop(1)
		indices := slices.Clone(*s.Indices)
		before := s.Clone(&indices)
		s.Reorder(order)
		for to, id := range order {
			testkit.Equal(t, "index", s.IndexOf(id), int32(to))
			testkit.Equal(t, "id, x and spin", [3]float64{float64(s.Members[to].ID), s.Bodies[to].Position.X, s.Rotors[to].Spin.Z}, [3]float64{float64(id), float64(id), float64(id)})
			testkit.Equal(t, "x in an earlier clone", before.Bodies[before.IndexOf(id)].Position.X, float64(id))
		}
		testkit.Equal(t, "has 1, 2 and 9", [3]bool{s.Has(1), s.Has(2), s.Has(9)}, [3]bool{false, true, false})
		testkit.Equal(t, "motions", len(s.Motions), 3+Grounds)
	}
}

func TestWarmStartAppliesTheLastImpulsesAgain(t *testing.T) {
	s := row(1)
	s.Start(0, 1, 0.5)
	s.Kick(0, geom.Vec{X: 10}) // a hit is not repeated
	s.Motions[0].Velocity.X++
	s.Rims[0].Z += 3
	s.WarmStart(0, 1, 0.5)
	s.WarmStart(0, 1, 0.5)
	testkit.Equal(t, "velocity", s.Motions[0].Velocity, geom.Vec{X: 13, Y: 1.5})
	testkit.Equal(t, "rim", s.Rims[0].Z, 9)
	testkit.Equal(t, "push", s.PushOn(0, 1.5), geom.Vec{X: 3})
	testkit.Near(t, "energy of the spin", s.SpinGain(0, 1), 0.4*9*9/2, 1e-14)
}

func TestAMemberFollowsItsPathUntilItIsStopped(t *testing.T) {
	s := row(2)
	s.Start(0, 2, 8)
	s.Integrate(0, 2, 0.5)
	s.Rims[0].Z = 16
	s.HasGravity = true // or it would gain speed as it waits
	s.Stop(1, 0.25)
	_, shift := s.PathAt(1, 0.5)
	testkit.Equal(t, "shift once stopped", shift, geom.Vec{})
	s.Finish(0, 2, 0.5, 0.5, &model.Laws{})
	testkit.Equal(t, "half way", s.Bodies[0], Body{geom.Vec{Y: 2}, geom.Vec{Y: 4}, 2, 1})
	testkit.Equal(t, "spin half way", s.SpinOf(0).Z, 4)
	testkit.Equal(t, "stopped", s.Bodies[1], Body{geom.Vec{X: 1, Y: 1}, geom.Vec{Y: 2}, 2, 0.5})
}

func TestStatsLeaveOutWhoHasGone(t *testing.T) {
	s := row(4)
	s.Bodies[0].Velocity, s.Bodies[2].Position.Y = geom.Vec{X: 3, Y: 4}, 1
	s.Drop(3)
	want, sum := Stats{Fastest: 2.5, TopSpeed: 5, Smallest: 2, InverseSizes: 1.5, LeastInverseMass: 1.0 / 3, Drift: 0.5}, NoStats()
	for i := range 4 {
		one := s.Measure(i, i+1)
		sum.Add(&one)
	}
	testkit.Equal(t, "stats", s.Measure(0, 4), want)
	testkit.Equal(t, "their sum", sum, want)
}

func TestANewcomerThatIsCarriedKeepsItsVelocity(t *testing.T) {
	s := row(1)
	s.Start(0, 1, 8)
	s.Integrate(0, 1, 0.5)
	i := s.Add(1, model.Body{Shape: model.Shape{Radius: 1}, Position: geom.Vec{X: 5, Y: 5}, Velocity: geom.Vec{X: -3}, Mass: 1})
	s.Carry(i, 0, 0.25, 0.5, 0)
	for share, y := range map[float64]float64{0.25: 5, 1: 8} {
		position, velocity := s.PoseAt(i, share)
		testkit.Equal(t, "pose", [2]geom.Vec{position, velocity}, [2]geom.Vec{{X: 5, Y: y}, {X: -3}})
	}
}

func TestUnderGravityANewcomerIsCarriedNoFartherThanItWouldFly(t *testing.T) {
	const gravity, length = 10, 0.5
	for speed, want := range map[float64]float64{-3: 0, 4: 4*0.375 + 5*0.375*0.375, 1000: 8 * 0.375} { // the other member falls at 8
		s := row(1)
		s.Start(0, 1, 8)
		s.Integrate(0, 1, length)
		i := s.Add(1, model.Body{Shape: model.Shape{Radius: 1}, Velocity: geom.Vec{Y: speed}, Mass: 1})
		s.Carry(i, 0, 0.25, length, gravity)
		_, before := s.PoseAt(i, 0.25)
		position, after := s.PoseAt(i, 1)
		testkit.Near(t, "its speed as it joins", before.Y, speed, 1e-12)
		testkit.Near(t, "its fall", position.Y, want, 1e-4)
		testkit.Near(t, "its gain of energy", (after.Y*after.Y-speed*speed)/2-gravity*position.Y, 0, 1e-9)
	}
}
