package atomicfile

import (
	"os"
	"runtime"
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

func needsUnix(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("modes and links differ on Windows")
	}
}

func TestOnlyCommitReplacesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o600))
	begin(t, "file", "dropped").Discard()
	file := begin(t, "file", "new")
	holds(t, "file", "old")
	must(t, file.Commit())
	file.Discard()
	holds(t, "file", "new")
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAFileKeepsItsMode(t *testing.T) {
	needsUnix(t)
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", nil, 0o600))
	must(t, os.Chmod("file", 0o662))
	must(t, begin(t, "file", "new").Commit())
	info, err := os.Stat("file")
	must(t, err)
	if info.Mode().Perm() != 0o662 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestLinksAreFollowed(t *testing.T) {
	needsUnix(t)
	folder := t.TempDir()
	t.Chdir(folder)
	must(t, os.MkdirAll("a/b", 0o700))
	must(t, os.Mkdir("a/c", 0o700))
	must(t, os.WriteFile("a/there", nil, 0o600))
	for link, target := range map[string]string{
		"live": "a/there", "dangling": "a/new", "absolute": folder + "/a/far",
		"chain": "a/next", "a/next": "end", "linked": "a/b", "a/b/up": "../c/beside",
	} {
		must(t, os.Symlink(target, link))
	}
	for link, end := range map[string]string{"live": "a/there", "dangling": "a/new", "absolute": "a/far", "chain": "a/end", "linked/up": "a/c/beside"} {
		must(t, begin(t, link, link).Commit())
		holds(t, end, link)
		if _, err := os.Readlink(link); err != nil {
			t.Errorf("%s was replaced", link)
		}
	}
}

func TestALinkThatLeadsNowhereIsRefusedByItsName(t *testing.T) {
	needsUnix(t)
	t.Chdir(t.TempDir())
	for link, target := range map[string]string{"loop": "loop", "lost": "no-folder/file"} {
		must(t, os.Symlink(target, link))
		if _, err := Create(link, 0o666); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+link+": ") {
			t.Errorf("%s: got the error %v", link, err)
		}
	}
}
