package edit

import (
	"errors"
	"fmt"

	"example.com/carom/sim"
)

// Resize changes the arena, which then no longer follows the pane. Everything
// keeps its x and y, but for balls and sources that would be left outside.
func Resize(name string, change func(arena *sim.Vec)) Edit {
	return Edit{Name: name, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		was := s.arena()
		arena := was
		change(&arena)
		if arena == was {
			return ErrNoChange
		}
		err := s.World.Edit(func(state *sim.State) error {
			state.Arena, state.Periodic[2] = arena, state.Periodic[2] && arena.Z > 0
			for editor := range editors.Rows() {
				editor.keepInside(state, was)
			}
			return nil
		})
		if errors.Is(err, sim.ErrNoRoom) {
			return errors.New("the balls do not fit in an arena of that size")
		}
		s.isSized = s.isSized || err == nil
		return err
	}}
}

// SetPeriodic gives an axis a seam in place of its walls, or walls again. The arena then no longer follows the pane.
func SetPeriodic(name string, axis int, isPeriodic bool) Edit {
	return Edit{Name: name, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		if s.box().Periodic[axis] == isPeriodic {
			return ErrNoChange
		}
		err := s.World.Edit(func(state *sim.State) error {
			spans := make([]float64, len(state.Links))
			for i := range state.Links {
				spans[i] = state.Span(&state.Links[i])
			}
			state.Periodic[axis] = isPeriodic
			for i, span := range spans {
				if !isPeriodic && state.Span(&state.Links[i]) > span {
					return fmt.Errorf("link %d crosses the seam, so a wall would cut it", s.World.Number(sim.KindLink, i))
				}
			}
			for i := range state.Obstacles {
				confine(&state.Obstacles[i], state)
			}
			return nil
		})
		s.isSized = s.isSized || err == nil
		return err
	}}
}

// Walls is what the arena's walls are like.
type Walls struct {
	Surface     sim.Surface
	Temperature sim.Coefficient
}

// WallsOf returns those of a state.
func WallsOf(state *sim.State) *Walls { return &Walls{state.Walls, state.WallTemperature} }

// ChangeWalls changes their surface or their temperature.
func ChangeWalls(name string, mutate func(*Walls)) Edit {
	return Edit{Name: name, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		return s.World.Edit(func(state *sim.State) error {
			walls := WallsOf(state)
			mutate(walls)
			state.Walls, state.WallTemperature = walls.Surface, walls.Temperature
			return nil
		})
	}}
}
