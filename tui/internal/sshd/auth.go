package sshd

import (
	"errors"
	"io"

	"golang.org/x/crypto/ssh"
)

// config says who may come in. It calls onSign at each exchange of keys, which an error ends.
func (s *Server) config(onSign func() error) *ssh.ServerConfig {
	config := &ssh.ServerConfig{ServerVersion: "SSH-2.0-carom", MaxAuthTries: 16, PublicKeyCallback: s.checkKey}
	if s.Keys == nil {
		// Not every client first tries to come in with nothing, so whatever it offers will do.
		config.NoClientAuth = true
		config.PasswordCallback = func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) { return nil, nil }
		config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			return nil, nil
		}
	}
	key := s.HostKey
	if signer, ok := key.(ssh.AlgorithmSigner); ok { // as is every key from a file
		key = watchedKey{signer, onSign}
	}
	config.AddHostKey(key)
	return config
}

func (s *Server) checkKey(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
	if s.Keys != nil && !s.Keys[string(key.Marshal())] {
		return nil, errors.New("the key is not listed")
	}
	return &ssh.Permissions{Extensions: map[string]string{"key": ssh.FingerprintSHA256(key)}}, nil
}

// watchedKey reports each signature. That is the last the server hears of a
// client before it asks its user about the fingerprint.
type watchedKey struct {
	ssh.AlgorithmSigner
	onSign func() error
}

func (k watchedKey) SignWithAlgorithm(random io.Reader, data []byte, algorithm string) (*ssh.Signature, error) {
	if err := k.onSign(); err != nil {
		return nil, err
	}
	return k.AlgorithmSigner.SignWithAlgorithm(random, data, algorithm)
}

func (k watchedKey) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	if err := k.onSign(); err != nil {
		return nil, err
	}
	return k.AlgorithmSigner.Sign(random, data)
}
