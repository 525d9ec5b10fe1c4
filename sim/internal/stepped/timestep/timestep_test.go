package timestep

import (
	"math"
	"testing"

	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/testkit"
)

func propose(c *Control, members int, size, speed, gravity float64) Plan {
	stats := member.Stats{Fastest: speed / size, TopSpeed: speed, Smallest: size, InverseSizes: float64(members) / size, LeastInverseMass: 1}
	return c.Propose(stats, members, 0, &model.Laws{Gravity: gravity})
}

func TestFreeFlightStaysWithinTheMarginAtAnyScale(t *testing.T) {
	c := testkit.Seeded()
	for range 500 {
		members, speed, gravity := 1+c.IntN(3000), math.Pow(10, c.Between(-2, 4)), c.Between(-100, 100)
		p, large := propose(&Control{}, members, 1, speed, gravity), propose(&Control{}, members, 16, 4*speed, gravity)
		if travel := speed*p.Length() + math.Abs(gravity)*p.Length()*p.Length()/2; !(travel > 0 && travel < p.Margin && travel < 0.5001) {
			t.Fatalf("a travel of %v with %+v", travel, p)
		}
		testkit.Near(t, "length at 16 times the size", large.Length(), 4*p.Length(), 1e-14)
	}
}

func TestTheSubstepShortensAtOnceAndLengthensSlowly(t *testing.T) {
	const members, stress = 2500, 5000.0
	var c Control
	p := propose(&c, members, 1, 0, 10)
	c.Adapt(&p, &Result{Stress: 10 * stress, Loaded: 10, WorstStress: stress})
	loaded := propose(&c, members, 1, 0, 10)
	testkit.Near(t, "overlap under the load", stress/loaded.Stiffness(), 0.007, 1e-12)
	c.Adapt(&loaded, &Result{Stress: 5 * stress, Loaded: 10, WorstStress: stress / 2})
	eased := propose(&c, members, 1, 0, 10)
	testkit.Near(t, "growth with half the load", eased.Substep/loaded.Substep, 1.03, 1e-12)
	c.Adapt(&eased, &Result{})
	testkit.Near(t, "growth once a shock has passed", propose(&c, members, 1, 0, 10).Substep/eased.Substep, 1.25, 1e-12)
}

func TestAStepIsDoneAgainOnlyIfItWentTooFarOrTooDeep(t *testing.T) {
	for _, c := range []struct {
		result          Result
		retries, before int
		want            Plan
	}{
		{Result{Excess: 1}, 0, 10, Plan{Substeps: 10, Substep: 1}},
		{Result{Excess: 2}, 0, 10, Plan{Substeps: 4, Substep: 1}},
		{Result{Excess: 2}, 0, 1, Plan{Substeps: 1, Substep: 0.35}},
		{Result{TooDeep: true}, 0, 10, Plan{Substeps: 10, Substep: 0.5}},
		{Result{TooDeep: true}, mostRetries, 10, Plan{Substeps: 10, Substep: 1}},
	} {
		p := Plan{Substeps: c.before, Substep: 1}
		testkit.Equal(t, "shortened", new(Control).Shorten(&p, &c.result, c.retries), c.want.Length() < float64(c.before))
		testkit.Equal(t, "plan", p, c.want)
	}
}

func TestLossesFreeSlackAndGainsShedLoad(t *testing.T) {
	for gain, want := range map[float64]Relief{-2: {SlackFreed: 0.01}, -200: {SlackFreed: 0.05}, 0: {}, 1: {LoadShed: 0.02}, 100: {LoadShed: 0.5}} {
		var c Control
		p := propose(&c, 10, 1, 0, 10)
		c.Adapt(&p, &Result{Gain: gain, SlackWork: 100, Energy: 60, Lift: 40})
		testkit.Equal(t, "relief", propose(&c, 10, 1, 0, 10).Relief, want)
	}
}

func TestSlackPushesNoHarderInASubstepThatOneContactHasShortened(t *testing.T) {
	const members, stress = 2500, 5000.0
	var c Control
	p := propose(&c, members, 1, 0, 10)
	c.Adapt(&p, &Result{Stress: 10 * stress, Loaded: 10, WorstStress: stress})
	p = propose(&c, members, 1, 0, 10)
	for retries := range mostRetries {
		testkit.Near(t, "the stress of freed slack", p.FreeUntil()*p.Stiffness(), stress/2, 1e-6)
		c.Shorten(&p, &Result{TooDeep: true}, retries)
	}
	p = propose(&c, members, 1, 0, 10)
	testkit.Near(t, "the same in the next step", p.FreeUntil()*p.Stiffness(), stress/2, 1e-6)
}
