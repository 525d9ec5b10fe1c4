package model

import (
	"math"

	"example.com/carom/sim/internal/geom"
)

// Tangential returns v less its component along a unit normal.
func Tangential(v, normal geom.Vec) geom.Vec { return v.Sub(normal.Scale(v.Dot(normal))) }

// ClampLength returns v, shortened to a limit. That is Coulomb's law for an impulse of friction.
func ClampLength(v geom.Vec, limit float64) geom.Vec {
	if squared := v.Dot(v); squared > limit*limit {
		return v.Scale(limit / math.Sqrt(squared))
	}
	return v
}
