package ui

import (
	"io"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// files knows which file the scene on screen belongs to, and whether it has work that is not in it.
type files struct {
	world      *liveWorld
	dialogs    *dialogs
	say        func(string)
	view       func() scene.View
	areAllowed bool

	path      string
	scene     edit.SceneID // that path belongs to
	handiwork int64        // as last saved
	saved     *edit.Stage  // likewise; nil until then
}

// own is the file that the scene on screen came from or was saved to, if any.
func (f *files) own() string {
	if f.world.Scene != f.scene {
		return ""
	}
	return f.path
}

func (f *files) play(scene opened) {
	note := scene.summary
	if f.hasUnsavedWork() {
		note = "the scene that you were editing is unsaved: u brings it back"
	}
	f.world.seat.Edit(edit.Open(scene.Opening))
	f.path, f.scene = scene.path, scene.ID
	f.dialogs.close()
	f.world.catchUp() // keys typed ahead are meant for the scene's own tab
	f.say(note)
}

func (f *files) save(path string) (note string, err error) {
	now, stage, ok := f.world.seat.CaptureWithCopy()
	if !ok {
		return "", errSessionEnded
	}
	f.world.catchUp()
	now.View = f.view()
	if err := writeFile(path, func(to io.Writer) error { return scene.Write(to, now, nil) }); err != nil {
		return "", err
	}
	f.path, f.scene, f.handiwork, f.saved = path, f.world.Scene, f.world.Handiwork, stage
	if f.world.isPastOwnSetup() {
		note = " in mid-run: R, then s, saves the setup"
	}
	return note, nil
}

// reset goes back to the scene as it was opened, or last saved.
func (f *files) reset() {
	if f.hasUnsavedWork() {
		f.say("your edits are gone: u brings them back. R restarts and keeps them")
	}
	if f.saved != nil {
		f.world.seat.Edit(edit.ResetTo(f.saved))
	} else {
		f.world.seat.Edit(edit.Reset())
	}
}

// playEmpty opens a new scene.
func (f *files) playEmpty() error {
	opening, err := edit.SceneSpec{Scene: edit.EmptyScene()}.Open(1)
	if err != nil {
		return err
	}
	f.play(opened{Opening: opening})
	return nil
}

// hasUnsavedWork errs on the side of yes, if the world is too busy to tell.
func (f *files) hasUnsavedWork() bool {
	if !f.world.hasEditedByHand {
		return false
	}
	isSynced := f.world.catchUp()
	return !isSynced || f.world.Handiwork != 0 && f.world.Handiwork != f.handiwork
}

// beforeQuitting calls quit, after asking if work would be lost.
func (f *files) beforeQuitting(quit func()) {
	if !f.areAllowed || !f.hasUnsavedWork() {
		quit()
		return
	}
	f.dialogs.open(widget.NewQuestion("Quit?", "What you built by hand is unsaved.",
		widget.Answer{Label: "Save", Keys: "s", Give: func() { f.dialogs.open(newSceneSaver(f, quit)) }},
		widget.Answer{Label: "Quit", Keys: "qy", Give: quit},
		widget.Answer{Label: "Cancel", Keys: "nc", Give: f.dialogs.close},
	))
}
