package ui

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/widget"
)

type choice struct {
	name, about string
	isFile      bool
}

// opener lists the built-in scenes and the files that start with what is typed.
type opener struct {
	name    *widget.Field
	choices []choice
	chosen  int // −1 for the name as typed
	problem string

	list widget.Rect // as last drawn
	top  int
}

func newOpener(u *ui) *opener {
	o := &opener{}
	o.retype(u, "")
	return o
}

func (o *opener) retype(u *ui, text string) {
	o.name = widget.NewField(text)
	o.search(u)
}

func (o *opener) search(u *ui) {
	typed := o.name.Text()
	o.choices, o.chosen, o.top, o.problem = nil, -1, 0, ""
	for _, entry := range scene.Builtins() {
		if strings.HasPrefix(entry.Name, strings.ToLower(typed)) {
			o.choices = append(o.choices, choice{name: entry.Name, about: entry.Description})
		}
	}
	if u.options.Files {
		o.choices = append(o.choices, filesLike(typed)...)
	}
	if typed == "" || len(o.choices) == 1 {
		o.chosen = 0
	}
}

// filesLike lists the files and folders whose paths start with some text.
func filesLike(typed string) (choices []choice) {
	folder, start := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Clean(expandHome(folder))) // a folder that cannot be read offers nothing
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' {
			continue
		}
		if entry.IsDir() {
			name += string(filepath.Separator)
		}
		choices = append(choices, choice{name: folder + name, isFile: true})
	}
	return choices
}

// complete extends typed text as far as all the choices agree.
func complete(typed string, choices []choice) string {
	if len(choices) == 0 {
		return typed
	}
	common := choices[0].name
	for _, c := range choices {
		for !strings.HasPrefix(c.name, common) {
			common = common[:len(common)-1]
		}
	}
	if common = strings.ToValidUTF8(common, ""); len(common) < len(typed) {
		return typed
	}
	return common
}

func (o *opener) draw(u *ui, window widget.Rect) {
	const nameWidth, listRows = 13, 16
	room := u.drawDialog(window, "Open a scene", 84, listRows+5)
	o.name.Draw(u.screen, widget.Text(u.screen, room.Row(0), "Name  ", widget.Muted))
	o.list = room.Inset(0, 2)
	o.list.Height = max(0, o.list.Height-1)
	o.top = max(0, min(o.top, o.chosen), o.chosen+1-o.list.Height)
	for i := o.top; i < min(len(o.choices), o.top+o.list.Height); i++ {
		c, line, style := o.choices[i], o.list.Row(i-o.top), widget.Normal
		if i == o.chosen {
			style = widget.Focused
		}
		widget.Text(u.screen, line, c.name, style)
		widget.Text(u.screen, line.From(nameWidth), c.about, widget.Muted)
	}
	if more := len(o.choices) - o.top - o.list.Height; more > 0 {
		widget.Text(u.screen, room.Row(room.Height-3), fmt.Sprintf("↓ %d more", more), widget.Muted)
	}
	switch {
	case o.problem != "":
		widget.Fill(u.screen, room.Row(room.Height-3), ' ', widget.Normal)
		u.drawProblem(room, room.Height-3, o.problem)
	case o.chosen >= 0 && o.chosen < len(o.choices) && widget.Width(o.choices[o.chosen].about) > room.Width-nameWidth:
		widget.Text(u.screen, room.Row(room.Height-1), o.choices[o.chosen].about, widget.Normal)
	}
}

func (o *opener) key(u *ui, event *tcell.EventKey) {
	switch keyName(event) {
	case "Esc":
		u.dialog = nil
	case "Down":
		o.chosen = min(o.chosen+1, len(o.choices)-1)
	case "Up":
		o.chosen = max(o.chosen-1, -1)
	case "Tab":
		o.retype(u, complete(o.name.Text(), o.choices))
	case "Enter":
		o.open(u)
	default:
		o.name.Key(event)
		o.search(u)
	}
}

func (o *opener) click(u *ui, x, y int) {
	if i := o.top + y - o.list.Y; o.list.Holds(x, y) && i < len(o.choices) {
		o.chosen = i
		o.open(u)
	}
}

func (o *opener) open(u *ui) {
	name, files := o.name.Text(), u.options.Files
	if o.chosen >= 0 {
		name, files = o.choices[o.chosen].name, o.choices[o.chosen].isFile
	}
	if files {
		if info, err := os.Stat(expandHome(name)); err == nil && info.IsDir() {
			o.retype(u, strings.TrimSuffix(name, string(filepath.Separator))+string(filepath.Separator))
			return
		}
		name = expandHome(name)
	}
	if err := o.openScene(u, name, files); err != nil {
		o.problem = err.Error()
	}
}

func (o *opener) openScene(u *ui, name string, files bool) error {
	if files {
		err := mustBePlainFile(name)
		if err == nil {
			u.startLoading(o, name)
		}
		return err
	}
	loaded, err := load.Builtin(name)
	if err != nil {
		return err
	}
	ready, err := prepare(context.Background(), loaded, new(atomic.Int64))
	if err == nil {
		u.play(ready)
	}
	return err
}

func (o *opener) hints() []hint {
	return []hint{{"type", "a name"}, {"Tab", "complete"}, {"↑↓", "choose"}, {"Enter", "open"}, {"Esc", "cancel"}}
}
