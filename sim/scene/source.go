package scene

import (
	"slices"

	"example.com/carom/sim"
)

var sourceKeys = slices.Concat(ballKeys, []string{"rate", "spread", "count"})

func (r *reader) source() (s sim.Source) {
	var keys keySet
	s.Ball, keys = r.ballWith("a source", sourceKeys, func(key string, value float64) {
		switch key {
		case "rate":
			s.Rate = value
		case "spread":
			s.Spread = value
		default:
			s.Count, s.HasCount = r.whole(key, value, 0), true
		}
	})
	r.require(keys, "rate")
	return s
}

func (w *writer) source(s *sim.Source) {
	w.ball(&s.Ball)
	w.number("rate", s.Rate)
	w.unlessZero("spread", s.Spread)
	if s.HasCount {
		w.number("count", float64(s.Count))
	}
}
