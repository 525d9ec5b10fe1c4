package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/sshd"
)

// unnamedScene is what visitors call a server's scene that came from no file.
const unnamedScene = "start"

type serveCommand struct {
	screenFlags
	Listen         string `default:"127.0.0.1:2222" placeholder:"HOST:PORT" help:"Where to listen (default 127.0.0.1:2222)."`
	HostKey        string `placeholder:"FILE" help:"The server's key, made on first use (default: carom/host_key in your configuration folder)."`
	AuthorizedKeys string `placeholder:"FILE" help:"Let in only the keys in this OpenSSH authorized_keys file."`
	Public         bool   `help:"Let in anyone who can reach the address."`
	Shared         bool   `help:"All visitors see and steer one world."`
	MaxSessions    *int   `placeholder:"N" help:"Most visitors at once (default 64)."`
	MaxPerAddress  *int   `placeholder:"N" help:"Most visitors at once from one address; raise it for a classroom (default 8 with --public, or half of --max-sessions if less; otherwise no limit)."`
}

func (c *serveCommand) Validate() error {
	if c.Public && c.AuthorizedKeys != "" {
		return errors.New("--public lets in anyone and --authorized-keys only some; give one of them")
	}
	return cmp.Or(
		c.check(),
		inRange("max-sessions", c.MaxSessions, 1, 10_000, "from 1 to 10,000"),
		inRange("max-per-address", c.MaxPerAddress, 1, 10_000, "from 1 to 10,000"),
	)
}

// address resolves --listen once, so that what is checked is what is bound.
func (c *serveCommand) address() (*net.TCPAddr, error) {
	address, err := net.ResolveTCPAddr("tcp", c.Listen)
	if err != nil || c.Listen == "" {
		return nil, usageError{fmt.Errorf("--listen: %q is not an address such as 127.0.0.1:2222", c.Listen)}
	}
	if !address.IP.IsLoopback() && !c.Public && c.AuthorizedKeys == "" {
		return nil, usageError{fmt.Errorf("other machines can reach %s: give --authorized-keys FILE to say who may come in, or --public for anyone", c.Listen)}
	}
	return address, nil
}

func (c *serveCommand) hostKey() (ssh.Signer, error) {
	if c.HostKey != "" {
		return sshd.HostKey(c.HostKey)
	}
	folder, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder for the host key (%w); give --host-key", err)
	}
	return sshd.HostKey(filepath.Join(folder, "carom", "host_key"))
}

// sceneNames is SCENE, or the paths of the scenes in it if it is a folder.
func (c *serveCommand) sceneNames() ([]string, error) {
	if info, _ := os.Stat(c.Scene); info == nil || !info.IsDir() {
		return []string{c.Scene}, nil
	}
	paths, err := load.Folder(c.Scene)
	if err != nil || len(paths) > 0 {
		return paths, err
	}
	if _, err := scene.BuiltinFile(c.Scene); err != nil {
		return nil, fmt.Errorf("%s: the folder has no scene whose name ends in .json", c.Scene)
	}
	return []string{c.Scene}, nil
}

// loadScenes reads all that the server will ever offer. The flags apply to each scene.
func (c *serveCommand) loadScenes(env *environment, server *sshd.Server) error {
	names, err := c.sceneNames()
	if err != nil {
		return err
	}
	for _, name := range names {
		flags, own := c.screenFlags, sshd.Scene{Name: unnamedScene}
		if name != "" && name != "-" {
			own.Name = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
		}
		flags.Scene = name
		own.SceneSpec, server.World, server.Screen, err = flags.prepare(env)
		if err != nil {
			return err
		}
		server.Scenes = append(server.Scenes, own)
	}
	return nil
}

func (c *serveCommand) Run(env *environment) error {
	address, err := c.address()
	if err != nil {
		return err
	}
	server := &sshd.Server{Shared: c.Shared, Public: c.Public, Log: log.New(env.stderr, "", log.LstdFlags)}
	override(&server.MaxSessions, c.MaxSessions)
	override(&server.PerAddress, c.MaxPerAddress)
	if err := c.loadScenes(env, server); err != nil {
		return err
	}
	if c.AuthorizedKeys != "" {
		server.Keys, err = sshd.AuthorizedKeys(c.AuthorizedKeys, server.Log)
		if err != nil {
			return err
		}
	}
	server.HostKey, err = c.hostKey()
	if err != nil {
		return err
	}
	ctx, stop := untilSignal()
	defer stop()
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if address.IP == nil || address.IP.IsUnspecified() {
		host, err = os.Hostname()
		if err != nil {
			host = "localhost"
		}
	}
	if _, err := fmt.Fprintf(env.stdout, "Connect with: ssh -p %s %s\nHost key: %s\n", port, host, ssh.FingerprintSHA256(server.HostKey.PublicKey())); err != nil {
		return err
	}
	return server.Serve(ctx, listener)
}
