package load

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/carom/tui/internal/printable"
)

const maxFolderScenes = 1000

// Folder lists the paths of a folder's scene files, in order of name. It leaves out hidden ones and subfolders,
// and refuses a symlink that leads out of the folder.
func Folder(folder string) (paths []string, err error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // it was only read
	entries, err := fs.ReadDir(root.FS(), ".")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".json") {
			path := filepath.Join(folder, name)
			if _, err := root.Stat(name); err != nil {
				return nil, fmt.Errorf("%s: %w; put the file itself in the folder", path, errors.Unwrap(err))
			}
			paths = append(paths, path)
		}
	}
	if len(paths) > maxFolderScenes {
		return nil, fmt.Errorf("%s: %s scenes are past the limit of %s in a folder", folder, printable.Count(len(paths)), printable.Count(maxFolderScenes))
	}
	return paths, nil
}
