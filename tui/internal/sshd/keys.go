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

// Keys is a set of visitors' public keys, in wire form.
type Keys map[string]bool

// enforced are the options that ask for nothing but what carom always does.
var enforced = []string{"no-port-forwarding", "no-agent-forwarding", "no-x11-forwarding", "no-user-rc", "pty"}

// AuthorizedKeys reads an OpenSSH authorized_keys file. A line that cannot be
// read, or whose options carom would not enforce, admits nobody and is logged.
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
		hasPty := slices.Contains(options, "pty")
		unenforced := slices.IndexFunc(options, func(option string) bool {
			option = strings.ToLower(option)
			return !slices.Contains(enforced, option) && (option != "restrict" || !hasPty)
		})
		_, isCertificate := key.(*ssh.Certificate)
		switch {
		case isCertificate:
			logger.Printf("%q line %d lets nobody in: carom does not check certificates", path, i+1)
		case unenforced >= 0:
			logger.Printf("%q line %d lets nobody in: carom does not enforce its option %q", path, i+1, options[unenforced])
		default:
			keys[string(key.Marshal())] = true
		}
	}
	return keys, nil
}
