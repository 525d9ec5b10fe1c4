package pool

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

// A shot is stopped after so many hits, or once the hardest could have crossed the table so many times.
// So it ends even with no friction, or between hot walls.
const mostHits, mostCrossings = 2000, 200

// Game referees a world. It is a plain value, so a copy goes with a clone of that world. The zero value is no game.
type Game struct {
	scene.Game
	Last  Verdict // on the latest shot
	Racks int     // how many have followed the first

	numbers   [Nine + 1]int // that the world has for each ball, or had; 0 for none
	cue, nine sim.Ball      // as they come back

	// Of the shot that is under way.
	hits     int
	deadline float64 // on the world's clock
}

// Start takes up a game as a scene gives it, or says why the world does not suit it.
func Start(saved scene.Game, w *sim.World) (Game, error) {
	g := Game{Game: saved, deadline: deadlineIn(w)}
	if !g.IsOn() {
		return g, nil
	}
	if err := cmp.Or(checkTable(w), g.findBalls(w)); err != nil {
		return Game{}, err
	}
	if g.Winner == 0 && !g.IsInShot() && !w.IsStill() {
		g.BeginShot(w)
	}
	left := g.OnTable(w)
	if g.IsInShot() {
		g.Shot.Balls |= objectBalls(left)
	} else { // a ball that lies in a pocket is down as soon as the clock moves
		later := w.Clone()
		later.AdvanceWithin(w.Time()+1, mostHits)
		left = g.OnTable(later)
	}
	switch {
	case g.Winner != 0:
		g.Shot = scene.Shot{}
	case !(left | g.Shot.Balls).Has(Nine):
		return Game{}, errors.New(`the game has no winner yet, so it needs a ball with the label "9" that is not in a pocket`)
	case !left.Has(CueBall) && !g.IsInShot():
		return Game{}, errors.New("the game needs a cue ball, which is one with no label, that is not in a pocket")
	}
	return g, nil
}

func checkTable(w *sim.World) error {
	var state sim.State
	w.Peek(&state)
	isDriven := func(o sim.Obstacle) bool { return o.Move != sim.Move{} || o.Turn != sim.Turn{} }
	switch {
	case state.Table == sim.Table{}:
		return errors.New(`a game needs a "table"`)
	case len(state.Sources) > 0 || slices.ContainsFunc(state.Obstacles, isDriven):
		return errors.New("a shot ends when all is at rest, so a game can have no source and no driven obstacle")
	case len(state.Links) > 0 || slices.ContainsFunc(state.Balls, func(b sim.Ball) bool { return b.Sticky }):
		return errors.New("a game's balls must be free, so it can have no link and no sticky ball")
	}
	return nil
}

// findBalls goes by their labels. A ball that is down will come back in the size of one that is not.
func (g *Game) findBalls(w *sim.World) error {
	g.numbers = [Nine + 1]int{}
	like := standardRack().Balls[CueBall]
	for i := range w.Count(sim.KindBall) {
		number := w.Number(sim.KindBall, i)
		like, _ = w.Ball(number)
		ball := ballOf(like)
		switch {
		case ball < 0:
			return fmt.Errorf(`ball %d has the label %q, but a game's are "1" to "9"`, i+1, like.Label)
		case g.numbers[ball] != 0 && ball == CueBall:
			return fmt.Errorf("ball %d has no label, but a game has only one cue ball", i+1)
		case g.numbers[ball] != 0:
			return fmt.Errorf("ball %d has the label %q, which another ball of the game has", i+1, like.Label)
		}
		g.numbers[ball] = number
	}
	for ball, kept := range map[int]*sim.Ball{CueBall: &g.cue, Nine: &g.nine} {
		b, isThere := g.Ball(w, ball)
		if !isThere {
			b = standardBall(ball, like)
		}
		b.Velocity, b.Spin, b.Number = sim.Vec{}, sim.Vec{}, 0
		*kept = b
	}
	return nil
}

// ballOf is −1 for a label that no game has.
func ballOf(b sim.Ball) int {
	return slices.Index([]string{"", "1", "2", "3", "4", "5", "6", "7", "8", "9"}, b.Label.String())
}

// IsOn reports whether there is a game, even one that has been won.
func (g *Game) IsOn() bool { return g.Rules != "" }

// IsInShot reports whether a shot has been struck, and not yet judged.
func (g *Game) IsInShot() bool { return g.Shot != scene.Shot{} }

// HasBegun reports whether the break has been struck.
func (g *Game) HasBegun() bool { return g.Shots > 0 || g.IsInShot() }

// IsUnderWay reports whether the game has begun, and has no winner yet.
func (g *Game) IsUnderWay() bool { return g.HasBegun() && g.Winner == 0 }

// AwaitsShot reports whether the player whose turn it is may strike.
func (g *Game) AwaitsShot() bool { return g.IsOn() && g.Winner == 0 && !g.IsInShot() }

// ID returns what the world calls a ball, which may be down.
func (g *Game) ID(ball int) sim.ID { return sim.ID{Kind: sim.KindBall, Number: g.numbers[ball]} }

// Ball returns a ball, unless it is down.
func (g *Game) Ball(w *sim.World, ball int) (b sim.Ball, isThere bool) {
	if !w.Has(g.ID(ball)) {
		return b, false
	}
	b, err := w.Ball(g.numbers[ball])
	return b, err == nil
}

// OnTable returns the balls that are not down.
func (g *Game) OnTable(w *sim.World) (balls scene.BallSet) {
	for ball := range g.numbers {
		if w.Has(g.ID(ball)) {
			balls = balls.With(ball)
		}
	}
	return balls
}

// BeginShot goes with setting the cue ball in motion.
func (g *Game) BeginShot(w *sim.World) {
	g.Shot, g.BallInHand = scene.Shot{Balls: objectBalls(g.OnTable(w))}, false
	g.hits, g.deadline = 0, deadlineIn(w)
}

func deadlineIn(w *sim.World) float64 {
	return w.Time() + mostCrossings*w.Settings().Arena.Len()/TopSpeed(w)
}

// Deadline is the time by which the shot must end.
func (g *Game) Deadline() float64 { return g.deadline }

// IsShotOver reports whether EndShot is due.
func (g *Game) IsShotOver(w *sim.World) bool {
	return g.IsInShot() && (g.hits >= mostHits || w.Time() >= g.deadline || w.IsStill())
}

// Note must be told of each collision.
func (g *Game) Note(c *sim.Collision) {
	if !g.IsInShot() {
		return
	}
	g.hits++
	if c.A.Kind != sim.KindBall {
		return
	}
	a := slices.Index(g.numbers[:], c.A.ID.Number)
	if c.B.Kind != sim.KindBall {
		if g.Shot.FirstHit != 0 {
			g.Shot.Cushioned = g.Shot.Cushioned.With(a)
		}
		return
	}
	if b := slices.Index(g.numbers[:], c.B.ID.Number); g.Shot.FirstHit == 0 && min(a, b) == CueBall {
		g.Shot.FirstHit = max(a, b)
	}
}

// Verdict judges the shot as if it ended now.
func (g *Game) Verdict(w *sim.World) Verdict { return Judge(g.Shot, g.OnTable(w), g.Shots == 0) }

// EndShot stops anything that still moves. It fails only if the table has no room for a ball that must come back.
func (g *Game) EndShot(w *sim.World) error {
	if !w.IsStill() {
		if err := w.Edit(stopAll); err != nil {
			return err
		}
	}
	g.Last = g.Verdict(w)
	g.Shot, g.Shots, g.BallInHand = scene.Shot{}, g.Shots+1, g.Last.Foul != ""
	switch {
	case g.Last.Wins:
		g.Winner = g.Turn
		return nil
	case !g.Last.KeepsTurn:
		g.Turn = other(g.Turn)
	}
	head, foot := spots(w)
	return cmp.Or(g.bringBack(w, Nine, g.nine, foot), g.bringBack(w, CueBall, g.cue, head))
}

func stopAll(state *sim.State) error {
	for i := range state.Balls {
		state.Balls[i].Velocity, state.Balls[i].Spin = sim.Vec{}, sim.Vec{}
	}
	for i := range state.Obstacles {
		state.Obstacles[i].Velocity = sim.Vec{}
	}
	return nil
}

func other(player int) int { return 3 - player }

// TopSpeed is that of the hardest shot: 8 m/s on a nine-foot table, and in proportion on any other.
func TopSpeed(w *sim.World) float64 {
	s := w.Settings()
	return 1.5 * math.Sqrt(s.Table.Gravity*max(s.Arena.X, s.Arena.Y))
}
