package kernel

import (
	"slices"
	"testing"

	"example.com/carom/sim/internal/geom"
	"example.com/carom/sim/internal/impact"
	"example.com/carom/sim/internal/model"
	"example.com/carom/sim/internal/testkit"
)

// touch is two balls that close on each other, as package impact and as the kernels see them.
type touch struct {
	sides    [2]impact.Body
	contacts []Contact
	motions  []Motion
	rims     []geom.Vec
	friction Friction
}

func randomTouch(c testkit.Chance, dimensions int) *touch {
	p, normal := &touch{}, c.Direction(dimensions)
	for end := range p.sides {
		inverseMass, spin := c.Between(0.1, 5), c.Vec(3)
		if dimensions == 2 {
			spin = geom.Vec{Z: spin.Z}
		}
		b := impact.Body{Velocity: c.Vec(dimensions), Spin: spin, InverseMass: inverseMass, Radius: c.Between(0.5, 2), InverseInertia: inverseMass / c.Between(0.2, 1)}
		if end == 0 {
			b.Velocity = b.Velocity.Sub(normal.Scale(4))
		}
		p.sides[end], p.motions, p.rims = b, append(p.motions, Motion{Velocity: b.Velocity}), append(p.rims, spin.Scale(b.Radius))
	}
	a, b := &p.sides[0], &p.sides[1]
	sum := a.InverseMass + b.InverseMass
	p.contacts = []Contact{{Normal: normal, ShareA: a.InverseMass / sum, ShareB: b.InverseMass / sum, B: 1}}
	p.friction = Friction{
		Coefficient: c.Between(0, 0.15), Mass: sum / (sum + a.InverseInertia + b.InverseInertia), AngularA: a.InverseInertia / sum, AngularB: b.InverseInertia / sum,
	}
	return p
}

// holdToImpact checks a pass against a hit with no bounce, on contacts that slide and on ones that stick.
func holdToImpact(t *testing.T, space impact.Space, dimensions int, tolerance float64, pass func(*touch)) {
	c, stuck := testkit.Seeded(), 0
	for range 500 {
		p := randomTouch(c, dimensions)
		a, b, normal := &p.sides[0], &p.sides[1], p.contacts[0].Normal
		impulse := impact.Impulse(0, b.Velocity.Sub(a.Velocity).Dot(normal), a.InverseMass+b.InverseMass)
		impact.Push(a, b, normal, impulse)
		space.Rub(a, b, normal, p.friction.Coefficient*impulse)
		pass(p)
		for end, want := range p.sides {
			testkit.NearVec(t, "velocity", p.motions[end].Velocity, want.Velocity, tolerance)
			testkit.NearVec(t, "rim", p.rims[end], want.Spin.Scale(want.Radius), tolerance)
		}
		if p.contacts[0].slip(p.motions, p.rims).Len() < 1e-5 {
			stuck++
		}
	}
	if stuck < 50 || stuck > 450 {
		t.Errorf("%d of 500 stuck, so one case is hardly tried", stuck)
	}
}

func TestFlatFrictionIsCoulombs(t *testing.T) {
	for name, relax := range map[string]func([]Contact, []FlatFriction, []Motion, []geom.Vec, float64){"portable": relaxFlatPortable, "native": RelaxFlat} {
		t.Run(name, func(t *testing.T) {
			holdToImpact(t, impact.Planar, 2, 1e-6, func(p *touch) { // its coefficients have 24 bits
				f := &p.friction
				flat := FlatFriction{Coefficient: float32(f.Coefficient), Mass: float32(f.Mass), AngularA: float32(f.AngularA), AngularB: float32(f.AngularB)}
				relax(p.contacts, []FlatFriction{flat}, p.motions, p.rims, Release)
			})
		})
	}
}

func TestSpatialFrictionIsCoulombs(t *testing.T) {
	holdToImpact(t, impact.Deep, 3, 1e-13, func(p *touch) {
		Relax(p.contacts, make([]Info, 1), p.motions, Release)
		SolveFriction(p.contacts, []Friction{p.friction}, make([]Rolling, 1), p.motions, p.rims)
	})
}

func TestRollingIsResistedAsInAHit(t *testing.T) {
	const radius, inertia, rolling, impulse = 2.0, 0.4, 0.1, 1.0
	up := geom.Vec{Y: -1}
	for name, pass := range map[string]func([]Contact, []Rolling, []geom.Vec){
		"flat": SolveRollingFlat,
		"spatial": func(c []Contact, r []Rolling, rims []geom.Vec) {
			SolveFriction(c, make([]Friction, 1), r, make([]Motion, 2), rims)
		},
	} {
		for _, spin := range []float64{3, -3, 0.05} {
			ball := impact.Body{Spin: geom.Vec{Z: spin}, InverseMass: 1, Radius: radius, InverseInertia: 1 / inertia}
			rims := []geom.Vec{{Z: spin * radius}, {}}
			r := Rolling{Arm: rolling * model.RollingArm(radius, inertia, 0, 0), Inertia: inertia * radius * radius, CurvatureA: 1 / radius, AngularA: 1 / (inertia * radius)}
			pass([]Contact{{Normal: up, Impulse: impulse, ShareA: 1, B: 1}}, []Rolling{r}, rims)
			impact.Planar.ResistRolling(&ball, &impact.Body{}, up, rolling*impulse)
			testkit.NearVec(t, name, rims[0], ball.Spin.Scale(radius), 1e-14)
		}
	}
}

func TestASpringAtRestPushesWithItsStiffness(t *testing.T) {
	const h, overlap = 0.01, 0.002
	contacts, soft := []Contact{{Normal: geom.Vec{X: 1}, Gap: -overlap, B: 1}}, NewSoftness(h) // with no shares, nothing moves
	for range 3000 {
		Solve(contacts, make([]Motion, 2), &soft)
	}
	testkit.Near(t, "impulse", contacts[0].Impulse, h*(SpringPhase/h)*(SpringPhase/h)*overlap, 1e-12)
}

func TestAnOpenGapClosesAndNoMore(t *testing.T) {
	soft := NewSoftness(0.1)
	for speed, want := range map[float64]float64{-5: -2, -1: -1, 3: 3} {
		motions := []Motion{{Velocity: geom.Vec{X: speed}}, {}}
		Solve([]Contact{{Normal: geom.Vec{X: 1}, Gap: 0.2, ShareA: 1, B: 1}}, motions, &soft)
		testkit.Near(t, "speed", motions[0].Velocity.X, want, 1e-14)
	}
}

func TestBalanceHoldsABallThatIsPinchedInMidAir(t *testing.T) {
	motions, rims := []Motion{{Velocity: geom.Vec{Y: 1}}, {}}, make([]geom.Vec, 2)
	contacts := []Contact{{Normal: geom.Vec{X: 1}, ShareA: 1, B: 1}, {Normal: geom.Vec{X: -1}, ShareA: 1, B: 1}}
	frictions := slices.Repeat([]Friction{{Coefficient: 0.5, Mass: 1 / 3.5, AngularA: 2.5}}, 2)
	for k := range 2000 {
		contacts[k%2].Balance(&frictions[k%2], nil, motions, rims)
	}
	testkit.NearVec(t, "velocity", motions[0].Velocity, geom.Vec{}, 1e-9)
	testkit.Near(t, "each side's friction", frictions[0].Moment.Len(), 0.5, 1e-9)
	if load := contacts[0].Impulse; load < 1-1e-9 {
		t.Errorf("a load of %v cannot give that friction", load)
	}
}
