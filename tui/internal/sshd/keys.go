package sshd

import (
	"bytes"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"example.com/carom/tui/internal/atomicfile"
)

// HostKey reads the server's key, making it if there is no such file. A file
// that is there is never replaced: visitors' clients remember the key.
func HostKey(path string) (ssh.Signer, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return newHostKey(path)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key: %w", err)
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("the host key %s is damaged or has a passphrase (%w); restore it, or remove it to have a new one made", path, err)
	}
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		return nil, fmt.Errorf("others can read the host key %s; give it mode 0600", path)
	}
	return key, nil
}

func newHostKey(path string) (ssh.Signer, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "carom host key")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the host key: %w", err)
	}
	file, err := atomicfile.Create(path, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Discard()
	if err := pem.Encode(file, block); err != nil {
		return nil, err
	}
	if err := file.Commit(); err != nil {
		return nil, err
	}
	return ssh.NewSignerFromKey(private)
}

// Keys says whether a visitor's public key, in wire form, lets them in.
type Keys map[string]bool

// neverOffered is what an option can allow, or forbid with "no-", and no visitor gets either way.
var neverOffered = []string{"port-forwarding", "agent-forwarding", "x11-forwarding", "user-rc"}

// checkLine says why a line lets nobody in, if it does. It reads
// the options as OpenSSH does: in any case, and with the last word winning.
func checkLine(key ssh.PublicKey, options []string) (refusal error) {
	if _, isCertificate := key.(*ssh.Certificate); isCertificate {
		return errors.New("carom does not check certificates")
	}
	for _, option := range options {
		switch name := strings.ToLower(option); {
		case name == "pty":
			refusal = nil
		case name == "no-pty" || name == "restrict":
			refusal = errors.New("it allows no terminal; end its options with pty")
		case !slices.Contains(neverOffered, strings.TrimPrefix(name, "no-")):
			return fmt.Errorf("carom does not enforce its option %q", option)
		}
	}
	return refusal
}

// AuthorizedKeys reads an OpenSSH authorized_keys file. A line that cannot be read, that
// allows no terminal, or whose options carom would not enforce, admits nobody and is logged.
//
// A key's first line decides. OpenSSH goes on to a later one if from= or expiry-time=
// rules the first out, but carom cannot tell when they do, so it never goes on.
func AuthorizedKeys(path string, logger *log.Logger) (Keys, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the authorized keys: %w", err)
	}
	keys := Keys{}
	for i, line := range bytes.Split(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey(line)
		if err != nil {
			logger.Printf("%q line %d lets nobody in: it is not a public key", path, i+1)
			continue
		}
		wire, refusal := string(key.Marshal()), checkLine(key, options)
		if admitted, isListed := keys[wire]; !isListed {
			keys[wire] = refusal == nil
		} else if !admitted {
			refusal = errors.New("the key's first line decides, and that refuses it")
		}
		if !keys[wire] {
			logger.Printf("%q line %d lets nobody in: %v", path, i+1, refusal)
		}
	}
	return keys, nil
}
