package model

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// A drive has a limit on its force, and stalls once it has pushed past that for some way. The limit goes by
// what it pushes, so it holds at any scale. For a surface of speed U, on bodies of mass M and size r, it is
//
//	(restingLimit·M·(U + √(g·r))² + movingLimit·m·v²) / r,
//
// where m·v² is that of the body that it touches, or of them all as one if that is more.
//
// The first term is far more than lifting them, or getting them up to speed, can take. The second is
// the force of a ball that rattles in a quarter of its radius. So a gas is squeezed until it is about to freeze.
const (
	restingLimit, movingLimit = 300, 4

	// BearingGap, in sizes, is twice that room. A ball that rattles in less may be passing the push on to a heavier one.
	BearingGap = 2.0 / movingLimit

	// A hit is an infinite force, so the limit gives a little. This is more than any one instant can
	// use up, even if its hits shoot a smooth ball out of a wedge, which takes 1 / (2·movingLimit).
	mostStrain = 0.15
)

// Push is what a drive does to some bodies over a time.
type Push struct {
	From, To     float64 // the world's time; the same for a hit
	Work         float64
	Speed        float64 // see Material.DriveSpeed
	Size, Energy float64 // of the body that is pushed; the second is m·v²
	Load
}

// Load is the bodies that bear a push together.
type Load struct {
	Mass     float64
	Momentum geom.Vec
}

// Add adds a body.
func (l *Load) Add(mass float64, velocity geom.Vec) {
	l.Mass, l.Momentum = l.Mass+mass, l.Momentum.Add(velocity.Scale(mass))
}

// DriveSpeed is the most work that a surface can do for a unit of normal impulse. A roller does not advance, and drives
// by friction alone. At its pivot a surface only turns, and drives by rolling friction, whose arm is up to twice the body's size.
func (m Material) DriveSpeed(velocity, normal geom.Vec, spin, size float64) float64 {
	pushing := min(math.Abs(velocity.Dot(normal))+float64(m.Friction*geom.Tangential(velocity, normal).Len()), velocity.Len())
	return pushing + float64(m.RollingFriction*math.Abs(spin)*2*size)
}

// Strain is the work that the drives have done on a body, beyond what their limit would have. Its unit
// is that limit's work in a size of travel, but for a drive that is slower than √(g·r), which gets less.
type Strain struct{ level, time float64 }

// Under returns the strain after a push.
func (s Strain) Under(p *Push, gravity float64) Strain {
	if p.Speed == 0 {
		return s
	}
	speed := p.Speed + math.Sqrt(gravity*p.Size)
	resting, moving := float64(restingLimit*p.Mass*speed), float64(movingLimit*max(p.Energy, p.Momentum.Dot(p.Momentum)/p.Mass))
	unit := float64(resting*p.Speed) + moving
	easing := (float64(resting*speed) + moving) * p.Speed / (p.Size * unit) // in a second
	before := max(0, s.level-float64(easing*max(0, p.From-s.time)))
	return Strain{max(0, before+p.Work/unit-float64(easing*(p.To-p.From))), p.To}
}

// Toward returns the strain a share of the way to a later one.
func (s Strain) Toward(later Strain, share float64) Strain {
	return Strain{s.level + float64(share*(later.level-s.level)), later.time}
}

// Stalls reports whether the drive must stall.
func (s Strain) Stalls() bool { return s.level > mostStrain }
