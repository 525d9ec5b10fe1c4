package ui

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/widget"
)

// saver is the dialog that asks for a file's name.
type saver struct {
	*widget.Base
	files   *files
	then    func() // is called once it is saved
	name    *widget.Field
	problem string
}

// ignoreMouse keeps the mouse from what lies under a dialog.
func ignoreMouse(widget.Mouse) *widget.Drag { return nil }

func newSaver(f *files, then func()) *saver {
	s := &saver{files: f, then: then, name: widget.NewField(cmp.Or(f.own(), "scene.json"))}
	s.Base = widget.NewBase(s.draw)
	s.OnKey, s.OnMouse = s.key, ignoreMouse
	return s
}

func (s *saver) draw(screen tcell.Screen, area widget.Rect) {
	room := widget.DialogFrame(screen, area, "Save the scene", 60, 4)
	s.name.Draw(screen, widget.Text(screen, room.Row(0), "File  ", widget.Muted))
	widget.Problem(screen, room, 2, s.problem)
}

func (s *saver) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Esc":
		s.files.dialogs.close()
	case "Tab":
		s.name = widget.NewField(complete(s.name.Text(), filesLike(s.name.Text())))
	case "Enter":
		s.confirm(withExtension(expandHome(s.name.Text())))
	default:
		s.problem = ""
		s.name.Key(event)
	}
}

// Paste types into the name.
func (s *saver) Paste(text string) { s.name.Paste(text) }

// withExtension adds .json to a name with none, unless something is there by that very name.
func withExtension(path string) string {
	if path == "" || filepath.Ext(path) != "" || os.IsPathSeparator(path[len(path)-1]) || exists(path) {
		return path
	}
	return path + sceneExtension
}

// confirm asks before it replaces any file but the scene's own.
func (s *saver) confirm(path string) {
	there, err := os.Stat(path)
	own, ownErr := os.Stat(s.files.own())
	if err != nil || !there.Mode().IsRegular() || ownErr == nil && os.SameFile(there, own) {
		s.save(path)
		return
	}
	goBack := func() { s.files.dialogs.open(s) }
	s.files.dialogs.open(widget.NewQuestion("Overwrite?", path+" exists.",
		widget.Answer{Label: "No", Keys: "n", Give: goBack},
		widget.Answer{Label: "Overwrite", Keys: "y", Give: func() { s.save(path) }},
	))
}

func (s *saver) save(path string) {
	if err := s.files.save(path); err != nil {
		s.problem = err.Error()
		s.files.dialogs.open(s)
		return
	}
	s.files.dialogs.close()
	if w := s.files.world; w.Handiwork != 0 && !w.IsAtSetup {
		s.files.say("saved " + path + " in mid-run: R, then s, saves the setup")
	} else {
		s.files.say("saved " + path)
	}
	s.then()
}

// Hints implements widget.Dialog.
func (s *saver) Hints() []widget.Hint {
	return hintsOf("Ctrl-U", "clear", "Tab", "complete", "Enter", "save", "Esc", "cancel")
}
