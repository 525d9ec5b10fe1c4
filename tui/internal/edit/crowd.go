package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/ballcolor"
)

// crowd is what balls that are added at random go by.
type crowd struct {
	colored  int // how many balls have been given a colour
	sizedFor int // the number of random balls that their sizes suit; 0 if their sizes are the scene's own
}

// Add adds this many balls where the others can get to or, if it is negative, removes the newest.
func Add(count int) Edit {
	e := Edit{Name: "add", Key: fmt.Sprint("add ", count), Repeats: Summed}
	e.Apply = func(s *Stage, _ *sim.ID, times int) error { return s.add(count * times) }
	if count < 0 { // the setup's newest balls may be others, so it is settled now which go
		e.Name, e.resolve = "remove", func(e *Edit, s *Stage, _ *Log, times int) { e.Apply = removal(s.newest(-count * times)) }
	}
	return e
}

func (s *Stage) newest(count int) []sim.ID {
	balls := make([]sim.ID, min(count, s.balls()))
	for i := range balls {
		balls[i] = s.World.ID(sim.KindBall, s.balls()-1-i)
	}
	return balls
}

func removal(balls []sim.ID) func(*Stage, *sim.ID, int) error {
	return func(s *Stage, _ *sim.ID, _ int) error {
		if len(balls) == 0 {
			return ErrNoChange
		}
		for _, id := range balls {
			_ = s.remove(s.current(id)) // one that came in play is not in the setup
		}
		s.rescaleCrowd(s.balls())
		return nil
	}
}

func (s *Stage) add(count int) error {
	had, failure := s.balls(), error(nil)
	left := max(0, min(count, s.maxBodies-had))
	if left < count {
		failure = errAtLimit(s.maxBodies, "balls")
	}
	resized := false
	if left > 0 {
		resized = s.rescaleCrowd(had + left)
	}
	reach := s.reach()
	for left > 0 {
		batch := left
		if len(s.Initial.models) > 1 { // each batch takes after another model
			batch = min(left, 1+count/8)
		}
		if err := s.scatter(batch, reach); errors.Is(err, sim.ErrNoRoom) {
			failure, batch = errors.New("no room for another ball"), left
		} else if err != nil {
			failure, batch = err, left
		}
		left -= batch
	}
	switch {
	case failure == nil:
		return nil
	case s.balls() == had && !resized:
		return failure
	}
	return PartialError{failure}
}

// reach is where new balls belong.
func (s *Stage) reach() *sim.Reach { return s.World.Reach(s.Initial.ownBalls) }

// rescaleRatio is how far the number of random balls may change before they all
// change size. Each change costs the whole world, so it is not made for each ball.
const rescaleRatio = 1.15

// rescaleCrowd shrinks or grows random balls to what so many would have been made
// like, so that they fill the same share of the arena. It reports whether it did.
// Beside a source they stay as they are, since their number is not the viewer's doing.
func (s *Stage) rescaleCrowd(count int) bool {
	if s.World.Count(sim.KindSource) > 0 {
		return false
	}
	count = max(count, RandomCount)
	ratio := float64(count) / float64(s.crowd.sizedFor)
	if s.crowd.sizedFor == 0 || max(ratio, 1/ratio) < rescaleRatio && (count > RandomCount || ratio == 1) {
		return false
	}
	scale := math.Pow(ratio, -1/s.dimensions())
	err := s.World.Edit(func(state *sim.State) error {
		speed := 1.0
		if s.Initial.speed == 0 {
			speed = s.defaultSpeed(state, count) / s.defaultSpeed(state, s.crowd.sizedFor)
		}
		for i := range state.Balls {
			b := &state.Balls[i]
			b.Radius, b.Mass, b.Velocity = b.Radius*scale, b.Mass/ratio, b.Velocity.Scale(speed)
		}
		return nil
	})
	if err == nil {
		s.crowd.sizedFor = count
	}
	return err == nil
}

// defaultSpeed is the speed of one and the same random ball, made as small as among a number of them.
func (s *Stage) defaultSpeed(state *sim.State, count int) float64 {
	probe := sim.State{Arena: state.Arena}
	size := math.Pow(float64(count)/RandomCount, -1/s.dimensions())
	if err := probe.Scatter(sim.Scatter{Count: 1, Size: size}); err != nil {
		return 1
	}
	return probe.Balls[0].Velocity.Len()
}

// scatter adds balls like the scene's own, at the sliders' size and speed.
func (s *Stage) scatter(count int, within *sim.Reach) error {
	o, had, random := s.Initial, s.balls(), rand.New(&s.random)
	spec := sim.Scatter{Count: count, Seed: random.Uint64(), Size: s.sliders.size, Speed: o.speed, Still: o.still, Within: within}
	var model sim.Ball
	if len(o.models) > 0 {
		model = o.models[random.IntN(len(o.models))]
		spec.Radius, spec.Mass, spec.Speed = model.Radius*s.sliders.size, model.Mass, cmp.Or(model.Velocity.Len(), o.speed)
	}
	speed := s.sliders.speed
	if spec.Speed == 0 {
		speed /= o.UsualTempo()
	}
	err := s.World.Scatter(spec)
	for i := had; i < s.balls(); i++ {
		err = cmp.Or(err, change(s, s.World.ID(sim.KindBall, i), func(b *Ball) error {
			b.Mass = cmp.Or(model.Mass, b.Mass/math.Pow(s.sliders.size, s.dimensions()))
			b.Velocity, b.Color = b.Velocity.Scale(speed), ballcolor.Nth(s.crowd.colored)
			b.Inertia, b.Surface = model.Inertia, model.Surface
			s.crowd.colored++
			return nil
		}))
	}
	return err
}
