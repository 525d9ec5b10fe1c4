package measure

import (
	"cmp"
	"sort"

	"example.com/carom/sim"
)

// NumberOf returns the lasting number of the ball at an index.
func NumberOf(state *sim.State, index int) int { return cmp.Or(state.Balls[index].Number, index+1) }

// IndexOf finds the ball with a lasting number.
func IndexOf(state *sim.State, number int) (index int, found bool) {
	return sort.Find(len(state.Balls), func(i int) int { return cmp.Compare(number, NumberOf(state, i)) })
}
