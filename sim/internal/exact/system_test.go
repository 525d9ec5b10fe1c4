package exact

import (
	"math"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

func TestABodyFollowsItsRegime(t *testing.T) {
	spinning := with(ball(5, 6, 3, -4), model.Traits{Spin: geom.Vec{Z: 7}, Inertia: 0.5})
	s := scene{gravity: gravity, bodies: bodies(spinning, block(20, 20, 1, 0))}.system()
	s.accelerate(1, xy(4, 0))
	s.traits[0].angularAcceleration.Z = -1
	spinning.Position, spinning.Velocity, spinning.Spin.Z = xy(11, 18), xy(3, 16), 5
	testkit.Equal(t, "the ball", s.bodyAt(0, 2), spinning)
	testkit.Equal(t, "the block", s.bodyAt(1, 2), block(30, 20, 9, 0))
	testkit.Equal(t, "the block's travel", s.travelOf(1, 2), 10)
	s.setTime(2)
	testkit.Equal(t, "the ball in a hit", s.rigidBodyOf(0), impact.Body{Velocity: xy(3, 16), Spin: geom.Vec{Z: 5}, InverseMass: 0.5, Radius: 1, InverseInertia: 1})
}

func TestAContactHasItsNormalAndGap(t *testing.T) {
	for name, c := range map[string]struct {
		scene
		other   int32
		fixture model.Fixture
		normal  geom.Vec
		gap     float64
	}{
		"a ball":          {scene{bodies: bodies(ball(8, 9, 0, 0), ball(5, 5, 0, 0))}, 1, 0, xy(0.6, 0.8), 3},
		"across the seam": {scene{isPeriodic: true, bodies: bodies(ball(1, 9, 0, 0), ball(side-2, 5, 0, 0))}, 1, 0, xy(0.6, 0.8), 3},
		"a block's top":   {scene{bodies: bodies(ball(6, 2, 0, 0), block(5, 5, 0, 0))}, 1, 0, xy(0, -1), 1},
		"the floor":       {scene{bodies: bodies(ball(8, side-3, 0, 0))}, model.Fixed, floor, xy(0, -1), 2},
	} {
		got, gap := c.system().contactOf(0, c.other, c.fixture)
		testkit.NearVec(t, name, got.normal, c.normal, 1e-14)
		testkit.Near(t, name, gap, c.gap, 1e-14)
	}
}

func TestAContactTakesTheLowerOfTheStatedCoefficients(t *testing.T) {
	bouncy := func(e float64) model.Boundary {
		return model.Boundary{Surface: model.Surface{Restitution: model.Stated(e)}}
	}
	s := scene{material: model.Material{Restitution: 0.2}, walls: bouncy(0.5), bodies: bodies(
		with(ball(5, 5, 0, 0), model.Traits{Boundary: bouncy(0.9)}), with(ball(9, 5, 0, 0), model.Traits{Boundary: bouncy(0.7)}),
		with(ball(13, 5, 0, 0), model.Traits{IsSticky: true}), block(20, 5, 0, 0),
	)}.system()
	for pair, want := range map[[2]int32]float64{{0, 1}: 0.7, {0, model.Fixed}: 0.5, {0, 3}: 0.9, {0, 2}: 0, {2, 0}: 0, {2, 3}: 0.2} {
		testkit.Equal(t, "restitution", s.materialOf(s.contactAt(pair[0], pair[1], floor)).Restitution, want)
	}
}

func TestWhatPressesAContact(t *testing.T) {
	s := scene{gravity: gravity, compounds: ring(9), bodies: append(bodies(ball(20, 28, 4, 0)), row(1, 0)...)}.system()
	c := s.contactAt(0, model.Fixed, obstacle)
	_, centripetal := s.surfaceOf(c)
	testkit.Near(t, "weight and a ring's bend", s.pressingOf(c, centripetal), gravity+4*4/8, 1e-12)
	s.accelerate(1, xy(0, -5))
	c = &contact{a: 0, b: 1, normal: xy(0, -1)}
	testkit.Equal(t, "a fall onto a small ball that rises, and the size of that", [2]float64{s.pressingOf(c, 0), s.sizeOf(c)}, [2]float64{gravity + 5, 0.25})
	testkit.Near(t, "the speed of the lowest bounce", s.leastBounce(3, gravity), math.Sqrt(2*gravity*3*geom.LeastBounce), 1e-8)
}

func TestTheVirialSumsFlightsAndImpulses(t *testing.T) {
	s := scene{isPeriodic: true, gravity: gravity, bodies: bodies(ball(0.5, 5, 3, -4), ball(side-1.5, 5, 0, 0), ball(6.5, 5, 0, 0), block(3.5, 5, 0, 0))}.system()
	s.addVirial(s.contactAt(0, 1, 0), 7)
	s.addVirial(s.contactAt(0, 3, 0), 5)
	s.addVirial(&contact{a: 0, b: 2, link: 1, normal: xy(1, 0)}, 1) // a pull
	testkit.Near(t, "Σ r·J", s.virial, 2*7+3*5-6, 1e-12)
	s.virial = 0
	s.setTime(2)
	s.endFlight(0)
	testkit.Near(t, "∫ m·v² dt, by Simpson's rule", s.virial, 2*(25+4*45+265)/3.0, 1e-12)
}

func TestABallThatCrossesASeamCountsALap(t *testing.T) {
	s := New(scene{isPeriodic: true, bodies: bodies(ball(5, 20, -10, 0))}.setup(), Apart)
	s.Advance(5, &model.Log{Work: 1000})
	at, _ := s.Pose(0)
	testkit.NearVec(t, "position", at, xy(35, 20), 1e-12)
	testkit.Equal(t, "laps", s.Laps(0), geom.Laps{-2})
	testkit.Near(t, "virial", s.Virial(), 2*100*5, 1e-9)
}

func TestOnlyASurfaceThatIsHotEnoughLiftsABall(t *testing.T) {
	const least = coldBounce * 2 * gravity // m·g·h
	s := scene{gravity: gravity, walls: hot(1.1 * least), bodies: bodies(
		ball(5, 5, 0, 0), ball(9, 5, 0, 0), with(block(20, 5, 0, 0), model.Traits{Boundary: hot(0.9 * least)}),
	)}.system()
	for pair, want := range map[[2]int32][2]bool{{0, model.Fixed}: {true, true}, {0, 2}: {true, false}, {2, 0}: {true, false}, {0, 1}: {}, {2, model.Fixed}: {}} {
		c := s.contactAt(pair[0], pair[1], floor)
		testkit.Equal(t, "is thermal, and can lift", [2]bool{s.isThermal(c), s.canLift(c)}, want)
	}
	testkit.Equal(t, "a string to a fixed point is thermal", s.isThermal(&contact{b: model.Fixed, fixture: model.NoFixture, link: 1}), false)
}

func TestAHotBlockSendsABallAwayAtItsTemperature(t *testing.T) {
	const kT, draws = 3, 4000
	s := scene{bodies: bodies(ball(5, 5, 1, 0), with(block(8, 5, 0, 0), model.Traits{Boundary: hot(kT)}))}.system()
	c, energy := s.contactAt(1, 0, 0), 0.0
	for draw := range draws {
		s.origin = float64(draw)
		a, b := s.rigidBodyOf(1), s.rigidBodyOf(0)
		impulse, heat := s.thermalise(c, &a, &b)
		testkit.Near(t, "impulse", impulse, 8*a.Velocity.X, 1e-12)
		testkit.Near(t, "heat", heat, 4*a.Velocity.Dot(a.Velocity)+b.Velocity.Dot(b.Velocity)-1, 1e-12)
		parting := a.Velocity.X - b.Velocity.X
		testkit.Equal(t, "they part", parting > 0, true)
		energy += 1.6 * parting * parting / 2 // with the reduced mass
	}
	testkit.Near(t, "the mean energy along the normal", energy/draws, kT, 4*kT/math.Sqrt(draws))
}
