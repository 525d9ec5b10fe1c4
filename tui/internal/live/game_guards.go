package live

import (
	"errors"
	"fmt"

	"example.com/carom/tui/internal/edit"
)

// checkTurn says why a client does not have the cue, unless it has.
func (s *Session) checkTurn(client *Client) error {
	switch g := &s.stage.Game; {
	case !g.IsOn() || g.Winner != 0:
		return errors.New("the game is over")
	case !s.isPlayer(client):
		return errWatching
	case g.IsInShot():
		return errors.New("the balls are still moving")
	case s.isComputer(g.Turn) || s.options.IsShared && s.seats[g.Turn-1].client != client:
		return fmt.Errorf("it is not your turn: %s is to play", s.seatsFor(client)[g.Turn-1].Name)
	}
	return nil
}

var (
	errWatching = errors.New("you are watching: only the two players can change anything")
	errInGame   = errors.New("that is against the rules of a game; Practice allows it")
	errNotAlone = errors.New("that cannot be done to a shared game in progress")
)

// checkInterference says why a client may not stop the game's clock, or end the game, unless it may.
func (s *Session) checkInterference(client *Client) error {
	switch g := &s.stage.Game; {
	case !s.isPlayer(client):
		return errWatching
	case g.IsUnderWay() && s.seats[0].isTaken() && s.seats[1].isTaken():
		return errNotAlone
	}
	return nil
}

// checkEdit lets nothing but the moves of a game change its table.
func (s *Session) checkEdit(client *Client, e edit.Edit) error {
	if err := s.checkInterference(client); err != nil {
		return err
	}
	if s.stage.Game.IsOn() && e.Role != edit.Transient && !e.Role.BeginsRun() {
		return errInGame
	}
	return nil
}
