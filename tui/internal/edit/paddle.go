package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/entity"
)

// isPaddle leaves out the blades of a machine.
func isPaddle(o sim.Obstacle) bool { return o.Shape == sim.Paddle && !o.IsDriven() }

// Paddles returns the set of the obstacles' indices that are paddles.
func (s *Stage) Paddles() map[int]bool {
	paddles := map[int]bool{}
	for i, o := range s.obstacles() {
		if isPaddle(o) {
			paddles[i] = true
		}
	}
	return paddles
}

// PaddleOf returns the index of the paddle that the keys tilt: the selected
// one, or else the first that is not driven, or −1.
func PaddleOf(obstacles []sim.Obstacle, selected entity.Ref) int {
	if selected.Kind == sim.KindObstacle && selected.Index >= 0 && obstacles[selected.Index].Shape == sim.Paddle {
		return selected.Index
	}
	return slices.IndexFunc(obstacles, isPaddle)
}

// Tilt turns the paddle clockwise by some degrees. A scene without one gets one.
func Tilt(degrees float64) Edit {
	return Edit{Name: "tilt", Key: fmt.Sprint("tilt ", degrees), Repeats: Summed, Apply: func(s *Stage, selected *Selection, times int) (err error) {
		tilted := func(angle float64) float64 { return math.Remainder(angle+degrees*float64(times), 360) }
		if i := PaddleOf(s.obstacles(), s.Ref(*selected)); i >= 0 {
			err = s.changePart(s.At(sim.KindObstacle, i), func(p *Part) error {
				p.Obstacle.Angle = tilted(p.Obstacle.Angle)
				return nil
			})
		} else {
			paddle := Paddle.obstacle(Unit(s.arena()), s)
			paddle.Position, paddle.Angle = sim.Vec{X: s.arena().X / 2, Y: s.arena().Y * 2 / 3}, tilted(0)
			_, err = s.addPart(&Part{Kind: sim.KindObstacle, Obstacle: paddle})
		}
		if errors.Is(err, sim.ErrNoRoom) {
			return errors.New("no room to tilt the paddle")
		}
		return err
	}}
}
