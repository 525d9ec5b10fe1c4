package term

import (
	"context"
	"errors"
	"time"
)

const (
	// restoreTimeout is how long a stalled terminal is waited for. Until it wakes,
	// its user could not see the shell either.
	restoreTimeout = time.Minute

	// signalledRestoreTimeout is how long once the context has ended, as by a signal.
	signalledRestoreTimeout = 3 * time.Second

	// A terminal that has answered nothing this long after the start is taken never to.
	firstReplyTimeout = 4 * time.Second
)

// stop restores the terminal. It first reads the replies that are still on
// their way, which the shell would otherwise print.
func (t *Terminal) stop(ctx context.Context) error {
	limited, giveUp := context.WithTimeout(context.Background(), restoreTimeout)
	defer giveUp()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(signalledRestoreTimeout, giveUp) })()
	// A failed read or write changes nothing here: the other may still work.
	waitWhile := func(busy func() bool) {
		for busy() && limited.Err() == nil {
			if _, err := t.listen(limited, nil, 20*time.Millisecond); errors.Is(err, ErrStalled) {
				return
			}
		}
	}
	waitWhile(func() bool { return t.writing })
	// Status replies can be lost, and all look alike. The answer to one more question shows that none is left.
	identities, fence := t.decoder.answers.identities, ""
	if identities > 0 {
		fence = askIdentity
	}
	if !t.writing {
		t.send(append(t.appendImageRemoval(nil), leave...), fence)
	}
	owesAnswers := func() bool {
		switch {
		case fence != "":
			return t.decoder.answers.identities == identities
		case !t.pacer.answered:
			return time.Since(t.startedAt) < firstReplyTimeout
		}
		return len(t.pacer.unacked) > 0
	}
	waitWhile(func() bool { return t.writing || t.input != nil && owesAnswers() })

	close(t.stopping)
	_ = t.tty.Drain() // ends the read; if that fails the terminal is gone, and so is the read
	for open := t.input != nil; open; {
		_, open = <-t.input
	}
	t.input, t.pacer = nil, pacer{}
	return t.tty.Stop()
}

// Suspend restores the terminal, calls pause, and takes the terminal over again.
func (t *Terminal) Suspend(ctx context.Context, pause func()) error {
	if err := t.stop(ctx); err != nil {
		return err
	}
	pause()
	return t.start()
}

// Close restores the terminal for good. It waits less for a slow one once the context has ended.
func (t *Terminal) Close(ctx context.Context) {
	if t.isStarted() {
		_ = t.stop(ctx) // it fails only if the terminal is gone
	}
	t.tty.NotifyResize(nil)
	_ = t.tty.Close()
}

func (t *Terminal) isStarted() bool {
	select {
	case <-t.stopping:
		return false
	default:
		return true
	}
}
