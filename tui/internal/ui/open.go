package ui

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/widget"
)

// emptyScene is the name of a new one in the list.
const emptyScene = "new"

// mostUnsavedListed leaves the first built-in scenes in view.
const mostUnsavedListed = 5

// opener is the dialog that opens a scene, by its name or from a list.
type opener struct {
	*widget.Picker
	files *files
}

func newOpener(f *files, p *preview) *opener {
	o := &opener{files: f}
	o.Picker = widget.NewPicker(o.search, f.dialogs.close)
	o.Title, o.Prompt, o.Width = "Open a scene", "Name", 76
	o.NoMatch = "No scene has such a name or topic."
	o.PickText = func(name string) { o.try(o.openTyped, name) }
	o.Aside = func(screen tcell.Screen, area widget.Rect) { p.draw(screen, area, o.Highlighted()) }
	return o
}

// search goes by name, or if no name fits, by the words of the groups and descriptions.
func (o *opener) search(typed string) []widget.Item {
	if named := o.startingWith(typed); len(named) > 0 {
		return named
	}
	return slices.DeleteFunc(o.startingWith(""), func(item widget.Item) bool { return item.About == "" || !item.Matches(typed) })
}

// startingWith lists a server's scenes, the user's own, their unsaved work, the built-in ones, and then other files.
func (o *opener) startingWith(typed string) (items []widget.Item) {
	const own = "Your own"
	add := func(group, name, about, previewed string, open func(string) error) {
		items = append(items, widget.Item{Group: group, Name: name, About: about, Value: previewed, Pick: func() { o.try(open, name) }})
	}
	var sceneFiles, otherFiles []string
	if o.files.areAllowed() {
		sceneFiles, otherFiles = filesLike(typed)
	}
	listed := o.files.served.withBuiltins()
	addListed := func(from, to int) {
		for _, entry := range listed[from:to] {
			if strings.HasPrefix(strings.ToLower(entry.Name), strings.ToLower(typed)) {
				add(entry.Group, entry.Name, entry.Description, entry.Name, o.files.openListed)
			}
		}
	}
	addListed(0, len(o.files.served))
	if strings.HasPrefix(emptyScene, strings.ToLower(typed)) {
		add(own, emptyScene, "An empty scene, to build in", "", func(string) error { return o.files.playEmpty() })
	}
	for _, path := range sceneFiles {
		add(own, path, "", expandHome(path), o.openFile)
	}
	if typed == "" && o.files.areAllowed() {
		for _, kept := range o.files.recovery.Latest(mostUnsavedListed) {
			add("Unsaved work", kept.Time.Format("15:04 ")+kept.About, kept.Time.Format("Kept on 2 January"), kept.Path, func(string) error { return o.openFile(kept.Path) })
		}
	}
	addListed(len(o.files.served), len(listed))
	for _, path := range otherFiles {
		add("Other files", path, "", "", o.openFile)
	}
	return items
}

func (o *opener) try(open func(string) error, name string) {
	if err := open(name); err != nil {
		o.Problem = err.Error()
	}
}

// openTyped prefers a file, or a server's scene, to a built-in scene of the same name.
func (o *opener) openTyped(name string) error {
	switch {
	case o.files.served.Find(name) != nil:
	case strings.EqualFold(name, emptyScene) && (!o.files.areAllowed() || !exists(name)):
		return o.files.playEmpty()
	case o.files.areAllowed():
		return o.openFile(name)
	}
	return o.files.openListed(name)
}

func (o *opener) openFile(name string) error {
	path := expandHome(name)
	if info, _ := os.Stat(path); info != nil && info.IsDir() {
		o.SetText(strings.TrimSuffix(name, string(filepath.Separator)) + string(filepath.Separator))
		return nil
	}
	err := mustBePlainFile(path)
	if err == nil {
		startLoading(o, path)
	}
	return err
}

// openListed opens a server's scene, or else a built-in one.
func (f *files) openListed(name string) error {
	if served := f.served.Find(name); served != nil {
		return f.playSpec(served.Spec())
	}
	loaded, err := load.Builtin(name)
	if err != nil && !f.areAllowed() {
		return f.served.unknown(name)
	}
	if err != nil {
		return err
	}
	ready, err := prepare(context.Background(), loaded, new(atomic.Int64))
	if err == nil {
		f.play(ready)
	}
	return err
}

// Hints implements widget.Dialog.
func (o *opener) Hints() []widget.Hint {
	return hintsOf("type", "a name or topic", "Tab", "complete", "↑↓", "choose", "Enter", "open", "Esc", "cancel")
}
