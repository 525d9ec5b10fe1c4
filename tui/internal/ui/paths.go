package ui

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/carom/tui/internal/atomicfile"
)

const sceneExtension = ".json"

// filesLike lists the files and folders whose paths start with some text.
func filesLike(typed string) (scenes, others []string) {
	folder, start := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Clean(expandHome(folder))) // a folder that cannot be read offers nothing
	for _, entry := range entries {
		switch name := entry.Name(); {
		case !strings.HasPrefix(name, start) || start == "" && name[0] == '.':
		case entry.IsDir():
			others = append(others, folder+name+string(filepath.Separator))
		case strings.EqualFold(filepath.Ext(name), sceneExtension):
			scenes = append(scenes, folder+name)
		default:
			others = append(others, folder+name)
		}
	}
	return scenes, others
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isSameFile(a, b string) bool {
	infoA, _ := os.Stat(a) // nothing is the same as a file that is not there
	infoB, _ := os.Stat(b)
	return os.SameFile(infoA, infoB)
}

// withExtension adds one to a name with none, unless something is there by that very name.
func withExtension(path, extension string) string {
	if path == "" || filepath.Ext(path) != "" || os.IsPathSeparator(path[len(path)-1]) || exists(path) {
		return path
	}
	return path + extension
}

// writeFile leaves an old file whole unless the new one is.
func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return errors.New("type a name for the file")
	}
	if err := mustBePlainFile(path); err != nil {
		return err
	}
	file, err := atomicfile.Create(path, 0o666)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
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
