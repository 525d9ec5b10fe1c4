package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// slowToOpen is a file whose balls take far longer than openingGrace to move apart.
func slowToOpen(t *testing.T, u *ui) *loading {
	t.Helper()
	path, ball := filepath.Join(t.TempDir(), "heap.json"), `{"x": 500, "y": 500, "radius": 1}`
	text := `{"arena": {"width": 1000, "height": 1000}, "balls": [` + strings.Repeat(ball+",", 29_999) + ball + `]}`
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	u.options.Files = true
	u.typeKeys("o" + path)
	u.handle(tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone))
	l, ok := u.dialog.(*loading)
	if !ok || !strings.Contains(u.text(), "Opening") {
		t.Fatalf("no sign of progress:\n%s", u.text())
	}
	return l
}

func TestALargeFileOpensInTheBackground(t *testing.T) {
	u := start(t, randomBalls(12), 80, 24)
	l := slowToOpen(t, u)
	<-l.done
	l.poll(u)
	if screen := u.text(); u.dialog != nil || len(u.view.Balls) != 30_000 {
		t.Errorf("it has not opened:\n%s", screen)
	}
}

func TestEscCancelsOpening(t *testing.T) {
	u := start(t, randomBalls(12), 80, 24)
	l := slowToOpen(t, u)
	u.handle(tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone))
	<-l.done
	if screen := u.text(); l.err == nil || len(u.view.Balls) != 12 || !strings.Contains(screen, "cancelled") {
		t.Errorf("the work ended with %v:\n%s", l.err, screen)
	}
}
