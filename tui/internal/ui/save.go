package ui

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/atomicfile"
	"example.com/carom/tui/internal/widget"
)

type saver struct {
	name    *widget.Field
	asks    bool // whether to replace a file
	problem string
}

func (u *ui) askToSave() {
	if !u.options.Files {
		u.say("a visitor cannot save files on this server")
		return
	}
	u.dialog = &saver{name: widget.NewField(cmp.Or(u.ownFile(), "scene.json"))}
}

// ownFile is the file that the scene on screen came from or was saved to, if any.
func (u *ui) ownFile() string {
	if u.view.Scene != u.fileScene {
		return ""
	}
	return u.options.Path
}

func (s *saver) draw(u *ui, window widget.Rect) {
	room := u.drawDialog(window, "Save the scene", 60, 4)
	rest := widget.Text(u.screen, room.Row(0), "File  ", widget.Muted)
	if s.asks {
		widget.Text(u.screen, rest, s.name.Text(), widget.Normal)
		u.drawProblem(room, 2, "That file exists. Overwrite it? (y/n)")
		return
	}
	s.name.Draw(u.screen, rest)
	u.drawProblem(room, 2, s.problem)
}

func (s *saver) key(u *ui, event *tcell.EventKey) {
	path := expandHome(s.name.Text())
	switch name := keyName(event); {
	case s.asks:
		if s.asks = false; strings.EqualFold(name, "y") {
			s.save(u, path)
		}
	case name == "Esc":
		u.dialog = nil
	case name == "Tab":
		s.name = widget.NewField(complete(s.name.Text(), filesLike(s.name.Text())))
	case name == "Enter":
		if there, err := os.Stat(path); err == nil && there.Mode().IsRegular() {
			own, err := os.Stat(u.ownFile())
			s.asks = err != nil || !os.SameFile(there, own)
		}
		if !s.asks {
			s.save(u, path)
		}
	default:
		s.problem = ""
		s.name.Key(event)
	}
}

func (s *saver) save(u *ui, path string) {
	if err := u.saveTo(path); err != nil {
		s.problem = err.Error()
		return
	}
	u.dialog, u.options.Path, u.fileScene = nil, path, u.view.Scene
	u.say("saved " + path)
}

func (u *ui) saveTo(path string) error {
	if path == "" {
		return errors.New("type a name for the file")
	}
	if err := mustBePlainFile(path); err != nil {
		return err
	}
	now, ok := u.seat.Capture()
	if !ok {
		return errSessionEnded
	}
	file, err := atomicfile.Create(path, 0o666)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := scene.Write(file, now, nil); err != nil {
		return err
	}
	return file.Commit()
}

// mustBePlainFile refuses a folder, and a pipe or a device, which could block the screen.
func mustBePlainFile(path string) error {
	switch info, _ := os.Stat(path); { // opening it will explain any error
	case info == nil || info.Mode().IsRegular():
		return nil
	case info.IsDir():
		return errors.New(path + " is a folder")
	}
	return errors.New(path + " is not an ordinary file")
}

func expandHome(path string) string {
	path = strings.TrimSpace(path)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		return home + string(filepath.Separator) + path[2:]
	}
	return path
}

func (s *saver) click(*ui, int, int) {}

func (s *saver) hints() []hint {
	if s.asks {
		return []hint{{"y", "overwrite"}, {"n", "choose another name"}}
	}
	return []hint{{"Ctrl-U", "clear"}, {"Tab", "complete"}, {"Enter", "save"}, {"Esc", "cancel"}}
}
