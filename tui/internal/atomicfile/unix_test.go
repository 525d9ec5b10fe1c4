//go:build unix

package atomicfile

import (
	"io"
	"io/fs"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func hasMode(t *testing.T, path string, want fs.FileMode) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode() != want {
		t.Errorf("%s has the mode %v, want %v", path, info.Mode(), want)
	}
}

func setUmask(t *testing.T, mask int) {
	old := unix.Umask(mask)
	t.Cleanup(func() { unix.Umask(old) })
}

func TestANewFileHasItsModeLessTheUmaskFromTheStart(t *testing.T) {
	t.Chdir(t.TempDir())
	setUmask(t, 0o022)
	for mode, want := range map[fs.FileMode]fs.FileMode{0o666: 0o644, 0o600: 0o600} {
		file, err := Create(mode.String(), mode)
		must(t, err)
		hasMode(t, file.file.Name(), want)
		must(t, file.Commit())
		hasMode(t, mode.String(), want)
	}
}

func TestAFileKeepsItsModeWhateverTheUmask(t *testing.T) {
	startWithOldFile(t)
	setUmask(t, 0o022)
	for _, mode := range []fs.FileMode{0o600, 0o662} {
		must(t, os.Chmod("file", mode))
		must(t, begin(t, "file", "new").Commit())
		hasMode(t, "file", mode)
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write any file")
	}
	startWithOldFile(t)
	must(t, os.Chmod("file", 0o400))
	_, err := Create("file", 0o666)
	namesOnly(t, err, "file")
	holds(t, "file", "old")
	folderHolds(t, "file")
}

func TestAReaderOfTheOldFileSeesItWhole(t *testing.T) {
	startWithOldFile(t)
	reader, err := os.Open("file")
	must(t, err)
	must(t, begin(t, "file", "new").Commit())
	if got, err := io.ReadAll(reader); string(got) != "old" {
		t.Errorf("it read %q (%v)", got, err)
	}
	must(t, reader.Close())
}

func TestAFIFOIsWrittenAndNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, unix.Mkfifo("fifo", 0o600))
	reader, err := os.OpenFile("fifo", os.O_RDONLY|unix.O_NONBLOCK, 0)
	must(t, err)
	must(t, begin(t, "fifo", "new").Commit())
	if got, err := io.ReadAll(reader); string(got) != "new" {
		t.Errorf("it read %q (%v)", got, err)
	}
	must(t, reader.Close())
	hasMode(t, "fifo", fs.ModeNamedPipe|0o600)
	folderHolds(t, "fifo")
}

func TestSymlinksAreFollowed(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	must(t, os.MkdirAll("a/b", 0o700))
	must(t, os.Mkdir("a/c", 0o700))
	must(t, os.WriteFile("a/there", nil, 0o600))
	for symlink, target := range map[string]string{
		"live": "a/there", "dangling": "a/new", "absolute": folder + "/a/far",
		"chain": "a/next", "a/next": "end", "linked": "a/b", "a/b/up": "../c/beside",
	} {
		must(t, os.Symlink(target, symlink))
	}
	for symlink, end := range map[string]string{"live": "a/there", "dangling": "a/new", "absolute": "a/far", "chain": "a/end", "linked/up": "a/c/beside"} {
		must(t, begin(t, symlink, symlink).Commit())
		holds(t, end, symlink)
		if _, err := os.Readlink(symlink); err != nil {
			t.Errorf("%s was replaced", symlink)
		}
	}
}

func TestASymlinkThatLeadsNowhereIsRefusedByItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	for symlink, target := range map[string]string{"loop": "loop", "lost": "no-folder/file"} {
		must(t, os.Symlink(target, symlink))
		_, err := Create(symlink, 0o666)
		namesOnly(t, err, symlink)
	}
	folderHolds(t, "loop", "lost")
}
