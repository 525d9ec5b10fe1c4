//go:build !windows

package term

import "github.com/gdamore/tcell/v2"

// OpenLocal opens the program's own terminal, wherever its standard streams lead.
func OpenLocal() (tcell.Tty, error) { return tcell.NewDevTty() }
