package cli

import (
	"fmt"
	"io/fs"
	"os"
)

// outputPlan says where each output of a run goes. One that was not asked for is nil.
type outputPlan struct{ events, trace, measure, gif *destination }

// planOutputs refuses any output that would cost the input, another output, or
// what goes to a standard stream.
func (c *runCommand) planOutputs(env *environment) (outputPlan, error) {
	var plan outputPlan
	input := statOrNil(c.Scene)
	if c.Scene == "-" {
		input = infoOf(env.stdin)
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
		if victim := victimOf(d, input, earlier, env); victim != "" {
			return plan, usageError{fmt.Errorf("%s and %s are the same file, %s", victim, d.flag, d.path)}
		}
		if c.Picture != nil && d.overwrites(statOrNil(*c.Picture)) {
			return plan, usageError{fmt.Errorf("--picture and %s are the same file, %s", d.flag, d.path)}
		}
		*output.planned, earlier = d, append(earlier, d)
	}
	return plan, nil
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

// victimOf names what writing to d would destroy, or is empty.
func victimOf(d *destination, input fs.FileInfo, earlier []*destination, env *environment) string {
	for _, other := range earlier {
		if d.collidesWith(other) {
			return other.flag
		}
	}
	switch {
	case d.overwrites(input):
		return "SCENE"
	case d.descriptor != noDescriptor:
		return ""
	case d.overwrites(infoOf(env.stdout)):
		return "standard output"
	case d.overwrites(infoOf(env.stderr)):
		return "standard error"
	}
	return ""
}

// infoOf is nil for a stream that is closed.
func infoOf(stream *os.File) fs.FileInfo {
	info, _ := stream.Stat()
	return info
}
