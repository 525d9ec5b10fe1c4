package sshd

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// disguisedListener is on loopback, but says that each client is from the next of some addresses.
type disguisedListener struct {
	net.Listener
	addresses chan string
}

type disguisedConn struct {
	net.Conn
	remote net.Addr
}

func (c disguisedConn) RemoteAddr() net.Addr { return c.remote }

func (l disguisedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return disguisedConn{conn, net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(<-l.addresses), 1))}, nil
}

func serveDisguised(t *testing.T, s *Server) (ts *testServer, from func(address string) net.Conn) {
	listener := disguisedListener{must(net.Listen("tcp", "127.0.0.1:0")), make(chan string, 1)}
	ts = serveOn(t, s, listener)
	return ts, func(address string) net.Conn {
		conn := must(net.Dial("tcp", ts.address))
		t.Cleanup(func() { _ = conn.Close() })
		listener.addresses <- address
		return conn
	}
}

// shakeHands calls atFingerprint, if there is one, where ssh would ask its question.
func (ts *testServer) shakeHands(conn net.Conn, atFingerprint func()) (*ssh.Client, error) {
	client, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{HostKeyCallback: func(string, net.Addr, ssh.PublicKey) error {
		if atFingerprint != nil {
			atFingerprint()
		}
		return nil
	}})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests), nil
}

func (ts *testServer) visitOver(conn net.Conn) *guest {
	return new(guest).enter(must(ts.shakeHands(conn, nil)), 80, 24)
}

func TestVisitorsAreLimitedByAddress(t *testing.T) {
	ts, from := serveDisguised(t, &Server{PerAddress: 1})
	first := ts.visitOver(from("192.0.2.1"))
	first.screen.await(t, "Balls")
	for _, address := range []string{"::ffff:192.0.2.2", "::ffff:192.0.2.3", "2001:db8::1", "2001:db8:0:1::1", "fe80::1%a"} {
		ts.visitOver(from(address)).screen.await(t, "Balls")
	}
	for _, address := range []string{"192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2", "2001:db8::ffff:0:0:2", "fe80::2%a"} {
		ts.visitOver(from(address)).said.await(t, "too many visitors from your address")
	}
	must(io.WriteString(first.keys, "\x03"))
	ts.log.await(t, "left after")
	ts.visitOver(from("192.0.2.1")).screen.await(t, "Balls")
}

func TestOnlyAPublicServerLimitsAnAddressUnasked(t *testing.T) {
	for _, c := range []struct {
		server Server
		want   int
	}{
		{Server{MaxSessions: 64}, 64},
		{Server{MaxSessions: 64, Public: true}, 8},
		{Server{MaxSessions: 4, Public: true}, 2},
		{Server{MaxSessions: 1, Public: true}, 1},
		{Server{MaxSessions: 64, Public: true, PerAddress: 40}, 40},
	} {
		if got := c.server.perAddress(); got != c.want {
			t.Errorf("%+v allows %d", c.server, got)
		}
	}
}

func TestAnAddressEvictsItsOwnHandshakesAndIsToldWhy(t *testing.T) {
	ts, from := serveDisguised(t, &Server{PerAddress: 1})
	other, oldest := from("192.0.2.2"), from("192.0.2.1")
	for range 1 + spareHandshakesPerAddress {
		from("192.0.2.1")
	}
	ts.log.await(t, "too many connections from your address")
	if _, err := ts.shakeHands(writeless{oldest}, nil); err == nil || !strings.Contains(err.Error(), "too many connections from your address") {
		t.Errorf("the client says %v", err)
	}
	ts.visitOver(other).screen.await(t, "Balls")
	ts.visitOver(from("192.0.2.1")).screen.await(t, "Balls")
}

func TestARushFromOneAddressIsRefusedWhileItCanBeTold(t *testing.T) {
	l := &handshakePool{capacity: 9, maxPerSubnet: 1, grace: time.Hour}
	pipe, _ := net.Pipe()
	first, second, third := newConnection(pipe), newConnection(pipe), newConnection(pipe)
	l.enter(first)
	l.enter(second)
	if first.reason() != nil || second.reason() == nil {
		t.Errorf("within the grace, the first got %v and the second %v", first.reason(), second.reason())
	}
	l.grace = 0
	l.enter(third)
	if first.reason() == nil || third.reason() != nil {
		t.Errorf("after it, the first got %v and the third %v", first.reason(), third.reason())
	}
}

// writeless lets a client read on from a socket whose far end has closed.
type writeless struct{ net.Conn }

func (writeless) Write(p []byte) (int, error) { return len(p), nil }

func TestSilentSocketsKeepOutNeitherANewcomerNorAReaderOfTheFingerprint(t *testing.T) {
	ts, from := serveDisguised(t, &Server{MaxSessions: 2})
	flood := sync.OnceFunc(func() {
		for range 3 * spareHandshakes {
			from("192.0.2.1")
		}
		ts.visitOver(from("192.0.2.1")).screen.await(t, "Balls")
	})
	reader := must(ts.shakeHands(from("192.0.2.1"), flood))
	new(guest).enter(reader, 80, 24).screen.await(t, "Balls")
}

func TestIdleClientsFromManyAddressesDoNotKeepOutANewcomer(t *testing.T) {
	ts, from := serveDisguised(t, &Server{MaxSessions: 1, Public: true})
	for i := range 2 + spareHandshakes {
		must(ts.shakeHands(from(fmt.Sprint("192.0.2.", i)), nil))
	}
	ts.log.await(t, "192.0.2.0:1 refused: too many connections")
	ts.visitOver(from("198.51.100.1")).screen.await(t, "Balls")
}

// Go's client always tries "none" first, so that is turned off to stand for a client that does not.
func TestOnlyAnOpenServerTakesAnyCredential(t *testing.T) {
	methods := map[string]ssh.AuthMethod{
		"key":                  ssh.PublicKeys(newSigner()),
		"password":             ssh.Password("anything"),
		"keyboard-interactive": ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil }),
	}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close() //nolint:errcheck // nothing is lost
	for name, method := range methods {
		for _, keys := range []Keys{nil, {}} {
			config := (&Server{HostKey: newSigner(), Keys: keys}).config(func() error { return nil })
			config.NoClientAuth = false
			go func() {
				_, _, _, _ = ssh.NewServerConn(must(listener.Accept()), config) // the client reports the outcome
			}()
			client, err := ssh.Dial("tcp", listener.Addr().String(), &ssh.ClientConfig{Auth: []ssh.AuthMethod{method}, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
			if (err == nil) != (keys == nil) {
				t.Errorf("a %s, where the server is open (%v): %v", name, keys == nil, err)
			}
			if err == nil {
				_ = client.Close()
			}
		}
	}
}
