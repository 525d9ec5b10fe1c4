package ui

import (
	"errors"
	"fmt"

	"example.com/carom/tui/internal/widget"
)

var errNotKept = errors.New("cannot keep your unsaved work")

// hasUnsavedWork errs on the side of yes, if the world is too busy to tell.
func (f *files) hasUnsavedWork() bool {
	return f.world.hasEditedByHand && (!f.world.catchUp() || !f.onDisk[f.world.Revision])
}

// keepUnsavedWork writes what was built by hand to the recovery store, unless it is on disk already.
func (f *files) keepUnsavedWork() error {
	if !f.areAllowed() || !f.hasUnsavedWork() {
		return nil
	}
	scenes, revision := f.world.client.CaptureManualEdits()
	if f.onDisk[revision] {
		return nil
	}
	for _, work := range scenes {
		work.View = f.view()
		work.View.IsPaused, work.View.Selected = true, 0 // a setup may number its balls otherwise
		if err := f.recovery.Keep(work); err != nil {
			return fmt.Errorf("%w: %w", errNotKept, err)
		}
	}
	f.onDisk[revision] = true
	return nil
}

// leaveScene calls next, which replaces the scene or quits, once no work would be
// lost by it. It asks only if the work cannot be kept.
func (f *files) leaveScene(next func()) {
	goOn := func() {
		f.dialogs.close()
		next()
	}
	if err := f.keepUnsavedWork(); err != nil {
		f.dialogs.open(widget.NewQuestion("Save first?", "carom "+err.Error(),
			widget.Answer{Label: "Save", Keys: "sy", Give: func() { f.dialogs.open(newSceneSaver(f, next)) }},
			widget.Answer{Label: "Discard", Keys: "d", Give: goOn},
			widget.Answer{Label: "Cancel", Keys: "nc", Give: f.dialogs.close},
		))
		return
	}
	goOn()
}
