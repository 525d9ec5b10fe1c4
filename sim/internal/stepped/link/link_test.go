package link

import (
	"math"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/member"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/testkit"
)

const substep = 1e-3

// bench is links alone, among balls that have no contacts.
type bench struct {
	store *member.Store
	links model.Links
	plan  timestep.Plan
}

func newBench(bodies []model.Body, links ...model.Link) *bench {
	b := &bench{store: member.New(true, &member.Indices{})}
	for id, body := range bodies {
		b.store.Add(int32(id), body)
	}
	for _, l := range links {
		b.links.Add(l)
	}
	return b
}

func (b *bench) run(seconds, gravity float64) {
	const substeps = 5
	store, n := b.store, len(b.store.Bodies)
	b.plan.Stats, b.plan.Substep, b.plan.Substeps = store.Measure(0, n), substep, substeps
	s := New(store, &b.plan)
	store.Prepare()
	for range int(math.Round(seconds / (substeps * substep))) {
		store.Start(0, n, gravity*substep)
		s.List(&b.links, &geom.Period{})
		s.Start()
		for k := range substeps {
			if k > 0 {
				store.WarmStart(0, n, gravity*substep)
			}
			s.Solve()
			store.Integrate(0, n, substep)
			s.Relax()
		}
		s.Keep(&b.links)
		store.Finish(0, n, 1, substeps*substep, &model.Laws{})
	}
}

func bob(x, y, mass float64) model.Body {
	return model.Body{Shape: model.Shape{Radius: 0.1}, Position: geom.Vec{X: x, Y: y}, Mass: mass}
}

func TestEachLinkOfAChainBearsWhatHangsFromIt(t *testing.T) {
	b := newBench([]model.Body{bob(0, 1, 2), bob(0, 2, 3)}, model.Link{B: model.Fixed, Length: 1}, model.Link{Type: model.String, A: 1, Length: 1})
	b.run(2, 10)
	testkit.Near(t, "tension of the rod", b.links.Load(0).Tension, 50, 1e-6)
	testkit.Near(t, "tension of the string", b.links.Load(1).Tension, 30, 1e-6)
	testkit.Near(t, "depth", b.store.Bodies[1].Position.Y, 2, 1e-4)
}

func TestARodPushesAndAStringDoesNot(t *testing.T) {
	for kind, want := range map[model.LinkType]float64{model.Rod: -1, model.String: -1 + 10*0.2*0.2/2} {
		b := newBench([]model.Body{bob(0, -1, 1)}, model.Link{Type: kind, B: model.Fixed, Length: 1})
		b.run(0.2, 10)
		testkit.Near(t, "y", b.store.Bodies[0].Position.Y, want, 2e-3)
	}
}

// A rod damps a swing, by about ω·π·substep / 2 of it in half a period. It must never add to it.
func TestAPendulumKeepsItsTimeAndMostOfItsSwing(t *testing.T) {
	const angle = 0.1
	b := newBench([]model.Body{bob(math.Sin(angle), math.Cos(angle), 1)}, model.Link{B: model.Fixed, Length: 1})
	b.run(1, math.Pi*math.Pi) // half a period
	testkit.Near(t, "share of the swing that is lost", 1+b.store.Bodies[0].Position.X/math.Sin(angle), 0.003, 0.003)
	testkit.Near(t, "speed at its end", b.store.Bodies[0].Velocity.Len(), 0, 2e-3)
}

func TestASpringSwingsWithTheReducedMass(t *testing.T) {
	const reduced, stiffness, damping = 0.75, 30, 0.6
	b := newBench([]model.Body{bob(0, 0, 1), bob(1.2, 0, 3)}, model.Link{Type: model.Spring, B: 1, Length: 1, Stiffness: stiffness, Damping: damping})
	b.run(1, 0)
	decay := damping / (2 * reduced)
	rate, bodies := math.Sqrt(stiffness/reduced-decay*decay), b.store.Bodies
	testkit.Near(t, "stretch", bodies[1].Position.X-bodies[0].Position.X-1, 0.2*math.Exp(-decay)*(math.Cos(rate)+decay/rate*math.Sin(rate)), 3e-4)
	testkit.Near(t, "momentum", bodies[0].Velocity.X+3*bodies[1].Velocity.X, 0, 1e-12)
}

// A rope may leave a pile and come back many times a second. Each time, its links forget their stiffness.
func TestALinkThatKeepsComingBackDoesNotLengthen(t *testing.T) {
	b := newBench([]model.Body{bob(0, 1, 1)}, model.Link{B: model.Fixed, Length: 1})
	b.run(1, 10)
	depth := b.store.Bodies[0].Position.Y
	for range 20 {
		b.links.Load(0).Stiffness = 0
		b.run(0.1, 10)
	}
	testkit.Near(t, "depth", b.store.Bodies[0].Position.Y, depth, (depth-1)/10)
}

func TestOnlyARodThatBearsTooMuchYields(t *testing.T) {
	for limit, want := range map[float64]float64{9: 9.5, 11: 10} {
		b := newBench([]model.Body{bob(0, 1, 1)}, model.Link{B: model.Fixed, Length: 1})
		b.run(1, 10)
		s := New(b.store, &timestep.Plan{Stats: b.store.Measure(0, 1), Substep: substep, Substeps: 1})
		b.store.Start(0, 1, 10*substep)
		s.List(&b.links, &geom.Period{})
		s.Start()
		s.Yield(limit)
		s.Keep(&b.links)
		testkit.Near(t, "tension", b.links.Load(0).Tension, want, 1e-3)
	}
}

func TestALinkUnderTheMeanLoadGivesUpItsSlack(t *testing.T) {
	const gravity = 10
	b := newBench([]model.Body{bob(0, 1.01, 1)}, model.Link{B: model.Fixed, Length: 1})
	elastic := gravity / (&timestep.Plan{Substep: substep}).Stiffness()
	b.plan.Substep = substep
	b.plan.SlackFreed, b.plan.OverlapShare = timestep.SlackDecay, 1
	b.plan.OverlapShare = elastic / 2 / b.store.Members[0].Size / b.plan.FreeUntil()
	b.run(200, gravity)
	testkit.Near(t, "length", b.store.Bodies[0].Position.Y, 1+elastic, 1e-6)
}
