// Package pool is the game of nine-ball. It knows no screen and no clock.
//
//	rules.go    judges a finished shot, from its record alone
//	game.go     keeps that record from a world's hits and drains, and carries the verdict out
//	placing.go  finds room for a ball in hand, for one that comes back, and for a new rack
//
// Of carom it imports sim and scene.
package pool

import (
	"fmt"
	"math/bits"

	"example.com/carom/sim/scene"
)

// The balls that have rules of their own.
const (
	CueBall = 0
	Nine    = 9
)

// A break that pockets nothing must send so many object balls to a cushion.
const leastCushionedOnBreak = 4

// Verdict is what a shot comes to.
type Verdict struct {
	Foul      string        // why it was one; empty for a fair shot
	Down      scene.BallSet // the object balls that it pocketed
	Wins      bool
	KeepsTurn bool
}

// Judge takes the record of a shot, and the balls that it has left on the table.
func Judge(shot scene.Shot, left scene.BallSet, isBreak bool) Verdict {
	v, lowest := Verdict{Down: shot.Balls &^ left}, Lowest(shot.Balls)
	switch {
	case !left.Has(CueBall):
		v.Foul = "the cue ball went down"
	case shot.FirstHit == 0:
		v.Foul = "the cue ball hit no ball"
	case shot.FirstHit != lowest:
		v.Foul = fmt.Sprintf("the %d was hit before the %d", shot.FirstHit, lowest)
	case v.Down != 0:
		v.Wins, v.KeepsTurn = v.Down.Has(Nine), true
	case isBreak && len(objectBalls(shot.Cushioned).List()) < leastCushionedOnBreak:
		v.Foul = "under four balls met a cushion on the break"
	case shot.Cushioned == 0:
		v.Foul = "no ball met a cushion after the hit"
	}
	return v
}

// Lowest returns the ball that must be hit first.
func Lowest(balls scene.BallSet) int { return bits.TrailingZeros16(uint16(objectBalls(balls))) }

func objectBalls(balls scene.BallSet) scene.BallSet { return balls &^ (1 << CueBall) }
