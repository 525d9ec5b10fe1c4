package theory

import (
	"slices"

	"example.com/carom/sim"
)

// whyUnsettled names what keeps a state's gas from settling, or is empty.
func whyUnsettled(state *sim.State) string {
	willMove := func(o sim.Obstacle) bool {
		return o.Turn.Rate != 0 || o.Move.By != sim.Vec{} && (o.Move.Repeat || state.Time < o.Move.Start+o.Move.Duration)
	}
	switch {
	case len(state.Links) > 0:
		return "it has links"
	case slices.ContainsFunc(state.Obstacles, willMove):
		return "it has moving parts"
	case slices.ContainsFunc(state.Sources, func(s sim.Source) bool { return !s.HasCount || s.Count > 0 }):
		return "it has a source"
	case slices.ContainsFunc(state.Zones, func(z sim.Zone) bool { return z.Drain }):
		return "it has a drain"
	}
	first := state.WallTemperature
	for i := range state.Obstacles {
		if next := state.Obstacles[i].Temperature; !first.IsStated() {
			first = next
		} else if next.IsStated() && next != first {
			return "heat flows through"
		}
	}
	return ""
}
