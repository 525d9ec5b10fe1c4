package sshd

import (
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

// wantedVariables are those that say what a terminal can show.
var wantedVariables = []string{"LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR"}

// answer replies to a session's requests (RFC 4254, section 6) until its channel closes.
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
	if begun && request.Type != "window-change" {
		return false, false, nil
	}
	switch request.Type {
	case "window-change":
		granted = v.resize(request.Payload)
	case "pty-req":
		granted = v.openPty(request.Payload)
	case "env":
		granted = v.setVariable(request.Payload)
	case "shell":
		granted, begins = true, true
	case "exec":
		granted = v.chooseScene(request.Payload)
		begins = granted
	case "subsystem":
		begins, outcome = true, errSubsystem
	}
	return granted, begins, outcome
}

// The rest are called with the lock held, and change nothing unless they grant the request.

func (v *visitor) resize(payload []byte) (granted bool) {
	var size ptySize
	if err := ssh.Unmarshal(payload, &size); err != nil {
		return false
	}
	v.size = size
	if v.onResize != nil {
		v.onResize()
	}
	return true
}

func (v *visitor) openPty(payload []byte) (granted bool) {
	var pty struct {
		Term string
		Size []byte `ssh:"rest"`
	}
	if err := ssh.Unmarshal(payload, &pty); err != nil {
		return false
	}
	granted = v.resize(pty.Size)
	if granted {
		v.env["TERM"], v.hasPty = sanitize(pty.Term), true
	}
	return granted
}

func (v *visitor) setVariable(payload []byte) (granted bool) {
	var variable struct{ Name, Value string }
	err := ssh.Unmarshal(payload, &variable)
	if err != nil || !slices.Contains(wantedVariables, variable.Name) {
		return false
	}
	v.env[variable.Name] = sanitize(variable.Value)
	return true
}

func (v *visitor) chooseScene(payload []byte) (granted bool) {
	var command struct{ Text string }
	if err := ssh.Unmarshal(payload, &command); err != nil {
		return false
	}
	v.scene = sanitize(strings.TrimSpace(command.Text))
	return true
}
