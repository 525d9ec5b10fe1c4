package recovery

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
)

func TestEachSceneGetsAFileOfItsOwnInTheFolder(t *testing.T) {
	store := Store{Folder: filepath.Join(t.TempDir(), "new", "unsaved")}
	work := scene.Scene{Title: "../\x1b[2J:" + strings.Repeat("𠀀", 200), TimeScale: 1, State: sim.State{Arena: sim.Vec{X: 1, Y: 1}}}
	for range 4 {
		if err := store.Keep(work); err != nil {
			t.Fatal(err)
		}
	}
	listed := store.Latest(9)
	if len(listed) != 4 || len(store.Latest(3)) != 3 || !strings.HasSuffix(store.Summary(), store.Kept[3]+", and 3 more beside it") {
		t.Fatalf("it lists %v, and says %q", listed, store.Summary())
	}
	for _, entry := range listed {
		if !slices.Contains(store.Kept, entry.Path) || !strings.HasPrefix(entry.About, "2j 𠀀") {
			t.Errorf("it lists %+v of %q", entry, store.Kept)
		}
	}
}
