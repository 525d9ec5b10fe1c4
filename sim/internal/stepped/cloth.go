package stepped

import (
	"example.com/carom/sim/internal/model"
)

// rubOnCloth gives a group's members the friction of the table, for the seconds that they have just moved.
func (s *Solver) rubOnCloth(g *group, seconds float64) {
	for i := g.first; i < g.end; i++ {
		if b, r := &s.bodies[i], &s.rotors[i]; !s.members[i].gone {
			b.velocity, r.Spin = s.Table.After(model.Slider{Velocity: b.velocity, Spin: r.Spin, Radius: b.radius, Inertia: r.InertiaShare(), Size: s.members[i].size}, seconds)
		}
	}
}
