// Package recovery keeps unsaved scenes as files in the user's state folder. It
// never replaces or deletes one. Of carom it imports scene.
package recovery

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"example.com/carom/sim/scene"
)

// A file's name is the local time, some words about its scene, and the extension.
const timeLayout, extension = "2006-01-02-150405-", ".json"

// Store is a folder of unsaved scenes, which several runs may share.
type Store struct {
	Folder string   // is made when it is first needed
	Kept   []string // the files that this run has written, in order
}

// OfUser returns the store in the user's state folder.
func OfUser() *Store { return &Store{Folder: filepath.Join(xdg.StateHome, "carom", "unsaved")} }

// Keep writes a scene to a new file.
func (s *Store) Keep(work scene.Scene) error {
	file, err := s.create(time.Now().Format(timeLayout) + wordsFor(&work))
	if err != nil {
		return err
	}
	if err := cmp.Or(scene.Write(file, work), file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name()) // half a scene would not load
		return err
	}
	s.Kept = append(s.Kept, file.Name())
	return nil
}

func (s *Store) create(stem string) (*os.File, error) {
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return nil, err
	}
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s-%d", stem, n), n+1 {
		file, err := os.OpenFile(filepath.Join(s.Folder, name+extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

var word = regexp.MustCompile(`[\pL\pN]+`)

// wordsFor tells scenes apart in a list, and is safe in a file's name.
func wordsFor(work *scene.Scene) string {
	words := fmt.Sprintf("%.40s with %d ball", cmp.Or(work.Title, "untitled"), len(work.State.Balls))
	if len(work.State.Balls) != 1 {
		words += "s"
	}
	if work.State.Time != 0 {
		words += " in play"
	}
	return strings.Join(word.FindAllString(strings.ToLower(words), -1), "-")
}

// Entry is a file of the store.
type Entry struct {
	Path, About string
	Time        time.Time
}

// Latest lists at most so many files, the newest first.
func (s *Store) Latest(most int) (entries []Entry) {
	files, _ := os.ReadDir(s.Folder) // there is no folder until something is kept
	for _, file := range slices.Backward(files) {
		stem, isScene := strings.CutSuffix(file.Name(), extension)
		if info, err := file.Info(); err == nil && isScene && len(stem) > len(timeLayout) {
			about := strings.ReplaceAll(stem[len(timeLayout):], "-", " ")
			entries = append(entries, Entry{filepath.Join(s.Folder, file.Name()), about, info.ModTime()})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Time.Compare(a.Time) })
	return entries[:min(most, len(entries))]
}

// Summary says where this run's unsaved work is, or is empty if there is none.
func (s *Store) Summary() string {
	if len(s.Kept) == 0 {
		return ""
	}
	text := "your unsaved work is in " + s.Kept[len(s.Kept)-1]
	if len(s.Kept) > 1 {
		text += fmt.Sprintf(", and %d more beside it", len(s.Kept)-1)
	}
	return text
}
