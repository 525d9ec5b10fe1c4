package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/load"
)

// bitmapFlags add a text or a picture to a world. A nil flag was not given.
type bitmapFlags struct {
	Text    *string `placeholder:"WORDS" help:"Add these words as walls; with no SCENE, balls rain on them."`
	Picture *string `placeholder:"FILE" help:"The same for what is solid in a PNG, JPEG or GIF."`
}

func (f *bitmapFlags) checkBitmap() error {
	switch {
	case f.Text != nil && f.Picture != nil:
		return errors.New("--text and --picture would take the same place; give one of them")
	case f.Picture != nil && *f.Picture == "":
		return errors.New("--picture needs the name of a file")
	}
	return nil
}

// bitmapFlag names the one that was given, or is empty.
func (f *bitmapFlags) bitmapFlag() string {
	switch {
	case f.Text != nil:
		return "--text"
	case f.Picture != nil:
		return "--picture"
	}
	return ""
}

// bitmapTitle is for a scene that has nothing else to be named after.
func (f *bitmapFlags) bitmapTitle() string {
	if f.Picture != nil {
		return filepath.Base(*f.Picture)
	}
	return strings.Join(strings.Fields(*f.Text), " ")
}

func (f *bitmapFlags) addBitmap(state *sim.State) error {
	if f.bitmapFlag() == "" {
		return nil
	}
	bitmap, err := f.bitmapFor(state.Arena)
	if err != nil {
		return fmt.Errorf("%s: %w", f.bitmapFlag(), err)
	}
	// Pressed would excuse the overlaps of the balls that are in its way.
	state.Obstacles, state.Pressed = append(state.Obstacles, bitmap), false
	return nil
}

func (f *bitmapFlags) bitmapFor(arena sim.Vec) (sim.Obstacle, error) {
	if f.Text != nil {
		return scene.FitText(*f.Text, arena)
	}
	rows, err := load.Picture(*f.Picture)
	return scene.FitBitmap(rows, arena), err
}

// settle makes the world. If the added bitmap leaves the scene's bodies no room, it tries smaller ones.
func (f *bitmapFlags) settle(loaded *load.Loaded) (*sim.World, error) {
	world, err := loaded.Settle()
	if f.bitmapFlag() == "" || !errors.Is(err, sim.ErrNoRoom) {
		return world, err
	}
	bitmap := &loaded.State.Obstacles[len(loaded.State.Obstacles)-1]
	full := *bitmap
	for _, percent := range []float64{70, 50, 35} {
		centre, share := full.Centre(), percent/100
		bitmap.Cell, bitmap.Position = full.Cell*share, centre.Add(full.Position.Sub(centre).Scale(share))
		world, shrunkErr := loaded.Settle()
		if shrunkErr == nil {
			loaded.Warnings = append(loaded.Warnings, fmt.Sprintf("%s was shrunk to %v%% of its size, to leave room for the bodies", f.bitmapFlag(), percent))
			return world, nil
		}
	}
	return nil, err
}
