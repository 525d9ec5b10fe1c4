package load

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/carom/tui/internal/printable"
)

const maxFolderScenes = 1000

// Folder lists the paths of a folder's scene files, in order of name. It leaves out hidden ones and subfolders.
func Folder(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".json") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	if len(paths) > maxFolderScenes {
		return nil, fmt.Errorf("%s: %s scenes are past the limit of %s in a folder", folder, printable.Count(len(paths)), printable.Count(maxFolderScenes))
	}
	return paths, nil
}
