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

func slides(p *edit.Part) bool { return p.Obstacle.Move != sim.Move{} }
func spins(p *edit.Part) bool  { return p.Obstacle.Turn.Rate != 0 }

var (
	drivable = partsWhere(func(p *edit.Part) bool { return !p.Obstacle.IsBlock() })
	sliding  = partsWhere(slides)
	spinning = partsWhere(spins)
)

func driveOf(p *edit.Part) string {
	switch {
	case slides(p):
		return slideDrive
	case spins(p):
		return spinDrive
	}
	return noDrive
}

// setDrive starts a slide toward the middle of the arena, and a piston's along its own axis.
func setDrive(p *edit.Part, drive string, arena sim.Vec, tempo float64) {
	switch drive {
	case noDrive:
		p.Halt()
	case spinDrive:
		p.SetTurn(sim.Turn{Rate: printable.Round(firstRate/tempo, 2)})
	case slideDrive:
		axis := edit.PistonAxis(&p.Obstacle, arena)
		if axis == (sim.Vec{}) {
			axis.X = 1
		}
		if p.Centre().Dot(axis) > arena.Dot(axis)/2 {
			axis = sim.Vec{}.Sub(axis)
		}
		p.Slide(sim.Move{By: axis.Scale(firstStroke * edit.Unit(arena)), Duration: firstDuration * tempo, Repeat: true})
	}
}

var driveKindProperty = property{
	name: "Kind", applies: drivable.applies, options: []string{noDrive, slideDrive, spinDrive},
	text: func(w *liveWorld) string { return driveOf(w.part()) },
	parse: func(drive string, w *liveWorld) (edit.Edit, error) {
		arena, tempo := w.Arena, w.UsualTempo
		return drivable.edit(w, "Kind", func(p *edit.Part) { setDrive(p, drive, arena, tempo) }), nil
	},
}

func slideProperty(name string, parse numberParser, of func(*sim.Move) *float64) property {
	return numberProperty(name, sliding, parse, func(p *edit.Part) float64 { return *of(&p.Obstacle.Move) }, func(p *edit.Part, typed float64) {
		move := p.Obstacle.Move
		*of(&move) = typed
		p.Slide(move)
	})
}

func pivotProperty(name string, of func(*sim.Vec) *float64) property {
	return numberProperty(name, spinning, anyNumber, func(p *edit.Part) float64 {
		pivot := p.Pivot()
		return *of(&pivot)
	}, func(p *edit.Part, typed float64) {
		turn := sim.Turn{Rate: p.Obstacle.Turn.Rate, Pivot: p.Pivot(), HasPivot: true}
		*of(&turn.Pivot) = typed
		p.SetTurn(turn)
	})
}

var driveProperties = []property{
	driveKindProperty,
	slideProperty("Stroke x", anyNumber, func(m *sim.Move) *float64 { return &m.By.X }),
	slideProperty("Stroke y", anyNumber, func(m *sim.Move) *float64 { return &m.By.Y }),
	slideProperty("Seconds", aboveZero, func(m *sim.Move) *float64 { return &m.Duration }),
	switchProperty("Repeat", "no", "yes", sliding, func(p *edit.Part) bool { return p.Obstacle.Move.Repeat }, func(p *edit.Part, isOn bool) {
		move := p.Obstacle.Move
		move.Repeat = isOn
		p.Slide(move)
	}),
	numberProperty("Degrees/s", spinning, anyNumber, func(p *edit.Part) float64 { return p.Obstacle.Turn.Rate }, func(p *edit.Part, typed float64) {
		turn := p.Obstacle.Turn
		turn.Rate = typed
		p.SetTurn(turn)
	}),
	pivotProperty("Pivot x", func(v *sim.Vec) *float64 { return &v.X }),
	pivotProperty("Pivot y", func(v *sim.Vec) *float64 { return &v.Y }),
}
