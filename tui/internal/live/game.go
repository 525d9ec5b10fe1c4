package live

import (
	"math"
	"time"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/computer"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/pool"
)

const (
	// The computer thinks for so long between looks at the commands, and shows its aim for so long.
	thinkingSlice, aimShownFor = 2 * time.Millisecond, 1200 * time.Millisecond

	// The shares of the top speed that the cue starts with, and the least that it can have.
	usualStrength, leastStrength = 0.4, 0.02
)

// turn is the making of one shot. The session holds it, so that every viewer sees the same cue, and a player who comes back finds it as it was.
type turn struct {
	of        turnKey
	aim       edit.Shot
	isPlacing bool
	sight     sight

	search   *computer.Search // nil unless the computer is thinking
	strikeAt time.Time        // zero unless it has chosen
}

type turnKey struct {
	scene      edit.SceneID
	game       pool.Game
	isComputer bool
}

// GameView is a game as one client sees it.
type GameView struct {
	pool.Game
	Seats    [2]Seat
	IsShared bool
	IsPlayer bool // it does not just watch
	IsMyTurn bool // it has the cue now
	OnTable  []int
	Lowest   int

	WhyNoEdit string // what an edit would be refused with

	Aim       *edit.Shot // nil unless the cue is at the ball
	TopSpeed  float64
	IsPlacing bool
	Meets     Contact
}

// followGame begins a turn if the game has moved on.
func (s *Session) followGame() {
	s.reseat()
	g := &s.stage.Game
	key := turnKey{s.stage.Initial.ID, *g, g.IsOn() && s.isComputer(g.Turn)}
	if key == s.turn.of {
		return
	}
	s.turn = turn{of: key}
	switch {
	case !g.AwaitsShot():
	case key.isComputer:
		s.turn.search = computer.NewSearch(*g, s.stage.World, s.options.Seed)
	default:
		s.turn.isPlacing, s.turn.aim.Speed = g.BallInHand, pool.TopSpeed(s.stage.World)
		if g.Shots > 0 {
			s.turn.aim.Speed *= usualStrength
		}
		s.aimAtLowest()
	}
}

func (s *Session) aimAtLowest() {
	g, world := &s.stage.Game, s.stage.World
	cue, _ := g.Ball(world, pool.CueBall)
	lowest, _ := g.Ball(world, pool.Lowest(g.OnTable(world)))
	way := lowest.Position.Sub(cue.Position)
	s.turn.aim.Angle = math.Mod(math.Round(math.Atan2(way.Y, way.X)*1800/math.Pi)+3600, 3600) / 10
}

// playGame ends a shot that is over, and does some of the computer's turn. It reports whether there is anything new to show.
func (s *Session) playGame() (isChanged bool) {
	var err error
	t, seats := &s.turn, s.seats
	s.followGame()
	switch {
	case s.stage.Game.IsShotOver(s.stage.World):
		news := s.news
		err = s.apply(edit.EndShot(), &sim.ID{}, 1)
		s.news = news
	case s.isThinking():
		move := t.search.Step()
		for began := time.Now(); move == nil && time.Since(began) < thinkingSlice; {
			move = t.search.Step()
		}
		if move == nil {
			return seats != s.seats
		}
		t.search, t.aim, t.strikeAt = nil, move.Shot, time.Now().Add(aimShownFor)
		if s.stage.Game.MayPlace(s.stage.World, move.From) {
			err = s.place(move.From)
		}
	case !s.paused && !t.strikeAt.IsZero() && !time.Now().Before(t.strikeAt):
		t.strikeAt = time.Time{}
		err = s.strike()
	default:
		return seats != s.seats
	}
	if err != nil {
		s.news = &News{"the game cannot go on: " + err.Error()}
	}
	return true
}

func (s *Session) isThinking() bool { return s.turn.search != nil && !s.paused }

// gameAlarm returns when playGame next has something to do of its own accord, or else the zero time.
func (s *Session) gameAlarm() (at time.Time) {
	if s.isThinking() {
		return time.Now()
	}
	if !s.paused {
		at = s.turn.strikeAt
	}
	for _, seat := range s.seats {
		if until := seat.keptUntil; !until.IsZero() && (at.IsZero() || until.Before(at)) {
			at = until
		}
	}
	return at
}

func (s *Session) place(at sim.Vec) error {
	return s.move("ball in hand", func(g *pool.Game, w *sim.World) error { return g.Place(w, at) })
}

func (s *Session) strike() error { return s.move("strike", s.turn.aim.PlayIn) }

func (s *Session) move(name string, move func(*pool.Game, *sim.World) error) error {
	if s.turn.of.isComputer {
		return s.apply(edit.ByComputer(move), &sim.ID{}, 1)
	}
	return s.apply(edit.ByPlayer(name, move), &sim.ID{}, 1)
}

// gameFor returns nil if there is no game.
func (s *Session) gameFor(client *Client) *GameView {
	g, world := &s.stage.Game, s.stage.World
	if !g.IsOn() {
		return nil
	}
	v := &GameView{
		Game: *g, Seats: s.seatsFor(client), IsShared: s.options.IsShared,
		IsPlayer: s.isPlayer(client), IsMyTurn: s.checkTurn(client) == nil,
		OnTable: g.OnTable(world).List(), Lowest: pool.Lowest(g.OnTable(world)), TopSpeed: pool.TopSpeed(world), IsPlacing: s.turn.isPlacing,
		WhyNoEdit: s.checkEdit(client, edit.Edit{}).Error(),
	}
	if s.isAiming() {
		v.Aim, v.Meets = new(s.turn.aim), s.sighted().meets
	}
	return v
}

func (s *Session) isAiming() bool {
	return s.stage.Game.AwaitsShot() && !s.turn.isPlacing && s.turn.search == nil
}
