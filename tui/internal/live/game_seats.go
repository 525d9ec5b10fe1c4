package live

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/carom/sim/scene"
)

// seatKeptFor is how long a shared game waits for a player who has gone.
const seatKeptFor = time.Minute

// Visitor is who a client of a shared session says they are.
type Visitor struct {
	Name string // any text
	Key  string // that they came in with, if any. Only the same name and key get a seat back
}

// seat is a player's place in a shared game. The zero value is free.
type seat struct {
	visitor   Visitor
	client    *Client   // nil while they are away
	keptUntil time.Time // zero unless they are
}

func (s *seat) isTaken() bool { return s.client != nil || !s.keptUntil.IsZero() }

// Seat is one of a game's two players, as a client sees them.
type Seat struct {
	Name                               string // any text
	IsMine, IsComputer, IsAway, IsFree bool
}

// hasSeats stays true in practice. It is false of a game that the computer plays against itself.
func (s *Session) hasSeats() bool {
	g := &s.stage.Game
	return (g.IsOn() || s.stage.IsPractice()) && s.options.IsShared && !s.options.Screensaver && g.Players != [2]string{scene.Computer, scene.Computer}
}

// reseat keeps the seat of a player who has gone, for a while, and gives a free one to whoever has watched longest.
func (s *Session) reseat() {
	if !s.hasSeats() {
		s.seats = [2]seat{}
		return
	}
	sit := func(at *seat, suits func(*Client) bool) {
		i := slices.IndexFunc(s.clients, func(c *Client) bool { return !s.isPlayer(c) && suits(c) })
		if i >= 0 {
			*at = seat{visitor: s.clients[i].visitor, client: s.clients[i]}
		}
	}
	for i := range s.seats {
		at := &s.seats[i]
		if at.client != nil && !slices.Contains(s.clients, at.client) {
			at.client, at.keptUntil = nil, time.Now().Add(seatKeptFor)
		}
		if at.client == nil && !time.Now().Before(at.keptUntil) {
			*at = seat{}
		} else if at.client == nil {
			sit(at, func(c *Client) bool { return c.visitor == at.visitor })
		}
	}
	for i := range s.seats {
		if !s.seats[i].isTaken() {
			sit(&s.seats[i], func(*Client) bool { return true })
		}
	}
}

func (s *Session) isPlayer(client *Client) bool {
	return !s.hasSeats() || s.seats[0].client == client || s.seats[1].client == client
}

// isComputer takes a player, 1 or 2. It never goes by a visitor's name.
func (s *Session) isComputer(player int) bool {
	if s.hasSeats() {
		return s.computerFillsIn && !s.seats[player-1].isTaken() && s.seats[2-player].isTaken()
	}
	return s.options.Screensaver || s.stage.Game.Players[player-1] == scene.Computer
}

// seatsFor gives them names that can be told apart, in the room that a screen has.
func (s *Session) seatsFor(client *Client) [2]Seat {
	const longestName = 14
	seats := [2]Seat{s.seatFor(client, 1), s.seatFor(client, 2)}
	for i := range seats {
		seats[i].Name = fmt.Sprintf("%.*s", longestName, strings.TrimSpace(seats[i].Name))
	}
	if strings.EqualFold(seats[0].Name, seats[1].Name) {
		seats[0].Name, seats[1].Name = seats[0].Name+" 1", seats[1].Name+" 2"
	}
	return seats
}

// shownName is never the computer's.
func (v Visitor) shownName() string {
	if name := strings.TrimSpace(v.Name); name == "" || strings.EqualFold(name, scene.Computer) {
		return "a visitor"
	}
	return v.Name
}

func (s *Session) seatFor(client *Client, player int) Seat {
	switch at := &s.seats[player-1]; {
	case s.isComputer(player):
		return Seat{Name: scene.Computer, IsComputer: true}
	case !s.hasSeats():
		return Seat{Name: s.stage.Game.Players[player-1]}
	case !at.isTaken():
		return Seat{Name: "a free seat", IsFree: true}
	default:
		return Seat{Name: at.visitor.shownName(), IsMine: at.client == client, IsAway: at.client == nil}
	}
}
