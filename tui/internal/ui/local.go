package ui

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/recovery"
	"example.com/carom/tui/internal/term"
)

// ErrNoTerminal says that the program has no terminal to play in.
var ErrNoTerminal = errors.New("there is no terminal to play in")

// PlayHere is Play on the program's own terminal, whose user may use files and
// suspend it. It ends by saying on standard error where any unsaved work or GIF is. The end
// of the context is no error.
func PlayHere(ctx context.Context, spec edit.SceneSpec, simulation live.Options, options Options) error {
	tty, err := term.OpenLocal(ctx)
	if err != nil {
		return ErrNoTerminal
	}
	options.recovery, options.Suspend = recovery.OfUser(), term.SuspendProcess
	var notes []string
	options.onExitNote = func(note string) { notes = append(notes, note) }
	err = Play(ctx, tty, term.Detect(os.Getenv), spec, simulation, options)
	if where := options.recovery.Summary(); where != "" {
		notes = append(notes, where)
	}
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, "carom:", printable.Text(note))
	}
	if ctx.Err() == nil || errors.Is(err, errNotKept) || errors.Is(err, errGIFNotSaved) {
		return err
	}
	return nil
}
