package ui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
)

// ServedScene is one of a server's own scenes.
type ServedScene struct {
	Name, About string
	Balls       int
	Spec        func() edit.SceneSpec // any goroutine may call it
}

// ServedScenes are all that a visitor can open but for the built-in ones, which they hide if they have their names.
type ServedScenes []ServedScene

// Find returns the scene with a name, in that case if there is one and otherwise in any, or else nil.
func (all ServedScenes) Find(name string) *ServedScene {
	i := slices.IndexFunc(all, func(s ServedScene) bool { return s.Name == name })
	if i < 0 {
		i = slices.IndexFunc(all, func(s ServedScene) bool { return strings.EqualFold(s.Name, name) })
	}
	if i < 0 {
		return nil
	}
	return &all[i]
}

// withBuiltins lists them, and then the built-in scenes that they do not hide.
func (all ServedScenes) withBuiltins() (entries []scene.Entry) {
	for _, s := range all {
		entries = append(entries, scene.Entry{Group: "On this server", Name: s.Name, Description: s.About})
	}
	return append(entries, slices.DeleteFunc(slices.Clone(scene.Builtins()), func(e scene.Entry) bool { return all.Find(e.Name) != nil })...)
}

// unknown is the error for a name that a visitor, who can run no command, does not find here.
func (all ServedScenes) unknown(name string) error {
	var names []string
	for _, entry := range all.withBuiltins() {
		names = append(names, entry.Name)
	}
	if near, found := scene.Nearest(name, names); found {
		return fmt.Errorf("no scene here has that name; the nearest is %q", near)
	}
	return errors.New("no scene here has that name; choose one from the list")
}
