// Carom is an exact ball-collision simulator for the terminal.
package main

import (
	"os"

	"example.com/carom/tui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
