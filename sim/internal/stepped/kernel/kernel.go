// Package kernel is the inner loops of a pile: passes over its contacts that change its members' motions.
//
//	kernel.go          contacts as springs, and their relaxing
//	friction.go        friction in any direction
//	friction_flat.go   the same in a flat world
//	balance.go         the forces that hold a pile still
//
// Solve, Relax and RelaxFlat take most of a pile's time, so amd64 has AVX versions, which do the same
// operations in the same order and give the same bits.
//
// It imports only geom.
package kernel

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

const (
	// SpringPhase is the contact springs' angular frequency times the substep. One pass a substep lags behind a
	// deep pile's slowest swing, and damps that in proportion to 2 − SpringPhase². Above √2 the swing would grow.
	SpringPhase = 1.3

	// damping is the contact springs' damping ratio. With less, a heavy ball bounces on a stack of
	// light ones. With more, deep overlaps come out too slowly.
	damping = 20

	// pushOut is the share of its overlap that a spring undoes in a substep, if nothing resists.
	pushOut = SpringPhase / (2*damping + SpringPhase)

	// Release over the substep turns a gap into the impulse that relaxing takes off.
	// It lets go across any real gap, and holds across rounding.
	Release = 64
)

// Motion is a member's state within a step: one cache line, and two AVX registers.
type Motion struct {
	Velocity geom.Vec
	_        float64
	Shift    geom.Vec
	_        float64
}

// Contact is a pair that may touch during this step. Its normal is fixed for
// the step. Impulses are divided by the reduced mass, which makes them speeds
// and keeps masses out of the inner loops.
type Contact struct {
	Normal         geom.Vec // from b toward a
	Gap            float64  // plus the slack, as of the latest substep
	Impulse        float64  // of one substep
	ShareA, ShareB float64  // of a change in closing speed, that each end takes
	A, B           int32    // scenery is a motion past the last member's
}

// Push changes the velocities by an impulse.
func (c *Contact) Push(impulse float64, motions []Motion) {
	a, b := &motions[c.A], &motions[c.B]
	a.Velocity = a.Velocity.Add(c.Normal.Scale(impulse * c.ShareA))
	b.Velocity = b.Velocity.Sub(c.Normal.Scale(impulse * c.ShareB))
}

// Info is what a contact needs less often.
type Info struct {
	Gap         float64 // plus the slack, at the start of the step
	Slack, Size float64
	Pair        int32
	Load        float32 // the pair's, in case the step is done again
}

// Softness turns a contact into a spring. An implicit step h of a spring with
// frequency ω and damping ratio ζ gives the new impulse as
//
//	λ′ = k·(λ − β·gap − u),  β = ω/(2ζ + hω),  k = a/(1 + a),  a = hω(2ζ + hω),
//
// where u is the parting speed. At rest λ = hω²·overlap. Across an open gap the
// contact is rigid, and only stops the gap from closing past 0.
type Softness struct {
	Keep, Bias [2]float64 // k and β, by the sign of the gap: open, then overlapping
}

// NewSoftness returns that of a substep.
func NewSoftness(h float64) Softness {
	const a = SpringPhase * (2*damping + SpringPhase)
	return Softness{Keep: [2]float64{1, a / (1 + a)}, Bias: [2]float64{1 / h, pushOut / h}}
}

// Positive returns max(x, 0) without a branch, which would be mispredicted.
func Positive(x float64) float64 {
	bits := math.Float64bits(x)
	return math.Float64frombits(bits &^ uint64(int64(bits)>>63))
}

// Clamp returns the number nearest x that is between ±limit.
func Clamp(x, limit float64) float64 { return geom.Greater(geom.Lesser(x, limit), -limit) }

// solvePortable makes one Gauss-Seidel pass.
func solvePortable(contacts []Contact, motions []Motion, soft *Softness) {
	for k := range contacts {
		c := &contacts[k]
		a, b, sign := &motions[c.A], &motions[c.B], math.Float64bits(c.Gap)>>63
		parting := a.Velocity.Sub(b.Velocity).Dot(c.Normal)
		impulse := Positive(soft.Keep[sign] * (c.Impulse - float64(soft.Bias[sign]*c.Gap) - parting))
		change := impulse - c.Impulse
		c.Impulse = impulse
		a.Velocity = a.Velocity.Add(c.Normal.Scale(change * c.ShareA))
		b.Velocity = b.Velocity.Sub(c.Normal.Scale(change * c.ShareB))
	}
}

// SolveRigid is [Solve] for scenery, in a substep h. A member that has sunk in is shifted out, as fast as a spring
// would push it. An impulse for that would build up in a wedge, and throw the member out faster than it came.
func SolveRigid(contacts []Contact, motions []Motion, h float64) {
	Solve(contacts, motions, &Softness{Keep: [2]float64{1, 1}, Bias: [2]float64{1 / h, 0}})
	for k := range contacts {
		c := &contacts[k]
		motions[c.A].Shift = motions[c.A].Shift.Add(c.Normal.Scale(pushOut * Positive(-c.Gap)))
	}
}

// relaxPortable updates the gaps, and makes a rigid pass with no springs. That
// takes back the speed which pushing out of overlap gave, so it adds no energy.
func relaxPortable(contacts []Contact, infos []Info, motions []Motion, release float64) {
	infos = infos[:len(contacts)]
	for k := range contacts {
		c := &contacts[k]
		a, b := &motions[c.A], &motions[c.B]
		c.Gap = infos[k].Gap + a.Shift.Sub(b.Shift).Dot(c.Normal)
		parting := a.Velocity.Sub(b.Velocity).Dot(c.Normal)
		impulse := Positive(c.Impulse - float64(release*Positive(c.Gap)) - parting)
		change := impulse - c.Impulse
		c.Impulse = impulse
		a.Velocity = a.Velocity.Add(c.Normal.Scale(change * c.ShareA))
		b.Velocity = b.Velocity.Sub(c.Normal.Scale(change * c.ShareB))
	}
}
