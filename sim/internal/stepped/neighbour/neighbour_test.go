package neighbour_test

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/testkit"
)

// everyone is an index that leaves no member out.
type everyone struct{ store *member.Store }

func (everyone) Anchor(int32, geom.Vec) {}

func (e everyone) Members(ids []int32, _, _ geom.Vec) []int32 {
	for _, m := range e.store.Members {
		if !m.Gone {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

func scatter(c testkit.Chance, count int, radius float64) *piletest.Pile {
	balls := make([]model.Body, count)
	for i := range balls {
		balls[i] = piletest.Ball(c.Between(1, 99), c.Between(1, 99), 0, 0)
		balls[i].Radius = radius * c.Between(0.7, 1)
	}
	return piletest.New(piletest.Box(0), model.Laws{Gravity: 10, Material: model.Material{Friction: 1}}, balls...)
}

func TestTouchingMembersStayPairedAndKeepTheirLoads(t *testing.T) {
	c := testkit.Seeded()
	p, loads, works := scatter(c, 400, 2), map[[2]int32]float64{}, map[bool]int{}
	for round := range int32(150) {
		for range 3 {
			b := &p.Store.Bodies[c.IntN(len(p.Store.Bodies))]
			b.Position = b.Position.Add(c.Vec(2).Scale(3))
		}
		if i := c.Int32N(int32(len(p.Store.Bodies))); !p.Store.Members[i].Gone {
			p.Store.Drop(i)
			p.List.Join(p.Store.Add(400+round, piletest.Ball(c.Between(1, 99), c.Between(1, 99), 0, 0)))
		}
		p.Propose()
		works[p.List.Update(p.Plan, everyone{p.Store}) < 50]++
		places, next := map[[2]int32]int{}, map[[2]int32]float64{}
		for k, pair := range p.List.Pairs {
			testkit.Equal(t, "earlier place of a pair", places[[2]int32{pair.A, pair.B}], 0)
			places[[2]int32{pair.A, pair.B}] = k + 1
		}
		check := func(a, b, idA, idB int32) {
			k, ids := places[[2]int32{a, b}]-1, [2]int32{min(idA, idB), max(idA, idB)}
			if k < 0 {
				t.Fatalf("in round %d, %v touch and are no pair", round, ids)
			}
			pair, traction := &p.List.Pairs[k], &p.List.Tractions[k]
			if load, wasTouching := loads[ids]; wasTouching { // a couple is on the pair's first member
				testkit.Equal(t, "load and couple", [2]float64{pair.Load, traction.Couple.Z}, [2]float64{load, load * float64(idA-idB)})
			}
			pair.Load, pair.Stiffness = 1+c.Float64(), 1
			next[ids], traction.Couple.Z = pair.Load, pair.Load*float64(idA-idB)
		}
		for a, one := range p.Store.Bodies {
			if one.Position.Y+one.Radius > piletest.Side {
				check(int32(a), piletest.Floor, p.Store.Members[a].ID, piletest.Floor)
			}
			for b := a + 1; b < len(p.Store.Bodies); b++ {
				if other := &p.Store.Bodies[b]; one.Position.Sub(other.Position).Len() < one.Radius+other.Radius {
					check(int32(a), int32(b), p.Store.Members[a].ID, p.Store.Members[b].ID)
				}
			}
		}
		loads = next
	}
	if works[true] < 5 || works[false] < 5 {
		t.Errorf("%d updates added pairs and %d listed afresh, so one way is hardly tried", works[true], works[false])
	}
}

func TestAGroupTouchesOnlyTheBandsUnderIt(t *testing.T) {
	l := scatter(testkit.Seeded(), 8200, 0.5).List
	testkit.Equal(t, "bands", l.Bands(), 4)
	next := 0
	for k, g := range l.Groups {
		testkit.Equal(t, "start of a group", g.From, next)
		next = g.To
		for _, pair := range l.Pairs[g.From:g.To] {
			if pair.B < 0 {
				testkit.Equal(t, "group of a pair with scenery", k, 7)
				continue
			}
			a, b, want := l.GroupOf(pair.A), l.GroupOf(pair.B), 6
			if a == b {
				want = a
			} else if a/2 == b/2 {
				want = 4 + a/2
			}
			testkit.Equal(t, "group of a pair", k, want)
		}
	}
	testkit.Equal(t, "end of the last", next, len(l.Pairs))
}

func TestAnAdvancingDriveIsListedBeforeItArrives(t *testing.T) {
	p := piletest.New(piletest.Piston(10, 20), model.Laws{}, piletest.Ball(20, 50, 0, 0))
	testkit.Equal(t, "pairs at first", len(p.List.Pairs), 0)
	for p.Scenery.Clock.Elapsed+p.Plan.Length() < 9.0/20 {
		p.Scenery.Clock.Elapsed += p.Plan.Length()
		p.List.Advance(1, p.Plan.Length())
		p.Propose()
		p.List.Update(p.Plan, everyone{p.Store})
	}
	testkit.Equal(t, "pairs in the step in which it arrives", len(p.List.Pairs), 1)
}
