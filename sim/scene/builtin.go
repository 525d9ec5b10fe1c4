package scene

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed builtin/*.json
var builtinFiles embed.FS

// builtinGroups names the files, in an order that teaches.
var builtinGroups = []struct{ title, names string }{
	{"Collisions", "two-balls three-balls cradle paddle scattering pool pi course stadium"},
	{"Gases and heat", "gas argon atmosphere mixing brownian piston free-piston boyle conduction freezing"},
	{"Strings, springs", "wave chaos beats ballistic explosion wrecking net"},
	{"Spin and friction", "rolling superball"},
	{"Piles", "pit heap hourglass galton"},
	{"Machines", "hexagon fountain words"},
	{"Games", "billiards nine-ball"},
	{"3D", "gas-3d pile-3d"},
}

// Entry names a built-in scene.
type Entry struct {
	Name        string
	Description string // one line that says what to watch
	Group       string // its topic, such as "Collisions"
}

// Builtins lists the built-in scenes, group by group.
func Builtins() []Entry { return slices.Clone(builtinEntries()) }

var builtinEntries = sync.OnceValue(func() (entries []Entry) {
	for _, group := range builtinGroups {
		for name := range strings.FieldsSeq(group.names) {
			text, _ := builtinFiles.ReadFile("builtin/" + name + ".json") // a test opens each
			entries = append(entries, Entry{name, newReader(input{text: text}).document().Description, group.title})
		}
	}
	return entries
})

// BuiltinFile returns the scene file of the built-in scene of this name, with its
// comments and fills. The error for an unknown name gives the nearest one, if any is near.
func BuiltinFile(name string) ([]byte, error) {
	if text, err := builtinFiles.ReadFile("builtin/" + strings.ToLower(name) + ".json"); err == nil {
		return text, nil
	}
	var names []string
	for _, entry := range builtinEntries() {
		names = append(names, entry.Name)
	}
	if near, found := Nearest(name, names); found {
		return nil, fmt.Errorf("no built-in scene has that name; the nearest is %q", near)
	}
	return nil, errors.New("no built-in scene has that name; carom scenes lists them")
}

// Builtin reads [BuiltinFile] as it is.
func Builtin(name string) (Scene, error) {
	text, err := BuiltinFile(name)
	if err != nil {
		return Scene{}, err
	}
	file, err := ReadFile(bytes.NewReader(text), Options{})
	return file.Scene, err
}
