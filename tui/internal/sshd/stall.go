package sshd

import (
	"context"
	"time"

	"example.com/carom/tui/internal/term"
)

// watchReading drops a client that does not read what it is sent. A write
// blocks only after megabytes, and not every terminal answers queries; but every
// client answers a keep-alive, once it has read all that came before.
func (v *visitor) watchReading(ctx context.Context) {
	ticker := time.NewTicker(keepAliveEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		wrote := v.wrote.Swap(false)
		if !wrote {
			continue // a paused world sends nothing
		}
		overdue := time.AfterFunc(v.stallTime, v.stall)
		_, _, _ = v.client.SendRequest("keepalive@openssh.com", true, nil) // if they have gone, Read says so
		overdue.Stop()
	}
}

// stall leaves just the time to write what restores the terminal, should the client wake.
func (v *visitor) stall() {
	v.conn.dismiss(term.ErrStalled)
	time.AfterFunc(lastWriteTime, v.conn.hangUp)
}
