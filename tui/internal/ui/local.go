package ui

import (
	"context"
	"errors"
	"os"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/term"
)

// ErrNoTerminal says that the program has no terminal to play in.
var ErrNoTerminal = errors.New("there is no terminal to play in")

// PlayHere is Play on the program's own terminal, whose user may use files and
// suspend it. The end of the context is no error.
func PlayHere(ctx context.Context, spec edit.SceneSpec, simulation live.Options, options Options) error {
	tty, err := term.OpenLocal(ctx)
	if err != nil {
		return ErrNoTerminal
	}
	options.Files, options.Suspend = true, term.SuspendProcess
	err = Play(ctx, tty, term.Detect(os.Getenv), spec, simulation, options)
	if ctx.Err() == nil {
		return err
	}
	return nil
}
