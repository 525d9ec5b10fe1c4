package sleep

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/link"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/neighbour"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/testkit"
)

// look sorts a pile in which each contact holds up its members, once some seconds have passed with nothing moving.
func look(p *piletest.Pile, seconds float64) (out Outcome) {
	for k := range p.List.Pairs {
		p.List.Pairs[k].Load = 10
	}
	p.Find()
	p.Contacts.Sum(&p.List.Groups[0], &timestep.Result{})
	for i := range p.Store.Bodies {
		if p.Store.Motions[i].Velocity = p.Store.Bodies[i].Velocity; !p.Store.Members[i].Pressed {
			p.Store.Motions[i].Velocity.Y += p.Laws.Gravity * p.Plan.Length()
		}
	}
	s := New(p.Store, p.List, p.Contacts, p.Friction(), link.New(p.Store, p.Plan), p.Plan, p.Scenery, p.Laws)
	s.Release(&Unchecked{Steps: checkEvery, Seconds: seconds}, &out)
	return out
}

func pileOf(bodies ...[]model.Body) *piletest.Pile {
	return piletest.New(piletest.Box(0), model.Laws{Gravity: 10}, slices.Concat(bodies...)...)
}

func TestAMemberInFlightLeavesAtOnce(t *testing.T) {
	p := pileOf(piletest.Stack(20, 3, 0), []model.Body{piletest.Ball(50, 50, 1, 2)})
	out := look(p, 0)
	if want := (member.Pose{ID: 3, Position: geom.Vec{X: 50, Y: 50}, Velocity: geom.Vec{X: 1, Y: 2}}); !slices.Equal(out.Released, []member.Pose{want}) {
		t.Errorf("%v have left", out.Released)
	}
	testkit.Equal(t, "members", p.Store.Len(), 3)
}

func TestAFewMembersLeaveInTheEndAndManyDoNot(t *testing.T) {
	p := pileOf(piletest.Stack(20, model.FewBodies, 0), piletest.Stack(60, model.FewBodies+1, 0))
	for range leastChecks {
		testkit.Equal(t, "released early", len(look(p, 1e-6).Released), 0)
	}
	testkit.Equal(t, "released", len(look(p, 1e-6).Released), model.FewBodies)
}

func TestOnlyTheStillIslandSleepsAndItWakesWithItsLoads(t *testing.T) {
	p := pileOf(piletest.Stack(20, 3, 0), piletest.Stack(60, 4, 0))
	var out Outcome
	for k := range 2 { // the delay is 3·√(1/10) seconds
		testkit.Equal(t, "islands asleep early", len(out.Asleep), 0)
		p.Store.Bodies[2].Position.X += 0.05 * float64(1-2*k)
		out = look(p, 0.5)
	}
	testkit.Equal(t, "islands asleep, and members left", [2]int{len(out.Asleep), p.Store.Len()}, [2]int{1, 3})
	is := out.Asleep[0]
	testkit.Near(t, "its force on the floor", is.WallForce, 10, 1e-9)
	testkit.Near(t, "the change to the others'", out.WallForce, -10, 1e-9)

	store := member.New(true, &member.Indices{})
	list := neighbour.New(store, p.Scenery)
	for _, id := range []int32{5, 4, 3} { // the top one has been taken away
		store.Add(id, piletest.Ball(0, 0, 0, 0))
	}
	testkit.Equal(t, "substep", is.Wake(store, list), p.Plan.Substep)
	var ends [][2]int32
	for _, pair := range list.Pairs {
		testkit.Near(t, "load", pair.Load, 10, 1e-9)
		ends = append(ends, [2]int32{pair.A, pair.B})
	}
	slices.SortFunc(ends, func(a, b [2]int32) int { return int(a[0] - b[0]) })
	if want := [][2]int32{{0, 1}, {1, 2}, {2, piletest.Floor}}; !slices.Equal(ends, want) {
		t.Errorf("the pairs are %v, want %v", ends, want)
	}
}

func TestAnIslandThatTopplesOrIsDrivenStaysAwake(t *testing.T) {
	sleeps := func(is island, growth float64) bool {
		is.size, is.weight, is.moved = 1, 1, 2e-4
		for range 4 {
			is.moved *= growth
			if is.addSleepTime(1, 1) {
				return true
			}
		}
		return false
	}
	testkit.Equal(t, "a steady drift", sleeps(island{}, 1), true)
	testkit.Equal(t, "a drift that doubles", sleeps(island{}, 2), false)
	testkit.Equal(t, "on a drive", sleeps(island{touchesDrive: true}, 1), false)
	testkit.Equal(t, "creeping against friction", sleeps(island{crept: 1e-3}, 1), false)
}
