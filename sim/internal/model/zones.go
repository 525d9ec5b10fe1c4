package model

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Zone is a region that counts balls, and may remove them.
type Zone struct {
	geom.Region
	IsDrain bool
}

// ZoneImage is a zone, or its copy beyond a seam.
type ZoneImage struct {
	Zone
	Of int // the zone's index
}

// Zones never changes once made, so copies of a solver share it.
type Zones struct {
	All    []Zone
	Images []ZoneImage
	Index  geom.Tree // of Images
}

// NewZones indexes some, or returns nil for none.
func NewZones(all []Zone, period *geom.Period) *Zones {
	if len(all) == 0 {
		return nil
	}
	z := &Zones{All: all}
	var boxes []geom.Box
	for i, zone := range all {
		bounds := zone.Bounds()
		centre := geom.Vec{X: bounds.Left + bounds.Right, Y: bounds.Top + bounds.Bottom}.Scale(0.5)
		core := geom.Bound(centre.Sub(period.Sides.Scale(0.5)), centre.Add(period.Sides.Scale(0.5))) // copies of this tile the plane
		for shift := range period.Copies(bounds.Within(core)) {
			image := ZoneImage{zone, i}
			image.Box, image.Centre = zone.Box.Shifted(shift), zone.Centre.Add(shift)
			z.Images, boxes = append(z.Images, image), append(boxes, image.Bounds())
		}
	}
	z.Index = geom.NewTree(boxes)
	return z
}

// Holding appends, each once, the index of every zone that a point is in.
func (z *Zones) Holding(found []int, p geom.Vec) []int {
	for k := range z.Index.Query(geom.Bound(p)) {
		if image := &z.Images[k]; image.Contains(p) && !slices.Contains(found, image.Of) {
			found = append(found, image.Of)
		}
	}
	return found
}
