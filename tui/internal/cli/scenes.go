package cli

import (
	"fmt"
	"strings"

	"golang.org/x/term"

	"example.com/carom/sim/scene"
)

type scenesCommand struct {
	Name string `arg:"" optional:"" help:"Print this scene's file, to read or copy."`
}

func (c *scenesCommand) Run(env *environment) error {
	if c.Name == "" {
		return listScenes(env)
	}
	text, err := scene.BuiltinFile(c.Name)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Name, err)
	}
	_, err = env.stdout.Write(text)
	return err
}

// listScenes shows the groups only on a terminal, since scripts expect a scene on every line.
func listScenes(env *environment) error {
	showsGroups := term.IsTerminal(int(env.stdout.Fd()))
	var list, group string
	for _, entry := range scene.Builtins() {
		if showsGroups && entry.Group != group {
			group = entry.Group
			list += "\n" + group + "\n"
		}
		if showsGroups {
			list += "  "
		}
		list += fmt.Sprintf("%-12s %s\n", entry.Name, entry.Description)
	}
	_, err := env.stdout.WriteString(strings.TrimPrefix(list, "\n"))
	return err
}
