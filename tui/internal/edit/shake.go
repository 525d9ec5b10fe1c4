package edit

import (
	"errors"
	"math"
	"math/rand/v2"

	"example.com/carom/sim"
)

// kick is a speed that carries a ball across a good part of the arena.
func (s *Stage) kick() float64 {
	settings := s.World.Settings()
	return max(math.Sqrt(math.Abs(settings.Gravity)*settings.Arena.Y), 0.4*settings.Arena.Y/s.Initial.UsualTempo())
}

func (s *Stage) setVelocities(velocityOf func(sim.Ball) sim.Vec) error {
	if err := s.World.SetVelocities(velocityOf); err != nil {
		return err
	}
	s.Cue.Striker = sim.ID{}
	return nil
}

// A crowd of up to smallCrowd balls takes every kick. One of largeCrowd waits in full.
const smallCrowd, largeCrowd = 100, 2000

// isRecovering reports whether a crowd is still flying from the last kick. A held
// key would otherwise slam a pile into the ceiling, faster than a solver can follow.
func (s *Stage) isRecovering() bool {
	share := max(0, min(float64(s.balls()-smallCrowd)/(largeCrowd-smallCrowd), 1))
	isSoon := s.run.isKicked && s.World.Time()-s.run.kickedAt < share*s.arena().Y/s.kick()/2
	return isSoon && !s.World.IsStill() // at rest the clock stops, and the wait would never end
}

// kicking makes an edit that does nothing while the crowd is recovering.
func kicking(name string, kick func(*Stage) error) Edit {
	return Edit{Name: name, Role: Plays, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		if s.isRecovering() {
			return ErrNoChange
		}
		err := kick(s)
		if !IsRefusal(err) {
			s.run.isKicked, s.run.kickedAt = true, s.World.Time()
		}
		return err
	}}
}

// Shake jolts every ball and block, mostly against gravity.
func Shake() Edit {
	return kicking("shake", func(s *Stage) error {
		random, kick, settings := rand.New(&s.random), s.kick(), s.World.Settings()
		common := sim.Vec{X: 0.6 * (random.Float64() - 0.5)}
		if settings.Gravity != 0 {
			common.Y = -math.Copysign(0.75, settings.Gravity)
		}
		jolt := func(isDeep bool) sim.Vec {
			own := sim.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}
			if isDeep {
				own.Z = random.NormFloat64()
			}
			return common.Add(own.Scale(0.3)).Scale(kick)
		}
		if err := s.setVelocities(func(b sim.Ball) sim.Vec { return b.Velocity.Add(jolt(settings.Arena.Z > 0)) }); err != nil {
			return err
		}
		for id, o := range s.obstacles() {
			if o.IsBlock() {
				o.Velocity = o.Velocity.Add(jolt(false))
				if err := s.World.SetObstacle(id.Number, *o); err != nil {
					return PartialError{err}
				}
			}
		}
		return nil
	})
}

var errNothingToBurst = errors.New("a burst throws balls apart, so it needs two near it")

// Burst throws the balls near a point apart. They push only on each other, so their momentum stays.
func Burst(at sim.Vec) Edit {
	return kicking("burst", func(s *Stage) error {
		reach, kick, box := 0.3*s.arena().Len(), s.kick(), s.box()
		blast := func(b sim.Ball) (away sim.Vec, strength float64) {
			away = box.Beside(b.Position, at).Sub(at)
			distance := away.Len()
			if distance > 0 {
				away = away.Scale(1 / distance)
			}
			return away, max(0, 1-distance/reach)
		}
		// Each ball gains strength × (away − mean), where the mean is weighted by mass × strength. The impulses then sum to 0.
		var sum sim.Vec
		weight, near := 0.0, 0
		for i := range s.balls() {
			b, _ := s.World.Ball(s.World.Number(sim.KindBall, i))
			if away, strength := blast(b); strength > 0 {
				sum, weight, near = sum.Add(away.Scale(b.Mass*strength)), weight+b.Mass*strength, near+1
			}
		}
		if near < 2 {
			return errNothingToBurst
		}
		return s.setVelocities(func(b sim.Ball) sim.Vec {
			away, strength := blast(b)
			return b.Velocity.Add(away.Sub(sum.Scale(1 / weight)).Scale(2 * kick * strength))
		})
	})
}
