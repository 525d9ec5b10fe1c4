//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// SuspendProcess stops the program's process group, as Ctrl-Z does, and returns
// when it is continued. With no shell to continue it, the system ignores the signal.
func SuspendProcess() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if err := syscall.Kill(0, syscall.SIGTSTP); err != nil {
		return
	}
	select { // the signal may take a moment to stop this thread
	case <-continued:
	case <-time.After(300 * time.Millisecond):
	}
}
