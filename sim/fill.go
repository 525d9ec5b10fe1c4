package sim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/placement"
)

// Fill is a batch of like balls in a part of the arena. See [State.AddFills].
type Fill struct {
	Count int
	Ball  Ball // what each is like, but for its Position and Number. Its Velocity is added to the random one
	In    Zone // the box or circle that the balls lie wholly inside; the zero value is the arena

	// At most one of these is above 0.
	Speed       float64 // length a second, of every ball, in a random direction
	Temperature float64 // kT, exactly: Maxwell's velocities, with no total momentum
}

// MaxFills is the limit on one call of [State.AddFills].
const MaxFills = 1_000

// AddFills turns fills into balls, after those that are there. They overlap nothing, and lie at
// random places where there is room, or else on a lattice. The same seed gives the same balls.
// For a running world, call it from [World.Edit].
//
// After an error nothing has been added. One about a fill names it, counting from 1. If the fill
// cannot fit, the error wraps [ErrNoRoom], and gives the number of balls that places were found for.
func (s *State) AddFills(seed uint64, fills ...Fill) error {
	s.wrapBalls()
	count, err := s.countFills(fills)
	if err != nil || count == 0 {
		return err
	}
	// Cells for the root mean square of the radii hold few small balls each, and a large one reaches into few.
	squares := 0.0
	for i := range fills {
		squares += float64(float64(fills[i].Count) * fills[i].Ball.Radius * fills[i].Ball.Radius)
	}
	setup, _ := s.setup(s.scenery(nil))
	space := placement.NewSpace(setup, math.Sqrt(squares/float64(count)), count, nil)
	balls := slices.Grow(slices.Clip(s.Balls), count)
	for i := range fills {
		added, err := fills[i].balls(s, space, newRandom(seed+uint64(i)<<32))
		if err != nil {
			return errInFill(i, err)
		}
		balls = append(balls, added...)
	}
	s.Balls = balls
	return nil
}

func errInFill(index int, err error) error { return fmt.Errorf("fill %d: %w", index+1, err) }

// countFills checks the state and the fills, and returns how many balls they add.
func (s *State) countFills(fills []Fill) (count int, err error) {
	if len(fills) > MaxFills {
		return 0, &LimitError{"fills", len(fills), MaxFills}
	}
	unlinked := *s
	unlinked.Links = nil // one may name a ball that is yet to come
	if err := unlinked.validate(); err != nil {
		return 0, err
	}
	for i := range fills {
		if err := fills[i].validate(s, len(s.Balls)+count); err != nil {
			return 0, errInFill(i, err)
		}
		count += fills[i].Count
	}
	return count, nil
}

func (f *Fill) validate(s *State, balls int) error {
	switch {
	case f.Speed != 0 && f.Temperature != 0:
		return errors.New("it may have a speed or a temperature, but not both")
	case f.Count == 1 && f.Temperature > 0:
		return errors.New("one ball cannot have a temperature and no momentum; give it a speed")
	case f.In != Zone{}:
		if err := s.validateZone(&f.In); err != nil {
			return err
		}
	}
	ball := f.Ball
	ball.Position = s.Arena.Scale(0.5)
	return cmp.Or(
		validateCount(f.Count, balls), s.validateBall(&ball),
		within("speed", f.Speed, 0, maxMagnitude), within("temperature", f.Temperature, 0, maxTemperature),
	)
}

// balls makes the fill's balls, and marks their places as used.
func (f *Fill) balls(s *State, space *placement.Space, random *rand.Rand) ([]Ball, error) {
	region := newFillRegion(f, s.Arena, space)
	places := region.places(random, f.Count)
	switch size := region.box.Arena; {
	case len(places) == f.Count:
	case size.X == 0 || size.Y == 0:
		return nil, fmt.Errorf("%w: the box or circle that it is in lies outside the arena, which is %v by %v", ErrNoRoom, s.Arena.X, s.Arena.Y)
	default:
		return nil, errOnlyFit(len(places), f.Count)
	}
	balls := make([]Ball, f.Count)
	for i, velocity := range f.velocities(s, region.box.Dimensions(), random) {
		b := &balls[i]
		*b = f.Ball
		b.Position, b.Velocity, b.Number = Vec(places[i]), b.Velocity.Add(velocity), 0
		if err := s.validateBall(b); err != nil {
			return nil, err
		}
		space.Insert(geom.Vec(b.Position), b.Radius)
	}
	return balls, nil
}

func (f *Fill) velocities(s *State, dimensions int, random *rand.Rand) []Vec {
	velocities := make([]Vec, f.Count)
	if f.Temperature == 0 {
		for i := range velocities {
			velocities[i] = Vec(placement.RandomDirection(random, dimensions)).Scale(f.Speed)
		}
		return velocities
	}
	var sum Vec
	for i := range velocities {
		velocities[i] = Vec{X: random.NormFloat64(), Y: random.NormFloat64()}
		if dimensions == 3 {
			velocities[i].Z = random.NormFloat64()
		}
		sum = sum.Add(velocities[i])
	}
	mean, squares := sum.Scale(1/float64(f.Count)), 0.0
	for i := range velocities {
		velocities[i] = velocities[i].Sub(mean)
		squares += velocities[i].Dot(velocities[i])
	}
	// kT is m·v² for each ball and each dimension.
	scale := math.Sqrt(f.Temperature * float64(dimensions*f.Count) / (s.massOf(&f.Ball) * squares))
	for i := range velocities {
		velocities[i] = velocities[i].Scale(scale)
	}
	return velocities
}
