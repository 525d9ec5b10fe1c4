package sim

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

// Scatter describes random balls. Its zero value, with a Count, gives balls of
// varied size and speed that suit the arena.
type Scatter struct {
	Count  int     // how many to add
	Seed   uint64  // the same seed gives the same balls; 0 is as good as any
	Radius float64 // length, of every ball; if 0, radii vary, and shrink as the arena gets more balls
	Size   float64 // multiplies radii that vary; 0 stands for 1
	Speed  float64 // length a second, of every ball; if 0, speeds vary
	Mass   float64 // of every ball; if 0, it follows from the radius
	Still  bool    // the balls start at rest, whatever Speed says

	Within *Reach // where they may go; nil is anywhere
}

const (
	// Balls of no set radius cover about this share of the arena.
	flatFill, deepFill = 0.13, 0.07

	// Fewer than this are no larger than this many would be.
	leastCount = 12
)

// Scatter adds random balls in free space, moving nothing that is there. If
// not all fit, it keeps those that do and returns an error that wraps [ErrNoRoom].
func (s *State) Scatter(spec Scatter) error {
	s.wrapBalls()
	if err := cmp.Or(s.validate(), spec.validate(s, len(s.Balls))); err != nil {
		return err
	}
	setup, _ := s.setup(s.scenery(nil))
	generator := spec.newGenerator(s, len(s.Balls))
	space := placement.NewSpace(setup, generator.typical, spec.Count, nil)
	generator.isFree = space.IsFree
	if g := generator; len(s.Balls) == 0 && g.Radius > 0 && placement.WouldJam(&g.box, g.Within.shareOfBox(), g.Radius, g.Count) {
		g.sites = placement.LatticeSites(g.random, &g.box, g.Radius, g.Count, g.hasRoomAt)
	}
	s.Balls = slices.Grow(s.Balls, spec.Count)
	return generator.generate(func(b Ball) {
		space.Insert(geom.Vec(b.Position), b.Radius)
		s.Balls = append(s.Balls, b)
	})
}

// Scatter is [State.Scatter] for a world, at a cost that does not grow with it.
// The new balls come last in the list.
func (w *World) Scatter(spec Scatter) error {
	if err := spec.validate(&w.settings, w.balls.count); err != nil {
		return err
	}
	solver := w.ensureSolver()
	generator := spec.newGenerator(&w.settings, w.balls.count)
	generator.isFree = func(p geom.Vec, radius float64) bool { return w.query.isFree(solver, w.scenery, p, radius) }
	w.moved = nil
	return generator.generate(func(b Ball) { w.balls.add(b, solver.Insert(b.body())) })
}

// ballGenerator makes the balls that a Scatter describes.
type ballGenerator struct {
	Scatter
	settings *State
	corner   geom.Vec      // of a box that holds all that is within reach
	box      model.Scenery // that box, as an empty arena
	random   *rand.Rand
	typical  float64    // radius
	sites    []geom.Vec // nil, unless the balls go on a lattice
	isFree   func(p geom.Vec, radius float64) bool
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x636172_6f6d)) }

func (spec *Scatter) newGenerator(settings *State, balls int) *ballGenerator {
	g := &ballGenerator{Scatter: *spec, settings: settings, random: newRandom(spec.Seed)}
	g.corner, g.box.Arena = spec.Within.box(geom.Vec(settings.Arena))
	g.typical = cmp.Or(spec.Radius, typicalRadius(&g.box, balls+spec.Count)*cmp.Or(spec.Size, 1))
	return g
}

// hasRoomAt takes a place that is measured from the box's corner.
func (g *ballGenerator) hasRoomAt(p geom.Vec, radius float64) bool {
	p = p.Add(g.corner)
	return g.isFree(p, radius) && g.Within.Contains(Vec(p))
}

func (g *ballGenerator) generate(add func(Ball)) error {
	for added := range g.Count {
		b, found := g.place(added)
		if !found {
			return errOnlyFit(added, g.Count)
		}
		b.Position, b.Mass = b.Position.Add(Vec(g.corner)), cmp.Or(g.Mass, g.settings.DefaultMass(b.Radius))
		b.Velocity = Vec(placement.RandomDirection(g.random, g.box.Dimensions())).Scale(g.drawSpeed())
		if err := g.settings.validateBall(&b); err != nil {
			return &InvalidError{Err: g.explain(&b, err)}
		}
		add(b)
	}
	return nil
}

// explain words the fault of a ball whose radius was chosen here by what led to that radius.
func (g *ballGenerator) explain(b *Ball, fault error) error {
	balls := "random balls"
	if g.Size != 0 && g.Size < 1 {
		balls = "random balls of this size"
	}
	switch {
	case g.Radius > 0:
	case g.settings.validateSize("radius", b.Radius) != nil:
		return fmt.Errorf("the arena is too narrow for %s: those that fit are below the limit of 1e-9 of its longest side", balls)
	case g.Mass == 0 && b.Mass < minMass:
		return fmt.Errorf("the arena is too small for %s: those that fit weigh less than the limit of %v", balls, minMass)
	}
	return fault
}

// place chooses the radius and the position in the box of the next ball, after so many.
func (g *ballGenerator) place(added int) (b Ball, found bool) {
	switch {
	case g.sites != nil && added >= len(g.sites):
		return Ball{}, false
	case g.sites != nil:
		return Ball{Position: Vec(g.sites[added]), Radius: g.Radius}, true
	case g.Radius > 0:
		return g.placeAtRandom(g.Radius)
	}
	b, found = g.placeAtRandom(g.typical * (0.55 + float64(0.9*g.random.Float64())))
	if found {
		return b, true
	}
	g.typical *= 0.7 // the arena is fuller than it looked
	return g.placeAtRandom(g.typical / 2)
}

func (g *ballGenerator) placeAtRandom(radius float64) (b Ball, found bool) {
	p, found := placement.RandomPlace(g.random, g.box.Arena, radius, g.hasRoomAt)
	return Ball{Position: Vec(p), Radius: radius}, found
}

func errOnlyFit(fit, count int) error {
	return fmt.Errorf("%w: carom could fit only %d of the %d balls", ErrNoRoom, fit, count)
}

// validateCount checks a number of balls that are to join others.
func validateCount(count, others int) error {
	switch {
	case count < 0:
		return fmt.Errorf("the number of balls is %d, but cannot be negative", count)
	case count > MaxBalls-others:
		return errTooManyBalls(max(count, count+others))
	}
	return nil
}

func (spec *Scatter) validate(s *State, balls int) error {
	if err := validateCount(spec.Count, balls); err != nil {
		return err
	}
	if spec.Radius != 0 {
		if err := s.validateSize("radius", spec.Radius); err != nil {
			return err
		}
	}
	return cmp.Or(within("speed", spec.Speed, 0, maxMagnitude), within("size", spec.Size, 0, maxMagnitude))
}

// drawSpeed gives at most a few tens of radii a second, which the eye can follow.
func (g *ballGenerator) drawSpeed() float64 {
	switch {
	case g.Still:
		return 0
	case g.Speed > 0:
		return g.Speed
	}
	brisk := min(0.22*math.Sqrt(g.box.Arena.X*g.box.Arena.Y), 24*g.typical)
	return brisk * (0.4 + float64(g.random.Float64()))
}

func typicalRadius(scenery *model.Scenery, count int) float64 {
	fill, arena := flatFill, scenery.Arena
	radius := min(arena.X, arena.Y) / 5
	if arena.Z > 0 {
		fill, radius = deepFill, min(radius, arena.Z/5)
	}
	// A search, since a cube root's last bit differs between processors.
	for placement.BallVolume(radius, scenery.Dimensions())*float64(max(count, leastCount)) > fill*scenery.Volume() {
		radius *= 0.99
	}
	return radius
}
