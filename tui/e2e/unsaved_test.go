//go:build unix

package e2e

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// kept returns the text of each file of unsaved work.
func (m *terminal) kept() (texts []string) {
	const folder = ".state/carom/unsaved"
	paths, _ := filepath.Glob(filepath.Join(m.folder, folder, "*"))
	for _, path := range paths {
		texts = append(texts, m.read(filepath.Join(folder, filepath.Base(path))))
	}
	return texts
}

func TestUnsavedWorkOutlivesEveryWayOut(t *testing.T) {
	build := func() *terminal {
		return openSized(t, roomy, 250, 24).shows("Balls 12 ").typeText("\x0eB7.25\r").shows(`Mass 7\.25`)
	}
	wantKept := func(m *terminal) {
		m.until("the scene in the state folder", func() bool { return len(m.kept()) == 1 && strings.Contains(m.kept()[0], "7.25") })
	}
	const saysWhere = `unsaved work is in /.*/\.state/carom/unsaved/.*\.json`
	for _, keys := range []string{"q", "\x03", "\x0eq"} {
		m := build()
		m.typeText(keys).shows(saysWhere).leftClean(0)
		wantKept(m)
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		m := build()
		m.signal(signal)
		m.shows(saysWhere).leftClean(0)
		wantKept(m)
	}
	m := build()
	m.tmux("kill-server")
	wantKept(m)
}

func TestWorkThatCannotBeKeptFailsTheExit(t *testing.T) {
	m := open(t, roomy).shows("Balls 12 ")
	m.write(".state", "")
	m.typeText("nx").shows("Balls 11 ").signal(syscall.SIGTERM)
	m.shows("cannot keep your unsaved work").leftClean(1)
}

func TestForEndsThePlayAndPlayKeepsNothing(t *testing.T) {
	m := open(t, roomy+" --for 0.2")
	m.leftClean(0)
	if kept := m.kept(); len(kept) > 0 {
		t.Errorf("it keeps %v", kept)
	}
}

func TestAGameInProgressIsKeptUnlessItIsSaved(t *testing.T) {
	play := func() *terminal {
		return open(t, "carom nine-ball --set game.players.2=Bo").shows("Player 1.s break").keys("Enter" + strings.Repeat(" Down", 20) + " Enter").shows("Foul")
	}
	m := play()
	m.typeText("q").leftClean(0)
	if kept := m.kept(); len(kept) != 1 || !strings.Contains(kept[0], `"shots": 1`) {
		t.Errorf("it keeps %v", kept)
	}
	saved, unplayed := play(), open(t, "carom nine-ball").shows("Your break")
	saved.saved()
	for _, m := range []*terminal{saved, unplayed} {
		m.typeText("q").leftClean(0)
		if kept := m.kept(); len(kept) > 0 {
			t.Errorf("it keeps %v", kept)
		}
	}
}
