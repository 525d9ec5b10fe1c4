package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/entity"
)

// Add adds this many balls where the others can get to or, if it is negative, removes the newest.
func Add(count int) Edit {
	e := Edit{Name: "add", Key: fmt.Sprint("add ", count), Repeats: Summed}
	e.Apply = func(s *Stage, _ *Selection, times int) error { return s.add(count * times) }
	if count < 0 {
		e.Name, e.Apply = "remove", func(s *Stage, _ *Selection, times int) error { return s.removeNewest(-count * times) }
		e.role = plays // the setup's newest balls may be others, so it tells the setup itself which have gone
	}
	return e
}

func (s *Stage) removeNewest(count int) error {
	if s.balls() == 0 {
		return ErrNoChange
	}
	removed := make([]int, min(count, s.balls()))
	for i := range removed {
		removed[i] = s.World.Number(sim.KindBall, s.balls()-1)
		if err := s.removeBall(removed[i]); err != nil {
			return err
		}
	}
	s.rescaleCrowd(s.balls())
	s.remember(setupEdit{removed: removed})
	return nil
}

func (s *Stage) removeBall(number int) error {
	index := s.World.Index(sim.KindBall, number)
	if err := s.World.RemoveBall(number); err != nil {
		return err
	}
	s.Changes.Removed = append(s.Changes.Removed, index)
	if next, _ := s.World.Ball(s.World.Number(sim.KindBall, index)); next.Number != 0 { // every later ball now states its number
		s.Changes = Changes{All: true}
	}
	if number == s.cueBall {
		s.cueBall = 0
	}
	return nil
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
	ratio := float64(count) / float64(s.sizedFor)
	if s.sizedFor == 0 || max(ratio, 1/ratio) < rescaleRatio && (count > RandomCount || ratio == 1) {
		return false
	}
	scale := math.Pow(ratio, -1/s.dimensions())
	err := s.rewrite(func(state *sim.State) error {
		speed := 1.0
		if s.Initial.speed == 0 {
			speed = s.defaultSpeed(state, count) / s.defaultSpeed(state, s.sizedFor)
		}
		for i := range state.Balls {
			b := &state.Balls[i]
			b.Radius, b.Mass, b.Velocity = b.Radius*scale, b.Mass/ratio, b.Velocity.Scale(speed)
		}
		return nil
	})
	if err == nil {
		s.sizedFor = count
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
	spec := sim.Scatter{Count: count, Seed: random.Uint64(), Size: s.size, Speed: o.speed, Still: o.still, Within: within}
	var model sim.Ball
	if len(o.models) > 0 {
		model = o.models[random.IntN(len(o.models))]
		spec.Radius, spec.Speed = model.Radius*s.size, cmp.Or(model.Velocity.Len(), o.speed)
	}
	speed := s.speed
	if spec.Speed == 0 {
		speed /= o.UsualTempo()
	}
	err := s.World.Scatter(spec)
	for i := had; i < s.balls(); i++ {
		err = cmp.Or(err, s.changeBall(s.World.Number(sim.KindBall, i), func(b *sim.Ball) error {
			b.Mass = cmp.Or(model.Mass, b.Mass/math.Pow(s.size, s.dimensions()))
			b.Velocity, b.Color = b.Velocity.Scale(speed), entity.Color(s.colored)
			b.Inertia, b.Surface = model.Inertia, model.Surface
			s.colored++
			return nil
		}))
	}
	return err
}

func (s *Stage) changeBall(number int, change func(*sim.Ball) error) error {
	b, err := s.World.Ball(number)
	if err != nil {
		return err
	}
	if err := change(&b); err != nil {
		return err
	}
	s.Changes.Modified, s.Striker = append(s.Changes.Modified, number), 0
	return s.noteMoved(s.World.SetBall(number, b))
}

// addBall gives it the next colour, unless it has one.
func (s *Stage) addBall(b sim.Ball) (number int, err error) {
	if s.balls() >= s.maxBodies {
		return 0, errAtLimit(s.maxBodies, "balls")
	}
	b.Color = cmp.Or(b.Color, entity.Color(s.colored))
	number, err = s.World.AddBall(b)
	if err == nil {
		s.colored++
	}
	return number, s.noteMoved(err)
}

// Fire adds a ball as given. Whatever is in its way makes room.
func Fire(b sim.Ball) Edit {
	return Edit{Name: "fire", role: setsUpAtStart, Apply: func(s *Stage, _ *Selection, _ int) error {
		_, err := s.addBall(b)
		if invalid, ok := errors.AsType[*sim.InvalidError](err); ok {
			return fmt.Errorf("the launcher's ball: %w", invalid.Err)
		}
		return err
	}}
}
