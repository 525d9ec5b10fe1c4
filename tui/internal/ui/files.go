package ui

import (
	"crypto/sha256"
	"io"
	"os"
	"path/filepath"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/recovery"
)

// files knows which file the scene on screen belongs to, and which work is on disk.
type files struct {
	world      *liveWorld
	dialogs    *dialogs
	say        func(string)
	view       func() scene.View
	paneAspect func() float64
	recovery   *recovery.Store // nil for a visitor, who may use no files

	// What a visitor has in their place.
	served       ServedScenes
	setClipboard func([]byte)

	path    string
	scene   edit.SceneID           // that path belongs to
	written []byte                 // the SHA-256 of what was saved there; nil if it was only opened
	saved   *edit.Stage            // as last saved; nil until then
	onDisk  map[edit.Revision]bool // those that were saved or kept, and 0
}

func (f *files) areAllowed() bool { return f.recovery != nil }

// own is the file that the scene on screen came from or was saved to, if any.
func (f *files) own() string {
	if f.world.Scene != f.scene {
		return ""
	}
	return f.path
}

// holdsLastSave reports whether a path leads to the file that this scene was saved to, unchanged since.
func (f *files) holdsLastSave(path string) bool {
	if f.written == nil || !isSameFile(path, f.own()) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // it was only read
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return err == nil && string(hash.Sum(nil)) == string(f.written)
}

func (f *files) play(scene opened) {
	note := scene.summary
	if note == "" && f.hasUnsavedWork() {
		note = "the scene that you were editing is unsaved: u brings it back"
	}
	if f.areAllowed() && isSameFile(filepath.Dir(scene.path), f.recovery.Folder) {
		scene.path = "" // recovered work needs a name and a place of its own
	}
	f.leaveScene(func() {
		f.say(note) // first, so that a refusal takes its place
		f.world.edit(edit.Open(scene.InitialScene))
		f.path, f.scene, f.written = scene.path, scene.ID, nil
		f.world.catchUp() // keys typed ahead are meant for the scene's own tab
	})
}

// capture returns the present moment, and the scene that holds it.
func (f *files) capture() (*edit.Stage, scene.Scene, error) {
	stage := f.world.client.Capture()
	if stage == nil {
		return nil, scene.Scene{}, errSessionEnded
	}
	f.world.catchUp()
	now := stage.Scene()
	now.View = f.view()
	return stage, now, nil
}

func (f *files) encode(to io.Writer) error {
	_, now, err := f.capture()
	if err != nil {
		return err
	}
	return scene.Write(to, now)
}

func (f *files) save(path string) (note string, err error) {
	stage, now, err := f.capture()
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	if err := writeFile(path, func(to io.Writer) error { return scene.Write(io.MultiWriter(to, hash), now) }); err != nil {
		return "", err
	}
	f.path, f.scene, f.written, f.saved = path, stage.Initial.ID, hash.Sum(nil), stage
	f.onDisk[stage.Revision], f.onDisk[stage.LastMove] = true, true
	if f.world.isPastOwnSetup() {
		note = " in mid-run: R, then s, saves the setup"
	}
	return note, nil
}

// reset goes back to the scene as it was opened, or last saved.
func (f *files) reset() {
	note := ""
	if f.hasUnsavedWork() {
		note = "your edits are set aside: u brings them back. R would keep them"
	}
	f.leaveScene(func() {
		f.say(note)
		f.world.edit(edit.Reset(f.saved))
	})
}

func (f *files) endPractice() { f.leaveScene(func() { f.world.edit(edit.EndPractice()) }) }

// playEmpty opens a new scene.
func (f *files) playEmpty() error { return f.playSpec(edit.SceneSpec{Scene: edit.EmptyScene()}) }

func (f *files) playSpec(spec edit.SceneSpec) error {
	initial, err := spec.Open(f.paneAspect())
	if err != nil {
		return err
	}
	f.play(opened{InitialScene: initial})
	return nil
}

// report shows an error, if there is one.
func (f *files) report(err error) {
	if err != nil {
		f.say(err.Error())
	}
}
