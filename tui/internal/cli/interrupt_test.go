//go:build unix

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const deadline = 30 * time.Second

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// blockedRun is a run in a folder that holds a FIFO, "fifo", and a file, "kept".
type blockedRun struct {
	*testing.T
	folder string
}

func (r blockedRun) temporaries() []string {
	found, _ := filepath.Glob(filepath.Join(r.folder, ".carom-*"))
	return found
}

func (r blockedRun) awaitTemporary() {
	for began := time.Now(); len(r.temporaries()) == 0; time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > deadline {
			r.Fatal("no output was begun")
		}
	}
}

func (r blockedRun) openFIFO(flag int) *os.File {
	fifo, err := os.OpenFile(filepath.Join(r.folder, "fifo"), flag, 0)
	must(r.T, err)
	r.Cleanup(func() { _ = fifo.Close() })
	return fifo
}

// stallReading reads until the run has written, and then lets the FIFO fill.
func (r blockedRun) stallReading() {
	_, err := r.openFIFO(os.O_RDONLY).Read(make([]byte, 1))
	must(r.T, err)
}

// stallWriting writes more than a FIFO holds, so the run is reading by the time it returns.
func (r blockedRun) stallWriting() {
	_, err := r.openFIFO(os.O_WRONLY).Write(bytes.Repeat([]byte(" "), 2<<20))
	must(r.T, err)
}

func TestASignalEndsABlockedRun(t *testing.T) {
	const old = "time,ball,x,y,vx,vy\n" // an earlier output, which may be replaced
	for name, c := range map[string]struct {
		args       string
		block      func(blockedRun)
		said, kept string
	}{
		"opening":         {"--trace fifo", blockedRun.awaitTemporary, "no file was changed", old},
		"writing":         {"gas --trace fifo", blockedRun.stallReading, "no file was changed", old},
		"finishing":       {"gas --time 0.3 --gif fifo", blockedRun.stallReading, "no file was changed", old},
		"the final scene": {"--balls 5000 --time 0 > fifo", blockedRun.stallReading, "the files are complete", "time,kind"},
		"standard error":  {"gas --trace /dev/stderr 2> fifo", blockedRun.stallReading, "", old},
		"the scene":       {"fifo", blockedRun.stallWriting, "interrupted", old},
		"standard input":  {"- < fifo", blockedRun.stallWriting, "interrupted", old},
	} {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
			t.Run(name+"/"+signal.String(), func(t *testing.T) {
				run := blockedRun{t, t.TempDir()}
				kept := filepath.Join(run.folder, "kept")
				must(t, unix.Mkfifo(filepath.Join(run.folder, "fifo"), 0o600))
				must(t, os.WriteFile(kept, []byte(old), 0o600))
				var said strings.Builder
				carom := exec.Command("sh", "-c", "exec carom run --events kept "+c.args)
				carom.Dir, carom.Stderr = run.folder, &said
				must(t, carom.Start())
				defer time.AfterFunc(deadline, func() { _ = carom.Process.Kill() }).Stop()

				c.block(run)
				must(t, carom.Process.Signal(signal))
				if err := carom.Wait(); carom.ProcessState.ExitCode() != exitFailure || !strings.Contains(said.String(), c.said) {
					t.Errorf("it ended with %v, and said %q", err, said.String())
				}
				if left := run.temporaries(); len(left) > 0 {
					t.Errorf("it left %v", left)
				}
				if text, _ := os.ReadFile(kept); !bytes.HasPrefix(text, []byte(c.kept)) {
					t.Errorf("the file holds %.20q, want %q", text, c.kept)
				}
			})
		}
	}
}
