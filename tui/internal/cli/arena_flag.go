package cli

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

// arenaFlag is a size, written as WxH or WxHxD.
type arenaFlag sim.Vec

func (a *arenaFlag) UnmarshalText(text []byte) error {
	fields := strings.Split(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	var sides [3]float64
	for i, field := range fields {
		side, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		if err != nil || len(fields) < 2 || len(fields) > 3 {
			return fmt.Errorf("%q is not a size such as 800x600 or 300x200x200", text)
		}
		if !(side > 0 && side <= 1e9) {
			return fmt.Errorf("a side is %v, but must be above 0 and at most 1e9", side)
		}
		sides[i] = side
	}
	*a = arenaFlag{X: sides[0], Y: sides[1], Z: sides[2]}
	return nil
}

func (a *arenaFlag) String() string {
	size := formatFlagValue(a.X) + "x" + formatFlagValue(a.Y)
	if a.Z > 0 {
		size += "x" + formatFlagValue(a.Z)
	}
	return size
}
