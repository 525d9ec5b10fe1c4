//go:build unix

package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"golang.org/x/sys/unix"
)

// descriptorFolder matches /dev/fd, and where it leads on Linux for any process.
var descriptorFolder = regexp.MustCompile(`^(/dev|/proc/\d+(/task/\d+)?)/fd$`)

// descriptorAt returns the inherited descriptor that an entry of a folder stands for, or noDescriptor.
func descriptorAt(folder, name string) (int, error) {
	descriptor, notNumber := strconv.Atoi(name)
	if notNumber != nil || !listsDescriptors(folder) {
		return noDescriptor, nil //nolint:nilerr // any other name is an ordinary one
	}
	errNotOpen := errors.New("descriptor " + name + " is not open for writing")
	var named, own unix.Stat_t
	if err := unix.Stat(folder+"/"+name, &named); err != nil {
		return noDescriptor, errNotOpen
	}
	// Only inodes are compared, since /dev/fd may be a file system of its own.
	err := unix.Fstat(descriptor, &own)
	if err != nil || own.Ino != named.Ino {
		return noDescriptor, nil //nolint:nilerr // another process's, and not passed on to this one
	}
	switch {
	case isInheritedForWriting(descriptor):
		return descriptor, nil
	case own.Mode&unix.S_IFMT == unix.S_IFCHR:
		return noDescriptor, nil // a device can be opened anew
	}
	return noDescriptor, errNotOpen
}

func listsDescriptors(folder string) bool {
	resolved, err := filepath.EvalSymlinks(folder)
	if err == nil && !filepath.IsAbs(resolved) {
		here, _ := unix.Getwd() // unlike os.Getwd, it holds no symlinks
		resolved = filepath.Join(here, resolved)
	}
	return descriptorFolder.MatchString(resolved)
}

// isInheritedForWriting tells the Go runtime's own descriptors by their closing on exec.
func isInheritedForWriting(descriptor int) bool {
	flags, flagsErr := unix.FcntlInt(uintptr(descriptor), unix.F_GETFD, 0)
	status, statusErr := unix.FcntlInt(uintptr(descriptor), unix.F_GETFL, 0)
	return flagsErr == nil && statusErr == nil && flags&unix.FD_CLOEXEC == 0 && status&unix.O_ACCMODE != unix.O_RDONLY
}

// appends is true if what is written to a descriptor goes after all that its file holds.
func appends(descriptor int) bool {
	var file unix.Stat_t
	status, statusErr := unix.FcntlInt(uintptr(descriptor), unix.F_GETFL, 0)
	offset, offsetErr := unix.Seek(descriptor, 0, io.SeekCurrent)
	return errors.Join(statusErr, offsetErr, unix.Fstat(descriptor, &file)) == nil && (status&unix.O_APPEND != 0 || offset >= file.Size)
}

// duplicate shares the descriptor's offset and its appending, which opening its path would not.
func duplicate(descriptor int, path string) (*os.File, error) {
	second, err := unix.FcntlInt(uintptr(descriptor), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(second), path), nil
}
