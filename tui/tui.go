// Package tui plays a scene in the terminal that the program runs in. It is for a
// program that makes its own scenes; package cli is carom's whole command line.
//
// Of carom it imports sim, scene, edit, live and ui.
package tui

import (
	"context"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/ui"
)

// Options say what to play, and how. The zero value plays a dozen random balls.
type Options struct {
	Scene  *scene.Scene // nil for random balls that fill the window
	Glyphs string       // "pixel", "braille", "block" or "ascii"; "auto" or empty for the best characters
	FPS    int          // the most frames a second; 60 if 0
	Paused bool
}

// Run plays until the user quits or the context ends, and restores the terminal. What
// they built and did not save goes to their state folder, as a line on standard error says.
func Run(ctx context.Context, options Options) error {
	spec := edit.SceneSpec{Scene: edit.RandomScene(), Random: &sim.Scatter{Count: edit.RandomCount}, FreshSeed: true, FitsPane: true}
	if options.Scene != nil {
		spec = edit.SceneSpec{Scene: *options.Scene}
	}
	fps := max(0, options.FPS)
	return ui.PlayHere(ctx, spec, live.Options{FPS: fps, Paused: options.Paused}, ui.Options{Glyphs: options.Glyphs, FPS: fps})
}
