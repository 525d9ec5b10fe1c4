package sshd

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// syncBuffer is a buffer that one goroutine writes while another reads.
type syncBuffer struct {
	lock sync.Mutex
	text strings.Builder
}

func (t *syncBuffer) Write(p []byte) (int, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.text.Write(p)
}

func (t *syncBuffer) String() string {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.text.String()
}

func until(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal("never saw " + what)
		}
	}
}

func (t *syncBuffer) await(tb testing.TB, text string) {
	tb.Helper()
	until(tb, text, func() bool { return strings.Contains(t.String(), text) })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newSigner() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	return must(ssh.NewSignerFromKey(key))
}

type testServer struct {
	tb      testing.TB
	address string
	key     ssh.PublicKey
	log     *syncBuffer
	stop    func()
}

func only(spec edit.SceneSpec) []Scene { return []Scene{{"start", spec}} }

func serve(tb testing.TB, s *Server) *testServer {
	return serveOn(tb, s, must(net.Listen("tcp", "127.0.0.1:0")))
}

func serveOn(tb testing.TB, s *Server, listener net.Listener) *testServer {
	s.HostKey = newSigner()
	ts := &testServer{tb: tb, address: listener.Addr().String(), key: s.HostKey.PublicKey(), log: &syncBuffer{}}
	s.Log = log.New(ts.log, "", 0)
	if len(s.Scenes) == 0 {
		s.Scenes = only(edit.SceneSpec{Scene: edit.RandomScene(), Random: &sim.Scatter{Count: 12}, FitsPane: true})
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := s.Serve(ctx, listener); err != nil {
			tb.Error(err)
		}
	})
	ts.stop = func() { cancel(); serving.Wait() }
	tb.Cleanup(ts.stop)
	return ts
}

// dial hangs up at the end of the test, or the server would wait for that.
func (ts *testServer) dial(user string, keys ...ssh.Signer) (*ssh.Client, error) {
	client, err := ssh.Dial("tcp", ts.address, &ssh.ClientConfig{User: user, Auth: []ssh.AuthMethod{ssh.PublicKeys(keys...)}, HostKeyCallback: ssh.FixedHostKey(ts.key)})
	if err == nil {
		ts.tb.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

// guest is a terminal that answers queries.
type guest struct {
	*ssh.Session
	keys          io.Writer
	screen, said  syncBuffer
	frames        atomic.Int64
	forgets       bool // what it is shown
	mute          bool // it answers no query
	term, command string
}

func (g *guest) Write(p []byte) (int, error) {
	g.frames.Add(int64(bytes.Count(p, []byte("\x1b[?2026h"))))
	if !g.mute {
		_, _ = g.keys.Write(bytes.Repeat([]byte("\x1b[0n"), bytes.Count(p, []byte("\x1b[5n")))) // fails once it has left
	}
	if g.forgets {
		return len(p), nil
	}
	return g.screen.Write(p)
}

func (g *guest) enter(client *ssh.Client, width, height int) *guest {
	g.Session = must(client.NewSession())
	g.keys, g.Stdout, g.Stderr = &lockedWriter{to: must(g.StdinPipe())}, g, &g.said
	start := g.Shell
	if g.command != "" {
		start = func() error { return g.Start(g.command) }
	}
	if err := errors.Join(g.RequestPty(cmp.Or(g.term, "xterm-256color"), height, width, nil), start()); err != nil {
		panic(err)
	}
	go func() { // as the OpenSSH client does
		_ = g.Wait()
		_ = client.Close()
	}()
	return g
}

// shows asks for whole frames until one holds some text; a partial frame may skip letters.
func (g *guest) shows(t *testing.T, text string) {
	t.Helper()
	until(t, text, func() bool {
		if strings.Contains(g.screen.String(), text) {
			return true
		}
		err := g.WindowChange(24, 80)
		return err != nil // the visit has ended, so no more frames can be asked for
	})
	g.screen.await(t, text)
}

// lockedWriter lets the test type while the terminal answers.
type lockedWriter struct {
	lock sync.Mutex
	to   io.Writer
}

func (t *lockedWriter) Write(p []byte) (int, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	return t.to.Write(p)
}

func (ts *testServer) visit() *guest { return ts.visitAs(new(guest)) }

func (ts *testServer) visitAs(g *guest) *guest { return g.enter(must(ts.dial("guest")), 80, 24) }
