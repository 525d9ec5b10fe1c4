package broadphase_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/carom/sim/internal/broadphase"
	"example.com/carom/sim/internal/geom"
)

// allPairs gives each pair that meets as one number, in order.
func allPairs(spheres []broadphase.Sphere) (keys []int) {
	for i, a := range spheres {
		for j, b := range spheres[:i] {
			if min(a.Radius, b.Radius) > 0 && a.Centre.Sub(b.Centre).Len() < a.Radius+b.Radius {
				keys = append(keys, i*len(spheres)+j)
			}
		}
	}
	return keys
}

func TestPairsAgreeWithAllPairs(t *testing.T) {
	random, total := rand.New(rand.NewPCG(1, 2)), 0
	var finder broadphase.Finder // one, so that its buffers are reused
	for round := range 240 {
		crowd := geom.Vec{X: 10 + 90*random.Float64(), Y: 10 + 90*random.Float64(), Z: 20 * float64(round%2)}
		arena := crowd.Scale([]float64{1, 1, 1e4}[round%3]) // a vast one makes the grid wrap
		spread := []float64{1, 2, 10, 1000, 1}[round%5]
		spheres := make([]broadphase.Sphere, random.IntN(400))
		for i := range spheres {
			spheres[i].Centre = geom.Vec{X: crowd.X * random.Float64(), Y: crowd.Y * random.Float64(), Z: crowd.Z * random.Float64()}
			if i%20 > 0 {
				spheres[i].Radius = 2 / math.Pow(spread, random.Float64())
			}
		}
		pairs, ok := finder.Pairs(spheres, arena, &geom.Period{}, math.MaxInt)
		var got []int
		for _, p := range pairs {
			got = append(got, int(max(p.A, p.B))*len(spheres)+int(min(p.A, p.B)))
		}
		slices.Sort(got)
		if want := allPairs(spheres); !ok || !slices.Equal(got, want) {
			t.Fatalf("round %d: %d pairs, want %d", round, len(got), len(want))
		}
		total += len(got)
	}
	if total < 10_000 {
		t.Errorf("only %d pairs were tried", total)
	}
}

func TestPairsGivesUpSoonAfterItsLimit(t *testing.T) {
	heap, arena := slices.Repeat([]broadphase.Sphere{{Centre: geom.Vec{X: 5, Y: 5}, Radius: 1}}, 100), geom.Vec{X: 10, Y: 10}
	var finder broadphase.Finder
	for limit, want := range map[int]bool{10: false, 4949: false, 4950: true} {
		pairs, ok := finder.Pairs(heap, arena, &geom.Period{}, limit)
		if ok != want || len(pairs) > limit+len(heap) {
			t.Errorf("a limit of %d gives %d pairs, and %v", limit, len(pairs), ok)
		}
	}
}

// The arena has more cells than the grid, so one of these pairs lies across the wrap.
func TestAPairIsFoundAcrossEveryCellBoundary(t *testing.T) {
	var finder broadphase.Finder
	for x := 2.0; x < 2000; x += 2 {
		spheres := []broadphase.Sphere{{Centre: geom.Vec{X: x - 0.5}, Radius: 1}, {Centre: geom.Vec{X: x + 0.5}, Radius: 1}}
		pairs, _ := finder.Pairs(spheres, geom.Vec{X: 2000, Y: 2000}, &geom.Period{}, 10)
		if len(pairs) != 1 {
			t.Fatalf("at %v: %v", x, pairs)
		}
	}
}
