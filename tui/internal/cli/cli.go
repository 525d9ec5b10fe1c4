// Package cli is carom's command line: play, run, serve and scenes, each in a file
// of its name. docs/commands.md describes them.
//
// It may import any package of carom, and only tui imports it.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/printable"
)

// The exit statuses.
const exitOK, exitFailure, exitUsage = 0, 1, 2

const description = `An exact ball-collision simulator for the terminal.

SCENE is a file, the name of a built-in scene, or - for standard input. Without it you get random balls. Flags override the scene's values.`

const examples = `
Examples:
  carom                                      a dozen balls; press + and -
  carom cradle                               a built-in scene
  carom scenes cradle > mine.json            a copy of it, to edit
  carom --balls 500 --gravity 200 --restitution 0.5
  carom --arena 300x200x200                  spheres in a box
  carom --text Hello                         balls rain on the letters
  carom run two-balls --time 5 --events hits.csv --gif film.gif
  carom serve --shared                       then: ssh -p 2222 127.0.0.1
`

type commands struct {
	Play    playCommand      `cmd:"" default:"withargs" help:"Play in this terminal. The word play may be left out."`
	Run     runCommand       `cmd:"" help:"Simulate with no terminal, and print the final scene."`
	Serve   serveCommand     `cmd:"" help:"Play over SSH."`
	Scenes  scenesCommand    `cmd:"" help:"List the built-in scenes, or print one."`
	Version kong.VersionFlag `help:"Print the version."`
}

// environment is what a command runs in.
type environment struct {
	stdin, stdout, stderr *os.File
}

// say writes one line to standard error. Names and text from files are cleaned here.
func (e *environment) say(message string) {
	_, _ = fmt.Fprintln(e.stderr, "carom:", printable.Text(message)) // there is nowhere else to complain
}

// Main is tui.Main.
func Main(args []string) int {
	env := &environment{os.Stdin, os.Stdout, os.Stderr}
	var chosen commands
	answered := false // --help and --version answer in the midst of parsing
	parser := kong.Must(&chosen, append(valueRules(),
		kong.Name("carom"), kong.Description(description), kong.Vars{"version": version()},
		kong.Writers(env.stdout, env.stderr), kong.Exit(func(int) { answered = true }),
		kong.Help(printHelp),
	)...)
	command, err := parser.Parse(args)
	switch {
	case answered:
		return exitOK
	case err != nil:
		env.say(strings.TrimPrefix(err.Error(), "play: ") + "; see carom --help")
		return exitUsage
	}
	err = guard.Run(func() error { return command.Run(env) })
	if err == nil {
		return exitOK
	}
	if !errors.Is(err, errReported) {
		env.say(err.Error())
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailure
}

// usageError is wrong usage that shows only once a command has begun.
type usageError struct{ error }

// errReported marks an error that its command has already put on standard error.
var errReported = errors.New("reported")

// printHelp adds, to the list of commands, the flags of the one that needs no name.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil {
		return err
	}
	var text strings.Builder
	if ctx.Selected() == nil {
		text.WriteString("\nFlags for playing:\n")
		for _, flag := range ctx.Model.DefaultCmd.Flags {
			fmt.Fprintf(&text, "  %-20s %s\n", flag.String(), flag.Help)
		}
	}
	_, err := io.WriteString(ctx.Stdout, text.String()+examples)
	return err
}
