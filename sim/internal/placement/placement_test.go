package placement_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/placement"
)

func xy(x, y float64) geom.Vec { return geom.Vec{X: x, Y: y} }

func ball(p geom.Vec, radius float64) model.Body {
	return model.Body{Shape: model.Shape{Radius: radius}, Position: p, Velocity: xy(1, 2), Mass: 1}
}

func block(p geom.Vec) model.Body {
	return model.Body{Shape: model.Shape{Half: xy(5, 5)}, Position: p, Mass: 1}
}

var pegAt, boxAt, blockAt = xy(20, 20), xy(45, 15), xy(30, 45)

// furnished is 60 × 60, with a peg of radius 4, and a box and a block of side 10.
func furnished(balls ...model.Body) *model.Setup {
	box := geom.Polygon{xy(40, 10), xy(50, 10), xy(50, 20), xy(40, 20)}
	scenery := model.NewScenery(xy(60, 60), []geom.Segment{geom.NewSegment(pegAt, pegAt, 4, 0)}, []model.Solid{{Polygon: box, Owner: 1}}, nil)
	return &model.Setup{Scenery: scenery, Bodies: append(slices.Clone(balls), block(blockAt)), Balls: len(balls)}
}

func randomBalls(random *rand.Rand, count int) (balls []model.Body) {
	for range count {
		balls = append(balls, ball(xy(60*random.Float64(), 60*random.Float64()), 0.5+1.5*random.Float64()))
	}
	return balls
}

func toSquare(p, centre geom.Vec) float64 {
	x, y := math.Abs(p.X-centre.X)-5, math.Abs(p.Y-centre.Y)-5
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0)
}

func toFurniture(p geom.Vec) float64 {
	return min(p.Sub(pegAt).Len()-4, toSquare(p, boxAt), toSquare(p, blockAt))
}

// deepest is the worst overlap among furnished's, by trying everything.
func deepest(balls []model.Body) (worst float64) {
	for i, a := range balls {
		p := a.Position
		if toSquare(p, boxAt) < 0 {
			return math.Inf(1)
		}
		worst = max(worst, 1-min(toFurniture(p), p.X, p.Y, 60-p.X, 60-p.Y)/a.Radius)
		for _, b := range balls[:i] {
			worst = max(worst, (a.Radius+b.Radius-p.Sub(b.Position).Len())/min(a.Radius, b.Radius))
		}
	}
	return worst
}

func TestOverlapAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		balls := randomBalls(random, 1+random.IntN(12))
		if got, want := placement.Overlap(furnished(balls...)), deepest(balls); got != want && !(math.Abs(got-want) < 1e-12) {
			t.Fatalf("got %v, want %v, for %+v", got, want, balls)
		}
	}
}

func TestABlocksDeepestOverlapNamesTheOtherParty(t *testing.T) {
	for p, want := range map[geom.Vec]placement.BlockOverlap{
		xy(10, 40): {},
		xy(4, 40):  {Block: 1, Body: model.Fixed, Owner: -1, Depth: 0.2},
		xy(13, 20): {Block: 1, Body: model.Fixed, Owner: 0, Depth: 0.4},
		xy(45, 16): {Block: 1, Body: model.Fixed, Owner: 1, Depth: math.Inf(1)},
		xy(37, 45): {Block: 1, Body: 0, Owner: -1, Depth: 0.6},
	} {
		setup := furnished()
		setup.Bodies = append(setup.Bodies, block(p))
		got := placement.DeepestBlockOverlap(setup)
		got.Depth = math.Round(got.Depth*1e9) / 1e9
		if got != want {
			t.Errorf("at %v: got %+v, want %+v", p, got, want)
		}
	}
}

func TestSeparateLeavesNoOverlapAndChangesOnlyPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 30 {
		before := randomBalls(random, 10*round)
		if round%10 == 9 {
			before = slices.Repeat(before[:1], 100)
		}
		setup := furnished(before...)
		separated := placement.Separate(setup, geom.Touch, 1e7)
		if worst := deepest(setup.Bodies[:setup.Balls]); !separated || worst > 2*geom.Touch {
			t.Fatalf("round %d: %v, with an overlap of %v", round, separated, worst)
		}
		for i, b := range before {
			b.Position = setup.Bodies[i].Position
			if b != setup.Bodies[i] {
				t.Fatalf("%+v became %+v", before[i], setup.Bodies[i])
			}
		}
	}
}

func TestSeparateMovesBallsNoFartherThanItMust(t *testing.T) {
	setup := furnished(ball(xy(10, 40), 3), ball(xy(13, 40), 1), ball(xy(50, 50), 1), ball(xy(51.95, 50), 1), ball(xy(49, 15), 1))
	separated := placement.Separate(setup, 0.1, 1e6)
	// The smaller of a pair gives way, an overlap within the tolerance stays, and a solid is left by its nearest side.
	for i, want := range []geom.Vec{xy(9.76, 40), xy(13.71, 40), xy(50, 50), xy(51.95, 50), xy(51, 15)} {
		if got := setup.Bodies[i].Position; !separated || got.Sub(want).Len() > 0.01 {
			t.Errorf("ball %d is at %v, want %v", i+1, got, want)
		}
	}
}

func TestSeparateFailsWhereThereIsNoRoom(t *testing.T) {
	separated := placement.Separate(furnished(ball(xy(30, 30), 25)), geom.Touch, 1e5)
	if separated {
		t.Error("a ball wider than any gap has found room")
	}
}

func TestASpaceAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, typical := range []float64{0.05, 1, 20} { // the first makes the cells wrap
		balls := randomBalls(random, 60)
		absent := make([]bool, 30)
		absent[0] = true
		space := placement.NewSpace(furnished(balls[:30]...), typical, 30, absent)
		for _, b := range balls[30:] {
			space.Insert(b.Position, b.Radius)
		}
		for _, probe := range randomBalls(random, 5000) {
			gap := toFurniture(probe.Position)
			for _, b := range balls[1:] {
				gap = min(gap, probe.Position.Sub(b.Position).Len()-b.Radius)
			}
			if want := gap >= probe.Radius*(1+placement.Clearance); space.IsFree(probe.Position, probe.Radius) != want {
				t.Fatalf("%+v has a gap of %v: want %v", probe, gap, want)
			}
		}
	}
}

func TestALatticeIsClosePacked(t *testing.T) {
	for depth, want := range map[float64]int{0: 6, 12: 12} {
		empty := &model.Setup{Scenery: model.NewScenery(geom.Vec{X: 12, Y: 12, Z: depth}, nil, nil, nil)}
		sites, most := placement.Lattice{Spacing: 2.1}.Sites(nil, empty.Scenery, 1, placement.NewSpace(empty, 1, 0, nil).IsFree), 0
		for _, p := range sites {
			touching := 0
			for _, other := range sites {
				if distance := p.Sub(other).Len(); math.Abs(distance-2.1) < 1e-9 {
					touching++
				} else if p != other && distance < 2.1 {
					t.Fatalf("%v and %v are too near", p, other)
				}
			}
			most = max(most, touching)
		}
		if most != want {
			t.Errorf("with a depth of %v a site has %d neighbours, want %d", depth, most, want)
		}
	}
}

// Over a circle the mean of x⁴ is 3/8, and over a sphere 1/5.
func TestRandomDirectionsAreUniform(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, dimensions := range []int{2, 3} {
		const count = 100_000
		mean, fourth := geom.Vec{}, 0.0
		for range count {
			d := placement.RandomDirection(random, dimensions)
			mean, fourth = mean.Add(d.Scale(1.0/count)), fourth+d.X*d.X*d.X*d.X/count
		}
		if want := 3 / float64(dimensions*(dimensions+2)); mean.Len() > 0.01 || math.Abs(fourth-want) > 0.004 {
			t.Errorf("in %dD the mean is %v, and that of x⁴ is %v, want %v", dimensions, mean, fourth, want)
		}
	}
}
