package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/pool"
	"example.com/carom/tui/internal/printable"
)

type runCommand struct {
	worldFlags
	Time    *float64 `placeholder:"T" help:"Simulated seconds to advance (default 10; 0 only loads)."`
	Events  string   `placeholder:"FILE" help:"Write a CSV with a row for each collision."`
	Trace   string   `placeholder:"FILE" help:"Write a CSV of the position, velocity and spin of every ball and block; to a name that ends in .xyz, extended XYZ."`
	Measure string   `placeholder:"FILE" help:"Write a CSV of the whole world's energies, temperature, pressure and more."`
	Every   *float64 `placeholder:"DT" help:"Seconds between the samples of --trace and --measure (default 0.1)."`
	Only    string   `placeholder:"1,3-5" help:"Keep --events and --trace to these balls, and add their columns to --measure."`
	GIF     string   `name:"gif" placeholder:"FILE" help:"Write an animation, of at most 30 seconds of play."`

	length, interval float64 // Time and Every, or their defaults for the scene
}

// setTimes counts the defaults in seconds of play for a scene as quick as atoms, of which ten simulated seconds would never end.
func (c *runCommand) setTimes(timeScale float64) {
	c.length, c.interval = 10, 0.1
	if timeScale > 0 && timeScale < scene.AtomicTimeScale {
		c.length, c.interval = printable.Round(c.length*timeScale, 12), printable.Round(c.interval*timeScale, 12)
	}
	c.length, c.interval = *cmp.Or(c.Time, &c.length), *cmp.Or(c.Every, &c.interval)
}

// workPerSlice is the work between looks at the progress bar and for Ctrl-C: a few hundredths of a second.
const workPerSlice = 100_000

func (c *runCommand) Validate() error {
	switch {
	case c.Every != nil && c.Trace == "" && c.Measure == "":
		return errors.New("--every needs --trace or --measure")
	case c.Only != "" && c.Events+c.Trace+c.Measure == "":
		return errors.New("--only needs --events, --trace or --measure")
	}
	return cmp.Or(
		c.check(),
		inRange("time", c.Time, 0, 1e12, "from 0 to 1e12"),
		inRange("every", c.Every, math.SmallestNonzeroFloat64, math.MaxFloat64, "above 0"),
	)
}

func (c *runCommand) Run(env *environment) error {
	// A large world is a few arrays with no pointers, so collecting often costs
	// little, and keeps the peak near what is in use.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	ctx, stop := untilSignal()
	defer stop()
	var files outputFiles
	err := runInterruptibly(ctx, func() error { return c.produce(ctx, env, &files) })
	committed := files.discard()
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errInterrupted) && committed:
		err = fmt.Errorf("%w while printing the final scene; the files are complete", err)
	case errors.Is(err, errInterrupted):
		err = fmt.Errorf("%w; no file was changed", err)
	}
	// Standard error may be blocked too, so this is said while signals are still heard.
	_ = runInterruptibly(ctx, func() error {
		env.say(err.Error())
		return nil
	})
	return errors.Join(err, errReported)
}

// produce does everything in a run that can block.
func (c *runCommand) produce(ctx context.Context, env *environment, files *outputFiles) error {
	plan, err := c.planOutputs(env)
	if err != nil {
		return err
	}
	loaded, _, world, err := c.world(env)
	if err != nil {
		return err
	}
	c.setTimes(loaded.TimeScale)
	result := loaded.Scene
	result.State.Balls = nil   // the world has its own, and a million take room
	defer files.closeStreams() //nolint:errcheck // commit closes them, unless the run has failed already
	out, err := c.openOutputs(ctx, plan, files, world, &result)
	if err != nil {
		return err
	}
	game := &runGame{seed: c.seed()}
	game.Game, err = pool.Start(loaded.Game, world)
	if err != nil {
		return err
	}
	if err := c.simulate(ctx, env, world, game, out); err != nil {
		return err
	}
	if err := out.finish(); err != nil {
		return err
	}
	if err := plan.checkReplaceable(); err != nil { // a scene may have been saved there during the run
		return err
	}
	if err := files.commit(ctx); err != nil {
		return err
	}

	stats := world.Stats()
	if stats.Jams > 0 {
		env.say("warning: bodies were wedged with no room to move, and were stopped, losing energy; times: " + printable.Count(stats.Jams))
	}
	for _, stall := range world.Stalls() {
		env.say(fmt.Sprintf("warning: obstacle %d would have crushed a body, and has stopped for good at %s s",
			world.Index(sim.KindObstacle, stall.Number)+1, printable.Number(stall.Time, 6)))
	}
	for _, index := range world.BlockedSources() {
		env.say(fmt.Sprintf("warning: source %d is blocked, and skips the balls that it has no room for", index+1))
	}
	result.State, result.Stats, result.ZoneCounts = world.State(), &stats, world.ZoneCounts()
	result.Game = game.Game.Game
	if err := scene.Write(env.stdout, result); err != nil {
		return fmt.Errorf("cannot write the scene: %w", err)
	}
	return nil
}

func (c *runCommand) simulate(ctx context.Context, env *environment, world *sim.World, game *runGame, out *outputs) error {
	start := world.Time()
	end := start + c.length
	bar := newProgress(env.stderr)
	defer bar.clear()
	var state sim.State
	if game.IsOn() || out.events != nil {
		world.Watch(func(hit sim.Collision) bool {
			game.Note(&hit)
			return out.addEvent(hit)
		})
	}
	for {
		if world.Time() < end {
			if err := game.playForComputer(world); err != nil {
				return err
			}
		}
		look := game.due(world)
		next := min(end, look)
		for _, sampler := range out.samplers {
			next = min(next, sampler.Due())
		}
		arrived := world.AdvanceWithin(next, workPerSlice)
		if ctx.Err() != nil {
			return fmt.Errorf("%w at %s of %v simulated seconds", errInterrupted, printable.Number(world.Time()-start, 3), c.length)
		}
		if out.eventsErr != nil {
			return out.eventsErr
		}
		if arrived && world.Time() < next {
			return fmt.Errorf("--time %v would take the scene's clock past its limit of %v s", c.length, world.Time())
		}
		if arrived && (next == look || next == end) {
			if err := game.judge(world); err != nil {
				return err
			}
		}
		bar.show((world.Time() - start) / c.length)
		sampled := false
		for _, sampler := range out.samplers {
			if arrived && sampler.Due() <= next {
				world.Peek(&state)
				if err := sampler.Sample(&state); err != nil {
					return err
				}
				sampled = true
			}
		}
		if arrived && next == end && !sampled {
			return nil
		}
	}
}
