package export

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"example.com/carom/tui/internal/measure"
)

// How each output starts, in this release and the last.
var (
	csvStart = regexp.MustCompile(`^(time,ball,x,y(,z)?,vx,vy(,vz)?(,w[xyz])*(,[xyz]_unwrapped)*\n` +
		`|time,kind,a,b,impulse,a_vx_before,` +
		`|time,kinetic_energy,potential_energy,` +
		`|ball\.\w+_from,ball\.\w+_to,(mean_)?count\n` +
		`|curve,(time|lag)(,(` + quantityKeys() + `)){1,2}\n)`)

	// ASE and OVITO put these keys in other orders, so a file that has been through them is kept.
	xyzStart = regexp.MustCompile(`^\d+\nLattice="[^"]*" pbc="[TF ]{5}" Time=\S+ Properties=` + xyzProperties)

	// In hexadecimal: no shared palette, perhaps a loop, and a whole frame whose palette starts with white.
	gifStart = regexp.MustCompile(`^474946383961.{8}000000(21ff0b.{32})?21f90400.{4}00002c00000000.{10}ffffff`)
)

func quantityKeys() string {
	var keys []string
	for _, q := range slices.Concat(measure.All(measure.World, true), measure.All(measure.Zone, true), measure.All(measure.Ball, true), measure.All(measure.Link, true)) {
		keys = append(keys, regexp.QuoteMeta(q.Key))
	}
	return strings.Join(keys, "|")
}

// CheckReplaceable refuses a path for an output if a file is there that holds anything
// but an earlier output. It goes by what the file holds, so no name or link gets round it.
func CheckReplaceable(path string) error {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() || info.Size() == 0 { // writing will explain any error
		return nil
	}
	switch start, err := readStart(path); {
	case err != nil:
		return fmt.Errorf("cannot tell whether %s may be replaced: %w", path, err)
	case !csvStart.Match(start) && !xyzStart.Match(start) && !gifStart.MatchString(hex.EncodeToString(start)):
		return fmt.Errorf("%s is no CSV, XYZ or GIF that carom wrote, so it is kept; delete it, or choose another name", path)
	}
	return nil
}

func readStart(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it was only read
	start := make([]byte, 256)
	length, err := file.ReadAt(start, 0) // which leaves alone an offset that /dev/fd/N may share
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return start[:length], err
}
