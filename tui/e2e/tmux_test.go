//go:build unix

package e2e

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	_ "example.com/carom/tui" // so that go test does not reuse a result after the program changes
)

// binaries is the folder that holds the carom under test.
var binaries string

func TestMain(m *testing.M) {
	var err error
	binaries, err = os.MkdirTemp("", "carom")
	if err != nil {
		log.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-o", binaries, "example.com/carom").CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	if err := os.Setenv("XDG_STATE_HOME", binaries); err != nil { // no test may write to the real one
		log.Fatal(err)
	}
	status := m.Run()
	if err := os.RemoveAll(binaries); err != nil {
		log.Fatal(err)
	}
	os.Exit(status)
}

func needs(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is missing", program)
	} else if err != nil {
		t.Skipf("this test needs %s", program)
	}
}

// terminal is one command in a tmux server of its own, in an empty folder.
type terminal struct {
	*testing.T
	folder, socket string
}

// parallel has the tests that have opened a terminal. They mostly wait, so they run side by side.
var parallel sync.Map

func open(t *testing.T, command string) *terminal { return openSized(t, command, 80, 24) }

func openSized(t *testing.T, command string, width, height int) *terminal {
	t.Helper()
	needs(t, "tmux")
	if _, isParallel := parallel.LoadOrStore(t, true); !isParallel {
		t.Parallel()
	}
	sockets, err := os.MkdirTemp("", "tmux") // a test's own folder has too long a name for a socket
	if err != nil {
		t.Fatal(err)
	}
	m := &terminal{t, t.TempDir(), filepath.Join(sockets, "s")}
	alive := filepath.Join(sockets, "alive")
	awaitExit := watchHolders(t, alive)
	m.write(".start", fmt.Sprintf(`exec 9>'%s'; trap : INT; cd '%s'; unset NO_COLOR LC_ALL LC_CTYPE COLORTERM
export LANG=C.UTF-8 TERM=xterm-256color PATH='%s':"$PATH" XDG_STATE_HOME="$PWD/.state"
stty -g >.before; sh -c 'echo $$ >.pid; exec "$@"' - %s; status=$?; stty -g >.after
echo "exit status $status"; read -r never`, alive, m.folder, binaries, command))
	m.tmux("new-session", "-d", "-x", strconv.Itoa(width), "-y", strconv.Itoa(height), "sh '"+m.folder+"/.start'", ";", "set", "-g", "status", "off")
	t.Cleanup(func() {
		_ = exec.Command("tmux", "-S", m.socket, "kill-server").Run() // a test may have done so
		awaitExit()                                                   // carom keeps its unsaved work in the folder as it goes
		_ = os.RemoveAll(sockets)
	})
	return m
}

func (m *terminal) tmux(args ...string) string {
	m.Helper()
	out, err := exec.Command("tmux", append([]string{"-u", "-f", "/dev/null", "-S", m.socket}, args...)...).CombinedOutput()
	if err != nil {
		m.Fatalf("tmux %v: %v: %s", args, err, out)
	}
	return string(out)
}

func (m *terminal) write(name, text string) {
	m.Helper()
	if err := os.WriteFile(filepath.Join(m.folder, name), []byte(text), 0o600); err != nil {
		m.Fatal(err)
	}
}

// read returns nothing for a file that is not there.
func (m *terminal) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(m.folder, name))
	return string(text)
}

func (m *terminal) screen() string { return m.tmux("capture-pane", "-p") }

// typeText sends text as it is; \t, \r and \x15 are Tab, Enter and Ctrl-U.
func (m *terminal) typeText(text string) *terminal {
	m.tmux("send-keys", "-l", "--", text)
	return m
}

func (m *terminal) keys(names string) *terminal {
	m.tmux(append([]string{"send-keys"}, strings.Fields(names)...)...)
	return m
}

func (m *terminal) until(what string, holds func() bool) {
	m.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			m.Fatalf("never saw %s; the screen is\n%s", what, m.screen())
		}
	}
}

// shows waits for patterns, in which a space stands for any run of spaces or of a slider's track.
func (m *terminal) shows(patterns ...string) *terminal {
	m.Helper()
	for _, pattern := range patterns {
		wanted := regexp.MustCompile(strings.ReplaceAll(pattern, " ", `[ ━●─]+`))
		m.until(pattern, func() bool { return wanted.MatchString(m.screen()) })
	}
	return m
}

// find returns the cell where some text starts, counting from 1.
func (m *terminal) find(text string) (x, y int) {
	m.Helper()
	lines := strings.Split(m.shows(regexp.QuoteMeta(text)).screen(), "\n")
	y = slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
	before, _, _ := strings.Cut(lines[y], text)
	return len([]rune(before)) + 1, y + 1
}

const leftButton, rightButton, wheelUp = 0, 2, 64

func click(button, x, y int) string {
	return fmt.Sprintf("\x1b[<%d;%d;%dM\x1b[<%[1]d;%[2]d;%[3]dm", button, x, y)
}

func drag(x, y, toX, toY int) string {
	return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM\x1b[<0;%[3]d;%[4]dm", x, y, toX, toY)
}

func (m *terminal) clickOn(text string) *terminal {
	m.Helper()
	x, y := m.find(text)
	return m.typeText(click(leftButton, x+1, y))
}

// changes waits for keys to change the arena's picture.
func (m *terminal) changes(keys string) {
	m.Helper()
	picture := func() string {
		return strings.Join(regexp.MustCompile(`(?m)^.*││`).FindAllString(regexp.MustCompile(`\x1b\[[\d;]*m│`).ReplaceAllString(m.tmux("capture-pane", "-p", "-e"), "│"), -1), "\n")
	}
	before := picture()
	m.typeText(keys)
	m.until(fmt.Sprintf("a change after %q", keys), func() bool { return picture() != before })
}

// saved saves the scene under a new name, and reads it back.
func (m *terminal) saved() sim.State {
	m.Helper()
	name := fmt.Sprintf("saved-%d.json", time.Now().UnixNano())
	m.typeText("s\x15" + name + "\r").shows("Saved " + name)
	file, err := scene.ReadFile(strings.NewReader(m.read(name)), scene.Options{})
	s, warnings := file.Scene, file.Warnings
	if err != nil || len(warnings) > 0 {
		m.Fatalf("the saved file gives %v and %v", err, warnings)
	}
	return s.State
}

func (m *terminal) pid() (pid int) {
	m.until("the process", func() bool {
		pid, _ = strconv.Atoi(strings.TrimSpace(m.read(".pid")))
		return pid > 0
	})
	return pid
}

func (m *terminal) signal(signal syscall.Signal) {
	m.Helper()
	if err := syscall.Kill(m.pid(), signal); err != nil {
		m.Fatal(err)
	}
}

func (m *terminal) modes() string {
	return strings.TrimSpace(m.tmux("display", "-p", "alternate #{alternate_on} mouse #{mouse_any_flag} cursor #{cursor_flag}"))
}

const shellModes = "alternate 0 mouse 0 cursor 1"

func (m *terminal) leftClean(status int) {
	m.Helper()
	m.shows(fmt.Sprintf("exit status %d", status))
	if m.read(".before") != m.read(".after") || m.modes() != shellModes || strings.Contains(m.screen(), "[0n") {
		m.Errorf("the terminal is left with %s, showing\n%s", m.modes(), m.screen())
	}
}

// watchHolders makes a FIFO, and returns a function that waits until all who hold it open have ended.
// A process id would not do, since a zombie keeps one.
func watchHolders(t *testing.T, path string) (await func()) {
	made := syscall.Mkfifo(path, 0o600)
	fifo, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err := cmp.Or(made, err); err != nil {
		t.Fatal(err)
	}
	return func() {
		_ = fifo.SetReadDeadline(time.Now().Add(time.Second))
		_, _ = fifo.Read(make([]byte, 1))
		_ = fifo.Close()
	}
}
