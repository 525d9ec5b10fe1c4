package contact_test

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/testkit"
)

var heavy = model.Laws{Gravity: 10}

func TestOnlyNearPairsAreContacts(t *testing.T) {
	big := piletest.Ball(51.2, 97.4, 0, 0)
	big.Mass = 3
	p := piletest.New(piletest.Box(0), heavy, piletest.Ball(50, 99, 0, 0), big, piletest.Ball(47.5, 99, 0, 0))
	p.PairOf(0, 2).Load = 5
	p.Find()
	contacts, _ := p.Contacts.Of(&p.List.Groups[0])
	testkit.Equal(t, "contacts among members", len(contacts), 1)
	testkit.NearVec(t, "normal", contacts[0].Normal, geom.Vec{X: -0.6, Y: 0.8}, 1e-12)
	testkit.Near(t, "share of the lighter", contacts[0].ShareA, 0.75, 1e-15)
	testkit.Equal(t, "load of the pair that has parted", p.PairOf(0, 2).Load, 0)
	for i, want := range []int{1, 0, 1} {
		fixed, _ := p.Contacts.WithScenery(i, i+1)
		testkit.Equal(t, "contacts with the floor", len(fixed), want)
	}
}

func TestASpringKeepsItsForceWhenItsStiffnessChanges(t *testing.T) {
	p := piletest.New(piletest.Box(0), heavy, piletest.Stack(50, 2, 0.01)...)
	pair := p.PairOf(0, 1)
	pair.Load, pair.Stiffness = 20, 2000
	p.Find()
	c, info := &p.Contacts.All[0], &p.Contacts.Infos[0]
	testkit.Near(t, "the spring's push", -c.Gap*p.Plan.Stiffness(), 20, 1e-9)
	testkit.Near(t, "overlap", info.Slack-info.Gap, 0.01, 1e-12)
	testkit.Near(t, "force, at a reduced mass of a half", p.Contacts.ForceOf(c), 10, 1e-12)
	testkit.NearVec(t, "velocity of the ball that this holds up", p.Store.Motions[1].Velocity, geom.Vec{}, 1e-15)

	var result timestep.Result
	c.Impulse *= 2
	p.Contacts.Sum(&p.List.Groups[0], &result)
	testkit.Near(t, "load that is kept", pair.Load, 40, 1e-12)
	testkit.Near(t, "depth", result.WorstDepth, 0.01, 1e-12)
	testkit.Equal(t, "pressed", p.Store.Members[1].Pressed, true)
}

func TestACornerAtASeamIsNoContact(t *testing.T) {
	at := func(x float64) geom.Vec { return geom.Vec{X: x, Y: 50} }
	shelf := model.NewScenery(piletest.Box(0).Arena, []geom.Segment{geom.NewSegment(at(10), at(50), 0, 0), geom.NewSegment(at(50), at(90), 0, 1)}, nil, nil)
	p := piletest.New(shelf, heavy, piletest.Ball(49.9, 49, 1, 0))
	p.Find()
	fixed, _ := p.Contacts.WithScenery(0, 1)
	testkit.Equal(t, "pairs and contacts", [2]int{len(p.List.Pairs), len(fixed)}, [2]int{2, 1})
	testkit.NearVec(t, "normal", fixed[0].Normal, geom.Vec{Y: -1}, 1e-15)
}

func TestOnlyAForceThatNothingExplainsYields(t *testing.T) {
	for load, want := range map[float64]float64{1e3: 1e3, 1e7: 0.95e7} {
		p := piletest.New(piletest.Box(0), heavy, piletest.Stack(50, 2, 0.01)...)
		p.Plan.Substep /= 100
		p.PairOf(0, 1).Load = load
		p.Find()
		p.Store.Start(0, 2, 0) // nothing has been accelerated
		p.Contacts.Yield(p.Contacts.YieldForce())
		testkit.Near(t, "load", p.PairOf(0, 1).Load, want, 1e-6)
	}
}

func TestADriveStallsOnAMemberThatItPinches(t *testing.T) {
	for depth, want := range map[float64]int{0.001: 0, 0.02: 1} {
		p := piletest.New(piletest.Piston(98+depth, 1), model.Laws{}, piletest.Ball(99, 50, 0, 0))
		p.Find()
		for c := range p.Contacts.Each {
			c.Impulse = 1
		}
		p.Kinematics.Bodies[0].Impulse = 1
		var log model.Log
		p.Contacts.FindCrushers(&log)
		testkit.Equal(t, "stalls", len(log.Stalled), want)
	}
}
