package ui

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
)

// liveWorld is a viewer's end of the simulation, which every primitive shares: the
// newest view to read, and a client to send commands from.
type liveWorld struct {
	*live.View
	client *live.Client
	onView func(old *live.View)
	admit  func(edit.Edit) bool

	hasEditedByHand bool
}

func (w *liveWorld) refresh() {
	old := w.View
	w.View = w.client.View()
	if w.View != old {
		w.onView(old)
	}
}

// catchUp waits briefly for the commands sent so far, and reports whether the view shows them.
func (w *liveWorld) catchUp() bool {
	isSynced := w.client.Sync()
	w.refresh()
	return isSynced
}

// edit is the way of every edit to the world, but for the cue's own strike. It reports whether it was sent.
func (w *liveWorld) edit(e edit.Edit) (isSent bool) {
	if !w.admit(e) {
		return false
	}
	w.hasEditedByHand = w.hasEditedByHand || e.IsByHand()
	w.client.Edit(e)
	return true
}

// editByHand makes an edit that the viewer would be sorry to lose.
func (w *liveWorld) editByHand(e edit.Edit) (isSent bool) { return w.edit(e.ByHand()) }

func (w *liveWorld) isDeep() bool { return w.Arena.Z > 0 }

func (w *liveWorld) hasTable() bool { return w.Table != sim.Table{} }

// hasSpinAcross reports whether a spin about x or y has any effect.
func (w *liveWorld) hasSpinAcross() bool { return w.isDeep() || w.hasTable() }

func (w *liveWorld) selectedBall() *sim.Ball {
	if w.Selected.Kind != sim.KindBall {
		return nil
	}
	return &w.Balls[w.selectedIndex()]
}

// isPastOwnSetup reports whether the user has built something, and its run has begun.
func (w *liveWorld) isPastOwnSetup() bool { return w.Revision != 0 && !w.IsAtSetup }

// selectedIndex is the selected thing's place in its list, or −1.
func (w *liveWorld) selectedIndex() int { return w.Index(w.Selected) }

// paddle returns the one that the keys tilt, or nil.
func (w *liveWorld) paddle() *sim.Obstacle { return edit.PaddleIn(w.Snapshot, w.Selected) }

func (w *liveWorld) hasPart() bool {
	return slices.ContainsFunc(kind.Parts, func(k sim.Kind) bool { return w.Count(k) > 0 })
}

// nameOf calls a ball by its label, or else its number. The cue ball's number could be another's label.
// For anything else, and for a ball that has gone, it returns otherwise.
func (w *liveWorld) nameOf(id sim.ID, otherwise string) string {
	switch i := w.Index(id); {
	case id.Kind != sim.KindBall || i < 0:
		return otherwise
	case id == w.CueBall && w.Balls[i].Label == sim.Label{}:
		return "the cue ball"
	default:
		return "ball " + printable.Name(w.Balls[i].Label.String(), w.BallNumber(i))
	}
}

func (w *liveWorld) selectedName() string { return w.nameOf(w.Selected, "") }
