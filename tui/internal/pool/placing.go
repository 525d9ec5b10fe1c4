package pool

import (
	"errors"
	"slices"
	"sync"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

const (
	// A ball is placed with this many radii of room, so that it touches nothing.
	clearance = 1.03

	// headShare of the arena's width lies behind the head string.
	headShare = 0.3
)

// ErrNotInHand refuses to move the cue ball.
var ErrNotInHand = errors.New("the ball is in hand only for the break, and after a foul")

var errNoRoom = errors.New("the table has no room for the ball")

// standardRack is the built-in table, with the cue ball first and the others in order.
var standardRack = sync.OnceValue(func() sim.State {
	builtin, _ := scene.Builtin(scene.NineBall) // a test opens it
	slices.SortFunc(builtin.State.Balls, func(a, b sim.Ball) int { return ballOf(a) - ballOf(b) })
	return builtin.State
})

// standardBall has the usual label and colour, and is otherwise like another ball, at rest.
func standardBall(ball int, like sim.Ball) sim.Ball {
	usual := standardRack().Balls[ball]
	like.Label, like.Color, like.Velocity, like.Spin, like.Number = usual.Label, usual.Color, sim.Vec{}, sim.Vec{}, 0
	return like
}

// spots returns where the cue ball and the first ball of a rack stand, as on the built-in table.
func spots(w *sim.World) (head, foot sim.Vec) {
	usual, arena := standardRack(), w.Settings().Arena
	at := func(ball int) sim.Vec {
		return sim.Vec{X: usual.Balls[ball].Position.X / usual.Arena.X * arena.X, Y: arena.Y / 2}
	}
	return at(CueBall), at(1)
}

// CueBallAtHead returns the cue ball as it would stand for a break.
func (g *Game) CueBallAtHead(w *sim.World) sim.Ball {
	b := g.cue
	b.Position, _ = spots(w)
	return b
}

// Rack returns another game between the same players, in a new world whose clock is at 0. The loser breaks.
func (g *Game) Rack(w *sim.World) (Game, *sim.World, error) {
	usual, state := standardRack().Balls, w.State()
	head, foot := spots(w)
	state.Time, state.Balls = 0, nil
	for ball := range usual {
		b := standardBall(ball, g.cue)
		b.Position = foot.Add(usual[ball].Position.Sub(usual[1].Position).Scale(b.Radius / usual[ball].Radius))
		state.Balls = append(state.Balls, b)
	}
	state.Balls[CueBall].Position = head
	racked, err := sim.New(state)
	if err != nil {
		return Game{}, nil, err
	}
	terms := scene.Game{Rules: g.Rules, Players: g.Players, Level: g.Level, Turn: 1, BallInHand: true}
	if g.Winner != 0 {
		terms.Turn = other(g.Winner)
	}
	next, err := Start(terms, racked)
	next.Racks = g.Racks + 1
	return next, racked, err
}

func (g *Game) bringBack(w *sim.World, ball int, b sim.Ball, spot sim.Vec) (err error) {
	if w.Has(g.ID(ball)) {
		return nil
	}
	b.Position, err = nearest(w, spot, b.Radius, func(p sim.Vec) bool { return g.hasRoom(w, ball, p, b.Radius) })
	if err == nil {
		g.numbers[ball], err = w.AddBall(b)
	}
	return err
}

// HeadString returns the x of the line that the break is played from behind.
func HeadString(arena sim.Vec) float64 { return headShare * arena.X }

// MayPlace reports whether the ball in hand may be put at a point: in the open, and for the break behind the head string.
func (g *Game) MayPlace(w *sim.World, p sim.Vec) bool {
	return g.BallInHand && (g.Shots > 0 || p.X <= HeadString(w.Settings().Arena)) && g.hasRoom(w, CueBall, p, g.cue.Radius)
}

// Place puts the ball in hand as near to a point as it may be.
func (g *Game) Place(w *sim.World, p sim.Vec) (err error) {
	b, isThere := g.Ball(w, CueBall)
	if !isThere || !g.BallInHand {
		return ErrNotInHand
	}
	if g.Shots == 0 {
		p.X = min(p.X, HeadString(w.Settings().Arena))
	}
	b.Position, err = nearest(w, p, b.Radius, func(p sim.Vec) bool { return g.MayPlace(w, p) })
	if err != nil {
		return err
	}
	return w.SetBall(g.numbers[CueBall], b)
}

// around is twenty-four directions, the first toward the foot of the table.
var around = func() (directions [24]sim.Vec) {
	for i := range directions {
		directions[i] = sim.Heading(float64(i * 360 / len(directions)))
	}
	return directions
}()

// nearest searches in rings that widen from a point.
func nearest(w *sim.World, to sim.Vec, radius float64, isFree func(sim.Vec) bool) (sim.Vec, error) {
	if isFree(to) {
		return to, nil
	}
	for distance := radius / 4; distance < w.Settings().Arena.Len(); distance += max(radius/4, distance/16) {
		for _, direction := range around {
			if p := to.Add(direction.Scale(distance)); isFree(p) {
				return p, nil
			}
		}
	}
	return to, errNoRoom
}

// hasRoom reports whether a ball at a point would be clear of the walls, the pockets, the other balls and the cushions.
func (g *Game) hasRoom(w *sim.World, ball int, p sim.Vec, radius float64) bool {
	room, arena := float64(clearance*radius), w.Settings().Arena
	if min(p.X, p.Y, arena.X-p.X, arena.Y-p.Y) < room {
		return false
	}
	for another := range g.numbers {
		if b, isThere := g.Ball(w, another); isThere && another != ball && b.Position.Sub(p).Len() < b.Radius+room {
			return false
		}
	}
	isOverPocket := func(z sim.Zone) bool {
		closest := sim.Vec{X: max(z.Position.X, min(p.X, z.Position.X+z.Width)), Y: max(z.Position.Y, min(p.Y, z.Position.Y+z.Height))}
		return z.Drain && closest.Sub(p).Len() < z.Radius+float64(radius/2)
	}
	meetsCushion := func(direction sim.Vec) bool {
		kind, _ := w.At(p.Add(direction.Scale(room)))
		return kind == sim.KindObstacle
	}
	return !slices.ContainsFunc(w.Zones(), isOverPocket) && !slices.ContainsFunc(around[:], meetsCushion)
}
