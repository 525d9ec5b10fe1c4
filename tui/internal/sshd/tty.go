package sshd

import (
	"io"
	"time"

	"github.com/gdamore/tcell/v2"
)

// Start begins to read. A read of the channel cannot be interrupted, so a
// goroutine does it, and Read waits for either that or Drain.
func (v *visitor) Start() error {
	go func() {
		defer close(v.input)
		var second time.Time
		for received := 0; ; {
			chunk := make([]byte, 512)
			n, err := v.channel.Read(chunk)
			if time.Since(second) > time.Second {
				second, received = time.Now(), 0
			}
			received += n
			if received > maxInputRate {
				v.conn.dismiss(errInputFlood)
				return
			}
			select {
			case v.input <- chunk[:n]:
			case <-v.drained:
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return nil
}

// Read also ends when the visitor is dismissed, which ends their screen.
func (v *visitor) Read(p []byte) (int, error) {
	if len(v.unread) == 0 {
		var open bool
		select {
		case v.unread, open = <-v.input:
		case <-v.drained:
		case <-v.conn.dismissed.Done():
		}
		if !open {
			return 0, io.EOF
		}
	}
	n := copy(p, v.unread)
	v.unread = v.unread[n:]
	return n, nil
}

// Write drops a visitor who does not take the bytes in time.
func (v *visitor) Write(p []byte) (int, error) {
	defer time.AfterFunc(v.stallTime, v.stall).Stop()
	defer v.wrote.Store(true)
	return v.channel.Write(p)
}

// Drain ends reading.
func (v *visitor) Drain() error {
	close(v.drained)
	return nil
}

// Stop and Close have nothing to do: the client looks after its own terminal's
// mode, and farewell closes the channel.
func (v *visitor) Stop() error  { return nil }
func (v *visitor) Close() error { return nil }

func (v *visitor) NotifyResize(callback func()) {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.onResize = callback
}

func (v *visitor) WindowSize() (tcell.WindowSize, error) {
	v.lock.Lock()
	defer v.lock.Unlock()
	return v.size.drawn(), nil
}
