package scene

import (
	"slices"

	"example.com/carom/sim"
)

var fillObject = describe(object[sim.Fill]{
	name: "a fill",
	keys: slices.Concat([]key[sim.Fill]{
		field("count", aWholeFrom(0), func(f *sim.Fill) *int { return &f.Count }).required(),
		field("in", regionObject.value(), func(f *sim.Fill) *sim.Zone { return &f.In }),
		field("temperature", aNumber, func(f *sim.Fill) *float64 { return &f.Temperature }),
	}, keysIn(traitKeys, func(f *sim.Fill) *sim.Ball { return &f.Ball })),
	finish: finishFill,
})

// finishFill takes a speed with no angle for one in every direction. Since a setting
// cannot remove a key, a speed or a temperature that it gives displaces the other.
func finishFill(r *reader, f *sim.Fill, keys keySet) {
	if keys.has("speed") && keys.has("temperature") {
		switch {
		case keys.isSet("speed") == keys.isSet("temperature"):
			r.failAt(keys.start, "give either a speed or a temperature, not both")
		case keys.isSet("speed"):
			f.Temperature = 0
		default:
			r.polar.speed = 0
		}
	}
	if keys.has("angle") {
		r.finishVelocity(&f.Ball, keys)
	} else {
		f.Speed, r.polar = r.polar.speed, polar{}
	}
}
