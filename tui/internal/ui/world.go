package ui

import (
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
)

// liveWorld is a viewer's end of the simulation, which every primitive shares: the
// newest view to read, and a client to send commands from.
type liveWorld struct {
	*live.View
	client *live.Client
	onView func(old *live.View)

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

// editByHand makes an edit that the viewer would be sorry to lose.
func (w *liveWorld) editByHand(e edit.Edit) {
	w.hasEditedByHand = true
	w.client.Edit(e.ByHand())
}

func (w *liveWorld) isDeep() bool { return w.Arena.Z > 0 }

func (w *liveWorld) hasTable() bool { return w.Table != sim.Table{} }

// hasSpinAcross reports whether a spin about x or y has any effect.
func (w *liveWorld) hasSpinAcross() bool { return w.isDeep() || w.hasTable() }

func (w *liveWorld) selectedBall() *sim.Ball {
	if w.Selected.Kind != sim.KindBall {
		return nil
	}
	return &w.Balls[w.Selected.Index]
}

// selectedNumber is the selected ball's, as it is shown.
func (w *liveWorld) selectedNumber() string {
	if w.selectedBall() == nil {
		return ""
	}
	return printable.Count(w.NumberOf(w.Selected.Index))
}

// isPastOwnSetup reports whether the user has built something, and its run has begun.
func (w *liveWorld) isPastOwnSetup() bool { return w.Revision != 0 && !w.IsAtSetup }

func isPart(ref entity.Ref) bool { return slices.Contains(edit.PartKinds, ref.Kind) }

// part returns the selected one, or else the walls.
func (w *liveWorld) part() *edit.Part {
	p := edit.PartOf(&w.State, w.Selected)
	return &p
}

// paddle returns the index of the one that the keys tilt, or −1.
func (w *liveWorld) paddle() int { return edit.PaddleOf(w.Obstacles, w.Selected) }
