package cli

import (
	"fmt"
	"io/fs"
	"os"
	"slices"

	"example.com/carom/tui/internal/export"
)

// outputPlan says where each output of a run goes. One that was not asked for is nil.
type outputPlan struct{ events, trace, measure, gif *destination }

// planOutputs refuses any output that would overwrite a file of the user's, an input, another output, or
// what goes to a standard stream.
func (c *runCommand) planOutputs(env *environment) (outputPlan, error) {
	var plan outputPlan
	inputs := c.inputs(env)
	finalScene := &destination{file: infoOf(env.stdout)}
	if name := finalScene.firstOverwritten(inputs); name != "" {
		return plan, usageError{fmt.Errorf("%s and standard output are the same file; write the final scene to another", name)}
	}
	var earlier []*destination
	for _, output := range []struct {
		flag, path string
		planned    **destination
	}{{"--events", c.Events, &plan.events}, {"--trace", c.Trace, &plan.trace}, {"--measure", c.Measure, &plan.measure}, {"--gif", c.GIF, &plan.gif}} {
		switch output.path {
		case "":
			continue
		case "-":
			return plan, usageError{fmt.Errorf("%s needs the name of a file: standard output carries the final scene", output.flag)}
		}
		d, err := locate(output.flag, output.path)
		if err != nil {
			return plan, err
		}
		joinStandardStream(d, env)
		if name := conflictOf(d, inputs, earlier, env); name != "" {
			return plan, usageError{fmt.Errorf("%s and %s are the same file, %s", name, d.flag, d.path)}
		}
		*output.planned, earlier = d, append(earlier, d)
	}
	return plan, plan.checkReplaceable()
}

// checkReplaceable refuses an output that would be written over anything but an earlier output.
func (p *outputPlan) checkReplaceable() error {
	for _, d := range []*destination{p.events, p.trace, p.measure, p.gif} {
		if d == nil || d.descriptor != noDescriptor && appends(d.descriptor) {
			continue
		}
		if err := export.CheckReplaceable(d.path); err != nil {
			return usageError{fmt.Errorf("%s: %w", d.flag, err)}
		}
	}
	return nil
}

// namedFile is a file that no output may overwrite.
type namedFile struct {
	name string      // for a message
	info fs.FileInfo // nil if there is no such file
}

func (c *runCommand) inputs(env *environment) []namedFile {
	inputs := []namedFile{{"SCENE", statOrNil(c.Scene)}}
	if c.Scene == "-" {
		inputs[0].info = infoOf(env.stdin)
	}
	if c.Picture != nil {
		inputs = append(inputs, namedFile{"--picture", statOrNil(*c.Picture)})
	}
	return inputs
}

// firstOverwritten names one of the files that writing to d would change, or is empty.
func (d *destination) firstOverwritten(files []namedFile) string {
	for _, file := range files {
		if d.overwrites(file.info) {
			return file.name
		}
	}
	return ""
}

// joinStandardStream writes through a standard stream in place of another
// descriptor of its file. With an offset each, as after >f 3>f, one would overwrite the other.
func joinStandardStream(d *destination, env *environment) {
	switch {
	case d.descriptor == noDescriptor:
	case d.overwrites(infoOf(env.stdout)):
		d.descriptor = stdoutDescriptor
	case d.overwrites(infoOf(env.stderr)):
		d.descriptor = stderrDescriptor
	}
}

// conflictOf names what writing to d would destroy, or is empty.
func conflictOf(d *destination, inputs []namedFile, earlier []*destination, env *environment) string {
	if i := slices.IndexFunc(earlier, d.collidesWith); i >= 0 {
		return earlier[i].flag
	}
	if d.descriptor != noDescriptor { // it shares a standard stream's offset, if it has that file
		return d.firstOverwritten(inputs)
	}
	streams := []namedFile{{"standard output", infoOf(env.stdout)}, {"standard error", infoOf(env.stderr)}}
	return d.firstOverwritten(slices.Concat(inputs, streams))
}

// infoOf is nil for a stream that is closed.
func infoOf(stream *os.File) fs.FileInfo {
	info, _ := stream.Stat()
	return info
}
