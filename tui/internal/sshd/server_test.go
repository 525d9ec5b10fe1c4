package sshd

import (
	"bytes"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/ui"
)

func TestAVisitorReachesNothingButTheScreen(t *testing.T) {
	ts := serve(t, &Server{})
	client := must(ts.dial("a\x1b[2J\nb" + strings.Repeat("c", 5000)))
	if _, err := client.Dial("tcp", ts.address); err == nil {
		t.Error("a connection was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded")
	}
	g := new(guest).enter(client, 100_000, 100_000)
	g.screen.await(t, "at most 320 columns")
	if _, err := client.NewSession(); err == nil {
		t.Error("a second session was opened")
	}
	must(io.WriteString(g.keys, "\x1as\r"))
	g.shows(t, "to your clipboard")
	must(io.WriteString(g.keys, "oserver.go\r"))
	g.shows(t, "no scene here")
	must(io.WriteString(g.keys, "\x03"))
	ts.log.await(t, "left after")
	if text := ts.log.String(); strings.Contains(text, "\x1b") || strings.Count(text, "\n") != 2 || len(text) > 1000 {
		t.Errorf("the log is %q", text)
	}

	if out, err := must(must(ts.dial("guest")).NewSession()).CombinedOutput("echo hello"); err == nil || !strings.Contains(string(out), "runs no commands") {
		t.Errorf("a command gave %q and %v", out, err)
	}
	if err := must(must(ts.dial("guest")).NewSession()).RequestSubsystem("sftp"); err == nil {
		t.Error("a subsystem was granted")
	}
}

func TestEachLimitGivesItsReason(t *testing.T) {
	t.Run("sessions", func(t *testing.T) {
		ts := serve(t, &Server{MaxSessions: 1})
		ts.visit().screen.await(t, "Balls")
		ts.visit().said.await(t, "the server is full")
	})
	t.Run("connections", func(t *testing.T) {
		ts := serve(t, &Server{MaxSessions: 1})
		var silent []net.Conn
		for range 2 + spareHandshakes {
			silent = append(silent, must(net.Dial("tcp", ts.address)))
		}
		if said := must(io.ReadAll(silent[0])); !bytes.Contains(said, []byte("too many connections")) {
			t.Errorf("it said %q", said)
		}
	})
	t.Run("handshake", func(t *testing.T) {
		ts := serve(t, &Server{handshakeTime: 50 * time.Millisecond})
		must(io.ReadAll(must(net.Dial("tcp", ts.address))))
		ts.log.await(t, "within 50ms")
	})
	t.Run("idle, however the terminal answers", func(t *testing.T) {
		serve(t, &Server{idleTime: 300 * time.Millisecond}).visit().said.await(t, "no key was pressed")
	})
	t.Run("input", func(t *testing.T) {
		g := serve(t, &Server{}).visit()
		_, _ = g.keys.Write(append([]byte("\x1b["), bytes.Repeat([]byte("1"), 20*maxInputRate)...)) // it is cut off
		g.said.await(t, "input is limited")
	})
}

// deafConn stops reading when told to.
type deafConn struct {
	net.Conn
	deaf  atomic.Bool
	ended <-chan struct{}
}

func (c *deafConn) Read(p []byte) (int, error) {
	if c.deaf.Load() {
		<-c.ended
	}
	return c.Conn.Read(p)
}

func TestAVisitorWhoStopsReadingIsDroppedAndHoldsNobodyBack(t *testing.T) {
	t.Parallel()
	ts := serve(t, &Server{Shared: true, stallTime: time.Second})
	conn := &deafConn{Conn: must(net.Dial("tcp", ts.address)), ended: t.Context().Done()}
	client, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{HostKeyCallback: ssh.FixedHostKey(ts.key)})
	if err != nil {
		t.Fatal(err)
	}
	slow, quick := new(guest).enter(ssh.NewClient(client, channels, requests), 80, 24), ts.visit()
	until(t, "frames", func() bool { return slow.frames.Load() > 5 })
	conn.deaf.Store(true)
	before := quick.frames.Load()
	until(t, "the other visitor's frames", func() bool { return quick.frames.Load() > before+20 })
	ts.log.await(t, "stopped reading")
}

func TestAVisitorWhoseTerminalNeverAnswersIsDroppedOnlyOnceTheyStopReading(t *testing.T) {
	t.Parallel()
	ts := serve(t, &Server{stallTime: time.Second})
	conn := &deafConn{Conn: must(net.Dial("tcp", ts.address)), ended: t.Context().Done()}
	g := (&guest{mute: true}).enter(must(ts.shakeHands(conn, nil)), 80, 24)
	until(t, "frames for longer than the limit", func() bool { return g.frames.Load() > 3*defaultFPS/2 })
	conn.deaf.Store(true)
	ts.log.await(t, "stopped reading")
}

func TestShuttingDownRestoresEveryTerminal(t *testing.T) {
	ts := serve(t, &Server{})
	guests := []*guest{ts.visit(), ts.visit()}
	for _, g := range guests {
		g.screen.await(t, "Balls")
	}
	ts.stop()
	for _, g := range guests {
		g.screen.await(t, "\x1b[?1049l")
		g.said.await(t, "shutting down")
	}
}

func TestAPanicEndsOnlyThatVisit(t *testing.T) {
	var armed atomic.Bool
	ts := serve(t, &Server{Screen: ui.Options{OnInput: func() {
		wasArmed := armed.Swap(false)
		if wasArmed {
			panic("a planted fault")
		}
	}}})
	unlucky, other := ts.visit(), ts.visit()
	armed.Store(true)
	must(io.WriteString(unlucky.keys, "+"))
	unlucky.said.await(t, "a planted fault")
	unlucky.screen.await(t, "\x1b[?1049l")
	must(io.WriteString(other.keys, "?"))
	other.shows(t, "Keys")
}

func TestAbruptDisconnectsLeakNoGoroutine(t *testing.T) {
	for _, shared := range []bool{false, true} {
		ts := serve(t, &Server{Shared: shared, MaxSessions: 50})
		ts.visit().screen.await(t, "Balls")
		before := runtime.NumGoroutine()
		for i := range 48 {
			client := must(ts.dial("guest"))
			if i%4 == 1 {
				must(client.NewSession())
			} else if i%4 > 1 {
				g := new(guest).enter(client, 80, 24)
				must(io.WriteString(g.keys, "+++\x1b["))
			}
			_ = client.Close() // abruptly
		}
		until(t, "the goroutines end", func() bool { return runtime.NumGoroutine() <= before })
		ts.stop()
	}
}

func TestOnlyKeysWithEnforcedOptionsGetIn(t *testing.T) {
	admitted := map[string]bool{
		"": true, "no-port-forwarding,no-X11-forwarding ": true, "restrict,pty ": true,
		`from="10.0.0.1" `: false, `command="true" `: false, "restrict ": false, "no-pty ": false, "cert-authority ": false, "# ": false,
		"restrict,PTY ": true, "No-Pty,pty ": true, "RESTRICT,pty,port-forwarding ": true, "pty,restrict ": false, "pty,NO-PTY ": false, "no-restrict ": false,
		`command="true",restrict `: false, `from="127.0.0.1",no-pty `: false, `command="echo \"a, b\"",pty `: false, `expiry-time="20200101" `: false,
	}
	signers, file := map[string]ssh.Signer{}, "not a key\r\n"
	for options := range admitted {
		signers[options] = newSigner()
		file += options + string(ssh.MarshalAuthorizedKey(signers[options].PublicKey()))
	}
	// A key's second line changes nothing.
	for options, isAdmitted := range admitted {
		if isAdmitted {
			file += "restrict "
		}
		if options != "# " {
			file += string(ssh.MarshalAuthorizedKey(signers[options].PublicKey()))
		}
	}
	path, said := filepath.Join(t.TempDir(), "keys"), &syncBuffer{}
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	ts := serve(t, &Server{Keys: must(AuthorizedKeys(path, log.New(said, "", 0)))})
	for options, want := range admitted {
		if _, err := ts.dial("guest", signers[options]); (err == nil) != want {
			t.Errorf("with the options %q: %v", options, err)
		}
	}
	if strings.Count(said.String(), "lets nobody in") != 1+2*12 || !strings.Contains(said.String(), "from=") {
		t.Errorf("the log is\n%s", said)
	}
}

func TestTheHostKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "key")
	first, second := must(HostKey(path)), must(HostKey(path))
	if !bytes.Equal(first.PublicKey().Marshal(), second.PublicKey().Marshal()) {
		t.Error("the key changed")
	}
	if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("its mode is %o", mode)
	}
}

func TestAHostKeyThatOthersCanReadIsRefused(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	t.Chdir(t.TempDir())
	must(HostKey("key"))
	if err := os.Symlink("key", "symlink"); err != nil {
		t.Fatal(err)
	}
	for mode, isRefused := range map[os.FileMode]bool{0o400: false, 0o640: true, 0o604: true} {
		if err := os.Chmod("key", mode); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{"key", "symlink"} {
			if _, err := HostKey(path); (err != nil) != isRefused {
				t.Errorf("%s, with the mode %o: got the error %v", path, mode, err)
			}
		}
	}
}

// BenchmarkFiftyVisitors runs their clients in the same process, so the figures include those.
func BenchmarkFiftyVisitors(b *testing.B) {
	ts := serve(b, &Server{})
	var guests []*guest
	for range 50 {
		guests = append(guests, (&guest{forgets: true}).enter(must(ts.dial("guest")), 80, 24))
	}
	time.Sleep(time.Second)
	for _, g := range guests {
		g.frames.Store(0)
	}
	for b.Loop() {
		time.Sleep(5 * time.Second)
	}
	slowest := guests[0].frames.Load()
	for _, g := range guests {
		slowest = min(slowest, g.frames.Load())
	}
	b.ReportMetric(float64(slowest)/b.Elapsed().Seconds(), "slowest-fps")
}
