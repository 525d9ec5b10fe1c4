package live

import (
	"cmp"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// bodyHandle is a body that a watcher of collisions can know again, though it may not ask
// the world. A ball that a drain has moved up the list states its number; any other keeps its index.
type bodyHandle struct {
	edit.Selection
	index int // before the clock ran on, or −1
}

func handleOf(stage *edit.Stage, body edit.Selection) bodyHandle {
	return bodyHandle{body, stage.Index(body)}
}

func (h bodyHandle) is(p sim.Party) bool {
	if p.Number != 0 {
		return p.Kind == h.Kind && p.Number == h.Number
	}
	return p.Kind == h.Kind && p.Index == h.index
}

// partnerIn returns what the body has hit, if it took part.
func (h bodyHandle) partnerIn(c *sim.Collision) (other sim.Party, isIn bool) {
	if h.is(c.B) {
		return c.A, true
	}
	return c.B, h.is(c.A)
}

// ballOf names a party to a collision that came some time after a stage.
func ballOf(before *edit.Stage, p sim.Party) edit.Selection {
	return edit.Selection{Kind: sim.KindBall, Number: cmp.Or(p.Number, before.World.Number(sim.KindBall, p.Index))}
}
