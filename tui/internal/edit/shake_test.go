package edit

import (
	"errors"
	"reflect"
	"testing"

	"example.com/carom/sim"
)

func TestACrowdWaitsBetweenKicksByItsSize(t *testing.T) {
	// With no gravity a kick is 0.4 of the height a second, so the full wait is 1.25 s.
	for balls, wait := range map[int]float64{99: 0, 1050: 0.625, 2500: 1.25} {
		s := stageOf(t, randomBalls(balls, 1), 5000)
		start, burst := s.Clone(nil), Burst(xy(300, 300))
		s.must(t, &sim.ID{}, Shake())
		s.World.AdvanceTo(0.99 * wait)
		for _, e := range []Edit{Shake(), burst} {
			if err := s.Make(e, &sim.ID{}, 1); errors.Is(err, ErrNoChange) != (wait > 0) {
				t.Errorf("%d balls: an early %s gives %v", balls, e.Name, err)
			}
		}
		s.World.AdvanceTo(1.01 * wait)
		s.must(t, &sim.ID{}, burst)
		s.log.Replay(start, 0, len(s.log.Entries))
		if !reflect.DeepEqual(start.World.State(), s.World.State()) {
			t.Errorf("%d balls: the replay differs", balls)
		}
	}
}

func TestACrowdAtRestTakesAKickAtOnce(t *testing.T) {
	s := stageOf(t, randomBalls(2000, 1), 5000)
	s.must(t, &sim.ID{}, Shake())
	if err := s.World.SetVelocities(func(sim.Ball) sim.Vec { return sim.Vec{} }); err != nil {
		t.Fatal(err)
	}
	s.must(t, &sim.ID{}, Shake())
}

func TestABurstKeepsTheMomentumAndLeavesFarBallsAlone(t *testing.T) {
	s, at := stageOf(t, randomBalls(60, 0), 100), xy(100, 150)
	before := s.World.State()
	s.must(t, &sim.ID{}, Burst(at))
	after := s.World.State()
	var total sim.Vec
	given, outward := 0.0, 0.0
	for i, b := range before.Balls {
		impulse := after.Balls[i].Velocity.Sub(b.Velocity).Scale(b.Mass)
		total, given, outward = total.Add(impulse), given+impulse.Len(), outward+impulse.Dot(b.Position.Sub(at))
		if b.Position.Sub(at).Len() > 300 && impulse.Len() > 0 {
			t.Errorf("ball %d is far off, and gets %v", i+1, impulse)
		}
	}
	if outward <= 0 || total.Len() > 1e-12*given {
		t.Errorf("impulses of %v in all leave %v, and %v outward", given, total, outward)
	}
}
