package sim

import "example.com/carom/sim/internal/model"

func (s *State) emptySetup(scenery *model.Scenery) *model.Setup {
	return &model.Setup{Scenery: scenery, Laws: s.laws(), Time: s.Time}
}

// laws knows nothing of the bodies' traits.
func (s *State) laws() model.Laws {
	return model.Laws{
		Gravity: s.Gravity, Table: model.Table(s.Table),
		Material: model.Material{Restitution: s.Restitution, Friction: s.Friction, RollingFriction: s.RollingFriction},
	}
}

// setup puts a state in the solvers' terms, and lists the obstacles that are blocks.
func (s *State) setup(scenery *model.Scenery) (setup *model.Setup, blocks []int) {
	setup = s.emptySetup(scenery)
	setup.Bodies, setup.Balls = make([]model.Body, 0, len(s.Balls)+min(len(s.Obstacles), MaxBlocks)), len(s.Balls)
	for i := range s.Balls {
		setup.Bodies = append(setup.Bodies, s.Balls[i].body())
	}
	for i := range s.Obstacles {
		if o := &s.Obstacles[i]; o.IsBlock() {
			setup.Bodies, blocks = append(setup.Bodies, o.body()), append(blocks, i)
		}
	}
	return setup, blocks
}
