package sshd

import (
	"context"
	"encoding/binary"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

var errRequestFlood = fmt.Errorf("too many requests: the limit is %d a second", requestRate)

// connection is one client's socket, and the ways to end it.
type connection struct {
	net.Conn
	subnet    subnet
	requests  *rate.Limiter
	encrypted atomic.Bool
	closing   sync.Once

	// dismissed ends when the server cuts the visit short. Its cause is the first reason given.
	dismissed context.Context
	dismiss   context.CancelCauseFunc
}

func newConnection(conn net.Conn) *connection {
	c := &connection{Conn: conn, subnet: subnetOf(conn.RemoteAddr()), requests: rate.NewLimiter(requestRate, requestBurst)}
	c.dismissed, c.dismiss = context.WithCancelCause(context.Background())
	return c
}

// reason is why the client was dismissed, or nil.
func (c *connection) reason() error { return context.Cause(c.dismissed) }

// countRequest dismisses a client whose requests, of whatever kind, come too fast.
func (c *connection) countRequest() {
	allowed := c.requests.Allow()
	if !allowed {
		c.dismiss(errRequestFlood)
	}
}

// interrupt makes the SSH library close a connection that has no screen. It never blocks.
func (c *connection) interrupt(reason error) {
	c.dismiss(reason)
	// These fail only if it is closed already.
	_ = c.SetReadDeadline(time.Now())
	_ = c.SetWriteDeadline(time.Now().Add(farewellTime))
}

// hangUp ends every goroutine of the connection.
func (c *connection) hangUp() { _ = c.Close() }

// Close first tells a client that was dismissed early in its handshake why.
func (c *connection) Close() error {
	c.closing.Do(func() {
		if reason := c.reason(); reason != nil && !c.encrypted.Load() {
			_, _ = c.Write(disconnectPacket("carom: " + reason.Error())) // it fails only if they have gone
		}
	})
	return c.Conn.Close()
}

// disconnectPacket is SSH_MSG_DISCONNECT before encryption (RFC 4253, sections
// 6 and 11.1), whose text clients show. The SSH library has no way to send one.
func disconnectPacket(text string) []byte {
	const byApplication, blockSize, leastPadding, headerSize = 11, 8, 4, 5
	payload := ssh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: byApplication, Text: text})
	padding := leastPadding + blockSize - (headerSize+len(payload)+leastPadding)%blockSize
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
