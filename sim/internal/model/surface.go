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

// Surface is what one party says of its contacts.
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

// Table is cloth on the +z side of a flat world. The zero value is none.
type Table struct {
	Gravity          float64 // length a second², pressing on the cloth
	Friction         float64 // slows a slip on the cloth by this share of Gravity
	RollingFriction  float64 // slows a ball that rolls, likewise
	SpinningFriction float64 // slows a spin about z by this × Gravity / (inertia × radius)
}

// Laws is what holds throughout a world.
type Laws struct {
	Gravity  float64 // along +y
	Material         // for a contact whose parties state none
	Table    Table

	// These are set once any body or fixture has had a finish or a drive, or a ball a spin or an inertia of its own.
	HasTraits, HasLossySurface, HasHeat bool
}

// Between returns the material of a contact: for each coefficient the one that
// is stated, the lower if both are, and the world's if neither is.
func (l *Laws) Between(a, b Surface) Material {
	lower := func(a, b Coefficient) Coefficient { return Coefficient{max(a.bits, b.bits)} }
	return Material{
		lower(a.Restitution, b.Restitution).Or(l.Restitution),
		lower(a.Friction, b.Friction).Or(l.Friction),
		lower(a.RollingFriction, b.RollingFriction).Or(l.RollingFriction),
	}
}

// HasTable reports whether the bodies lie on cloth.
func (l *Laws) HasTable() bool { return l.Table.Gravity > 0 }

// Accelerates reports whether a body can speed up or slow down between hits.
func (l *Laws) Accelerates() bool { return l.Gravity != 0 || l.HasTable() }

// IsPlain reports whether one restitution is all that there is to any contact, and nothing spins.
func (l *Laws) IsPlain() bool {
	return !l.HasTraits && l.Friction == 0 && l.RollingFriction == 0 && !l.HasTable()
}

// IsElastic reports whether nothing can take energy away.
func (l *Laws) IsElastic() bool {
	return l.Material == Material{Restitution: 1} && !l.HasLossySurface && !l.HasTable()
}

// NoteTraits notes a body's traits.
func (l *Laws) NoteTraits(t Traits) {
	l.HasHeat = l.HasHeat || t.Temperature.IsStated()
	l.HasTraits, l.HasLossySurface = l.HasTraits || t != Traits{}, l.HasLossySurface || l.HasHeat || IsLossy(t.Surface)
}

// Boundary is what the walls or an obstacle are like to touch.
type Boundary struct {
	Surface     Surface
	Temperature Coefficient
}

// NoteScenery notes the finishes of the walls and obstacles, and whether any is driven.
func (l *Laws) NoteScenery(s *Scenery) {
	l.NoteTraits(Traits{Boundary: s.walls})
	for _, finish := range s.finishes {
		l.NoteTraits(Traits{Boundary: finish})
	}
	l.HasTraits = l.HasTraits || s.HasDrives()
}

// WithBoundaries returns the same scenery with others: the walls', and each obstacle's.
func (s *Scenery) WithBoundaries(walls Boundary, obstacles []Boundary) *Scenery {
	c := *s
	c.walls, c.finishes = walls, obstacles
	return &c
}

func (s *Scenery) finishOf(f Fixture) *Boundary {
	if f.IsWall() {
		return &s.walls
	}
	return &s.finishes[s.Owner(f)]
}

// SurfaceOf returns a fixture's surface.
func (s *Scenery) SurfaceOf(f Fixture) Surface { return s.finishOf(f).Surface }
