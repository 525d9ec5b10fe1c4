package export

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"

	"example.com/carom/sim/scene"
)

// traceHeader marks an earlier run's trace, which is also a table of balls.
var traceHeader = regexp.MustCompile(`^time,ball,x,y(,z)?,vx,vy(,vz)?(,w[xyz])*\r?\n`)

// CheckNotScene refuses a path for an output if a scene is there. It goes by what
// the file holds, so no name or link gets round it.
func CheckNotScene(path string) error {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() { // writing will explain any error
		return nil
	}
	switch isScene, err := holdsScene(path); {
	case err != nil:
		return fmt.Errorf("cannot tell whether %s is a scene: %w", path, err)
	case isScene:
		return fmt.Errorf("%s looks like a scene, and an output never replaces one; give another name", path)
	}
	return nil
}

func holdsScene(path string) (bool, error) {
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	// Reading by position leaves alone an offset that /dev/fd/N may share.
	from := bufio.NewReader(io.NewSectionReader(file, 0, math.MaxInt64))
	if start, _ := from.Peek(from.Size()); traceHeader.Match(start) { // a shorter file is no error
		return false, nil
	}
	return scene.IsScene(from)
}
