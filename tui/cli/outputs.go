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
	o := &outputs{}
	if plan.events != nil {
		file, err := files.open(ctx, plan.events)
		if err != nil {
			return nil, err
		}
		o.events = export.NewEvents(file, &s.State, c.Spin)
		world.Watch(func(hit sim.Collision) bool {
			o.eventsErr = o.events.Add(hit)
			return o.eventsErr == nil
		})
	}
	if plan.trace != nil {
		times, err := c.traceSchedule(world.Time())
		if err != nil {
			return nil, err
		}
		file, err := files.open(ctx, plan.trace)
		if err != nil {
			return nil, err
		}
		o.samplers = append(o.samplers, export.NewTrace(file, &s.State, c.Spin, times))
	}
	if plan.gif != nil {
		file, err := files.open(ctx, plan.gif)
		if err != nil {
			return nil, err
		}
		film, err := export.NewFilm(file, world.Time(), c.Time, s.TimeScale)
		if err != nil {
			return nil, err
		}
		o.samplers = append(o.samplers, film)
	}
	return o, nil
}

func (c *runCommand) traceSchedule(start float64) (export.Schedule, error) {
	every, blamed := 0.1, "--time is too long for --trace"
	if c.Every != nil {
		every, blamed = *c.Every, "--every"
	}
	times, err := export.NewSchedule(start, c.Time, every)
	if err != nil {
		return times, usageError{fmt.Errorf("%s: %w", blamed, err)}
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
