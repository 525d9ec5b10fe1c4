package edit

import (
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

// Shake jolts every ball and block, mostly against gravity.
func Shake() Edit {
	return Edit{Name: "shake", Role: Plays, Apply: func(s *Stage, _ *sim.ID, _ int) error {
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
	}}
}

// Burst throws the balls near a point away from it.
func Burst(at sim.Vec) Edit {
	return Edit{Name: "burst", Role: Plays, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		reach, kick := 0.3*s.arena().Len(), s.kick()
		return s.setVelocities(func(b sim.Ball) sim.Vec {
			away := b.Position.Sub(at)
			if distance := away.Len(); distance > 0 && distance < reach {
				return b.Velocity.Add(away.Scale(2 * kick * (1 - distance/reach) / distance))
			}
			return b.Velocity
		})
	}}
}
