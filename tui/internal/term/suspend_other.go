//go:build !unix

package term

// SuspendProcess returns at once: this system has no job control.
func SuspendProcess() {}
