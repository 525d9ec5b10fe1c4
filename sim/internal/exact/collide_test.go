package exact

import (
	"math"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

func TestALoneHitKeepsMomentumAndFollowsNewtonsLaw(t *testing.T) {
	c := testkit.Seeded()
	for try := range 40 {
		normal, e := c.Direction(3), c.Float64()
		a, b := ball(0, 0, 0, 0), ball(20, 20, 0, 0)
		b.Position.Z, b.Velocity, b.Mass, b.Spin.X = 20, c.Vec(3), c.Between(1, 9), float64(try%2) // a spin makes the world not plain
		a.Position, a.Velocity = b.Position.Add(normal.Scale(2)), b.Velocity.Add(c.Vec(3)).Sub(normal.Scale(2))
		s := colliderOn(scene{depth: side, material: model.Material{Restitution: e}, bodies: bodies(a, b)}.system())
		var seen model.Hit
		s.log.Watch = func(h model.Hit) { seen = h }
		s.collide(0, 1, 0)
		impulse := (1 + e) * b.Velocity.Sub(a.Velocity).Dot(normal) * a.Mass * b.Mass / (a.Mass + b.Mass)
		testkit.NearVec(t, "the first's velocity", s.velocityOf(0), a.Velocity.Add(normal.Scale(impulse/a.Mass)), 1e-12)
		testkit.NearVec(t, "the second's", s.velocityOf(1), b.Velocity.Sub(normal.Scale(impulse/b.Mass)), 1e-12)
		testkit.Near(t, "the impulse that is reported", seen.Impulse, impulse, 1e-12)
		testkit.Equal(t, "the velocities", [4]geom.Vec{seen.Before[0], seen.Before[1], seen.After[0], seen.After[1]}, [4]geom.Vec{a.Velocity, b.Velocity, s.velocityOf(0), s.velocityOf(1)})
		testkit.Equal(t, "hits", s.log.BallHits, 1)
	}
}

func TestAHitOfTheFirstBodyEndsAsInTheTextbook(t *testing.T) {
	const sin60 = 0.8660254037844386
	cradle, rod := bodies(ball(5, 5, 3, 0), ball(7, 5, 0, 0), ball(9, 5, 0, 0)), []model.Link{{Type: model.Rod, A: 1, B: 2, Length: 5}}
	ram := piston(xy(4, 0), xy(4, side), xy(2, 0))
	for name, c := range map[string]struct {
		scene
		on                model.Fixture // or else it hits the second body
		want              []geom.Vec
		wallImpulse, work float64
	}{
		"parting already":  {scene{material: elastic, bodies: bodies(ball(1, 5, 3, 0))}, leftWall, []geom.Vec{{X: 3}}, 0, 0},
		"skidding through": {scene{material: model.Material{Restitution: 0.5, Friction: 0.1}, bodies: bodies(ball(1, 5, -2, 7))}, leftWall, []geom.Vec{{X: 1, Y: 6.7}}, 6, 0},
		"gripping":         {scene{material: model.Material{Restitution: 0.5, Friction: 1}, bodies: bodies(ball(1, 5, -2, 7))}, leftWall, []geom.Vec{{X: 1, Y: 5}}, 6, 0},
		"on a piston":      {scene{material: elastic, compounds: ram, bodies: bodies(ball(5, 5, -1, 0))}, obstacle, []geom.Vec{{X: 5}}, 0, 24},
		"a pair on it":     {scene{material: elastic, compounds: ram, bodies: bodies(ball(5, 5, 0, 0), ball(7, 5, 0, 0))}, obstacle, []geom.Vec{{X: 4}, {X: 4}}, 0, 32},
		"into a corner":    {scene{material: elastic, bodies: bodies(ball(1, side-1, -2, 3))}, leftWall, []geom.Vec{{X: 2, Y: -3}}, 20, 0},
		"one on the wall":  {scene{material: elastic, bodies: bodies(ball(3, 5, -3, 0), ball(1, 5, 0, 0))}, model.NoFixture, []geom.Vec{{X: 3}, {}}, 12, 0},
		"Newton's cradle":  {scene{material: elastic, bodies: cradle}, model.NoFixture, []geom.Vec{{}, {}, {X: 3}}, 0, 0},
		"with no bounce":   {scene{bodies: cradle}, model.NoFixture, []geom.Vec{{X: 1}, {X: 1}, {X: 1}}, 0, 0},
		"on a dumbbell":    {scene{material: elastic, links: rod, bodies: bodies(cradle[0], cradle[1], ball(12, 5, 0, 0))}, model.NoFixture, []geom.Vec{{X: -1}, {X: 2}, {X: 2}}, 0, 0},
		"on two at once": {
			scene{material: elastic, bodies: bodies(ball(5, 5, 5, 0), ball(5+2*sin60, 6, 0, 0), ball(5+2*sin60, 4, 0, 0))},
			model.NoFixture, []geom.Vec{{X: -1}, {X: 3, Y: 2 * sin60}, {X: 3, Y: -2 * sin60}}, 0, 0,
		},
	} {
		s := colliderOn(c.system())
		if c.on == model.NoFixture {
			s.collide(0, 1, 0)
		} else {
			s.collide(0, model.Fixed, c.on)
		}
		for i, want := range c.want {
			testkit.NearVec(t, name, s.velocityOf(int32(i)), want, 1e-9)
			testkit.Equal(t, name+": a body that moves has an event", want == geom.Vec{} || s.predictor.queue.times[i] < geom.Never, true)
		}
		testkit.Near(t, name+": impulse on the walls", s.log.WallImpulse, c.wallImpulse, 1e-9)
		testkit.Near(t, name+": work", s.supplied.Work, c.work, 1e-9)
	}
}

func TestAHitTooSlowToBounceBeginsALastingContact(t *testing.T) {
	least := math.Sqrt(2 * gravity * geom.LeastBounce)
	for speed, want := range map[float64]mode{0.9 * least: constrained, 1.1 * least: flying} {
		s := colliderOn(scene{gravity: gravity, material: elastic, segments: peg(xy(20, 20), 3), bodies: bodies(ball(20, 16, 1, speed))}.system())
		s.collide(0, model.Fixed, obstacle)
		testkit.Equal(t, "mode", s.records[0].mode, want)
	}
}

func TestABallThatRattlesWithNextToNoRoomIsWedged(t *testing.T) {
	for room, jams := range map[float64]int64{rattleGap / 2: 1, 2 * rattleGap: 0} {
		s := colliderOn(scene{material: elastic, segments: line(xy(2+room, 0), xy(2+room, side)), bodies: bodies(ball(1, 5, -3, 4))}.system())
		s.predictor.repredict(nil)
		for range rattleStreak {
			testkit.Equal(t, "jams so far", s.log.Jams, 0)
			s.predictor.nextEvent(1)
			s.collide(0, model.Fixed, model.Fixture(s.records[0].detail))
		}
		testkit.Equal(t, "jams", s.log.Jams, jams)
		testkit.Near(t, "speed", s.velocityOf(0).Len(), 5-float64(jams), 1e-9)
	}
}

func TestAHotWallHeatsABallUnlessThatIsWedged(t *testing.T) {
	for flight, want := range map[float64]int{rattleGap / 2: model.MaxThermalHits - 1, 2 * rattleGap: 2 * model.MaxThermalHits} {
		s := colliderOn(scene{material: elastic, walls: hot(5), bodies: bodies(ball(1, 5, 0, 0))}.system())
		draws := 0
		for n := range 2 * model.MaxThermalHits {
			s.supplied, s.origin, s.particles[0] = model.Supply{}, float64(n), particle{xy(1+flight, 5), xy(-1, 0), -flight, 1}
			s.collide(0, model.Fixed, leftWall)
			v := s.velocityOf(0)
			testkit.Near(t, "heat", s.supplied.Heat, v.Dot(v)-1, 1e-12)
			if v != xy(1, 0) {
				draws++
			}
		}
		testkit.Equal(t, "thermal hits", draws, want)
	}
}

func TestAHitTellsTheCallerOfStickingAndOfCrushing(t *testing.T) {
	s := colliderOn(scene{material: elastic, bodies: bodies(ball(5, 5, 3, 0), with(ball(7, 5, 0, 0), model.Traits{IsSticky: true}))}.system())
	s.collide(0, 1, 0)
	testkit.Equal(t, "they have stuck", slices.Equal(s.log.Stuck, [][2]int32{{0, 1}}), true)
	s = colliderOn(scene{material: elastic, compounds: piston(xy(2, 0), xy(2, side), xy(-0.01, 0)), bodies: bodies(ball(1, 5, 0, 4))}.system())
	s.collide(0, model.Fixed, obstacle)
	testkit.Equal(t, "the piston has stalled", slices.Equal(s.log.Stalled, []int{0}), true)
	testkit.Equal(t, "the ball goes on as it was", s.velocityOf(0), xy(0, 4))
}

func TestRollingFrictionActsInAVeryLowBounce(t *testing.T) {
	speed := lowBounce * math.Sqrt(gravity)
	for closing, lost := range map[float64]float64{speed / 2: 0.1 * speed * 1.4 / 0.4, 2 * speed: 0} { // ρ·(J/m)·(1 + k)/k
		spinning := with(ball(5, side-1, 0, closing), model.Traits{Spin: geom.Vec{Z: 3}})
		s := colliderOn(scene{gravity: gravity, material: model.Material{Restitution: 1, RollingFriction: 0.1}, bodies: bodies(spinning)}.system())
		s.collide(0, model.Fixed, floor)
		testkit.Near(t, "spin", s.spinAt(0, 0).Z, 3-lost, 1e-12)
	}
}

func TestABallCannotLieOnAHotFloor(t *testing.T) {
	s := colliderOn(scene{gravity: gravity, walls: hot(5), bodies: bodies(ball(5, side-1, 0, 0))}.system())
	s.collide(0, model.Fixed, floor)
	v := s.velocityOf(0)
	testkit.Equal(t, "it rises", v.Y < -0.01, true)
	testkit.Near(t, "heat", s.supplied.Heat, v.Dot(v), 1e-3)
}
