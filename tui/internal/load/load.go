// Package load finds a scene by its name, for the command line and the open
// dialog alike, and reads pictures as bitmaps. Of carom it imports sim, scene and printable.
package load

import (
	"bytes"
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
	"example.com/carom/tui/internal/printable"
)

// Loaded is a scene, and where it came from.
type Loaded struct {
	scene.File        // its Format is empty unless it was read
	Name       string // for messages
	Path       string // empty unless it came from a file
}

// Made is for a scene that was not read.
func Made(s scene.Scene, options scene.Options) (*Loaded, error) {
	loaded := &Loaded{File: scene.File{Scene: s, Seed: options.Seed}}
	return loaded, loaded.Set(options.Settings)
}

// Cite puts the scene's name, if it has one, before an error.
func (l *Loaded) Cite(err error) error {
	if err == nil || l.Name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", l.Name, err)
}

// Builtin returns a built-in scene. It never looks at a file.
func Builtin(name string) (*Loaded, error) {
	text, err := scene.BuiltinFile(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return Read(bytes.NewReader(text), name, scene.Options{})
}

// Named reads the file of this name or, if there is none, takes the built-in scene.
// Of the options, that takes only the settings and the seed.
func Named(name string, options scene.Options) (*Loaded, error) {
	info, err := os.Stat(name)
	if err != nil || info.IsDir() {
		text, notBuiltin := scene.BuiltinFile(name)
		switch {
		case notBuiltin == nil:
			return Read(bytes.NewReader(text), name, scene.Options{Settings: options.Settings, Seed: options.Seed})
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
	loaded, err := Read(file, name, options)
	if err == nil {
		loaded.Path = name
	}
	return loaded, err
}

// Read reads a scene from a stream that has this name in messages.
func Read(from io.Reader, name string, options scene.Options) (*Loaded, error) {
	file, err := scene.ReadFile(from, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Loaded{File: file, Name: name}, nil
}

// Settle checks the scene's physics and makes a world of it. Overlapping balls
// are moved apart, in the scene too, with a warning.
func (l *Loaded) Settle() (*sim.World, error) {
	world, err := sim.New(l.State)
	if err != nil {
		return nil, l.Cite(l.Explain(err))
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
		text += " and " + printable.Count(len(indices)-listed) + " more"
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

// OwnPath is the file whose name saving offers. That is none if
// the file holds more than saving would write back, or is in another format.
func (l *Loaded) OwnPath() string {
	if len(l.Warnings) > 0 || l.Format != scene.FormatJSON || !strings.EqualFold(filepath.Ext(l.Path), ".json") {
		return ""
	}
	return l.Path
}
