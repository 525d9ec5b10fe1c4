package edit

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/pool"
)

// AdvanceTo moves the clock on, with any game's referee looking on.
func (s *Stage) AdvanceTo(time float64) {
	if s.Game.IsInShot() {
		s.World.Watch(func(c sim.Collision) bool {
			s.Game.Note(&c)
			return true
		})
		defer s.World.Watch(nil)
	}
	s.World.AdvanceTo(time)
}

// CueBall returns the cue ball, which may be pocketed.
func (s *Stage) CueBall() sim.ID {
	if s.Game.IsOn() {
		return s.Game.ID(pool.CueBall)
	}
	return s.Cue.Ball
}

// PlayIn strikes the cue ball of a game that awaits a shot.
func (s Shot) PlayIn(g *pool.Game, w *sim.World) error {
	b, _ := g.Ball(w, pool.CueBall)
	s.hit(&b)
	err := w.SetBall(g.ID(pool.CueBall).Number, b)
	if err == nil {
		g.BeginShot(w)
	}
	return err
}

// ByPlayer is a person's move in a game, or a change of its players.
func ByPlayer(name string, move func(*pool.Game, *sim.World) error) Edit {
	mark := Revision(rand.Int64())
	return Edit{Name: name, Role: Plays, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		err := move(&s.Game, s.World)
		if err == nil {
			s.LastMove = mark
		}
		return err
	}}
}

// ByComputer is the computer's move.
func ByComputer(move func(*pool.Game, *sim.World) error) Edit {
	return Edit{Role: Automatic, Apply: func(s *Stage, _ *sim.ID, _ int) error { return move(&s.Game, s.World) }}
}

// UnfinishedGame returns the stage of a game that is under way, even if practice has set it aside, or nil.
func (s *Stage) UnfinishedGame() *Stage {
	if table := cmp.Or(s.setAside, s); table.Game.IsUnderWay() {
		return table
	}
	return nil
}

// EndShot has the referee judge a shot that is over. A game that cannot go on becomes practice.
func EndShot() Edit {
	return Edit{Key: "end the shot", Role: Automatic, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		if err := s.Game.EndShot(s.World); err != nil {
			s.leaveGame()
			return PartialError{err}
		}
		return nil
	}}
}

// Rack begins another game, and with it a run.
func Rack() Edit {
	return Edit{Name: "new game", Role: Resets, resolve: func(e *Edit, s *Stage, _ *Log, _ int) {
		game, world, err := s.Game.Rack(s.World)
		if err != nil {
			e.refuse(fmt.Errorf("the balls cannot be racked: %w", err))
			return
		}
		racked := *s
		racked.Game, racked.World, racked.LastMove = game, world, 0
		e.beginWith(racked.resume)
		e.bytes = world.Footprint()
	}}
}

// IsPractice reports whether there is a game to go back to.
func (s *Stage) IsPractice() bool { return s.setAside != nil }

// EndPractice goes back to the game, as it was left.
func EndPractice() Edit {
	return Edit{Name: "back to the game", Role: Resets, resolve: func(e *Edit, s *Stage, _ *Log, _ int) {
		if !s.IsPractice() {
			e.refuse(ErrNoChange)
			return
		}
		e.beginWith(s.setAside.resume)
		e.bytes = s.setAside.World.Footprint()
	}}
}

// Practise sets the game aside, and leaves the table as it is.
func Practise() Edit {
	return Edit{Name: "practice", Role: Plays, Apply: func(s *Stage, _ *sim.ID, _ int) error {
		s.beginPractice()
		return nil
	}}
}

func (s *Stage) beginPractice() {
	s.setAside = s.Clone(nil)
	s.leaveGame()
}

func (s *Stage) leaveGame() {
	down := pool.Nine + 1 - s.balls() // all others that the pockets have taken came back
	s.Cue = Cue{Ball: s.CueBall(), Returns: int(s.World.Stats().Drained) - down}
	s.Game, s.LastMove = pool.Game{}, 0
}
