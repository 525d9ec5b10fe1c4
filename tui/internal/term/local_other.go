//go:build !unix && !windows

package term

import (
	"context"

	"github.com/gdamore/tcell/v2"
)

// OpenLocal opens the program's own terminal, wherever its standard streams lead.
func OpenLocal(context.Context) (tcell.Tty, error) { return tcell.NewDevTty() }
