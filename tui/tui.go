// Package tui is the carom program: its commands and its screen. Of carom it imports only cli.
package tui

import "example.com/carom/tui/internal/cli"

// Main runs carom with these arguments, which leave out the program's name, and
// returns its exit status: 0 when done, 1 for bad input or a failure, and 2 for wrong usage.
func Main(args []string) int { return cli.Main(args) }
