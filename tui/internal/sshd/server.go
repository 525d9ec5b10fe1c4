// Package sshd hosts carom for anyone with an SSH client. A visitor gets a
// screen and nothing else: no file, command, subsystem or forwarding.
//
//	accept ─▶ a handshake pool ─host key shown─▶ a second pool ─screen asked for─▶ a session slot ─▶ ui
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

	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/ui"
)

// Server is the settings of one server.
type Server struct {
	HostKey     ssh.Signer
	Keys        Keys    // who may come in; nil for anyone
	Scenes      []Scene // at least one; a visitor who names none gets the first
	World       live.Options
	Screen      ui.Options
	Shared      bool
	MaxSessions int  // defaultSessions if 0
	Public      bool // strangers can reach it
	PerAddress  int  // the most visitors from one address; if 0, a few on a public server, and otherwise any number
	Log         *log.Logger

	// For tests; those of limits.go if 0.
	handshakeTime, idleTime, stallTime time.Duration

	slots *sessionSlots
	// Connections wait apart once they have been shown the host key, so that no
	// number of silent sockets evicts a person who is reading the fingerprint.
	beforeKey, afterKey *handshakePool
	shared              *sharedWorld
}

var errClosing = errors.New("the server is shutting down")

// Serve takes visitors until the context ends. Then it restores their terminals, and returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.MaxSessions = cmp.Or(s.MaxSessions, defaultSessions)
	s.handshakeTime, s.idleTime, s.stallTime = cmp.Or(s.handshakeTime, handshakeTime), cmp.Or(s.idleTime, idleTime), cmp.Or(s.stallTime, stallTime)
	s.World.FPS = cmp.Or(s.World.FPS, defaultFPS)
	s.World.MaxBodies, s.World.History, s.World.CPU = maxBalls, ownHistory, ownCPU
	s.Screen.FPS, s.Screen.Path, s.Screen.Suspend = s.World.FPS, "", nil
	perAddress := s.perAddress()
	s.slots = &sessionSlots{capacity: s.MaxSessions, maxPerSubnet: perAddress, bySubnet: map[subnet]int{}}
	newPool := func(grace time.Duration) *handshakePool {
		pool := &handshakePool{grace: grace, capacity: s.MaxSessions + spareHandshakes, maxPerSubnet: math.MaxInt}
		if perAddress < s.MaxSessions {
			pool.maxPerSubnet = perAddress + spareHandshakesPerAddress
		}
		return pool
	}
	s.beforeKey, s.afterKey = newPool(0), newPool(loginTime)

	var running sync.WaitGroup
	defer running.Wait()
	visits, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(errClosing)
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })() // which ends Accept
	if s.Shared {
		s.World.History, s.World.CPU, s.World.IsShared = sharedHistory, sharedCPU, true
		s.shared = &sharedWorld{ctx: visits, running: &running}
	}
	if err := s.offerScenes(); err != nil {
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
				s.Log.Printf("%s refused: %s", c.RemoteAddr(), sanitize(err.Error()))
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

// sanitize makes a visitor's text fit for one line of the log.
func sanitize(text string) string {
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
		err = s.slots.take(c.subnet)
	}
	if err != nil {
		v.farewell(err)
		return err
	}
	s.beforeKey.leave(c)
	s.afterKey.leave(c)

	who, arrived := fmt.Sprintf("%s %q", c.RemoteAddr(), sanitize(v.client.User())), time.Now()
	s.Log.Printf("%s arrived: %s", who, v.describe())
	err = v.causeOf(guard.Run(func() error { return s.host(ctx, v) }))
	s.slots.release(c.subnet)
	s.Log.Printf("%s left after %v: %s", who, time.Since(arrived).Round(time.Second), sanitize(cmp.Or(err, errors.New("quit")).Error()))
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
	screen.Notice, screen.StallTime = cmp.Or(v.sizeNotice(), s.greeting(v.sceneName())), s.stallTime
	screen.OnInput = func() {
		idle.Reset(s.idleTime)
		if s.Screen.OnInput != nil {
			s.Screen.OnInput()
		}
	}
	if s.shared == nil {
		spec, err := s.sceneSpec(v.sceneName())
		if err != nil {
			return err
		}
		return ui.Play(ctx, v, v.profile(), spec, s.World, screen)
	}
	screen.Visitor = v.identity()
	session, ended, err := s.shared.get(s.Screen.Served[0].Spec, s.World)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ended, func() { stop(context.Cause(ended)) })()
	return ui.Watch(ctx, v, v.profile(), session, screen)
}
