package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"example.com/carom/tui/internal/display"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/term"
	"example.com/carom/tui/internal/ui"
)

// screenFlags are what play and serve share.
type screenFlags struct {
	worldFlags
	Glyphs      string `placeholder:"SET" help:"auto (the default), pixel, braille, block, sextant, octant or ascii."`
	Paused      bool   `help:"Start paused."`
	FPS         *int   `name:"fps" placeholder:"N" help:"Most frames a second (default 60; 30 for serve)."`
	Screensaver bool   `help:"Show scenes in turn, with no panel, until a key."`
}

func (f *screenFlags) check() error {
	glyphs := display.Check(f.Glyphs)
	if glyphs != nil {
		glyphs = fmt.Errorf("--glyphs: %w", glyphs)
	}
	return cmp.Or(f.worldFlags.check(), glyphs, inRange("fps", f.FPS, 1, 240, "from 1 to 240"))
}

// prepare makes the world once, so that a bad scene is refused before any screen is taken over.
func (f *screenFlags) prepare(env *environment) (spec edit.SceneSpec, world live.Options, screen ui.Options, err error) {
	loaded, random, _, err := f.world(env)
	if err != nil {
		return spec, world, screen, err
	}
	fitsPane := f.Scene == "" && f.Arena == nil && f.bitmapFlag() == "" && !f.setsGeometry()
	spec = edit.SceneSpec{Scene: loaded.Scene, Random: random, FreshSeed: f.Seed == nil, FitsPane: fitsPane}
	if random != nil {
		spec.Scene.State.Balls = nil
	}
	world = live.Options{Paused: f.Paused, Screensaver: f.Screensaver, Seed: f.seed()}
	if f.Seed == nil {
		world.Seed = rand.Uint64()
	}
	override(&world.FPS, f.FPS)
	screen = ui.Options{Glyphs: f.Glyphs, FPS: world.FPS, Screensaver: f.Screensaver, Notice: loaded.Summary(), Path: loaded.OwnPath()}
	return spec, world, screen, nil
}

type playCommand struct {
	screenFlags
	For *float64 `placeholder:"SECONDS" help:"Play for so many real seconds, and exit."`
}

func (c *playCommand) Validate() error {
	return cmp.Or(c.check(), inRange("for", c.For, 0, 1e9, "from 0 to 1e9"))
}

func (c *playCommand) Run(env *environment) error {
	spec, world, screen, err := c.prepare(env)
	if err != nil {
		return err
	}
	if name := os.Getenv("TERM"); term.IsDumb(name) {
		return pointToRun(fmt.Errorf("%w: TERM is %q, which cannot move the cursor", ui.ErrNoTerminal, name))
	}
	ctx, stop := untilSignal()
	defer stop()
	if c.For != nil {
		ctx, stop = context.WithTimeout(ctx, time.Duration(*c.For*float64(time.Second)))
		defer stop()
	}
	err = ui.PlayHere(ctx, spec, world, screen)
	if errors.Is(err, ui.ErrNoTerminal) {
		return pointToRun(err)
	}
	return err
}

func pointToRun(noTerminal error) error {
	return fmt.Errorf("%w; use carom run to simulate without one, or ssh -t to get one", noTerminal)
}
