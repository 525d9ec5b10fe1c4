package sshd

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/crypto/ssh"
)

// handshake takes a connection as far as its request for a screen.
func (s *Server) handshake(ctx context.Context, c *connection) (*visitor, error) {
	defer time.AfterFunc(s.handshakeTime, func() { c.interrupt(fmt.Errorf("no screen was asked for within %v", s.handshakeTime)) }).Stop()
	defer context.AfterFunc(ctx, func() { c.interrupt(errClosing) })()

	client, channels, requests, err := ssh.NewServerConn(c, s.config(func() error { return s.showKey(c) }))
	if err != nil {
		return nil, err
	}
	go refuseRequests(c, requests)
	first := make(chan ssh.NewChannel, 1)
	go firstSessionOnly(c, channels, first)
	select {
	case <-c.dismissed.Done():
		return nil, c.reason()
	case offered, open := <-first:
		if !open {
			return nil, errors.New("it asked for no screen")
		}
		v, err := newVisitor(c, client, offered, s.stallTime)
		if err != nil {
			return nil, err
		}
		return v, v.awaitStart()
	}
}

// showKey moves a connection to the second pool. A refusal here can still be sent unencrypted.
func (s *Server) showKey(c *connection) error {
	if c.encrypted.Load() {
		return nil // a later exchange of keys
	}
	wasWaiting := s.beforeKey.leave(c)
	if wasWaiting {
		s.afterKey.enter(c)
	}
	err := c.reason()
	c.encrypted.Store(err == nil)
	return err
}

// refuseRequests answers keep-alives too: any reply will do for those.
func refuseRequests(c *connection, requests <-chan *ssh.Request) {
	for request := range requests {
		c.countRequest()
		_ = request.Reply(false, nil) // it fails only if they have gone
	}
}

func firstSessionOnly(c *connection, channels <-chan ssh.NewChannel, first chan<- ssh.NewChannel) {
	defer close(first)
	taken := false
	for offered := range channels {
		c.countRequest()
		if offered.ChannelType() == "session" && !taken {
			taken = true
			first <- offered
			continue
		}
		_ = offered.Reject(ssh.Prohibited, "carom offers one screen a connection, and no forwarding") // it fails only if they have gone
	}
}
