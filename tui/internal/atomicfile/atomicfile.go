// Package atomicfile writes a file so that it is replaced whole or not at all.
// It streams, on Windows too, which renameio does not. It imports nothing of carom.
package atomicfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a file being written. Until Commit, whatever was at its path stays.
type File struct {
	file   *os.File
	name   string // as the user gave it
	target string // empty for a device or a pipe, which is written directly

	writeErr error // the first
}

// Create starts a file. One that is there already keeps its mode, and a
// symbolic link keeps pointing where it did, even if nothing is there yet.
func Create(path string, mode fs.FileMode) (*File, error) {
	if path == "" {
		return nil, errors.New("cannot write a file with no name")
	}
	f := &File{name: path}
	old, err := os.Stat(path)
	exists := err == nil
	if !exists && !errors.Is(err, fs.ErrNotExist) {
		return nil, f.explain(err) // such as a loop of symlinks, which a rename would replace
	}
	if exists {
		// Opening it tests the right to write it, which a rename would not.
		f.file, err = os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, f.explain(err)
		}
		if !old.Mode().IsRegular() {
			return f, nil
		}
		_ = f.file.Close() // nothing was written
		mode = old.Mode().Perm()
	}
	f.target = followSymlinks(path)
	folder, _ := filepath.Split(f.target)
	temporary := folder + ".carom-" + rand.Text() + ".tmp"
	f.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, f.explain(err)
	}
	if exists {
		_ = f.file.Chmod(mode) // undoes the umask; some file systems have no modes
	}
	return f, nil
}

// MaxSymlinks in one chain is more than any system follows.
const MaxSymlinks = 255

// ReadSymlink returns where a symbolic link points, which need not exist. It
// cleans no path, since that would drop a .. that follows a linked folder.
func ReadSymlink(path string) (next string, isSymlink bool) {
	target, err := os.Readlink(path)
	if err != nil || filepath.IsAbs(target) {
		return target, err == nil
	}
	folder, _ := filepath.Split(path)
	return folder + target, true
}

// followSymlinks returns the end of a chain of symlinks.
func followSymlinks(path string) string {
	for range MaxSymlinks {
		next, isSymlink := ReadSymlink(path)
		if !isSymlink {
			break
		}
		path = next
	}
	return path
}

// Write adds to the file. Once it has failed, so does Commit.
func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	f.writeErr = cmp.Or(f.writeErr, err)
	return n, f.explain(err)
}

// Sync makes sure that what was written has found room on the disk.
func (f *File) Sync() error {
	if f.writeErr != nil || f.target == "" {
		return f.explain(f.writeErr)
	}
	return f.explain(f.file.Sync())
}

// Commit puts the file in place. If it cannot, it discards it.
func (f *File) Commit() error {
	defer f.Discard()
	if err := f.Sync(); err != nil {
		return err
	}
	if err := f.file.Close(); err != nil {
		return f.explain(err)
	}
	if f.target == "" {
		return nil
	}
	return f.explain(os.Rename(f.file.Name(), f.target))
}

// Discard drops what was written. After Commit it does nothing.
func (f *File) Discard() {
	_ = f.file.Close() // the contents are not wanted
	if f.target != "" {
		_ = os.Remove(f.file.Name()) // gone already, after Commit
	}
}

// explain names the user's path in place of the temporary one.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", f.name, cmp.Or(errors.Unwrap(err), err))
}
