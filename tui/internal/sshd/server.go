// Package sshd hosts carom for anyone with an SSH client. A visitor gets a
// screen and nothing else: no file, command, subsystem or forwarding.
//
//	accept ─▶ a lobby ─host key shown─▶ another lobby ─screen asked for─▶ a place ─▶ ui
//
// Of carom it imports ui, live, edit, scene, term, guard, printable and atomicfile.
package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"math"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/ui"
)

// The limits. docs/ssh.md lists them.
const (
	DefaultSessions = 64
	DefaultFPS      = 30

	publicPerAddress = 8 // visitors

	// How many more connections than visitors each lobby holds.
	spareHandshakes, spareHandshakesPerAddress = 32, 8

	handshakeTime  = 2 * time.Minute // a person may be checking the fingerprint
	loginTime      = 5 * time.Second // from the host key to a channel, with no person in the way; until then a client cannot be told why it goes
	idleTime       = 30 * time.Minute
	stallTime      = 30 * time.Second // for a write to be taken, or a frame or a keep-alive to be answered
	keepAliveEvery = time.Second
	farewellTime   = 5 * time.Second
	lastWriteTime  = 250 * time.Millisecond // for a client that is not waited for

	mostColumns, mostRows      = 320, 100
	mostPixels, mostCellPixels = 8192, 256 // on a side
	mostInput                  = 64 << 10  // bytes in a second

	// Requests a second, and at once. PuTTY sends one for every few kilobytes that it
	// is sent, and a window that is dragged sends one for every step.
	requestRate, requestBurst = 1000, 5000

	mostBalls = 5000

	ownHistory, sharedHistory = 1 << 20, 32 << 20
	ownCPU, sharedCPU         = 0.25, 1 // cores
)

// Server is the settings of one server.
type Server struct {
	HostKey     ssh.Signer
	Keys        Keys // who may come in; nil for anyone
	Source      edit.SceneSpec
	World       live.Options
	Screen      ui.Options
	Shared      bool
	MaxSessions int  // DefaultSessions if 0
	Public      bool // strangers can reach it
	PerAddress  int  // the most visitors from one address; if 0, a few on a public server, and otherwise any number
	Log         *log.Logger

	// For tests; the limits above if 0.
	handshakeTime, idleTime, stallTime time.Duration

	places *places
	// Connections wait apart once they have been shown the host key, so that no
	// number of silent sockets evicts a person who is reading the fingerprint.
	beforeKey, afterKey *lobby
	shared              *sharedWorld
	opened              *edit.Opening // of Source, if visitors share its bitmaps
}

var errClosing = errors.New("the server is shutting down")

// Serve takes visitors until the context ends. Then it restores their terminals, and returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.MaxSessions = cmp.Or(s.MaxSessions, DefaultSessions)
	s.handshakeTime, s.idleTime, s.stallTime = cmp.Or(s.handshakeTime, handshakeTime), cmp.Or(s.idleTime, idleTime), cmp.Or(s.stallTime, stallTime)
	s.World.FPS = cmp.Or(s.World.FPS, DefaultFPS)
	s.World.MaxBodies, s.World.History, s.World.CPU = mostBalls, ownHistory, ownCPU
	s.Screen.FPS, s.Screen.Files, s.Screen.Path, s.Screen.Suspend = s.World.FPS, false, "", nil
	perAddress := s.perAddress()
	s.places = &places{most: s.MaxSessions, mostPerOrigin: perAddress, byOrigin: map[origin]int{}}
	newLobby := func(grace time.Duration) *lobby {
		l := &lobby{grace: grace, most: s.MaxSessions + spareHandshakes, mostPerOrigin: math.MaxInt}
		if perAddress < s.MaxSessions {
			l.mostPerOrigin = perAddress + spareHandshakesPerAddress
		}
		return l
	}
	s.beforeKey, s.afterKey = newLobby(0), newLobby(loginTime)

	var running sync.WaitGroup
	defer running.Wait()
	visits, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(errClosing)
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })() // which ends Accept
	if s.Shared {
		s.World.History, s.World.CPU, s.Source.Fills = sharedHistory, sharedCPU, false
		s.shared = &sharedWorld{ctx: visits, running: &running}
	} else if err := s.shareBitmaps(); err != nil {
		return errors.Join(err, listener.Close())
	}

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
		c := newConnection(conn)
		s.beforeKey.enter(c)
		running.Go(func() {
			if err := guard.Run(func() error { return s.connect(visits, c) }); err != nil {
				s.Log.Printf("%s refused: %s", c.RemoteAddr(), brief(err.Error()))
			}
		})
	}
}

// perAddress by default leaves half of even a small public server to other addresses.
func (s *Server) perAddress() int {
	if s.Public {
		return cmp.Or(s.PerAddress, min(publicPerAddress, (s.MaxSessions+1)/2))
	}
	return cmp.Or(s.PerAddress, s.MaxSessions)
}

// brief makes a visitor's text fit for one line of the log.
func brief(text string) string {
	const longest = 160
	return printable.Text(text[:min(len(text), longest)])
}

// connect sees one connection through. It returns why the visitor was refused, if they were.
func (s *Server) connect(ctx context.Context, c *connection) error {
	defer s.afterKey.leave(c)
	defer s.beforeKey.leave(c)
	defer c.hangUp()
	v, err := s.handshake(ctx, c)
	if v == nil {
		return cmp.Or(c.reason(), err)
	}
	err = cmp.Or(c.reason(), err, s.checkScene(v.sceneName()), v.checkTerminal())
	if err == nil {
		err = s.places.take(c.origin)
	}
	if err != nil {
		v.farewell(err)
		return err
	}
	s.beforeKey.leave(c)
	s.afterKey.leave(c)

	who, arrived := fmt.Sprintf("%s %q", c.RemoteAddr(), brief(v.client.User())), time.Now()
	s.Log.Printf("%s arrived: %s", who, v.describe())
	err = v.why(guard.Run(func() error { return s.host(ctx, v) }))
	s.places.release(c.origin)
	s.Log.Printf("%s left after %v: %s", who, time.Since(arrived).Round(time.Second), brief(cmp.Or(err, errors.New("quit")).Error()))
	s.afterKey.enter(c) // or clients that never hang up would go uncounted
	v.farewell(err)
	return nil
}

// host plays for one visitor, until they quit or must leave.
func (s *Server) host(ctx context.Context, v *visitor) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	idle := time.AfterFunc(s.idleTime, func() { stop(fmt.Errorf("no key was pressed for %v", s.idleTime)) })
	defer idle.Stop()
	go v.watchReading(ctx)
	screen := s.Screen
	screen.Notice, screen.StallTime = v.sizeNotice(), s.stallTime
	screen.OnInput = func() {
		idle.Reset(s.idleTime)
		if s.Screen.OnInput != nil {
			s.Screen.OnInput()
		}
	}
	if s.shared == nil {
		source, err := s.source(v.sceneName())
		if err != nil {
			return err
		}
		return ui.Play(ctx, v, v.profile(), source, s.World, screen)
	}
	session, ended, err := s.shared.get(s.Source, s.World)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ended, func() { stop(context.Cause(ended)) })()
	return ui.Watch(ctx, v, v.profile(), session, screen)
}
