package cli

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/computer"
	"example.com/carom/tui/internal/pool"
)

// refereeEvery is the simulated seconds between looks at a game. They fall on its
// multiples, so that neither the outputs nor a save in mid-shot change the play.
const refereeEvery = 0.5

// runGame is the game of a run, if it has one.
type runGame struct {
	pool.Game
	seed uint64
}

// due returns when the game must next be looked at.
func (g *runGame) due(w *sim.World) float64 {
	if !g.IsInShot() {
		return math.Inf(1)
	}
	return (math.Floor(w.Time()/refereeEvery) + 1) * refereeEvery
}

// judge ends a shot that is over.
func (g *runGame) judge(w *sim.World) error {
	if !g.IsShotOver(w) {
		return nil
	}
	return g.EndShot(w)
}

// playForComputer strikes if it is the computer's turn.
func (g *runGame) playForComputer(w *sim.World) error {
	if !g.AwaitsShot() || g.Players[g.Turn-1] != scene.Computer {
		return nil
	}
	for search := computer.NewSearch(g.Game, w, g.seed); ; {
		if move := search.Step(); move != nil {
			return move.Play(&g.Game, w)
		}
	}
}
