package scene

import (
	"slices"

	"example.com/carom/sim"
)

var sourceObject = describe(object[sim.Source]{
	name: "a source",
	keys: slices.Concat(keysIn(slices.Concat(placeKeys, traitKeys), func(s *sim.Source) *sim.Ball { return &s.Ball }), []key[sim.Source]{
		field("rate", aNumber, func(s *sim.Source) *float64 { return &s.Rate }).required(),
		field("spread", aNumber, func(s *sim.Source) *float64 { return &s.Spread }),
		field("count", aWholeFrom(0), func(s *sim.Source) *int { return &s.Count }).when(func(s *sim.Source) bool { return s.HasCount }),
	}),
	initial: sim.Source{Ball: unplacedBall},
	finish: func(r *reader, s *sim.Source, keys keySet) {
		s.HasCount = keys.has("count")
		r.finishVelocity(&s.Ball, keys)
	},
})
