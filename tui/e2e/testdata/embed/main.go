// Embed is a program that uses carom's screen as a library.
package main

import (
	"context"
	"log"

	"example.com/carom/tui"
)

func main() {
	if err := tui.Run(context.Background(), tui.Options{}); err != nil {
		log.Fatal(err)
	}
}
