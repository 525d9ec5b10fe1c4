// Package e2e holds only tests: of the real binary in tmux and over SSH on
// loopback, and of the public API.
package e2e
