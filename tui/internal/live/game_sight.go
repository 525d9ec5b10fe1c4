package live

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/pool"
)

// Contact is how the cue ball will end its first stretch. The zero value is at rest.
type Contact struct {
	Ball                int     // that it hits, or 0
	Cut                 float64 // degrees clockwise, from the cue ball's way to that ball's
	IsCushion, IsPocket bool
}

// sight is a game's forecast. It ends at the cue ball's first hit, so that the rest is left to skill.
type sight struct {
	aim   edit.Shot
	edits int
	paths []measure.Path
	meets Contact
}

func (s *Session) sighted() *sight {
	if t := &s.turn; t.sight.paths == nil || t.sight.aim != t.aim || t.sight.edits != s.edits {
		t.sight = sight{aim: t.aim, edits: s.edits}
		t.sight.trace(s.stage.Game, s.stage.World.Clone())
	}
	return &s.turn.sight
}

func (s *sight) trace(g pool.Game, world *sim.World) {
	b, isThere := g.Ball(world, pool.CueBall)
	path, hasHit := measure.Path{Ball: g.ID(pool.CueBall), Points: []sim.Vec{b.Position}}, false
	world.Watch(func(c sim.Collision) bool {
		if !hasHit {
			g.Note(&c)
			s.meets, hasHit = contactOf(&c, path.Ball), true
			s.meets.Ball = g.Shot.FirstHit
		}
		return false
	})
	stride := forecastStride * world.Settings().Arena.Len()
	for isOn := s.aim.PlayIn(&g, world) == nil; isOn && len(path.Points) < forecastPoints; isOn = isThere && !hasHit && !world.IsStill() {
		world.AdvanceWithin(world.Time()+stride/max(b.Velocity.Len(), s.aim.Speed/4), workSlice)
		if b, isThere = g.Ball(world, pool.CueBall); isThere {
			path.Points = append(path.Points, b.Position)
		}
	}
	if s.meets.IsPocket = !isThere; s.meets.Ball != 0 {
		path.Hits = []sim.Vec{b.Position}
	}
	s.paths = []measure.Path{path}
}

func contactOf(c *sim.Collision, cue sim.ID) Contact {
	if c.B.Kind != sim.KindBall {
		return Contact{IsCushion: true}
	}
	way, onward := c.B.Before, c.Normal
	if c.A.ID == cue {
		way, onward = c.A.Before, c.Normal.Scale(-1)
	}
	return Contact{Cut: math.Atan2(way.Cross(onward).Z, way.Dot(onward)) * 180 / math.Pi}
}
