package ui

import (
	"errors"
	"fmt"

	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/widget"
)

var errNotKept = errors.New("cannot keep your unsaved work")

// hasUnsavedWork errs on the side of yes, if the world is too busy to tell.
func (f *files) hasUnsavedWork() bool {
	return f.world.hasEditedByHand && (!f.world.catchUp() || !f.onDisk[f.world.Revision])
}

// keepUnsavedWork writes what was built by hand, and a game in progress, to the recovery store, unless it is on disk already.
func (f *files) keepUnsavedWork() error {
	var present []live.Work
	if f.areAllowed() && (f.hasUnsavedWork() || f.world.Game != nil || f.world.IsPractice) {
		present = f.world.client.CaptureWork()
	}
	_, err := f.keep(append(f.world.client.TakeUndoneWork(), present...))
	return err
}

// keepUndoneWork follows each view, since only the session knows what a step back takes away.
func (f *files) keepUndoneWork() {
	switch hasWritten, err := f.keep(f.world.client.TakeUndoneWork()); {
	case err != nil:
		f.say("carom " + err.Error())
	case hasWritten:
		f.say("what you took back is kept: o lists it")
	}
}

func (f *files) keep(works []live.Work) (hasWritten bool, err error) {
	for _, work := range works {
		if !f.areAllowed() || f.onDisk[work.Revision] {
			continue
		}
		for _, kept := range work.Scenes {
			kept.View = f.view()
			kept.View.IsPaused, kept.View.Selected = true, 0 // a setup may number its balls otherwise
			if err := f.recovery.Keep(kept); err != nil {
				return hasWritten, fmt.Errorf("%w: %w", errNotKept, err)
			}
		}
		f.onDisk[work.Revision], hasWritten = true, true
	}
	return hasWritten, nil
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
