package edit

import (
	"errors"
	"fmt"
	"math"

	"example.com/carom/sim"
)

// isPaddle leaves out the blades of a machine.
func isPaddle(o *sim.Obstacle) bool { return o.Shape == sim.Paddle && !o.IsDriven() }

// Paddles returns the set of them.
func (s *Stage) Paddles() map[sim.ID]bool {
	paddles := map[sim.ID]bool{}
	for id, o := range s.obstacles() {
		if isPaddle(o) {
			paddles[id] = true
		}
	}
	return paddles
}

// PaddleIn returns the paddle that the keys tilt: the selected one, or else the first that is not driven, or nil.
func PaddleIn(s *sim.Snapshot, selected sim.ID) *sim.Obstacle {
	_, paddle := paddleAmong(obstaclesIn(s), selected)
	return paddle
}

func paddleAmong(all obstacles, selected sim.ID) (found sim.ID, paddle *sim.Obstacle) {
	for id, o := range all {
		if id == selected && o.Shape == sim.Paddle || paddle == nil && isPaddle(o) {
			found, paddle = id, o
		}
	}
	return found, paddle
}

// Tilt turns the paddle clockwise by some degrees. A scene without one gets one.
func Tilt(degrees float64) Edit {
	return Edit{Name: "tilt", Key: fmt.Sprint("tilt ", degrees), Repeats: Summed, Apply: func(s *Stage, selected *sim.ID, times int) (err error) {
		tilted := func(angle float64) float64 { return math.Remainder(angle+degrees*float64(times), 360) }
		if id, paddle := paddleAmong(s.obstacles(), *selected); paddle != nil {
			err = change(s, id, func(o *Obstacle) error {
				o.Angle = tilted(o.Angle)
				return nil
			})
		} else {
			added := &Obstacle{Obstacle: newPaddle(Unit(s.arena()))}
			added.Position, added.Angle = sim.Vec{X: s.arena().X / 2, Y: s.arena().Y * 2 / 3}, tilted(0)
			_, err = added.add(s)
		}
		if errors.Is(err, sim.ErrNoRoom) {
			return errors.New("no room to tilt the paddle")
		}
		return err
	}}
}
