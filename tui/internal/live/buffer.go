package live

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// buffer is memory for a snapshot's balls. Once no client has it, it is used
// again, and only the balls that have changed since are written.
type buffer struct {
	balls  []sim.Ball
	behind edit.Changes
}

// spareBuffers is how many are kept that no client has.
const spareBuffers = 2

func (s *Session) isInUse(b *buffer) bool {
	return slices.ContainsFunc(s.clients, func(client *Client) bool {
		client.lock.Lock()
		defer client.lock.Unlock()
		return client.newest != nil && client.newest.buffer == b || client.held != nil && client.held.buffer == b
	})
}

// currentBuffer returns one that is up to date, or else one that may be written.
func (s *Session) currentBuffer() *buffer {
	for _, b := range s.buffers {
		b.behind.Add(s.stage.Changes)
	}
	s.stage.Changes = edit.Changes{}
	if len(s.buffers) > 0 {
		b := s.buffers[0]
		if !b.behind.All && len(b.behind.Removed)+len(b.behind.Modified) == 0 && len(b.balls) == s.stage.World.Count(sim.KindBall) {
			return b
		}
	}
	chosen := s.takeSpareBuffer()
	if len(s.buffers) > 0 && chosen.behind.All && !s.buffers[0].behind.All { // copying is far quicker than reading the world
		chosen.balls, chosen.behind = append(chosen.balls[:0], s.buffers[0].balls...), edit.Changes{}
		chosen.behind.Add(s.buffers[0].behind)
	}
	s.buffers = slices.Insert(s.buffers, 0, chosen)
	return chosen
}

// takeSpareBuffer takes the freshest that no client has off the list, or makes one. It drops those that are too many.
func (s *Session) takeSpareBuffer() (spare *buffer) {
	kept, spares := s.buffers[:0], 0
	for _, b := range s.buffers {
		switch {
		case s.isInUse(b):
			kept = append(kept, b)
		case spare == nil:
			spare, spares = b, 1
		case spares < spareBuffers:
			kept, spares = append(kept, b), spares+1
		}
	}
	clear(s.buffers[len(kept):])
	s.buffers = kept
	if spare == nil {
		return &buffer{behind: edit.Changes{All: true}}
	}
	return spare
}

// peek returns the world's state, with its balls in a buffer.
func (s *Session) peek() (state sim.State, b *buffer) {
	world, b := s.stage.World, s.currentBuffer()
	if b.behind.All {
		state.Balls = b.balls
		world.Peek(&state)
	} else {
		state = world.Settings()
		state.Balls, state.Sources, state.Zones = b.patched(world), world.Sources(), world.Zones()
		for i := range world.Count(sim.KindObstacle) {
			o, _ := world.Obstacle(world.Number(sim.KindObstacle, i)) // it is there
			state.Obstacles = append(state.Obstacles, o)
		}
	}
	b.balls, b.behind = state.Balls, edit.Changes{}
	return state, b
}

func (b *buffer) patched(world *sim.World) []sim.Ball {
	balls := b.balls
	for _, index := range b.behind.Removed {
		if index < len(balls) {
			balls = slices.Delete(balls, index, index+1)
		}
	}
	for _, number := range b.behind.Modified {
		if index := world.Index(sim.KindBall, number); index >= 0 && index < len(balls) {
			balls[index], _ = world.Ball(number) // it is there
		}
	}
	for index := len(balls); index < world.Count(sim.KindBall); index++ {
		ball, _ := world.Ball(world.Number(sim.KindBall, index))
		balls = append(balls, ball)
	}
	return balls
}
