package ui

import (
	"cmp"
	"io"
	"os"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/widget"
)

// document is something that can be saved.
type document struct {
	title, extension string
	offered          string // a name for the file
	caution          string
	mayReplace       func(path string) (bool, error) // without asking; an error refuses altogether
	write            func(path string) (note string, err error)

	// These are for the clipboard.
	encode func(io.Writer) error
	halve  func() // drops every other point; nil if nothing can go
}

// saver is the dialog that asks for a file's name.
type saver struct {
	*widget.Base
	document
	files   *files
	then    func() // is called once it is saved
	name    *widget.Field
	problem string
}

// ignoreMouse keeps the mouse from what lies under a dialog.
func ignoreMouse(widget.Mouse) *widget.Drag { return nil }

func newSaver(f *files, d document, then func()) widget.Dialog {
	if !f.areAllowed() {
		return newCopier(f, d)
	}
	s := &saver{document: d, files: f, then: then, problem: d.caution, name: widget.NewOfferedField(d.offered)}
	s.Base = widget.NewBase(s.draw)
	s.OnKey, s.OnMouse = s.key, ignoreMouse
	return s
}

func newSceneSaver(f *files, then func()) widget.Dialog {
	d := document{title: "Save the scene", extension: sceneExtension, offered: cmp.Or(f.own(), "scene"+sceneExtension), write: f.save, encode: f.encode}
	d.mayReplace = func(path string) (bool, error) { return f.holdsLastSave(path), nil }
	f.world.catchUp()
	if f.world.isPastOwnSetup() {
		d.caution = "This saves the present moment. To save your setup, press Esc, then R, then s."
	}
	return newSaver(f, d, then)
}

func (s *saver) draw(screen tcell.Screen, area widget.Rect) {
	bounds := widget.DialogFrame(screen, area, s.title, 60, 4)
	s.name.Draw(screen, widget.Text(screen, bounds.Row(0), "File  ", widget.Muted))
	widget.Problem(screen, bounds, 2, s.problem)
}

func (s *saver) key(event *tcell.EventKey) {
	switch keyName(event) {
	case "Esc":
		s.files.dialogs.close()
	case "Tab":
		s.name = widget.NewField(widget.Complete(s.name.Text(), slices.Concat(filesLike(s.name.Text()))))
	case "Enter":
		s.confirm(withExtension(expandHome(s.name.Text()), s.extension))
	default:
		s.problem = ""
		s.name.Key(event)
	}
}

// Paste types into the name.
func (s *saver) Paste(text string) { s.name.Paste(text) }

func (s *saver) confirm(path string) {
	if there, err := os.Stat(path); err != nil || !there.Mode().IsRegular() {
		s.save(path)
		return
	}
	switch mayReplace, err := s.mayReplace(path); {
	case err != nil:
		s.problem = err.Error()
	case mayReplace:
		s.save(path)
	default:
		s.askToReplace(path)
	}
}

func (s *saver) askToReplace(path string) {
	goBack := func() { s.files.dialogs.open(s) }
	s.files.dialogs.open(widget.NewQuestion("Overwrite?", path+" exists, and what it holds now would be lost.",
		widget.Answer{Label: "No", Keys: "n", Give: goBack},
		widget.Answer{Label: "Overwrite", Keys: "y", Give: func() { s.save(path) }},
	))
}

func (s *saver) save(path string) {
	note, err := s.write(path)
	if err != nil {
		s.problem = err.Error()
		s.files.dialogs.open(s)
		return
	}
	s.files.dialogs.close()
	s.files.say("saved " + path + note)
	s.then()
}

// Hints implements widget.Dialog.
func (s *saver) Hints() []widget.Hint {
	return hintsOf("type", "a name", "Ctrl-U", "clear", "Tab", "complete", "Enter", "save", "Esc", "cancel")
}
