package ui

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
)

// The kinds of drive, as the Build tab offers them.
const noDrive, slideDrive, spinDrive = "none", "slide", "spin"

// A new drive turns by firstRate degrees in a second of play, or slides by firstStroke units in firstDuration.
const firstRate, firstStroke, firstDuration = 45, 3, 1.5

func slides(o *edit.Obstacle) bool { return o.Move != sim.Move{} }
func spins(o *edit.Obstacle) bool  { return o.Turn.Rate != 0 }

var (
	drivable = selectedIf(func(o *edit.Obstacle) bool { return !o.IsBlock() })
	sliding  = selectedIf(slides)
	spinning = selectedIf(spins)
)

func driveOf(o *edit.Obstacle) string {
	switch {
	case slides(o):
		return slideDrive
	case spins(o):
		return spinDrive
	}
	return noDrive
}

// setDrive starts a slide toward the middle of the arena, and a piston's along its own axis.
func setDrive(o *edit.Obstacle, drive string, arena sim.Vec, tempo float64) {
	switch drive {
	case noDrive:
		o.Halt()
	case spinDrive:
		o.SetTurn(sim.Turn{Rate: printable.Round(firstRate/tempo, 2)})
	case slideDrive:
		axis := edit.PistonAxis(&o.Obstacle, arena)
		if axis == (sim.Vec{}) {
			axis.X = 1
		}
		if o.Centre().Dot(axis) > arena.Dot(axis)/2 {
			axis = sim.Vec{}.Sub(axis)
		}
		o.Slide(sim.Move{By: axis.Scale(firstStroke * edit.Unit(arena)), Duration: firstDuration * tempo, Repeat: true})
	}
}

var driveKindProperty = property{
	name: "Kind", applies: drivable.applies, options: []string{noDrive, slideDrive, spinDrive},
	text: func(w *liveWorld) string { return driveOf(anyObstacle.current(w)) },
	parse: func(drive string, w *liveWorld) (edit.Edit, error) {
		arena, tempo := w.Arena, w.UsualTempo
		return drivable.edit("Kind", func(o *edit.Obstacle) { setDrive(o, drive, arena, tempo) }), nil
	},
}

func slideProperty(name string, parse numberParser, of func(*sim.Move) *float64) property {
	return numberProperty(name, sliding, parse, func(o *edit.Obstacle) float64 { return *of(&o.Move) }, func(o *edit.Obstacle, typed float64) {
		move := o.Move
		*of(&move) = typed
		o.Slide(move)
	})
}

func pivotProperty(name string, of func(*sim.Vec) *float64) property {
	return numberProperty(name, spinning, anyNumber, func(o *edit.Obstacle) float64 {
		pivot := o.Pivot()
		return *of(&pivot)
	}, func(o *edit.Obstacle, typed float64) {
		turn := sim.Turn{Rate: o.Turn.Rate, Pivot: o.Pivot(), HasPivot: true}
		*of(&turn.Pivot) = typed
		o.SetTurn(turn)
	})
}

var driveProperties = []property{
	driveKindProperty,
	slideProperty("Stroke x", anyNumber, func(m *sim.Move) *float64 { return &m.By.X }),
	slideProperty("Stroke y", anyNumber, func(m *sim.Move) *float64 { return &m.By.Y }),
	slideProperty("Duration", aboveZero, func(m *sim.Move) *float64 { return &m.Duration }),
	switchProperty("Repeat", "no", "yes", sliding, func(o *edit.Obstacle) bool { return o.Move.Repeat }, func(o *edit.Obstacle, isOn bool) {
		move := o.Move
		move.Repeat = isOn
		o.Slide(move)
	}),
	numberProperty("Turn rate", spinning, anyNumber, func(o *edit.Obstacle) float64 { return o.Turn.Rate }, func(o *edit.Obstacle, typed float64) {
		turn := o.Turn
		turn.Rate = typed
		o.SetTurn(turn)
	}),
	pivotProperty("Pivot x", func(v *sim.Vec) *float64 { return &v.X }),
	pivotProperty("Pivot y", func(v *sim.Vec) *float64 { return &v.Y }),
}
