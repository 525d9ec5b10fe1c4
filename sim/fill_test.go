package sim_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/carom/sim"
)

func TestAFillLiesInItsRegionOverlapsNothingOrSaysHowManyWouldFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "length") }
		depth, centre := rapid.SampledFrom([]float64{0, 6}).Draw(t, "depth"), sim.Vec{X: 20, Y: 15}
		s := sim.State{
			Arena: sim.Vec{X: 40, Y: 30, Z: depth}, Balls: []sim.Ball{{Position: sim.Vec{X: 9, Y: 9, Z: depth / 2}, Radius: 3}},
			Obstacles: []sim.Obstacle{{Shape: sim.Peg, Position: centre, Radius: 4}},
		}
		in := sim.Zone{Position: sim.Vec{X: between(-5, 30), Y: between(-5, 20)}}
		if rapid.Bool().Draw(t, "round") {
			in.Radius = between(1, 20)
		} else {
			in.Width, in.Height = between(1, 40), between(1, 30)
		}
		radius := between(0.8, 2)
		fill := sim.Fill{Count: rapid.IntRange(1, 300).Draw(t, "count"), Ball: sim.Ball{Radius: radius}, In: in}
		if err := s.AddFills(1, fill); err != nil {
			_, scanErr := fmt.Sscanf(err.Error(), "fill 1: no room: carom could fit only %d", &fill.Count)
			if strings.Contains(err.Error(), "outside the arena") {
				fill.Count, scanErr = 0, nil
			}
			if !errors.Is(err, sim.ErrNoRoom) || scanErr != nil || len(s.Balls) != 1 {
				t.Fatalf("got %v, and %d balls", err, len(s.Balls))
			}
			if err := s.AddFills(1, fill); err != nil {
				t.Fatal(err)
			}
		}
		if len(s.Balls) != 1+fill.Count {
			t.Fatalf("there are %d balls", len(s.Balls))
		}
		const slack = 1e-12
		for i, b := range s.Balls[1:] {
			p, flat := b.Position, sim.Vec{X: b.Position.X, Y: b.Position.Y}
			d := flat.Sub(in.Position)
			room := min(d.X, d.Y, in.Width-d.X, in.Height-d.Y)
			if in.Radius > 0 {
				room = in.Radius - d.Len()
			}
			room = min(room, p.X, p.Y, 40-p.X, 30-p.Y, flat.Sub(centre).Len()-4)
			if depth > 0 {
				room = min(room, p.Z, depth-p.Z)
			}
			for _, other := range s.Balls[:i+1] {
				room = min(room, p.Sub(other.Position).Len()-other.Radius)
			}
			if room < radius-slack {
				t.Fatalf("the ball at %v has the room %v", p, room)
			}
		}
	})
}

func TestALaterFillGoesOnALatticeRoundAnEarlierOne(t *testing.T) {
	s := sim.State{Arena: sim.Vec{X: 100, Y: 100}}
	large, small := sim.Fill{Count: 3, Ball: sim.Ball{Radius: 9}}, sim.Fill{Count: 2300, Ball: sim.Ball{Radius: 1}} // they cover 80%
	if err := s.AddFills(1, large, small); err != nil {
		t.Fatal(err)
	}
	if w, err := sim.New(s); err != nil || len(s.Balls) != 2303 || len(w.Separated()) > 0 {
		t.Errorf("got %v, and %d balls that may overlap", err, len(s.Balls))
	}
	before := slices.Clone(s.Balls)
	if err := s.AddFills(1, sim.Fill{Count: 1, Ball: sim.Ball{Radius: 0.1}}, large); !errors.Is(err, sim.ErrNoRoom) || !slices.Equal(s.Balls, before) {
		t.Errorf("a second fill with no room gives %v, and leaves %d balls", err, len(s.Balls))
	}
}

func TestAFillsTemperatureIsExactAndItsVelocitiesAreMaxwells(t *testing.T) {
	const count, mass, kT = 20_000, 2, 50
	for depth, dimensions := range map[float64]float64{0: 2, 100: 3} {
		s := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: depth}}
		if err := s.AddFills(1, sim.Fill{Count: count, Ball: sim.Ball{Radius: 0.1, Mass: mass}, Temperature: kT}); err != nil {
			t.Fatal(err)
		}
		var sum sim.Vec
		var squares, fourths float64
		for _, b := range s.Balls {
			sum, squares, fourths = sum.Add(b.Velocity), squares+b.Velocity.Dot(b.Velocity), fourths+math.Pow(b.Velocity.X, 4)
		}
		// Along an axis the velocity is normal with variance kT/m, so its fourth moment is 3 (kT/m)², here give or take 0.07.
		kurtosis := fourths / count / (kT / mass * kT / mass)
		if got := mass * squares / count / dimensions; math.Abs(got-kT) > 1e-10 || sum.Len() > 1e-9 || math.Abs(kurtosis-3) > 0.2 {
			t.Errorf("in %v dimensions kT is %v, the velocities add up to %v, and the kurtosis is %v", dimensions, got, sum, kurtosis)
		}
	}
}

// Each is the best packing that there is, or has a little room to spare over it.
func TestAFewLargeBallsFitAsTheyWouldByHand(t *testing.T) {
	circle := func(radius float64) sim.Zone { return sim.Zone{Position: sim.Vec{X: 50, Y: 50}, Radius: radius} }
	for _, c := range []struct {
		count         int
		radius, depth float64
		in            sim.Zone
	}{
		{2, 10, 0, circle(21)}, {3, 10, 0, circle(21.55)}, {4, 10, 0, circle(24.15)}, {7, 10, 0, circle(30.01)}, {7, 10, 0, circle(30)},
		{4, 25, 0, sim.Zone{}}, {8, 25, 100, sim.Zone{}}, {9, 100.0 / 6, 0, sim.Zone{}}, {9, 0.1, 0, sim.Zone{Width: 0.6, Height: 0.6}},
	} {
		s := sim.State{Arena: sim.Vec{X: 100, Y: 100, Z: c.depth}}
		fill := sim.Fill{Count: c.count + 1, Ball: sim.Ball{Radius: c.radius}, In: c.in}
		if err := s.AddFills(1, fill); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("only %d of", c.count)) {
			t.Errorf("%+v: one more gives %v", c, err)
		}
		fill.Count--
		if err := s.AddFills(1, fill); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
		if w, err := sim.New(s); err != nil || len(w.Separated()) > 0 {
			t.Errorf("%+v: they overlap, or %v", c, err)
		}
	}
}
