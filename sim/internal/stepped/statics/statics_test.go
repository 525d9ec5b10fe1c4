package statics

import (
	"math"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/testkit"
)

func preloaded(coefficient float64, bodies ...model.Body) *piletest.Pile {
	p := piletest.New(piletest.Box(0), model.Laws{Gravity: 10, Material: model.Material{Friction: coefficient}}, bodies...)
	p.Find()
	s := New(p.Store, p.List, p.Contacts, p.Friction(), p.Plan)
	s.Preload(&p.Control)
	s.TrustStill()
	return p
}

func TestLoadsAreGuessedFromOverlaps(t *testing.T) {
	stack := piletest.Stack(50, 3, 0.002)
	stack[2].Position.Y -= 0.001
	p := preloaded(0, append(stack, piletest.Ball(20, 99, 1, 0))...)
	testkit.Near(t, "lower load, over a reduced mass of a half", p.PairOf(0, 1).Load, 40, 1e-8)
	testkit.Near(t, "upper load", p.PairOf(1, 2).Load, 20, 1e-8)
	for i, want := range []float64{geom.Never, geom.Never, geom.Never, 0} {
		testkit.Equal(t, "time still", p.Store.Members[i].SleepTime, want)
	}
}

// Three equal discs stand as a pyramid if the friction is at least 2 − √3, or 0.268.
func TestAPyramidIsTrustedIfFrictionCanHoldIt(t *testing.T) {
	const half, apart = 1.0005, 1.999
	pyramid := []model.Body{piletest.Ball(50-half, 99, 0, 0), piletest.Ball(50+half, 99, 0, 0), piletest.Ball(50, 99-math.Sqrt(apart*apart-half*half), 0, 0)}
	testkit.Equal(t, "time still with no friction", preloaded(0, pyramid...).Store.Members[0].SleepTime, 0)
	testkit.Equal(t, "with too little", preloaded(0.1, pyramid...).Store.Members[0].SleepTime, 0)
	p := preloaded(0.3, pyramid...)
	testkit.Equal(t, "time still", p.Store.Members[0].SleepTime, geom.Never)
	testkit.Near(t, "load on the floor", p.PairOf(0, piletest.Floor).Load, 15, 1e-3)
	testkit.Near(t, "load of the top disc, over a reduced mass of a half", p.PairOf(0, 2).Load, 10, 1e-2)
}
