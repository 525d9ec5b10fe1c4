package cli

import (
	"fmt"

	"example.com/carom/sim/scene"
)

type scenesCommand struct{}

func (scenesCommand) Run(env *environment) error {
	for _, entry := range scene.Builtins() {
		if _, err := fmt.Fprintf(env.stdout, "%-12s %s\n", entry.Name, entry.Description); err != nil {
			return err
		}
	}
	return nil
}
