package model

import "math"

// Laws is what holds throughout a world.
type Laws struct {
	Gravity  float64 // along +y
	Material         // for a contact whose sides state none
	Table    Table

	// These are set once any body or fixture has had a boundary or a drive, or a ball a spin or an inertia of its own.
	HasTraits, HasLossySurface, HasHeat, HasSticky bool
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

// TotalGravity is the most that weight can press a body on anything with, for each unit of its mass.
func (l *Laws) TotalGravity() float64 { return math.Abs(l.Gravity) + l.Table.Gravity }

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
	l.HasHeat, l.HasSticky = l.HasHeat || t.Temperature.IsStated(), l.HasSticky || t.IsSticky
	l.HasTraits, l.HasLossySurface = l.HasTraits || t != Traits{}, l.HasLossySurface || l.HasHeat || l.HasSticky || IsLossy(t.Surface)
}

// NoteScenery notes the boundaries of the walls and obstacles, and whether any is driven.
func (l *Laws) NoteScenery(s *Scenery) {
	l.NoteTraits(Traits{Boundary: s.walls})
	for _, boundary := range s.boundaries {
		l.NoteTraits(Traits{Boundary: boundary})
	}
	l.HasTraits = l.HasTraits || s.HasDrives()
}
