package model

import (
	"slices"

	"example.com/carom/sim/internal/geom"
)

// Fixed stands in place of a second body for scenery, or for the fixed point of a link.
const Fixed = -1

// Hit is one collision.
type Hit struct {
	Time                  float64
	A, B                  int32   // ids of bodies; B may be Fixed
	Fixture               Fixture // what A hit, if B is Fixed
	Impulse               float64
	Normal                geom.Vec    // from B toward A
	At                    [2]geom.Vec // the bodies' centres
	Before, After         [2]geom.Vec
	SpinBefore, SpinAfter [2]geom.Vec
}

// Log receives what happens while a solver runs.
type Log struct {
	BallHits, WallHits, ObstacleHits int64
	WallImpulse                      float64
	Virial                           float64 // of the hits in piles, with periodic walls
	Jams                             int64   // times that wedged elastic bodies had to be stopped

	// These end an advance at once, for the caller to act on and to clear.
	Drained []int32    // ids of balls that a drain has taken
	Stuck   [][2]int32 // ids of balls that have met, of which one is sticky, and that no rod joins; a pair may repeat
	Stalled []int      // indices of driven obstacles that would crush a body

	Watch func(Hit) // may be nil
	Stop  bool      // set by Watch to end the advance after this instant
	Work  int       // left to spend; a unit is about one event of the exact solver
}

// IsInterrupted reports whether the caller has something to act on.
func (l *Log) IsInterrupted() bool { return len(l.Drained)+len(l.Stuck)+len(l.Stalled) > 0 }

// Stall adds an obstacle to Stalled.
func (l *Log) Stall(obstacle int) {
	if !slices.Contains(l.Stalled, obstacle) {
		l.Stalled = append(l.Stalled, obstacle)
	}
}

// Supply is the energy that the scenery has given the bodies.
type Supply struct{ Work, Heat float64 }

// Add adds more.
func (s *Supply) Add(more Supply) { s.Work, s.Heat = s.Work+more.Work, s.Heat+more.Heat }

// Count tallies a hit on body b, or on a fixture if b is Fixed.
func (l *Log) Count(b int32, f Fixture, withBlock bool) {
	switch {
	case b == Fixed && f.IsWall():
		l.WallHits++
	case b == Fixed || withBlock:
		l.ObstacleHits++
	default:
		l.BallHits++
	}
}

// Spend takes from the work that is left. A nil log has no budget.
func (l *Log) Spend(work int) {
	if l != nil {
		l.Work -= work
	}
}
