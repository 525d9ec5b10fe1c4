package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"example.com/carom/tui/internal/guard"
)

// interruptGrace is how long, after a signal, anything that may be blocked is waited for.
const interruptGrace = 250 * time.Millisecond

var errInterrupted = errors.New("interrupted")

// untilSignal returns a context that ends when the program is asked to.
func untilSignal() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// runInterruptibly waits for work, but only briefly once the context has ended.
// No portable call cancels a blocked open, read or write, so work is then left behind.
func runInterruptibly(ctx context.Context, work func() error) error {
	result := make(chan error, 1)
	go func() { result <- guard.Run(work) }()
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-result:
		return err
	case <-time.After(interruptGrace):
		return errInterrupted
	}
}
