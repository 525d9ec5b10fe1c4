package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/pool"
)

// worldFlags say what to simulate. A nil flag was not given.
type worldFlags struct {
	Scene       string     `arg:"" optional:"" help:"A file, a built-in scene, or - for standard input; for serve, also a folder of scenes."`
	Balls       *int       `placeholder:"N" help:"Number of random balls (default 12)."`
	Radius      *float64   `placeholder:"R" help:"Radius of every ball; otherwise it varies."`
	Speed       *float64   `placeholder:"V" help:"Speed of every ball; otherwise it varies."`
	Arena       *arenaFlag `placeholder:"WxH[xD]" help:"Size of the arena; a depth makes it 3D."`
	Seed        *int64     `placeholder:"N" help:"The same seed gives the same random balls, fills and play by the computer."`
	Gravity     *float64   `placeholder:"G" help:"Downward acceleration."`
	Restitution *float64   `placeholder:"E" help:"From 0, no bounce, to 1, elastic."`
	Friction    *float64   `placeholder:"F" help:"Coulomb's coefficient; 0 is ice, and 1 is about rubber."`
	bitmapFlags
	settingFlags
}

func (f *worldFlags) check() error {
	return cmp.Or(
		inRange("balls", f.Balls, 0, sim.MaxBalls, "from 0 to the limit of 1,000,000"),
		inRange("radius", f.Radius, math.SmallestNonzeroFloat64, 1e9, "above 0 and at most 1e9"),
		inRange("speed", f.Speed, 0, 1e9, "from 0 to 1e9"),
		inRange("gravity", f.Gravity, -1e9, 1e9, "from -1e9 to 1e9"),
		inRange("restitution", f.Restitution, 0, 1, "from 0 to 1"),
		inRange("friction", f.Friction, 0, sim.MaxFriction, fmt.Sprint("from 0 to ", sim.MaxFriction)),
		f.checkBitmap(),
	)
}

// load reads the scene, and applies the flags. If its balls are to be random
// they are described, not made.
func (f *worldFlags) load(env *environment) (loaded *load.Loaded, random *sim.Scatter, err error) {
	loaded, err = f.read(env)
	if err != nil {
		return nil, nil, err
	}
	state := &loaded.State
	override(&state.Gravity, f.Gravity)
	override(&state.Restitution, f.Restitution)
	override(&state.Friction, f.Friction)
	if f.Arena != nil && !loaded.Format.HasRows() { // which was read into it
		resize(state, sim.Vec(*f.Arena))
	}
	if err := f.addBitmap(state); err != nil {
		return nil, nil, err
	}
	var replaced []sim.Ball
	if f.hasRandomBalls() {
		replaced, state.Balls, state.Links, loaded.Filled, loaded.Game = state.Balls, nil, nil, 0, scene.Game{}
	}
	f.overrideBalls(state)
	if err := f.setAgain(loaded); err != nil {
		return nil, nil, err
	}
	if !f.hasRandomBalls() {
		return loaded, nil, nil
	}
	random = &sim.Scatter{Count: edit.RandomCount, Still: f.Speed != nil && *f.Speed == 0}
	override(&random.Count, f.Balls)
	override(&random.Radius, f.Radius)
	override(&random.Speed, f.Speed)
	own := *state
	own.Balls = replaced
	random.Seed, random.Within, state.Pressed = f.seed(), own.Reach(), false
	return loaded, random, nil
}

func (f *worldFlags) seed() uint64 {
	seed := int64(1)
	override(&seed, f.Seed)
	return uint64(seed)
}

// setAgain has the settings win over the other flags. A table's balls keep their places, which may have been shifted since they were set.
func (f *worldFlags) setAgain(loaded *load.Loaded) error {
	settings := f.settingsAfterFlags()
	if len(settings) == 0 || !loaded.Format.HasRows() {
		return loaded.Set(settings)
	}
	placed := slices.Clone(loaded.State.Balls)
	err := loaded.Set(settings)
	for i := range min(len(placed), len(loaded.State.Balls)) {
		loaded.State.Balls[i].Position = placed[i].Position
	}
	return err
}

func (f *worldFlags) hasRandomBalls() bool {
	return f.Balls != nil || f.Scene == "" && f.bitmapFlag() == "" && !f.setsAny("fills")
}

// read returns SCENE, as --set edits it.
func (f *worldFlags) read(env *environment) (loaded *load.Loaded, err error) {
	options := scene.Options{Settings: f.settingsOfScene(), Seed: new(f.seed())}
	override(&options.Columns, f.Columns)
	override(&options.Radius, f.Radius)
	override((*arenaFlag)(&options.Arena), f.Arena)
	switch f.Scene {
	case "":
		loaded, err = load.Made(f.defaultScene(), options)
	case "-":
		loaded, err = load.Read(env.stdin, "standard input", options)
	default:
		loaded, err = load.Named(f.Scene, options)
	}
	if err == nil && f.Columns != nil && loaded.Format != scene.FormatTabular {
		return nil, usageError{errors.New("--columns needs a file of balls as SCENE, or - for standard input")}
	}
	return loaded, err
}

// defaultScene stands in for SCENE. Balls rain on a bitmap, unless random ones are asked for.
func (f *worldFlags) defaultScene() scene.Scene {
	s := edit.RandomScene()
	override((*arenaFlag)(&s.State.Arena), f.Arena)
	if f.bitmapFlag() == "" {
		return s
	}
	s.Title = f.bitmapTitle()
	if f.Balls == nil {
		radius := 0.0
		override(&radius, f.Radius)
		s.State, s.View.Graphs = scene.Rain(s.State.Arena, radius), []string{"balls", "zone.entered", "total_energy"}
	}
	return s
}

// ballsOf yields a state's balls, and then those that its sources let go.
func ballsOf(state *sim.State) iter.Seq[*sim.Ball] {
	return func(yield func(*sim.Ball) bool) {
		for i := range state.Balls {
			if !yield(&state.Balls[i]) {
				return
			}
		}
		for i := range state.Sources {
			if !yield(&state.Sources[i].Ball) {
				return
			}
		}
	}
}

// resize puts the balls, sources and fixed points of a flat scene halfway into a new depth.
func resize(state *sim.State, arena sim.Vec) {
	for b := range ballsOf(state) {
		if state.Arena.Z == 0 {
			b.Position.Z += arena.Z / 2
		}
	}
	for i := 0; i < len(state.Links) && state.Arena.Z == 0; i++ {
		state.Links[i].Anchor.Z += arena.Z / 2
	}
	if arena != state.Arena {
		state.Arena = arena
		unpress(state)
	}
}

// unpress has a pile's overlaps undone as it loads, and its rods and strings take the lengths that it gave them.
func unpress(state *sim.State) {
	for i := 0; i < len(state.Links) && state.Pressed; i++ {
		if l := &state.Links[i]; l.Type == sim.Rod || l.Type == sim.String && state.Span(l) > l.Length {
			l.Length = 0
		}
	}
	state.Pressed = false
}

// overrideBalls applies --radius and --speed to a scene's own balls and sources. One at rest stays so.
func (f *worldFlags) overrideBalls(state *sim.State) {
	for b := range ballsOf(state) {
		if f.Radius != nil {
			b.Radius = *f.Radius
			unpress(state)
		}
		if speed := b.Velocity.Len(); f.Speed != nil && speed > 0 {
			b.Velocity = b.Velocity.Scale(*f.Speed / speed)
		}
	}
}

// world makes the world, and reports what is odd about the scene.
func (f *worldFlags) world(env *environment) (*load.Loaded, *sim.Scatter, *sim.World, error) {
	loaded, random, err := f.load(env)
	if err != nil {
		return nil, nil, nil, err
	}
	if random != nil {
		if err := loaded.State.Scatter(*random); err != nil {
			return nil, nil, nil, f.explainScatter(err, loaded)
		}
	}
	if settings := f.settingsOfRandomBalls(); len(settings) > 0 {
		random = nil // the balls that were set are the scene's own, and must not be drawn again
		if err := loaded.SetMade(settings); err != nil {
			return nil, nil, nil, err
		}
	}
	world, err := f.settle(loaded)
	if err == nil {
		_, unfit := pool.Start(loaded.Game, world)
		err = loaded.Cite(unfit)
	}
	for _, warning := range loaded.Warnings {
		env.say("warning: " + loaded.Cite(errors.New(warning)).Error())
	}
	return loaded, random, world, f.citeOverrides(err, &loaded.State)
}
