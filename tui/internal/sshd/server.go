// Package sshd hosts carom for anyone with an SSH client. A visitor gets a
// screen and nothing else: no file, command, subsystem or forwarding.
//
// Of carom it imports ui, live, term, guard, plain and atomicfile.
package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/ui"
)

// The limits. docs/ssh.md lists them.
const (
	DefaultSessions = 64
	DefaultFPS      = 30

	spareHandshakes = 32 // connections, beyond the sessions, that may be shaking hands or being refused
	handshakeTime   = 15 * time.Second
	idleTime        = 30 * time.Minute
	stallTime       = 30 * time.Second // for a write to be taken, or a frame to be answered
	farewellTime    = 5 * time.Second

	mostColumns, mostRows = 320, 100
	mostInput             = 64 << 10 // bytes in a second
	mostRequests          = 64       // on one connection, besides changes of size and keep-alives

	mostBalls = 5000

	ownHistory, sharedHistory = 1 << 20, 32 << 20
	ownCPU, sharedCPU         = 0.25, 1 // cores
)

// Server is the settings of one server.
type Server struct {
	HostKey     ssh.Signer
	Keys        Keys // who may come in; nil for anyone
	Source      edit.Source
	World       live.Options
	Screen      ui.Options
	Shared      bool
	MaxSessions int // DefaultSessions if 0
	Log         *log.Logger

	// For tests; the limits above if 0.
	handshakeTime, idleTime, stallTime time.Duration

	sessions chan struct{} // a token for each
	shared   *sharedWorld
}

var errClosing = errors.New("the server is shutting down")

// Serve takes visitors until the context ends. Then it restores their terminals, and returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.MaxSessions = cmp.Or(s.MaxSessions, DefaultSessions)
	s.handshakeTime, s.idleTime, s.stallTime = cmp.Or(s.handshakeTime, handshakeTime), cmp.Or(s.idleTime, idleTime), cmp.Or(s.stallTime, stallTime)
	s.World.FPS = cmp.Or(s.World.FPS, DefaultFPS)
	s.World.MaxBodies, s.World.History, s.World.CPU = mostBalls, ownHistory, ownCPU
	s.Screen.FPS, s.Screen.Files, s.Screen.Path, s.Screen.Suspend = s.World.FPS, false, "", nil
	s.sessions = make(chan struct{}, s.MaxSessions)

	var running sync.WaitGroup
	defer running.Wait()
	visits, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(errClosing)
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })() // which ends Accept
	if s.Shared {
		s.World.History, s.World.CPU, s.Source.Fills = sharedHistory, sharedCPU, false
		s.shared = &sharedWorld{ctx: visits, running: &running}
	}

	connections := make(chan struct{}, s.MaxSessions+spareHandshakes)
	for {
		conn, err := listener.Accept()
		switch {
		case ctx.Err() != nil:
			if err == nil {
				_ = conn.Close() // it came too late
			}
			return nil
		case errors.Is(err, net.ErrClosed):
			return err
		case err != nil: // such as running out of file descriptors, which passes
			s.Log.Printf("cannot accept: %v", err)
			time.Sleep(time.Second)
			continue
		}
		select {
		case connections <- struct{}{}:
			running.Go(func() {
				defer func() { <-connections }()
				if err := guard.Run(func() error { return s.connect(visits, conn) }); err != nil {
					s.Log.Printf("%s refused: %s", conn.RemoteAddr(), brief(err.Error()))
				}
			})
		default:
			// SSH allows a line of text before the version, and a fresh socket takes it without blocking.
			_, _ = fmt.Fprint(conn, "carom: too many connections; try again later\r\n")
			_ = conn.Close()
			s.Log.Printf("%s refused: too many connections", conn.RemoteAddr())
		}
	}
}

// brief makes a visitor's text fit for one line of the log.
func brief(text string) string {
	const longest = 160
	return plain.Text(text[:min(len(text), longest)])
}

func (s *Server) config() *ssh.ServerConfig {
	config := &ssh.ServerConfig{NoClientAuth: s.Keys == nil, ServerVersion: "SSH-2.0-carom", MaxAuthTries: 16}
	if s.Keys != nil {
		config.PublicKeyCallback = func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			if !s.Keys[string(key.Marshal())] {
				return nil, errors.New("the key is not listed")
			}
			return &ssh.Permissions{Extensions: map[string]string{"key": ssh.FingerprintSHA256(key)}}, nil
		}
	}
	config.AddHostKey(s.HostKey)
	return config
}

// connect sees one connection through. It returns why the visitor was refused, if they were.
func (s *Server) connect(ctx context.Context, conn net.Conn) error {
	hangUp := func() { _ = conn.Close() } // ends every goroutine of the connection
	defer hangUp()
	// Until the screen is up, nothing needs restoring.
	deadline := time.AfterFunc(s.handshakeTime, hangUp)
	defer deadline.Stop()
	waitForScreen := context.AfterFunc(ctx, hangUp)
	defer waitForScreen()
	late := func(err error) error {
		if !deadline.Stop() {
			return fmt.Errorf("no screen was asked for within %v", s.handshakeTime)
		}
		return err
	}

	client, channels, requests, err := ssh.NewServerConn(conn, s.config())
	if err != nil {
		return late(err)
	}
	go ssh.DiscardRequests(requests)
	first := make(chan ssh.NewChannel, 1)
	go firstSessionOnly(channels, first, hangUp)
	offered, open := <-first
	if !open {
		return late(errors.New("it asked for no screen"))
	}
	v, err := newVisitor(offered, s.stallTime, hangUp)
	if err != nil {
		return late(err)
	}
	if err := v.awaitShell(); err != nil {
		v.farewell(err, client)
		return late(err)
	}
	deadline.Stop()
	waitForScreen()

	select {
	case s.sessions <- struct{}{}:
	default:
		err := fmt.Errorf("the server is full, with %d visitors; try again later", s.MaxSessions)
		v.farewell(err, client)
		return err
	}
	who, arrived := fmt.Sprintf("%s %q", conn.RemoteAddr(), brief(client.User())), time.Now()
	s.Log.Printf("%s arrived: %s", who, v.describe(client.Permissions))
	err = guard.Run(func() error { return s.host(ctx, v) })
	<-s.sessions
	s.Log.Printf("%s left after %v: %s", who, time.Since(arrived).Round(time.Second), brief(cmp.Or(v.why(err), errors.New("quit")).Error()))
	v.farewell(v.why(err), client)
	return nil
}

func firstSessionOnly(channels <-chan ssh.NewChannel, first chan<- ssh.NewChannel, hangUp func()) {
	defer close(first)
	taken, refused := false, 0
	for offered := range channels {
		if offered.ChannelType() == "session" && !taken {
			taken = true
			first <- offered
			continue
		}
		_ = offered.Reject(ssh.Prohibited, "carom offers one screen a connection, and no forwarding") // it fails only if they have gone
		if refused++; refused > mostRequests {
			hangUp()
		}
	}
}

// host plays for one visitor, until they quit or must leave.
func (s *Server) host(ctx context.Context, v *visitor) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	idle := time.AfterFunc(s.idleTime, func() { stop(fmt.Errorf("no key was pressed for %v", s.idleTime)) })
	defer idle.Stop()
	screen := s.Screen
	screen.Notice, screen.StallTime = v.sizeNotice(), s.stallTime
	screen.OnInput = func() {
		if idle.Reset(s.idleTime); s.Screen.OnInput != nil {
			s.Screen.OnInput()
		}
	}
	if s.shared == nil {
		return ui.Play(ctx, v, v.profile(), s.Source, s.World, screen)
	}
	session, ended, err := s.shared.get(s.Source, s.World)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ended, func() { stop(context.Cause(ended)) })()
	return ui.Watch(ctx, v, v.profile(), session, screen)
}
