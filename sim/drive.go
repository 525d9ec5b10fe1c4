package sim

import (
	"cmp"
	"errors"

	"example.com/carom/sim/internal/geom"
)

// Move slides an obstacle at a steady speed. The zero value is none.
type Move struct {
	By       Vec     // length; the whole stroke, with a Z of 0
	Duration float64 // seconds that one stroke takes
	Start    float64 // seconds, on the world's clock
	Repeat   bool    // it goes back and forth; otherwise it stays where it has got to
}

// Turn rotates an obstacle at a steady rate, from time 0 on. The zero value is none.
type Turn struct {
	Rate     float64 // degrees a second, clockwise
	Pivot    Vec     // length; it counts only with HasPivot
	HasPivot bool    // without one it turns about Obstacle.Centre
}

// IsDriven reports whether the obstacle has a Move or a Turn.
func (o *Obstacle) IsDriven() bool { return o.Move != Move{} || o.Turn.Rate != 0 }

// Pivot returns the point that the obstacle turns about.
func (o *Obstacle) Pivot() Vec {
	if o.Turn.HasPivot {
		return o.Turn.Pivot
	}
	return o.Centre()
}

func (o *Obstacle) drive() geom.Drive {
	d := geom.Drive{By: geom.Vec(o.Move.By), Duration: o.Move.Duration, Start: o.Move.Start, Repeat: o.Move.Repeat, Rate: o.Turn.Rate}
	if d.Rate != 0 {
		d.Pivot = geom.Vec(o.Pivot())
	}
	return d
}

// At returns the obstacle where its Move or Turn has it at a time, standing still.
func (o Obstacle) At(time float64) Obstacle {
	if !o.IsDriven() {
		return o
	}
	drive := o.drive()
	o.Move, o.Turn = Move{}, Turn{}
	clock := geom.Clock{Origin: time}
	if drive.Rate == 0 {
		return o.Translated(Vec(drive.At(clock).Offset))
	}
	if angle := drive.AngleAt(clock); angle != 0 {
		return o.Rotated(angle, Vec(drive.Pivot))
	}
	return o
}

func (o *Obstacle) validateDrive(quickening float64) error {
	move, turn := &o.Move, &o.Turn
	switch {
	case !o.IsDriven():
		return nil
	case o.Mass != 0:
		return errors.New("it has a mass, so it cannot have a move or a turn")
	case turn.Rate != 0 && *move != Move{}:
		return errors.New("it may have a move or a turn, but not both")
	case turn.Rate != 0:
		return cmp.Or(within("the turn's rate", turn.Rate, -maxMagnitude*quickening, maxMagnitude*quickening), bounded("the turn's x", turn.Pivot.X), bounded("the turn's y", turn.Pivot.Y), within("the turn's z", turn.Pivot.Z, 0, 0))
	}
	return cmp.Or(
		bounded("the move's dx", move.By.X), bounded("the move's dy", move.By.Y), within("the move's dz", move.By.Z, 0, 0),
		within("the move's duration", move.Duration, leastDuration/quickening, maxTime), within("the move's start", move.Start, -maxTime, maxTime),
		bounded("the move's speed", move.By.Len()/move.Duration),
	)
}
