//go:build unix

package term

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

const (
	// foregroundPoll is short enough that fg seems to act at once. A shell sends no signal to a job that is running.
	foregroundPoll = 100 * time.Millisecond

	backgroundNotice = "carom: waiting in the background; use fg, or in a script --for SECONDS or timeout --foreground\n"
)

// OpenLocal opens the program's own terminal, wherever its standard streams lead.
// Its Start waits until the program is in the foreground, or the context ends.
func OpenLocal(ctx context.Context) (tcell.Tty, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	return foregroundTty{tty, ctx}, nil
}

// foregroundTty leaves the terminal alone while another job has it. To set its mode then would stop
// the program, and stop it again each time it was continued, before it could act on a signal to end.
type foregroundTty struct {
	tcell.Tty
	ctx context.Context
}

func (t foregroundTty) Start() error {
	device, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = device.Close() }()
	for polls := 0; isInBackground(device); polls++ {
		if polls == 1 { // by now a program that was continued only to end has done so
			signal.Ignore(unix.SIGTTOU) // under stty tostop, even the notice would stop it
			_, _ = device.WriteString(backgroundNotice)
		}
		select {
		case <-t.ctx.Done():
			return context.Cause(t.ctx)
		case <-time.After(foregroundPoll):
		}
	}
	return t.Tty.Start()
}

// isInBackground is false of a terminal that has gone, so that the next use of it fails.
func isInBackground(device *os.File) bool {
	foreground, err := unix.IoctlGetInt(int(device.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0) // it fails only for another process
	return err == nil && foreground != own
}
