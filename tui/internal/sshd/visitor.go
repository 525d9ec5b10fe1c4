package sshd

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/term"
)

var (
	errNoTerminal = errors.New("this needs a terminal; connect with ssh -t")
	errDumb       = errors.New("this needs a terminal that can move its cursor, and your TERM says that yours cannot; use another, or set TERM=xterm if it can")
	errSubsystem  = errors.New("this server runs no commands or subsystems; connect from a terminal with ssh")
	errInputFlood = fmt.Errorf("input is limited to %d KiB a second", maxInputRate>>10)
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
	size     ptySize // as asked for
	scene    string  // what followed the host, made safe
	onResize func()
}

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
	profile := term.Detect(func(name string) string { return v.env[name] })
	profile.Remote = true
	return profile
}

func (v *visitor) describe() string {
	v.lock.Lock()
	defer v.lock.Unlock()
	text := fmt.Sprintf("%q at %dx%d", v.env["TERM"], v.size.Columns, v.size.Rows)
	if v.scene != "" {
		text += ", scene " + v.scene
	}
	if key := v.identity().Key; key != "" {
		text += ", key " + key
	}
	return text
}

// identity is what a shared game knows the visitor by.
func (v *visitor) identity() live.Visitor {
	who := live.Visitor{Name: sanitize(v.client.User())}
	if permissions := v.client.Permissions; permissions != nil {
		who.Key = permissions.Extensions["key"]
	}
	return who
}

func (v *visitor) sizeNotice() string {
	v.lock.Lock()
	defer v.lock.Unlock()
	if v.size.isTooLarge() {
		return fmt.Sprintf("this server draws at most %d columns by %d rows", maxColumns, maxRows)
	}
	return ""
}

// causeOf returns the cause behind the error that a visit ended with.
func (v *visitor) causeOf(err error) error {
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
