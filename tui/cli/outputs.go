package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/atomicfile"
	"example.com/carom/tui/internal/export"
)

// outputs are the files of a run. None takes its place until all are written.
type outputs struct {
	files     []*atomicfile.File
	samplers  []export.Sampler
	events    *export.Events
	eventsErr error
}

// checkPaths keeps an output from replacing another, or the scene.
func (c *runCommand) checkPaths() error {
	names := []string{"SCENE", "--events", "--trace", "--gif"}
	paths := []string{c.Scene, c.Events, c.Trace, c.GIF}
	if _, err := os.Stat(c.Scene); err != nil {
		paths[0] = ""
	}
	for i, path := range paths {
		if path == "-" && i > 0 {
			return fmt.Errorf("%s needs the name of a file: standard output carries the final scene", names[i])
		}
		for j, earlier := range paths[:i] {
			if path != "" && earlier != "" && isSameFile(path, earlier) {
				return fmt.Errorf("%s and %s are the same file, %s", names[j], names[i], path)
			}
		}
	}
	return nil
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}

func (o *outputs) create(path string) (*atomicfile.File, error) {
	file, err := atomicfile.Create(path, 0o666)
	if err == nil {
		o.files = append(o.files, file)
	}
	return file, err
}

func (c *runCommand) openOutputs(o *outputs, world *sim.World, s *scene.Scene) error {
	deep := s.State.Arena.Z > 0
	if c.Events != "" {
		file, err := o.create(c.Events)
		if err != nil {
			return err
		}
		o.events = export.NewEvents(file, deep)
		world.Watch(func(hit sim.Collision) bool {
			o.eventsErr = o.events.Add(hit)
			return o.eventsErr == nil
		})
	}
	if c.Trace != "" {
		every := 0.1
		override(&every, c.Every)
		times, err := export.NewSchedule(world.Time(), c.Time, every)
		if err != nil {
			return usageError{fmt.Errorf("--every: %w", err)}
		}
		file, err := o.create(c.Trace)
		if err != nil {
			return err
		}
		o.samplers = append(o.samplers, export.NewTrace(file, deep, times))
	}
	if c.GIF != "" {
		file, err := o.create(c.GIF)
		if err != nil {
			return err
		}
		film, err := export.NewFilm(file, world.Time(), c.Time, s.TimeScale)
		if err != nil {
			return err
		}
		o.samplers = append(o.samplers, film)
	}
	return nil
}

func (o *outputs) commit() error {
	var steps []func() error
	if o.events != nil {
		steps = append(steps, o.events.Finish)
	}
	for _, sampler := range o.samplers {
		steps = append(steps, sampler.Finish)
	}
	for _, file := range o.files {
		steps = append(steps, file.Sync)
	}
	for _, file := range o.files {
		steps = append(steps, file.Commit)
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (o *outputs) discard() {
	for _, file := range o.files {
		file.Discard()
	}
}
