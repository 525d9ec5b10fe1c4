package live

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
)

// Add adds this many balls in free space or, if it is negative, removes the newest.
func (seat *Seat) Add(count int) { seat.send(command{seat: seat, add: count}) }

func (s *Session) changeCount(count int) error {
	if count < 0 {
		return s.edit("remove", func(state *sim.State) error {
			if len(state.Balls) == 0 {
				return errNoChange
			}
			state.Balls = state.Balls[:max(0, len(state.Balls)+count)]
			return nil
		})
	}
	var shortfall error
	err := s.edit("add", func(state *sim.State) error {
		had := len(state.Balls)
		allowed := max(0, min(count, s.options.MaxBodies-had))
		if allowed < count {
			shortfall = errAtLimit(s.options.MaxBodies, "balls")
		}
		// Each batch takes after another model.
		for left := allowed; left > 0; {
			batch := min(left, 1+count/8)
			if len(s.opening.models) < 2 {
				batch = left
			}
			if err := s.scatter(state, batch); errors.Is(err, sim.ErrNoRoom) {
				shortfall = errors.New("no room for another ball")
				break
			} else if err != nil {
				return err
			}
			left -= batch
		}
		if len(state.Balls) == had {
			return errNoChange
		}
		return nil
	})
	return cmp.Or(err, shortfall)
}

func errAtLimit(limit int, things string) error {
	return fmt.Errorf("the limit here is %s %s", plain.Count(limit), things)
}

// scatter adds balls like the scene's own, at the sliders' size and speed.
func (s *Session) scatter(state *sim.State, count int) error {
	o, had := s.opening, len(state.Balls)
	spec := sim.Scatter{Count: count, Seed: s.random.Uint64(), Size: s.size, Speed: o.speed, Still: o.still}
	var model sim.Ball
	if len(o.models) > 0 {
		model = o.models[s.random.IntN(len(o.models))]
		spec.Radius, spec.Speed = model.Radius*s.size, cmp.Or(model.Velocity.Len(), o.speed)
	}
	speed := s.speed
	if spec.Speed == 0 {
		speed /= o.usualTempo()
	}
	err := state.Scatter(spec)
	for i := had; i < len(state.Balls); i++ {
		b := &state.Balls[i]
		b.Mass = cmp.Or(model.Mass, b.Mass/math.Pow(s.size, float64(Dimensions(state))))
		b.Velocity, b.Color = b.Velocity.Scale(speed), render.PaletteColor(s.painted)
		s.painted++
	}
	return err
}

// Dimensions is 2 or 3.
func Dimensions(state *sim.State) int {
	if state.Arena.Z > 0 {
		return 3
	}
	return 2
}

// Fire adds a ball as given. Whatever is in its way makes room.
func (seat *Seat) Fire(b sim.Ball) {
	seat.do(func(s *Session) error {
		return s.edit("fire", func(state *sim.State) error {
			if len(state.Balls) >= s.options.MaxBodies {
				return errAtLimit(s.options.MaxBodies, "balls")
			}
			b.Color = cmp.Or(b.Color, render.PaletteColor(s.painted))
			s.painted++
			state.Balls = append(state.Balls, b)
			return nil
		})
	})
}

// kick is a speed that carries a ball across a good part of the arena.
func (s *Session) kick(state *sim.State) float64 {
	return max(math.Sqrt(math.Abs(state.Gravity)*state.Arena.Y), 0.4*state.Arena.Y/s.opening.usualTempo())
}

// Shake jolts every ball and block, mostly against gravity.
func (seat *Seat) Shake() {
	seat.do(func(s *Session) error {
		return s.edit("shake", func(state *sim.State) error {
			common := sim.Vec{X: 0.6 * (s.random.Float64() - 0.5)}
			if state.Gravity != 0 {
				common.Y = -math.Copysign(0.75, state.Gravity)
			}
			jolt := func(depth float64) sim.Vec {
				own := sim.Vec{X: s.random.NormFloat64(), Y: s.random.NormFloat64(), Z: depth * s.random.NormFloat64()}
				return common.Add(own.Scale(0.3)).Scale(s.kick(state))
			}
			for i := range state.Balls {
				state.Balls[i].Velocity = state.Balls[i].Velocity.Add(jolt(float64(Dimensions(state) - 2)))
			}
			for i := range state.Obstacles {
				if o := &state.Obstacles[i]; o.IsBlock() {
					o.Velocity = o.Velocity.Add(jolt(0))
				}
			}
			return nil
		})
	})
}

// Burst throws the balls near a point away from it.
func (seat *Seat) Burst(at sim.Vec) {
	seat.do(func(s *Session) error {
		return s.edit("burst", func(state *sim.State) error {
			reach := 0.3 * state.Arena.Len()
			for i := range state.Balls {
				b := &state.Balls[i]
				away := b.Position.Sub(at)
				if distance := away.Len(); distance > 0 && distance < reach {
					b.Velocity = b.Velocity.Add(away.Scale(2 * s.kick(state) * (1 - distance/reach) / distance))
				}
			}
			return nil
		})
	})
}
