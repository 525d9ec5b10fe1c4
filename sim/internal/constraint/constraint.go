// Package constraint finds the forces, or the impulses, of contacts between rigid bodies.
//
// A contact is a few rows. Each row has a gradient J, a bias and a multiplier λ. The bodies' motions are
//
//	x = x₀ + M⁻¹·Σ Jᵀλ,  and a row's rate is  w = J·x + bias.
//
// A normal row only pushes, and only while w = 0, unless it is a rod's. Friction follows Coulomb's law: its multipliers lie in a
// disc of radius μ·λₙ, and either w = 0, or they are on the rim and oppose w.
//
//	constraint.go   rows, and the contacts that they make up
//	equations.go    solving the rows that hold, as equations
//	skyline.go      the matrix of those
//	bounded.go      finding which rows hold
//
// It imports only geom and buffer.
package constraint

import "example.com/carom/sim/internal/geom"

// Motion is a body's velocity or acceleration. Rim is spin × radius.
type Motion struct{ Linear, Rim geom.Vec }

// Dot returns the scalar product.
func (m *Motion) Dot(n *Motion) float64 { return m.Linear.Dot(n.Linear) + m.Rim.Dot(n.Rim) }

// Add adds k·n to m.
func (m *Motion) Add(k float64, n *Motion) {
	m.Linear.X += float64(k * n.Linear.X)
	m.Linear.Y += float64(k * n.Linear.Y)
	m.Linear.Z += float64(k * n.Linear.Z)
	m.Rim.X += float64(k * n.Rim.X)
	m.Rim.Y += float64(k * n.Rim.Y)
	m.Rim.Z += float64(k * n.Rim.Z)
}

// times multiplies each component of v by that of w.
func times(v, w geom.Vec) geom.Vec {
	return geom.Vec{X: float64(v.X * w.X), Y: float64(v.Y * w.Y), Z: float64(v.Z * w.Z)}
}

// Ground stands in Contact.B for scenery, which nothing moves.
const Ground = -1

// Row is one condition on the motions of two bodies.
type Row struct {
	Linear     geom.Vec // the gradient for the centre of A, and the opposite of that for B
	Bias       float64
	Multiplier float64

	// Carry is the row's velocity when the bodies have none, and Bend its acceleration likewise.
	// They are the caller's, to make a Bias from.
	Carry, Bend float64

	diagonal float64 // the rate that a unit of the multiplier gives
	change   float64 // of the multiplier, that the equations ask for

	RimA, RimB geom.Vec // the rest of the gradient, which only friction has
}

// Friction is one or two rows whose multipliers a contact's load limits. While it slides,
// the first row points the way that it pushes.
type Friction struct {
	Rows        [2]Row
	Axes        [2]geom.Vec // the caller's, which turn as the rows do
	Dimensions  int
	Coefficient float64
	IsSliding   bool

	// A sliding disc may swerve: its second row then holds as w + Compliance·λ = 0.
	IsSwerving bool
	Compliance float64

	frozenLimit float64
}

// Contact joins two bodies.
type Contact struct {
	A, B        int  // indices of the motions; B may be Ground
	IsClosed    bool // the normal row holds
	IsBilateral bool // the normal row always holds, and may pull
	IsLoaded    bool // the normal's multiplier is given, and moves nothing
	Frictions   []Friction
	Normal      Row
}

// Rate returns J·x for one of the contact's rows.
func (c *Contact) Rate(r *Row, x []Motion) float64 {
	a, b := &x[c.A], &still
	if c.B != Ground {
		b = &x[c.B]
	}
	rate := r.Linear.Dot(a.Linear.Sub(b.Linear))
	if r != &c.Normal {
		rate += r.RimA.Dot(a.Rim) + r.RimB.Dot(b.Rim)
	}
	return rate
}

// still is the ground's motion.
var still Motion

// Last is the later of the contact's bodies. Contacts that come in this order have a narrow matrix, if bodies that are joined have near indices.
func (c *Contact) Last() int { return max(c.A, c.B) }

// Rows yields every row of the contact.
func (c *Contact) Rows(yield func(*Row) bool) {
	if !yield(&c.Normal) {
		return
	}
	for k := range c.Frictions {
		f := &c.Frictions[k]
		if !yield(&f.Rows[0]) || f.Dimensions == 2 && !yield(&f.Rows[1]) {
			return
		}
	}
}

// Diagonal is the rate that a unit of the row's multiplier gives it, as of the latest solve.
func (r *Row) Diagonal() float64 { return r.diagonal }

// Force returns the multipliers as X and Y.
func (f *Friction) Force() geom.Vec {
	return geom.Vec{X: f.Rows[0].Multiplier, Y: f.Rows[1].Multiplier}
}

// TurnToForce turns the rows so that the first has all of the multipliers.
func (f *Friction) TurnToForce() {
	heading, size := geom.Direction(f.Force())
	a, b := f.Rows[0], f.Rows[1]
	f.Rows[0], f.Rows[1] = mix(heading.X, &a, heading.Y, &b), mix(-heading.Y, &a, heading.X, &b)
	f.Rows[0].Multiplier = size
	f.Axes = [2]geom.Vec{
		f.Axes[0].Scale(heading.X).Add(f.Axes[1].Scale(heading.Y)),
		f.Axes[1].Scale(heading.X).Sub(f.Axes[0].Scale(heading.Y)),
	}
}

// mix returns j·a + k·b, with no multiplier. It takes the larger diagonal, which is safe to step by.
func mix(j float64, a *Row, k float64, b *Row) (r Row) {
	r.Linear = a.Linear.Scale(j).Add(b.Linear.Scale(k))
	r.RimA, r.RimB = a.RimA.Scale(j).Add(b.RimA.Scale(k)), a.RimB.Scale(j).Add(b.RimB.Scale(k))
	r.Bias, r.Carry = float64(j*a.Bias)+float64(k*b.Bias), float64(j*a.Carry)+float64(k*b.Carry)
	r.Bend, r.diagonal = float64(j*a.Bend)+float64(k*b.Bend), max(a.diagonal, b.diagonal)
	return r
}
