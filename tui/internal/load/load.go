// Package load finds a scene by its name, for the command line and the open
// dialog alike, and reads pictures as bitmaps. Of carom it imports sim, scene and plain.
package load

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/plain"
)

// Loaded is a scene, and where it came from.
type Loaded struct {
	scene.Scene
	Name     string // for messages
	Path     string // empty unless it came from a file
	Warnings []string
	isAlgs4  bool
}

// Builtin returns a built-in scene. It never looks at a file.
func Builtin(name string) (*Loaded, error) {
	s, err := scene.Builtin(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Loaded{Scene: s, Name: name}, nil
}

// Named reads the file of this name or, if there is none, takes the built-in scene.
func Named(name string) (*Loaded, error) {
	info, err := os.Stat(name)
	if err != nil || info.IsDir() {
		s, notBuiltin := scene.Builtin(name)
		switch {
		case notBuiltin == nil:
			return &Loaded{Scene: s, Name: name}, nil
		case err == nil:
			return nil, fmt.Errorf("%s is a folder, not a scene", name)
		case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `/\`):
			return nil, fmt.Errorf("%s: no such file, and %w", name, notBuiltin)
		}
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	defer file.Close() //nolint:errcheck // it was only read
	loaded, err := Read(file, name)
	if err == nil {
		loaded.Path = name
	}
	return loaded, err
}

// Read reads a scene from a stream that has this name in messages.
func Read(from io.Reader, name string) (*Loaded, error) {
	watcher := &formatWatcher{from: from}
	s, warnings, err := scene.Read(watcher)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Loaded{Scene: s, Name: name, Warnings: warnings, isAlgs4: !watcher.sawBrace}, nil
}

// Settle checks the scene's physics and makes a world of it. Overlapping balls
// are moved apart, in the scene too, with a warning.
func (l *Loaded) Settle() (*sim.World, error) {
	world, err := sim.New(l.State)
	if err != nil && l.isAlgs4 {
		err = explainAlgs4(err, &l.State)
	}
	if err != nil && l.Name != "" {
		return nil, fmt.Errorf("%s: %w", l.Name, err)
	} else if err != nil {
		return nil, err
	}
	if moved := world.Separated(); len(moved) > 0 {
		l.State = world.State()
		l.Warnings = append(l.Warnings, "overlapping balls were moved apart, keeping their velocities: "+listBalls(moved))
	}
	return world, nil
}

func listBalls(indices []int) string {
	const listed = 8
	var numbers []string
	for _, i := range indices[:min(len(indices), listed)] {
		numbers = append(numbers, "ball "+strconv.Itoa(i+1))
	}
	text := strings.Join(numbers, ", ")
	if len(indices) > listed {
		text += " and " + plain.Count(len(indices)-listed) + " more"
	}
	return text
}

// Summary is the warnings in one line, or empty.
func (l *Loaded) Summary() string {
	switch len(l.Warnings) {
	case 0:
		return ""
	case 1:
		return l.Warnings[0]
	}
	return fmt.Sprintf("%d warnings: %s", len(l.Warnings), l.Warnings[0])
}

// OwnPath is the file that saving may replace without asking. That is none if
// the file holds more than saving would write back, or is in another format.
func (l *Loaded) OwnPath() string {
	if len(l.Warnings) > 0 || !strings.EqualFold(filepath.Ext(l.Path), ".json") {
		return ""
	}
	return l.Path
}
