package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/carom/sim"
)

const maxListedBalls = 10_000

// parseBallList returns, in order, the numbers in a list such as 1,3-5. Each must be a ball's, unless a source may yet give it.
func parseBallList(list string, world *sim.World) (numbers []int, err error) {
	if list == "" {
		return nil, nil
	}
	for item := range strings.SplitSeq(list, ",") {
		first, last, isRange := strings.Cut(strings.TrimSpace(item), "-")
		if !isRange {
			last = first
		}
		from, fromErr := strconv.Atoi(first)
		to, toErr := strconv.Atoi(last)
		if fromErr != nil || toErr != nil || from < 1 || to < from {
			return nil, fmt.Errorf("%q is not a ball's number, or a range such as 3-5", item)
		}
		if to-from >= maxListedBalls-len(numbers) {
			return nil, errors.New("it names more than the limit of 10,000 balls")
		}
		for k := range to - from + 1 {
			if world.Index(sim.KindBall, from+k) < 0 && world.Count(sim.KindSource) == 0 {
				return nil, fmt.Errorf("there is no ball %d", from+k)
			}
			numbers = append(numbers, from+k)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}
