package load

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAFolderListsItsSceneFilesUpToTheLimit(t *testing.T) {
	folder := t.TempDir()
	create := func(name string) {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Mkdir(filepath.Join(folder, "answers.json"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"b.JSON", "a.json", "._a.json", "marks.csv", "answers.json/c.json"} {
		create(name)
	}
	if paths, err := Folder(folder); err != nil || !slices.Equal(paths, []string{filepath.Join(folder, "a.json"), filepath.Join(folder, "b.JSON")}) {
		t.Errorf("it lists %v, with the error %v", paths, err)
	}
	for i := range 999 {
		create(fmt.Sprint(i, ".json"))
	}
	if _, err := Folder(folder); err == nil || !strings.Contains(err.Error(), "1,001 scenes are past the limit of 1,000") {
		t.Errorf("the error is %v", err)
	}
}

func TestAFolderRefusesASymlinkThatLeadsOut(t *testing.T) {
	folder := t.TempDir()
	lessons := filepath.Join(folder, "lessons")
	if err := errors.Join(os.Mkdir(lessons, 0o700), os.WriteFile(filepath.Join(folder, "answers.json"), nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../answers.json", filepath.Join(lessons, "link.json")); err != nil {
		t.Skip(err)
	}
	if _, err := Folder(lessons); err == nil || !strings.Contains(err.Error(), "link.json: path escapes") {
		t.Errorf("the error is %v", err)
	}
}
