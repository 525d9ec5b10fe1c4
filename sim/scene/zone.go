package scene

import (
	"image/color"
	"slices"

	"example.com/carom/sim"
)

var (
	regionKeys = []key[sim.Zone]{
		field("x", aNumber, func(z *sim.Zone) *float64 { return &z.Position.X }).required(),
		field("y", aNumber, func(z *sim.Zone) *float64 { return &z.Position.Y }).required(),
		field("width", aNonzero, func(z *sim.Zone) *float64 { return &z.Width }),
		field("height", aNonzero, func(z *sim.Zone) *float64 { return &z.Height }),
		field("radius", aNonzero, func(z *sim.Zone) *float64 { return &z.Radius }),
	}

	// regionObject is a zone's shape alone.
	regionObject = describe(object[sim.Zone]{name: "the region", owner: "the region's ", keys: regionKeys, finish: finishRegion})

	zoneObject = describe(object[sim.Zone]{
		name: "a zone",
		keys: slices.Concat([]key[sim.Zone]{
			field("name", aText, func(z *sim.Zone) *string { return &z.Name }),
		}, regionKeys, []key[sim.Zone]{
			field("drain", aSwitch, func(z *sim.Zone) *bool { return &z.Drain }),
			field("color", aColor, func(z *sim.Zone) *color.RGBA { return &z.Color }),
		}),
		finish: finishRegion,
	})
)

func finishRegion(r *reader, _ *sim.Zone, keys keySet) {
	switch isBox := keys.has("width") || keys.has("height"); {
	case isBox == keys.has("radius"):
		r.failAt(keys.start, "give either a radius, or a width and a height%s", r.hint("radius"))
	case isBox:
		r.require(keys, "width", "height")
	}
}
