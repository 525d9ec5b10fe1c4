package model

import "math"

// Coefficient is a value, not negative, that may be left unstated. The zero value is unstated.
//
// It holds the complement of the value's bits, so of two the greater is the one that counts.
type Coefficient struct{ bits uint64 }

// Stated returns a coefficient that has a value.
func Stated(value float64) Coefficient {
	if value == 0 || math.IsNaN(value) { // neither may keep a sign
		value = math.Abs(value)
	}
	return Coefficient{^math.Float64bits(value)}
}

// IsStated reports whether it has a value.
func (c Coefficient) IsStated() bool { return c.bits != 0 }

// Or returns its value, or another if it has none.
func (c Coefficient) Or(unstated float64) float64 {
	if c.bits == 0 {
		return unstated
	}
	return math.Float64frombits(^c.bits)
}

// Surface is what one side says of its contacts.
type Surface struct{ Restitution, Friction, RollingFriction Coefficient }

// IsLossy reports whether a surface states anything that can take energy away.
func IsLossy(s Surface) bool {
	return s.Restitution.Or(1) < 1 || s.Friction.Or(0) > 0 || s.RollingFriction.Or(0) > 0
}

// Material is the coefficients of a contact.
type Material struct {
	Restitution     float64
	Friction        float64 // Coulomb's, static and sliding alike
	RollingFriction float64 // slows a ball that rolls by this share of the normal force over its mass
}

// IsLossless reports whether a contact can take no energy away.
func (m Material) IsLossless() bool { return m == Material{Restitution: 1} }

// Boundary is what the walls or an obstacle are like to touch.
type Boundary struct {
	Surface     Surface
	Temperature Coefficient
}

// WithBoundaries returns the same scenery with others: the walls', and each obstacle's.
func (s *Scenery) WithBoundaries(walls Boundary, obstacles []Boundary) *Scenery {
	c := *s
	c.walls, c.boundaries = walls, obstacles
	return &c
}

// BoundaryOf returns a fixture's, which must not be changed.
func (s *Scenery) BoundaryOf(f Fixture) *Boundary {
	if f.IsWall() {
		return &s.walls
	}
	return &s.boundaries[s.Owner(f)]
}

// SurfaceOf returns a fixture's surface.
func (s *Scenery) SurfaceOf(f Fixture) Surface { return s.BoundaryOf(f).Surface }
