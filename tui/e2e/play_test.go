//go:build unix

package e2e

import (
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const roomy = "carom --balls 12 --radius 3 --arena 400x300 --seed 1"

const blocks = "[▀-▟]"

func TestKeysAndClicksChangeTheCount(t *testing.T) {
	m := open(t, roomy).shows("Balls 12 ", "[⠁-⣿▀-▟]", "fps")
	m.typeText("+=-").shows("Balls 13 ")
	m.keys("KP+ KP+ KP-").shows("Balls 14 ")
	m.typeText(strings.Repeat("+", 200) + "*/*").shows("Balls 264 ")
	m.typeText(strings.Repeat("-", 300) + "+").shows("Balls 1 ")
	x, y := m.find("Add")
	m.typeText(strings.Repeat(click(leftButton, x, y), 10)).shows("Balls 11 ")
	m.clickOn("Remove").shows("Balls 10 ")
	m.clickOn("Reset").shows("Balls 12 ")
	m.clickOn("Pause").shows("Paused")
	m.typeText("\t\r\r\t\r").shows("Balls 13 ")
	m.typeText("?").shows("add a ball", "quit")
}

func TestResetRestoresTheStart(t *testing.T) {
	m := open(t, "carom --paused").shows("Balls 12 ")
	start := m.saved()
	m.typeText("+dg......").shows("Clock 0.1 s")
	m.typeText("r")
	if !reflect.DeepEqual(m.saved(), start) {
		t.Error("the scene differs")
	}
}

func TestResizingLosesNoBall(t *testing.T) {
	m := open(t, "carom --balls 30").shows("Balls 30 ")
	resize := func(width, height int) {
		m.tmux("resize-window", "-x", strconv.Itoa(width), "-y", strconv.Itoa(height))
	}
	resize(1, 1)
	resize(40, 12)
	m.until("the panel fold away", func() bool { return strings.Contains(m.screen(), "Balls 30") && !strings.Contains(m.screen(), "Add") })
	resize(150, 33)
	m.shows("Add")
	// The pane is 120 by 30 cells, each twice as high as wide.
	if s := m.saved(); len(s.Balls) != 30 || s.Arena.X/s.Arena.Y < 1.999 || s.Arena.X/s.Arena.Y > 2.001 {
		t.Errorf("%d balls in %v", len(s.Balls), s.Arena)
	}
}

func TestGlyphsSuitTheTerminal(t *testing.T) {
	for command, glyphs := range map[string]string{
		"env LC_ALL=C carom": "@@", "env TERM=vt100 carom": "@@", "env TERM=linux carom": "[▀▄█]",
		"env TERM=unheard-of NO_COLOR=1 carom": "⣿", "carom --glyphs block": blocks,
	} {
		open(t, command).shows("Balls 12 ", glyphs).typeText("q").leftClean(0)
	}
	m := open(t, "carom --paused").shows(blocks)
	m.typeText("m").shows("⣿", "no pixels").typeText("m").shows(blocks).typeText("m").shows("@@", `\+---`).typeText("m").shows(blocks)
	open(t, "carom --glyphs pixel").shows(blocks, "No pixels")
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for _, keys := range []string{"q", "\x03", "s\x03", "q" + strings.Repeat("+", 1000)} {
		open(t, roomy).shows("Balls").typeText(keys).leftClean(0)
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		m := open(t, roomy).shows("Balls")
		m.signal(signal)
		m.leftClean(0)
	}
}

func TestCtrlZSuspends(t *testing.T) {
	needs(t, "bash")
	m := open(t, "env HISTFILE= PS1=ready: bash --norc -i").shows("ready:")
	m.typeText(roomy + "\r").shows("Balls 12 ")
	m.keys("C-z").shows("Stopped")
	if m.modes() != shellModes {
		t.Errorf("the shell has %s", m.modes())
	}
	m.typeText("fg\r").shows("Balls 12 ").typeText("+").shows("Balls 13 ")
}

func TestALostTerminalEndsTheProgram(t *testing.T) {
	// With the signal ignored by the shell, the program must still notice.
	m := open(t, `sh -c 'trap "" HUP; `+roomy+` --paused; echo >ended'`).shows("Balls")
	m.tmux("kill-server")
	m.until("the end", func() bool { return m.read("ended") != "" })
}

func TestWithNoTerminalItPointsToRun(t *testing.T) {
	command := exec.Command(filepath.Join(binaries, "carom"))
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if out, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "carom run") {
		t.Errorf("it says %q", out)
	}
}

func TestWhenThePhysicsCannotKeepUpKeysStillAnswer(t *testing.T) {
	open(t, "carom --balls 3000 --speed 1e7").shows("slow motion").typeText("-").shows("Balls 2,999 ")
}

func TestTheScreensaverShowsTheArenaAloneAndEndsOnAnyKey(t *testing.T) {
	m := open(t, "carom --screensaver").shows(blocks)
	if strings.ContainsAny(m.screen(), "B│q") {
		t.Errorf("the screen is\n%s", m.screen())
	}
	m.typeText("j").leftClean(0)
}

func TestALongRunShowsProgressAndCtrlCSpoilsNothing(t *testing.T) {
	m := open(t, "sh -c 'echo time,ball,x,y,vx,vy >hits.csv; exec carom run --balls 2000 --time 1e9 --trace hits.csv --every 1e8'").shows("simulating")
	m.keys("C-c").shows("interrupted at", "exit status 1")
	if left, _ := filepath.Glob(m.folder + "/.carom-*"); m.read("hits.csv") != "time,ball,x,y,vx,vy\n" || len(left) > 0 {
		t.Errorf("the file holds %q, beside %v", m.read("hits.csv"), left)
	}
}

func TestScenesAreInGroupsOnlyOnATerminal(t *testing.T) {
	openSized(t, "carom scenes", 80, 100).shows("Collisions\n two-balls One head-on", "\n\n3D\n gas-3d ")
	out, err := exec.Command(filepath.Join(binaries, "carom"), "scenes").Output()
	if err != nil || !regexp.MustCompile(`^([a-z0-9-]+  +\S.*\n)+$`).Match(out) {
		t.Errorf("piped, it gives %v and\n%s", err, out)
	}
}
