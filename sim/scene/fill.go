package scene

import (
	"math"
	"slices"

	"example.com/carom/sim"
)

var fillObject = describe(object[sim.Fill]{
	name: "a fill",
	keys: slices.Concat([]key[sim.Fill]{
		field("count", aBallCount, func(f *sim.Fill) *int { return &f.Count }).required(),
		field("in", regionObject.value(), func(f *sim.Fill) *sim.Zone { return &f.In }),
		field("temperature", aNumber, func(f *sim.Fill) *float64 { return &f.Temperature }),
	}, keysIn(traitKeys, func(f *sim.Fill) *sim.Ball { return &f.Ball })),
	finish: finishFill,
})

var aBallCount = scalar(func(r *reader, label string) int {
	count := r.float(label)
	if count != math.Trunc(count) || count < 0 || count > sim.MaxBalls {
		r.fail("%s is %.15g, but must be a whole number from 0 to the limit of %s", label, count, withCommas(sim.MaxBalls))
	}
	return int(count)
}, (*writer).integer)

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
	switch {
	case !keys.has("angle"):
		f.Speed, r.polar = r.polar.speed, polar{}
	case keys.has("temperature") && !keys.has("speed"):
		r.failAt(keys.start, "a temperature has no direction, so it takes no angle; for a drift, give vx and vy")
	default:
		r.finishVelocity(&f.Ball, keys)
	}
}
