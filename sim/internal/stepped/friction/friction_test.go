package friction_test

import (
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/stepped/piletest"
	"example.com/carom/sim/internal/stepped/timestep"
	"example.com/carom/sim/internal/testkit"
)

func unequalBalls(depth, spin float64) []model.Body {
	a, b := piletest.Ball(50, 50, 3, 1), piletest.Ball(53, 50, 0, -1)
	a.Position.Z, b.Position.Z = depth/2, depth/2
	a.Spin.Z, b.Radius, b.Mass, b.Inertia = spin, 2, 5, 0.7
	return []model.Body{a, b}
}

func relaxed(depth float64, material model.Material, bodies []model.Body) *piletest.Pile {
	p := piletest.New(piletest.Box(depth), model.Laws{Material: material}, bodies...)
	p.Find()
	s, g := p.Friction(), &p.List.Groups[0]
	for range 2 { // rolling is resisted by the load of the pass before
		s.Relax(g, g.From, p.Contacts.Count(g))
	}
	s.Keep(g)
	return p
}

func TestAContactRubsAsAHitDoes(t *testing.T) {
	for depth, space := range map[float64]impact.Space{0: impact.Planar, 10: impact.Deep} {
		for _, coefficient := range []float64{0, 0.05, 2} {
			p := relaxed(depth, model.Material{Friction: coefficient}, unequalBalls(depth, 2))
			a := impact.Body{Velocity: geom.Vec{X: 3, Y: 1}, Spin: geom.Vec{Z: 2}, InverseMass: 1, Radius: 1, InverseInertia: 1 / 0.4}
			b := impact.Body{Velocity: geom.Vec{Y: -1}, InverseMass: 0.2, Radius: 2, InverseInertia: 0.2 / 0.7}
			impact.Push(&a, &b, geom.Vec{X: -1}, 2.5)
			space.Rub(&a, &b, geom.Vec{X: -1}, coefficient*2.5)
			for i, want := range []impact.Body{a, b} {
				testkit.NearVec(t, "velocity", p.Store.Motions[i].Velocity, want.Velocity, 1e-6)
				testkit.NearVec(t, "spin", p.Store.SpinAt(i, 1), want.Spin, 1e-6)
			}
		}
	}
}

func TestTheCoupleOfRollingHasTheModelsArm(t *testing.T) {
	for _, depth := range []float64{0, 10} {
		p := relaxed(depth, model.Material{RollingFriction: 0.01}, unequalBalls(depth, 20))
		couple := 0.01 * 2.5 * model.RollingArm(1, 0.4, 2, 0.7)
		testkit.Near(t, "the first's loss of angular momentum", 0.4*(20-p.Store.SpinAt(0, 1).Z), couple, 1e-13)
		testkit.Near(t, "the second's gain", 0.7*5*4*p.Store.SpinAt(1, 1).Z, couple, 1e-13)
	}
}

func TestAStepStartsFromTheLastOnesFriction(t *testing.T) {
	for _, depth := range []float64{0, 10} {
		p := relaxed(depth, model.Material{Friction: 2, RollingFriction: 0.01}, unequalBalls(depth, 2))
		velocity, rim := p.Store.Motions[0].Velocity, p.Store.Rims[0]
		p.Contacts.Sum(&p.List.Groups[0], &timestep.Result{})
		p.Find()
		p.Friction()
		testkit.NearVec(t, "velocity", p.Store.Motions[0].Velocity, velocity, 1e-12)
		testkit.NearVec(t, "rim", p.Store.Rims[0], rim, 1e-12)
	}
}
