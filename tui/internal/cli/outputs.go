package cli

import (
	"context"
	"fmt"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/export"
)

// outputs record a run.
type outputs struct {
	samplers  []export.Sampler
	events    *export.Events
	eventsErr error
}

func (c *runCommand) openOutputs(ctx context.Context, plan outputPlan, files *outputFiles, world *sim.World, s *scene.Scene) (*outputs, error) {
	balls, err := parseBallList(c.Only, world)
	if err != nil {
		return nil, usageError{fmt.Errorf("--only: %w", err)}
	}
	o := &outputs{}
	if plan.events != nil {
		file, err := files.open(ctx, plan.events)
		if err != nil {
			return nil, err
		}
		o.events = export.NewEvents(file, &s.State, balls)
	}
	for _, d := range []*destination{plan.trace, plan.measure} {
		if d == nil {
			continue
		}
		times, err := c.schedule(world.Time(), d.flag)
		if err != nil {
			return nil, err
		}
		file, err := files.open(ctx, d)
		if err != nil {
			return nil, err
		}
		switch {
		case d == plan.measure:
			o.samplers = append(o.samplers, export.NewMeasurements(file, world, balls, times))
		case export.IsXYZ(c.Trace):
			o.samplers = append(o.samplers, export.NewXYZ(file, balls, times))
		default:
			o.samplers = append(o.samplers, export.NewTrace(file, &s.State, balls, times))
		}
	}
	if plan.gif != nil {
		file, err := files.open(ctx, plan.gif)
		if err != nil {
			return nil, err
		}
		animation, err := export.NewGIF(file, world.Time(), c.length, s.TimeScale)
		if err != nil {
			return nil, err
		}
		o.samplers = append(o.samplers, animation)
	}
	return o, nil
}

// addEvent reports whether the run can go on.
func (o *outputs) addEvent(hit sim.Collision) bool {
	if o.events != nil {
		o.eventsErr = o.events.Add(hit)
	}
	return o.eventsErr == nil
}

func (c *runCommand) schedule(start float64, flag string) (export.Schedule, error) {
	cause := "--time is too long for " + flag
	if c.Every != nil {
		cause = "--every"
	}
	times, err := export.NewSchedule(start, c.length, c.interval)
	if err != nil {
		return times, usageError{fmt.Errorf("%s: %w", cause, err)}
	}
	return times, nil
}

// finish writes what is buffered.
func (o *outputs) finish() error {
	if o.events != nil {
		if err := o.events.Finish(); err != nil {
			return err
		}
	}
	for _, sampler := range o.samplers {
		if err := sampler.Finish(); err != nil {
			return err
		}
	}
	return nil
}
