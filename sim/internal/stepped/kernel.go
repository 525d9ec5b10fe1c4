package stepped

import "math"

// These two passes over the contacts take most of a pile's time, so amd64 has
// AVX versions, which do the same operations in the same order and give the
// same bits.

// damping is the contact springs' damping ratio. With less, a heavy ball bounces on a stack of
// light ones. With more, deep overlaps come out too slowly.
const damping = 20

// softness turns a contact into a spring. An implicit step h of a spring with
// frequency ω and damping ratio ζ gives the new impulse as
//
//	λ′ = k·(λ − β·gap − u),  β = ω/(2ζ + hω),  k = a/(1 + a),  a = hω(2ζ + hω),
//
// where u is the parting speed. At rest λ = hω²·overlap. Across an open gap the
// contact is rigid, and only stops the gap from closing past 0.
type softness struct {
	keep, bias [2]float64 // k and β, by the sign of the gap: open, then overlapping
}

func newSoftness(h float64) softness {
	const a = springPhase * (2*damping + springPhase)
	return softness{keep: [2]float64{1, a / (1 + a)}, bias: [2]float64{1 / h, springPhase / (2*damping + springPhase) / h}}
}

// positive returns max(x, 0) without a branch, which would be mispredicted.
func positive(x float64) float64 {
	bits := math.Float64bits(x)
	return math.Float64frombits(bits &^ uint64(int64(bits)>>63))
}

// solvePortable makes one Gauss-Seidel pass.
func solvePortable(contacts []contact, motions []motion, soft *softness) {
	for k := range contacts {
		c := &contacts[k]
		a, b, sign := &motions[c.a], &motions[c.b], math.Float64bits(c.gap)>>63
		parting := a.velocity.Sub(b.velocity).Dot(c.normal)
		impulse := positive(soft.keep[sign] * (c.impulse - float64(soft.bias[sign]*c.gap) - parting))
		change := impulse - c.impulse
		c.impulse = impulse
		a.velocity = a.velocity.Add(c.normal.Scale(change * c.shareA))
		b.velocity = b.velocity.Sub(c.normal.Scale(change * c.shareB))
	}
}

// relaxPortable updates the gaps, and makes a rigid pass with no springs. That
// takes back the speed which pushing out of overlap gave, so it adds no energy.
func relaxPortable(contacts []contact, infos []contactInfo, motions []motion, release float64) {
	infos = infos[:len(contacts)]
	for k := range contacts {
		c := &contacts[k]
		a, b := &motions[c.a], &motions[c.b]
		c.gap = infos[k].gap + a.shift.Sub(b.shift).Dot(c.normal)
		parting := a.velocity.Sub(b.velocity).Dot(c.normal)
		impulse := positive(c.impulse - float64(release*positive(c.gap)) - parting)
		change := impulse - c.impulse
		c.impulse = impulse
		a.velocity = a.velocity.Add(c.normal.Scale(change * c.shareA))
		b.velocity = b.velocity.Sub(c.normal.Scale(change * c.shareB))
	}
}
