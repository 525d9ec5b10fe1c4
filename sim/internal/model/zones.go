package model

import "example.com/carom/sim/internal/geom"

// Zone is a region that counts balls, and may remove them.
type Zone struct {
	geom.Region
	IsDrain bool
}

// Zones never changes once made, so copies of a solver share it.
type Zones struct {
	All   []Zone
	Index geom.Tree
}

// NewZones indexes some, or returns nil for none.
func NewZones(all []Zone) *Zones {
	if len(all) == 0 {
		return nil
	}
	boxes := make([]geom.Box, len(all))
	for i := range all {
		boxes[i] = all[i].Bounds()
	}
	return &Zones{all, geom.NewTree(boxes)}
}
