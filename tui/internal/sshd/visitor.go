package sshd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/term"
)

var (
	errNoTerminal = errors.New("this needs a terminal; connect with ssh -t")
	errDumb       = errors.New("this needs a terminal that can move its cursor, and your TERM says that yours cannot; use another, or set TERM=xterm if it can")
	errSubsystem  = errors.New("this server runs no commands or subsystems; connect from a terminal with ssh")
	errFlood      = fmt.Errorf("input is limited to %d KiB a second", mostInput>>10)
	errGone       = errors.New("the connection closed")
)

// visitor is an SSH session as a tcell.Tty.
type visitor struct {
	conn      *connection
	client    *ssh.ServerConn
	channel   ssh.Channel
	stallTime time.Duration
	started   chan error  // the outcome of the request for a screen
	wrote     atomic.Bool // since the last keep-alive

	input   chan []byte // closed when the channel's input ends
	unread  []byte
	drained chan struct{}

	lock     sync.Mutex // guards the rest
	env      map[string]string
	hasPty   bool
	window   window // as asked for
	scene    string // what followed the host, made safe
	onResize func()
}

// wantedVariables are those that say what a terminal can show.
var wantedVariables = []string{"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"}

func newVisitor(conn *connection, client *ssh.ServerConn, offered ssh.NewChannel, stallTime time.Duration) (*visitor, error) {
	channel, requests, err := offered.Accept()
	if err != nil {
		return nil, err
	}
	v := &visitor{
		conn: conn, client: client, channel: channel, stallTime: stallTime, started: make(chan error, 1),
		input: make(chan []byte), drained: make(chan struct{}), env: map[string]string{},
	}
	go func() {
		if err := guard.Run(func() error { return v.answer(requests) }); err != nil {
			conn.dismiss(err)
		}
		v.start(errGone)
		refuseRequests(conn, requests)
	}()
	return v, nil
}

func (v *visitor) start(outcome error) {
	select {
	case v.started <- outcome:
	default:
	}
}

func (v *visitor) awaitStart() error {
	select {
	case outcome := <-v.started:
		return outcome
	case <-v.conn.dismissed.Done():
		return v.conn.reason()
	}
}

func (v *visitor) answer(requests <-chan *ssh.Request) error {
	begun := false
	for request := range requests {
		v.conn.countRequest()
		granted, begins, outcome := v.apply(request, begun)
		if err := request.Reply(granted, nil); err != nil {
			return errGone
		}
		if begins {
			begun = true
			v.start(outcome)
		}
	}
	return nil
}

// apply grants only what a screen needs. Any command is granted, as a
// scene's name, so that a refusal can be read.
func (v *visitor) apply(request *ssh.Request, begun bool) (granted, begins bool, outcome error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	var size window
	var command struct{ Text string }
	var pty struct {
		Term   string
		Window []byte `ssh:"rest"`
	}
	var variable struct{ Name, Value string }
	switch kind, payload := request.Type, request.Payload; {
	case kind == "window-change" && ssh.Unmarshal(payload, &size) == nil:
	case begun:
		return false, false, nil
	case kind == "pty-req" && ssh.Unmarshal(payload, &pty) == nil && ssh.Unmarshal(pty.Window, &size) == nil:
		v.env["TERM"], v.hasPty = brief(pty.Term), true
	case kind == "env" && ssh.Unmarshal(payload, &variable) == nil && slices.Contains(wantedVariables, variable.Name):
		v.env[variable.Name] = brief(variable.Value)
		return true, false, nil
	case kind == "shell":
		return true, true, nil
	case kind == "exec" && ssh.Unmarshal(payload, &command) == nil:
		v.scene = brief(strings.TrimSpace(command.Text))
		return true, true, nil
	case kind == "subsystem":
		return false, true, errSubsystem
	default:
		return false, false, nil
	}
	v.window = size
	if v.onResize != nil {
		v.onResize()
	}
	return true, false, nil
}

func (v *visitor) sceneName() string {
	v.lock.Lock()
	defer v.lock.Unlock()
	return v.scene
}

// checkTerminal refuses a visitor who would see escape sequences as text.
func (v *visitor) checkTerminal() error {
	v.lock.Lock()
	defer v.lock.Unlock()
	switch {
	case !v.hasPty:
		return errNoTerminal
	case term.IsDumb(v.env["TERM"]):
		return errDumb
	}
	return nil
}

func (v *visitor) profile() term.Profile {
	v.lock.Lock()
	defer v.lock.Unlock()
	return term.Detect(func(name string) string { return v.env[name] })
}

func (v *visitor) describe() string {
	v.lock.Lock()
	defer v.lock.Unlock()
	text := fmt.Sprintf("%q at %dx%d", v.env["TERM"], v.window.Columns, v.window.Rows)
	if v.scene != "" {
		text += ", scene " + v.scene
	}
	if permissions := v.client.Permissions; permissions != nil {
		text += ", key " + permissions.Extensions["key"]
	}
	return text
}

func (v *visitor) sizeNotice() string {
	v.lock.Lock()
	defer v.lock.Unlock()
	if v.window.isTooLarge() {
		return fmt.Sprintf("this server draws at most %d columns by %d rows", mostColumns, mostRows)
	}
	return ""
}

// why returns the cause behind the error that a visit ended with.
func (v *visitor) why(err error) error {
	if errors.Is(err, term.ErrLost) {
		err = errGone
	}
	return cmp.Or(v.conn.reason(), err)
}

// farewell says why the visit ends, if there is a reason, and lets the client
// hang up first, so that it gets everything sent.
func (v *visitor) farewell(reason error) {
	patience := farewellTime
	if errors.Is(reason, term.ErrStalled) {
		patience = lastWriteTime
	}
	defer time.AfterFunc(patience, v.conn.hangUp).Stop()
	var exit struct{ Status uint32 }
	// Failures here only mean that the visitor has gone already.
	if reason != nil {
		exit.Status = 1
		_, _ = fmt.Fprintf(v.channel.Stderr(), "carom: %s\r\n", printable.Text(reason.Error()))
	}
	_, _ = v.channel.SendRequest("exit-status", false, ssh.Marshal(exit))
	_ = v.channel.Close()
	_ = v.client.Wait()
}
