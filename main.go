// Carom is an exact ball-collision simulator for the terminal.
package main

import (
	"os"

	"example.com/carom/tui"
)

func main() { os.Exit(tui.Main(os.Args[1:])) }
