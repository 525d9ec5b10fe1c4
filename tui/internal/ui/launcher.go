package ui

import (
	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
)

// launcher fires new balls, as the Fire tab or a drag sets it.
type launcher struct {
	position     sim.Vec
	angle, depth float64 // degrees: in the plane of x and y, and out of it toward +z
	speed        float64
	radius, mass float64
	color        colorChoice
	touched      bool // the viewer has set it
}

// newLauncher points straight down from the top middle, at where a paddle would be.
// Here and below, few digits are kept, so that a field shows all of a value.
func newLauncher(view *live.View) launcher {
	side := min(view.Arena.X, view.Arena.Y)
	l := launcher{
		position: sim.Vec{X: printable.Round(view.Arena.X/2, 3), Y: printable.Round(view.Arena.Y/8, 2), Z: printable.Round(view.Arena.Z/2, 3)},
		angle:    90, speed: printable.Round(side/3/view.UsualTempo, 1), radius: printable.Round(side/30, 1),
	}
	if view.Units.Mass != "" && len(view.Balls) > 0 { // an automatic mass knows no unit, so it is as dense as the scene's own
		own := &view.Balls[0]
		l.mass = printable.Round(own.Mass*view.DefaultMass(l.radius)/view.DefaultMass(own.Radius), 1)
	}
	return l
}

func (l *launcher) ball() sim.Ball {
	direction := edit.Direction(l.angle, l.depth)
	return sim.Ball{Position: l.position, Velocity: direction.Scale(l.speed), Radius: l.radius, Mass: l.mass, Color: l.color.color}
}

func (l *launcher) moveTo(p, arena sim.Vec) {
	p = sim.Vec{X: printable.Round(p.X, 4), Y: printable.Round(p.Y, 4), Z: printable.Round(p.Z, 4)}
	l.position, l.touched = edit.Inside(p, l.radius, arena), true
}

func (l *launcher) aim(velocity sim.Vec) {
	l.angle, l.depth, l.speed = headingOf(velocity), depthOf(velocity), printable.Round(velocity.Len(), 3)
}

// fire counts as an edit by hand once the launcher has been set.
func (l *launcher) fire(w *liveWorld) {
	if l.touched {
		w.editByHand(edit.Fire(l.ball()))
	} else {
		w.edit(edit.Fire(l.ball()))
	}
}
