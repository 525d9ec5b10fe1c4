package sshd

import "time"

// The limits. docs/ssh.md lists those that a host or a visitor can meet.
const (
	defaultSessions = 64
	defaultFPS      = 30

	publicPerAddress = 8 // visitors

	// How many more connections than visitors each pool of handshakes holds, so that all who have a place can arrive at once.
	spareHandshakes, spareHandshakesPerAddress = 32, 8

	handshakeTime  = 2 * time.Minute // a person may be checking the fingerprint
	loginTime      = 5 * time.Second // from the host key to a channel, with no person in the way; until then a client cannot be told why it goes
	idleTime       = 30 * time.Minute
	stallTime      = 30 * time.Second // for a write to be taken, or a frame or a keep-alive to be answered
	keepAliveEvery = time.Second
	farewellTime   = 5 * time.Second
	lastWriteTime  = 250 * time.Millisecond // for a client that is not waited for

	maxColumns, maxRows      = 320, 100
	maxPixels, maxCellPixels = 8192, 256 // on a side; a larger size is taken as unknown, so that no claim of a client's sizes an image
	maxInputRate             = 64 << 10  // bytes in a second

	// Requests a second, and at once. PuTTY sends one for every few kilobytes that it
	// is sent, and a window that is dragged sends one for every step.
	requestRate, requestBurst = 1000, 5000

	maxBalls = 5000

	ownHistory, sharedHistory = 1 << 20, 32 << 20
	ownCPU, sharedCPU         = 0.25, 1 // cores
)
