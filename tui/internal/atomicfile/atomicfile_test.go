package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t *testing.T, path, text string) *File {
	t.Helper()
	file, err := Create(path, 0o666)
	must(t, err)
	_, err = file.Write([]byte(text))
	must(t, err)
	return file
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

// folderHolds wants these names in the working folder, and so no temporary file.
func folderHolds(t *testing.T, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("the folder holds %q, want %q", names, want)
	}
}

// startWithOldFile works in a new folder, in which "file" holds "old".
func startWithOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o600))
}

// namesOnly wants an error about this path, and not about the temporary file.
func namesOnly(t *testing.T, err error, path string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") || strings.Contains(err.Error(), ".carom-") {
		t.Errorf("%s: got the error %v", path, err)
	}
}

func TestTheOldContentStaysUntilCommit(t *testing.T) {
	startWithOldFile(t)
	file := begin(t, "file", "n")
	must(t, file.Sync())
	holds(t, "file", "old")
	must(t, file.Commit())
	holds(t, "file", "n")
	folderHolds(t, "file")
	file.Discard()
	holds(t, "file", "n")
}

func TestANewFileAppearsOnlyAtCommit(t *testing.T) {
	t.Chdir(t.TempDir())
	file := begin(t, "file", "new")
	if _, err := os.Lstat("file"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before Commit, got the error %v", err)
	}
	must(t, file.Commit())
	holds(t, "file", "new")
	folderHolds(t, "file")
}

func TestADiscardedFileLeavesNothingAndCannotBeCommitted(t *testing.T) {
	startWithOldFile(t)
	for _, path := range []string{"file", "new"} {
		file := begin(t, path, "dropped")
		file.Discard()
		folderHolds(t, "file")
		namesOnly(t, file.Commit(), path)
	}
	holds(t, "file", "old")
	folderHolds(t, "file")
}

func TestAFailedWriteIsNeverCommitted(t *testing.T) {
	startWithOldFile(t)
	file := begin(t, "file", "first, ")

	// For one write the descriptor is read-only, as a disk may be full for a moment.
	writable := file.file
	readOnly, err := os.Open(writable.Name())
	must(t, err)
	file.file = readOnly
	_, err = file.Write([]byte("second, "))
	namesOnly(t, err, "file")
	must(t, readOnly.Close())
	file.file = writable
	_, _ = file.Write([]byte("third")) // either outcome will do

	namesOnly(t, file.Sync(), "file")
	namesOnly(t, file.Commit(), "file")
	holds(t, "file", "old")
	folderHolds(t, "file")
}

func TestAFailedRenameLeavesNoTemporaryFile(t *testing.T) {
	t.Chdir(t.TempDir())
	file := begin(t, "taken", "new")
	must(t, os.MkdirAll("taken/inside", 0o700))
	namesOnly(t, file.Commit(), "taken")
	folderHolds(t, "taken")
}

func TestAPathThatCannotBeAFileIsRefusedAtOnce(t *testing.T) {
	startWithOldFile(t)
	must(t, os.Mkdir("folder", 0o700))
	for _, path := range []string{"missing/file", "missing/", "folder", "folder/", ".", "file/inside", strings.Repeat("n", 256)} {
		_, err := Create(path, 0o666)
		namesOnly(t, err, path)
	}
	if _, err := Create("", 0o666); err == nil {
		t.Error("an empty path was taken")
	}
	holds(t, "file", "old")
	folderHolds(t, "file", "folder")
}

func TestTheLongestNameCanBeWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	name := strings.Repeat("n", 255)
	must(t, begin(t, name, "new").Commit())
	holds(t, name, "new")
	folderHolds(t, name)
}

// A rename is atomic only within one file system.
func TestTheTemporaryFileIsBesideItsTarget(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("folder", 0o700))
	defer begin(t, "folder/file", "new").Discard()
	if entries, err := os.ReadDir("folder"); len(entries) != 1 {
		t.Errorf("the folder holds %v (%v)", entries, err)
	}
}

func TestOfTwoWritersTheLastToCommitWins(t *testing.T) {
	startWithOldFile(t)
	first, second, dropped := begin(t, "file", "the first"), begin(t, "file", "second"), begin(t, "file", "dropped")
	dropped.Discard()
	must(t, second.Commit())
	holds(t, "file", "second")
	must(t, first.Commit())
	holds(t, "file", "the first")
	folderHolds(t, "file")
}
