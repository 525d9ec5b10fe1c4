package export

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

const xyzProperties = "species:S:1:pos:R:3:velo:R:3:radius:R:1:mass:R:1:id:I:1"

// IsXYZ reports whether a trace of this name is an [XYZ].
func IsXYZ(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".xyz" || extension == ".extxyz"
}

// XYZ is a trace of the balls in extended XYZ, with a frame for each time. A flat world's box has no depth, as in ASE.
type XYZ struct {
	Schedule
	out  *bufio.Writer
	only Balls
	line []byte
}

// NewXYZ readies one.
func NewXYZ(to io.Writer, only Balls, times Schedule) *XYZ {
	return &XYZ{Schedule: times, out: bufio.NewWriterSize(to, 64<<10), only: only}
}

// Sample writes one frame.
func (x *XYZ) Sample(state *sim.State) error {
	x.done++
	count, isPeriodic, properties := 0, state.HasSeams(), xyzProperties
	for i := range state.Balls {
		if x.only.has(state.BallNumber(i)) {
			count++
		}
	}
	if isPeriodic {
		properties += ":unwrapped:R:3"
	}
	box, pbc, letter := state.Arena, state.Periodic, map[bool]string{true: "T", false: "F"}
	_, err := fmt.Fprintf(x.out, "%d\nLattice=\"%v 0 0 0 %v 0 0 0 %v\" pbc=\"%s %s %s\" Time=%v Properties=%s\n",
		count, box.X, box.Y, box.Z, letter[pbc[0]], letter[pbc[1]], letter[pbc[2]], state.Time, properties)
	for i := 0; i < len(state.Balls) && err == nil; i++ {
		b, number := &state.Balls[i], state.BallNumber(i)
		if !x.only.has(number) {
			continue
		}
		x.line = append(x.line[:0], 'X')
		x.add(b.Position.X, b.Position.Y, b.Position.Z, b.Velocity.X, b.Velocity.Y, b.Velocity.Z, b.Radius, b.Mass)
		x.line = strconv.AppendInt(append(x.line, ' '), int64(number), 10)
		if p := state.Unwrapped(b); isPeriodic {
			x.add(p.X, p.Y, p.Z)
		}
		x.line = append(x.line, '\n')
		_, err = x.out.Write(x.line)
	}
	return err
}

func (x *XYZ) add(numbers ...float64) {
	for _, number := range numbers {
		x.line = strconv.AppendFloat(append(x.line, ' '), number, 'g', -1, 64)
	}
}

// Finish writes what is buffered, and returns the first error of any write.
func (x *XYZ) Finish() error { return x.out.Flush() }
