package live

import (
	"errors"
	"math"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/pool"
)

var errPastHeadString = errors.New("the break is played from behind the line")

// onTurn queues a command that only the player who has the cue may give.
func (client *Client) onTurn(run func(*Session) error) {
	client.do(normal, func(s *Session) error {
		s.followGame()
		if err := s.checkTurn(client); err != nil {
			return err
		}
		return run(s)
	})
}

// ChangeAim changes the shot of a game, within what a cue can do. It sets down a ball in hand.
func (client *Client) ChangeAim(change func(*edit.Shot)) {
	client.onTurn(func(s *Session) error {
		aim, top := &s.turn.aim, pool.TopSpeed(s.stage.World)
		change(aim)
		aim.Angle = math.Mod(math.Round((math.Mod(aim.Angle, 360)+360)*100), 36000) / 100
		aim.Speed, s.turn.isPlacing = max(leastStrength*top, min(aim.Speed, top)), false
		aim.KeepOnBall()
		return nil
	})
}

// AimAtLowest points the cue at the middle of the ball to hit. It sets down a ball in hand.
func (client *Client) AimAtLowest() {
	client.onTurn(func(s *Session) error {
		s.turn.isPlacing = false
		s.aimAtLowest()
		return nil
	})
}

// PickUp takes a ball in hand up again.
func (client *Client) PickUp() {
	client.onTurn(func(s *Session) error {
		s.turn.isPlacing = s.stage.Game.BallInHand
		if !s.turn.isPlacing {
			return pool.ErrNotInHand
		}
		return nil
	})
}

// PlaceCueBall moves a ball in hand as near to a point as it may be.
func (client *Client) PlaceCueBall(at sim.Vec) {
	client.onTurn(func(s *Session) error {
		defer s.aimAtLowest()
		if s.stage.Game.Shots == 0 && at.X > pool.HeadString(s.stage.World.Settings().Arena) {
			client.notify(errPastHeadString.Error())
		}
		return s.place(at)
	})
}

// StepCueBall moves a ball in hand by some of its radii, or by more to get past what is in the way.
func (client *Client) StepCueBall(radii sim.Vec) {
	client.onTurn(func(s *Session) error {
		defer s.aimAtLowest()
		g, world := &s.stage.Game, s.stage.World
		b, _ := g.Ball(world, pool.CueBall)
		const mostSteps = 64
		for steps := 1.0; steps <= mostSteps; steps++ {
			if at := b.Position.Add(radii.Scale(steps * b.Radius)); g.MayPlace(world, at) {
				return s.place(at)
			}
		}
		if g.Shots == 0 && radii.X > 0 {
			return errPastHeadString
		}
		return nil
	})
}

// Strike plays the shot as it is aimed.
func (client *Client) Strike() { client.onTurn((*Session).strike) }

// changeGame queues an edit that ends the game or changes its terms.
func (client *Client) changeGame(e edit.Edit, then func(*Session)) {
	client.do(normal, func(s *Session) error {
		if err := s.checkInterference(client); err != nil || !s.stage.Game.IsOn() {
			return err
		}
		defer then(s)
		return s.applyFor(client, e, 1)
	})
}

// Rack begins another game.
func (client *Client) Rack() {
	client.changeGame(edit.Rack(), func(*Session) {})
}

// Practise sets the game aside, leaves the table to play with, and tells everyone.
func (client *Client) Practise() {
	client.changeGame(edit.Practise(), func(s *Session) {
		for _, other := range s.clients {
			if other == client {
				other.notify("practice: i takes up the cue, and the game waits for you")
			} else {
				other.notify("a player has begun practice: the game and its seats are kept")
			}
		}
	})
}

// ChooseOpponent has the computer play at a level, or a person if that is empty. In a shared game the computer takes only a free seat.
func (client *Client) ChooseOpponent(level string) {
	client.changeGame(edit.ByPlayer("opponent", func(g *pool.Game, _ *sim.World) error {
		switch hasComputer := g.Players[0] == scene.Computer || g.Players[1] == scene.Computer; {
		case level == "":
			for i, name := range []string{"Player 1", "Player 2"} {
				if g.Players[i] == scene.Computer {
					g.Players[i] = name
				}
			}
		case hasComputer:
			g.Level = level
		default:
			g.Level, g.Players[1] = level, scene.Computer
		}
		return nil
	}), func(s *Session) { s.computerFillsIn = level != "" })
}
