package ui

import (
	"os"
	"path/filepath"
	"strings"
)

type choice struct {
	name, about string
	isFile      bool
}

const sceneExtension = ".json"

func (c choice) isSceneFile() bool { return strings.EqualFold(filepath.Ext(c.name), sceneExtension) }

// filesLike lists the files and folders whose paths start with some text, scenes first.
func filesLike(typed string) (choices []choice) {
	folder, start := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Clean(expandHome(folder))) // a folder that cannot be read offers nothing
	var others []choice
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' {
			continue
		}
		if entry.IsDir() {
			name += string(filepath.Separator)
		}
		if c := (choice{name: folder + name, isFile: true}); c.isSceneFile() {
			choices = append(choices, c)
		} else {
			others = append(others, c)
		}
	}
	return append(choices, others...)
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
	common = strings.ToValidUTF8(common, "")
	if len(common) < len(typed) {
		return typed
	}
	return common
}
