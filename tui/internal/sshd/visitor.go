package sshd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/term"
)

var (
	errNoTerminal = errors.New("this needs a terminal; connect with ssh -t")
	errCommand    = errors.New("this server runs no commands; connect from a terminal, with nothing after the host")
	errFlood      = fmt.Errorf("input is limited to %d KiB a second", mostInput>>10)
	errGone       = errors.New("the connection closed")
)

// visitor is an SSH session as a tcell.Tty.
type visitor struct {
	channel   ssh.Channel
	stallTime time.Duration
	hangUp    func()
	started   chan error // the outcome of the request for a shell

	input   chan []byte // closed when the channel's input ends
	unread  []byte
	drained chan struct{}

	lock     sync.Mutex // guards the rest
	env      map[string]string
	hasPty   bool
	size     tcell.WindowSize // as asked for
	onResize func()
	dropped  error // why the server cut the visit short
}

// wantedVariables are those that say what a terminal can show.
var wantedVariables = []string{"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"}

func newVisitor(offered ssh.NewChannel, stallTime time.Duration, hangUp func()) (*visitor, error) {
	channel, requests, err := offered.Accept()
	if err != nil {
		return nil, err
	}
	v := &visitor{
		channel: channel, stallTime: stallTime, hangUp: hangUp, started: make(chan error, 1),
		input: make(chan []byte), drained: make(chan struct{}), env: map[string]string{},
	}
	go func() {
		if err := guard.Run(func() error { return v.answer(requests) }); err != nil {
			v.drop(err)
		}
		v.start(errGone)
		ssh.DiscardRequests(requests)
	}()
	return v, nil
}

func (v *visitor) start(outcome error) {
	select {
	case v.started <- outcome:
	default:
	}
}

func (v *visitor) awaitShell() error { return <-v.started }

func (v *visitor) answer(requests <-chan *ssh.Request) error {
	count, begun := 0, false
	for request := range requests {
		granted, begins, outcome := v.apply(request, begun)
		if err := request.Reply(granted, nil); err != nil {
			return errGone
		}
		if begins {
			begun = true
			v.start(outcome)
		}
		if request.Type != "window-change" && request.Type != "keepalive@openssh.com" {
			if count++; count > mostRequests {
				return errors.New("too many requests")
			}
		}
	}
	return nil
}

// apply grants only what a screen needs. A command is granted just so that its refusal can be read.
func (v *visitor) apply(request *ssh.Request, begun bool) (granted, begins bool, outcome error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	var window struct {
		Columns, Rows uint32
		Width, Height uint32 // pixels
		Rest          []byte `ssh:"rest"`
	}
	var pty struct {
		Term   string
		Window []byte `ssh:"rest"`
	}
	var variable struct{ Name, Value string }
	switch kind, payload := request.Type, request.Payload; {
	case kind == "window-change" && ssh.Unmarshal(payload, &window) == nil:
	case begun:
		return false, false, nil
	case kind == "pty-req" && ssh.Unmarshal(payload, &pty) == nil && ssh.Unmarshal(pty.Window, &window) == nil:
		v.env["TERM"], v.hasPty = brief(pty.Term), true
	case kind == "env" && ssh.Unmarshal(payload, &variable) == nil && slices.Contains(wantedVariables, variable.Name):
		v.env[variable.Name] = brief(variable.Value)
		return true, false, nil
	case kind == "shell" && v.hasPty:
		return true, true, nil
	case kind == "shell":
		return true, true, errNoTerminal
	case kind == "exec":
		return true, true, errCommand
	case kind == "subsystem":
		return false, true, errCommand
	default:
		return false, false, nil
	}
	v.size = tcell.WindowSize{
		Width: int(min(window.Columns, 1<<16)), Height: int(min(window.Rows, 1<<16)),
		PixelWidth: int(min(window.Width, 1<<16)), PixelHeight: int(min(window.Height, 1<<16)),
	}
	if v.onResize != nil {
		v.onResize()
	}
	return true, false, nil
}

func (v *visitor) profile() term.Profile {
	v.lock.Lock()
	defer v.lock.Unlock()
	return term.Detect(func(name string) string { return v.env[name] })
}

func (v *visitor) describe(permissions *ssh.Permissions) string {
	v.lock.Lock()
	defer v.lock.Unlock()
	text := fmt.Sprintf("%q at %dx%d", v.env["TERM"], v.size.Width, v.size.Height)
	if permissions != nil {
		text += ", key " + permissions.Extensions["key"]
	}
	return text
}

func (v *visitor) sizeNotice() string {
	v.lock.Lock()
	defer v.lock.Unlock()
	if v.size.Width > mostColumns || v.size.Height > mostRows {
		return fmt.Sprintf("this server draws at most %d columns by %d rows", mostColumns, mostRows)
	}
	return ""
}

// drop cuts the connection, for a reason.
func (v *visitor) drop(reason error) {
	v.note(reason)
	v.hangUp()
}

func (v *visitor) note(reason error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.dropped = cmp.Or(v.dropped, reason)
}

// why returns the cause behind the error that a visit ended with.
func (v *visitor) why(err error) error {
	v.lock.Lock()
	defer v.lock.Unlock()
	if errors.Is(err, term.ErrLost) {
		err = errGone
	}
	return cmp.Or(v.dropped, err)
}

// farewell says why the visit ends, if there is a reason, and lets the client
// hang up first, so that it gets everything sent.
func (v *visitor) farewell(reason error, client ssh.Conn) {
	defer time.AfterFunc(farewellTime, v.hangUp).Stop()
	var exit struct{ Status uint32 }
	// Failures here only mean that the visitor has gone already.
	if reason != nil {
		exit.Status = 1
		_, _ = fmt.Fprintf(v.channel.Stderr(), "carom: %s\r\n", plain.Text(reason.Error()))
	}
	_, _ = v.channel.SendRequest("exit-status", false, ssh.Marshal(exit))
	_ = v.channel.Close()
	_ = client.Wait()
}
