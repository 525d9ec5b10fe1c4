package sshd

import (
	"io"
	"math"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/crypto/ssh"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
)

// requestKinds each send one request, and fail only once the visit is over.
var requestKinds = map[string]func(*ssh.Client, *guest) error{
	"PuTTY's": func(_ *ssh.Client, g *guest) error {
		_, err := g.SendRequest("winadj@putty.projects.tartarus.org", false, nil)
		return err
	},
	"keep-alive": func(client *ssh.Client, _ *guest) error {
		_, _, err := client.SendRequest("keepalive@openssh.com", false, nil)
		return err
	},
	"window": func(_ *ssh.Client, g *guest) error { return g.WindowChange(24, 80) },
}

func TestALongVisitsRequestsAreNotAddedUp(t *testing.T) {
	client := must(serve(t, &Server{}).dial("guest"))
	g := new(guest).enter(client, 80, 24)
	for range 200 {
		for name, send := range requestKinds {
			if err := send(client, g); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if _, err := client.NewSession(); err == nil {
			t.Fatal("a second session was opened")
		}
	}
	must(io.WriteString(g.keys, "?"))
	g.shows(t, "Keys")
}

func TestAFloodOfRequestsEndsTheVisitCleanly(t *testing.T) {
	for name, send := range requestKinds {
		t.Run(name, func(t *testing.T) {
			client := must(serve(t, &Server{}).dial("guest"))
			g := new(guest).enter(client, 80, 24)
			g.screen.await(t, "Balls")
			until(t, "the refusal", func() bool {
				for range 500 {
					_ = send(client, g) // it is cut off
				}
				return strings.Contains(g.said.String(), "too many requests")
			})
			g.screen.await(t, "\x1b[?1049l")
		})
	}
}

func TestACommandIsOnlyTheNameOfAScene(t *testing.T) {
	ts := serve(t, &Server{})
	for _, name := range []string{"cradle", " Cradle\n"} {
		ts.visitAs(&guest{command: name}).shows(t, "Newton's")
	}
	ts.visitAs(&guest{command: " "}).shows(t, "Random")
	for _, name := range []string{"server.go", "./cradle", "-", "cradle --balls 9", "cradle;id", "\x1b[2J\u009b\xff\n.", strings.Repeat("é", 5000)} {
		g := ts.visitAs(&guest{command: name})
		g.said.await(t, "the scenes are start, two-balls, ")
		if said := g.screen.String() + g.said.String(); strings.ContainsAny(said, "\x1b\u009b") || len(said) > 1000 {
			t.Errorf("%q gave %q", name, said)
		}
	}
	if strings.Contains(ts.log.String(), "\x1b") {
		t.Errorf("the log is %q", ts.log)
	}
	if out, _ := must(must(ts.dial("guest")).NewSession()).CombinedOutput("cradle"); !strings.Contains(string(out), "ssh -t") {
		t.Errorf("with no terminal it said %q", out)
	}
	serve(t, &Server{Shared: true}).visitAs(&guest{command: "cradle"}).said.await(t, "shares one world")
}

func TestADumbTerminalGetsOnlyAMessage(t *testing.T) {
	ts := serve(t, &Server{})
	for _, g := range []*guest{{term: "dumb"}, {term: "DUMB", command: "cradle"}, {term: "dumb-emacs-ansi"}, {term: "unknown"}} {
		ts.visitAs(g).said.await(t, "your TERM")
		if shown := g.screen.String(); shown != "" {
			t.Errorf("%s was shown %q", g.term, shown)
		}
	}
}

func TestTheSizeInPixelsIsPassedOnIfBelievable(t *testing.T) {
	for _, c := range []struct {
		asked ptySize
		want  [4]int
	}{
		{ptySize{Columns: 80, Rows: 24, PixelWidth: 804, PixelHeight: 484}, [4]int{80, 24, 804, 484}},
		{ptySize{Columns: 400, Rows: 200, PixelWidth: 4000, PixelHeight: 4000}, [4]int{320, 100, 3200, 2000}},
		{ptySize{Columns: 80, Rows: 24, PixelWidth: 800}, [4]int{80, 24}},
		{ptySize{Columns: 80, Rows: 24, PixelWidth: 8, PixelHeight: 16}, [4]int{80, 24}},
		{ptySize{Columns: 2, Rows: 2, PixelWidth: 4000, PixelHeight: 4000}, [4]int{2, 2}},
		{ptySize{Columns: 320, Rows: 100, PixelWidth: 32000, PixelHeight: 2000}, [4]int{320, 100}},
		{ptySize{Columns: 80, Rows: 24, PixelWidth: math.MaxUint32, PixelHeight: math.MaxUint32}, [4]int{80, 24}},
		{ptySize{PixelWidth: 800, PixelHeight: 480}, [4]int{}},
	} {
		want := tcell.WindowSize{Width: c.want[0], Height: c.want[1], PixelWidth: c.want[2], PixelHeight: c.want[3]}
		for kind, prefix := range map[string][]byte{"pty-req": ssh.Marshal(struct{ Term string }{"xterm"}), "window-change": nil} {
			v := &visitor{env: map[string]string{}}
			granted, _, _ := v.apply(&ssh.Request{Type: kind, Payload: append(prefix, ssh.Marshal(c.asked)...)}, false)
			if got := must(v.WindowSize()); !granted || got != want {
				t.Errorf("%s for %+v gave %+v", kind, c.asked, got)
			}
		}
	}
}

func TestAVisitorCannotAddBallsPastTheLimit(t *testing.T) {
	spec := edit.SceneSpec{Scene: edit.RandomScene(), Random: &sim.Scatter{Count: maxBalls}}
	g := serve(t, &Server{Scenes: only(spec), World: live.Options{Paused: true}}).visit()
	g.screen.await(t, "Balls")
	must(io.WriteString(g.keys, "+"))
	g.shows(t, "limit here is 5,000 balls")
}

func TestARequestThatIsMalformedUnwantedOrLateChangesNothing(t *testing.T) {
	variable := func(name string) []byte { return ssh.Marshal(struct{ Name, Value string }{name, "C"}) }
	text := ssh.Marshal(struct{ Text string }{"cradle"})
	for _, c := range []struct {
		kind    string
		payload []byte
		begun   bool
	}{
		{"pty-req", nil, false}, {"pty-req", text, false}, {"window-change", []byte{1}, true}, {"exec", []byte{1}, false}, {"env", text, false},
		{"env", variable("PATH"), false}, {"x11-req", nil, false},
		{"env", variable("LANG"), true}, {"exec", text, true}, {"shell", nil, true},
	} {
		v := &visitor{env: map[string]string{}}
		granted, begins, _ := v.apply(&ssh.Request{Type: c.kind, Payload: c.payload}, c.begun)
		if granted || begins || v.hasPty || len(v.env) > 0 || v.scene != "" {
			t.Errorf("%+v: granted is %v, begins is %v, and the visitor is %+v", c, granted, begins, v)
		}
	}
}
