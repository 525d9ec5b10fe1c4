package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// slowToOpen is a file whose balls take far longer than openingGrace to move apart.
func slowToOpen(t *testing.T, w *window) *loading {
	t.Helper()
	path, ball := filepath.Join(t.TempDir(), "heap.json"), `{"x": 500, "y": 500, "radius": 1}`
	text := `{"arena": {"width": 1000, "height": 1000}, "balls": [` + strings.Repeat(ball+",", 29_999) + ball + `]}`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	w.allowFiles(t)
	w.typeKeys("o" + path)
	w.handle(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone))
	l, ok := w.dialogs.current.(*loading)
	if !ok || !strings.Contains(w.text(), "Opening") {
		t.Fatalf("no sign of progress:\n%s", w.text())
	}
	return l
}

func TestALargeFileOpensInTheBackground(t *testing.T) {
	w := start(t, randomBalls(12), 80, 24)
	l := slowToOpen(t, w)
	<-l.done
	l.poll()
	if screen := w.text(); w.dialogs.current != nil || len(w.world.Balls) != 30_000 {
		t.Errorf("it has not opened:\n%s", screen)
	}
}

func TestEscCancelsOpening(t *testing.T) {
	w := start(t, randomBalls(12), 80, 24)
	l := slowToOpen(t, w)
	w.handle(tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone))
	<-l.done
	if screen := w.text(); l.err == nil || len(w.world.Balls) != 12 || !strings.Contains(screen, "cancelled") {
		t.Errorf("the work ended with %v:\n%s", l.err, screen)
	}
}
