package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/carom/tui/internal/atomicfile"
)

const (
	noDescriptor                       = -1
	stdoutDescriptor, stderrDescriptor = 1, 2
)

// destination is where the path of an output leads.
type destination struct {
	flag, path string
	descriptor int         // the inherited one that the path names, or noDescriptor
	file       fs.FileInfo // nil if nothing is there yet
	folder     fs.FileInfo // where a new file would be made, if that exists
	name       string      // of that new file
}

// locate follows a path's symlinks one by one, since one of them may name a
// descriptor, and the last may dangle. It opens nothing.
func locate(flag, path string) (*destination, error) {
	d := &destination{flag: flag, path: path, file: statOrNil(path)}
	for range atomicfile.MaxSymlinks {
		// Split, unlike Dir, keeps a .. that follows a linked folder.
		folder, name := filepath.Split(path)
		descriptor, err := descriptorAt(cmp.Or(folder, "."), name)
		if err != nil {
			return nil, cannotWrite(d.path, err)
		}
		d.descriptor = descriptor
		next, isSymlink := atomicfile.ReadSymlink(path)
		if !isSymlink || d.descriptor != noDescriptor {
			d.folder, d.name = statOrNil(cmp.Or(folder, ".")), name
			break
		}
		path = next
	}
	return d, nil
}

// statOrNil leaves any error to whatever opens the path.
func statOrNil(path string) fs.FileInfo {
	info, _ := os.Stat(path)
	return info
}

// isStream says that the destination is written as the run goes, and never replaced.
func (d *destination) isStream() bool {
	return d.descriptor != noDescriptor || d.file != nil && !d.file.Mode().IsRegular()
}

// openStream blocks until a FIFO has a reader.
func (d *destination) openStream() (*os.File, error) {
	if d.descriptor != noDescriptor {
		return duplicate(d.descriptor, d.path)
	}
	return os.OpenFile(d.path, os.O_WRONLY, 0)
}

// overwrites is false for a pipe, a terminal or /dev/null, which writers can share.
func (d *destination) overwrites(file fs.FileInfo) bool {
	const sequential = fs.ModeNamedPipe | fs.ModeSocket | fs.ModeCharDevice
	return d.file != nil && file != nil && file.Mode()&(sequential|fs.ModeDir) == 0 && os.SameFile(d.file, file)
}

func (d *destination) collidesWith(other *destination) bool {
	if d.file != nil || other.file != nil {
		return d.overwrites(other.file)
	}
	ignoresCase := runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	sameName := d.name == other.name || ignoresCase && strings.EqualFold(d.name, other.name)
	return sameName && os.SameFile(d.folder, other.folder)
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}
