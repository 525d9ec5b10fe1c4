//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"
)

func TestTimeoutEndsItInAScript(t *testing.T) {
	needs(t, "timeout")
	for _, setting := range []string{"-tostop", "tostop"} {
		open(t, "sh -c 'stty "+setting+"; timeout 1 "+roomy+"; status=$?; stty -tostop; exit $status'").leftClean(124)
	}
}

func interactiveShell(t *testing.T) *terminal {
	needs(t, "bash")
	return open(t, "env HISTFILE= PS1=ready: bash --norc -i").shows("ready:")
}

func TestInTheBackgroundItWaitsForFg(t *testing.T) {
	m := interactiveShell(t).typeText(roomy + " &\r").shows("waiting in the background")
	if m.modes() != shellModes {
		t.Errorf("the shell has %s", m.modes())
	}
	m.typeText("fg\r").shows("Balls 12 ").typeText("+").shows("Balls 13 ")
}

func TestASuspendedProgramCanBeEnded(t *testing.T) {
	m := interactiveShell(t).typeText(roomy + "\r").shows("Balls 12 ")
	m.keys("C-z").shows("Stopped").typeText("jobs -p >.pid; kill %1; echo sent $?\r").shows("sent 0")
	m.until("the end", func() bool { return syscall.Kill(m.pid(), 0) != nil })
}

func TestTmuxUnderAnotherNameKeepsItsTitleAndItsFunctionKeys(t *testing.T) {
	m := open(t, roomy).shows("Balls 12 ")
	m.keys("F2 F3 F3 F4 F4 + m").shows("Balls 13 ", "no pixels in tmux")
	if title := m.tmux("display", "-p", "#{pane_title}"); strings.Contains(title, "i=31") {
		t.Errorf("the title is %q", title)
	}
}
