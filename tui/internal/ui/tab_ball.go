package ui

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/widget"
)

type ballNumber struct {
	name  string
	deep  bool // only for a third axis
	get   func(*sim.Ball) float64
	set   func(*sim.Ball, float64) error
	parse func(string) (float64, error)
}

// stored is a number that a ball holds.
func stored(name string, deep bool, of func(*sim.Ball) *float64, parse func(string) (float64, error)) ballNumber {
	return ballNumber{name, deep, func(b *sim.Ball) float64 { return *of(b) }, func(b *sim.Ball, typed float64) error {
		*of(b) = typed
		return nil
	}, parse}
}

// momentum is typed over by changing the velocity.
func momentum(name string, deep bool, velocity func(*sim.Ball) *float64) ballNumber {
	return ballNumber{name, deep, func(b *sim.Ball) float64 { return b.Mass * *velocity(b) }, func(b *sim.Ball, typed float64) error {
		*velocity(b) = typed / b.Mass
		return nil
	}, anyNumber}
}

func vx(b *sim.Ball) *float64 { return &b.Velocity.X }
func vy(b *sim.Ball) *float64 { return &b.Velocity.Y }
func vz(b *sim.Ball) *float64 { return &b.Velocity.Z }

func kineticEnergy(b *sim.Ball) float64 { return b.Mass * b.Velocity.Dot(b.Velocity) / 2 }

// setKineticEnergy keeps the direction.
func setKineticEnergy(b *sim.Ball, energy float64) error {
	switch now := kineticEnergy(b); {
	case energy < 0:
		return errors.New("kinetic energy cannot be negative")
	case now > 0:
		b.Velocity = b.Velocity.Scale(math.Sqrt(energy / now))
	case energy > 0:
		return errors.New("a ball at rest has no direction to speed up in; type a velocity")
	}
	return nil
}

var ballNumbers = []ballNumber{
	stored("Mass", false, func(b *sim.Ball) *float64 { return &b.Mass }, aboveZero),
	stored("vx", false, vx, anyNumber), stored("vy", false, vy, anyNumber), stored("vz", true, vz, anyNumber),
	stored("Radius", false, func(b *sim.Ball) *float64 { return &b.Radius }, aboveZero),
	stored("x", false, func(b *sim.Ball) *float64 { return &b.Position.X }, anyNumber),
	stored("y", false, func(b *sim.Ball) *float64 { return &b.Position.Y }, anyNumber),
	stored("z", true, func(b *sim.Ball) *float64 { return &b.Position.Z }, anyNumber),
	momentum("Momentum x", false, vx), momentum("Momentum y", false, vy), momentum("Momentum z", true, vz),
	{"Energy", false, kineticEnergy, setKineticEnergy, anyNumber},
}

// spinNumbers are on the tab's second page.
var spinNumbers = []ballNumber{
	stored("wx", true, func(b *sim.Ball) *float64 { return &b.Spin.X }, anyNumber),
	stored("wy", true, func(b *sim.Ball) *float64 { return &b.Spin.Y }, anyNumber),
	stored("wz", false, func(b *sim.Ball) *float64 { return &b.Spin.Z }, anyNumber),
	{"Inertia", false, inertiaOf, func(b *sim.Ball, typed float64) error {
		b.Inertia = typed
		return nil
	}, between(0.001, 1)},
}

func inertiaOf(b *sim.Ball) float64 { return cmp.Or(b.Inertia, sim.SolidSphere) }

// ballEntries returns the rows for some numbers, with or without those that are only for a third axis.
func ballEntries(w *world, numbers []ballNumber) func(hasThirdAxis bool) []widget.Row {
	var flat, all []widget.Row
	for _, n := range numbers {
		entry := numberEntry(n.name, func() float64 { return n.get(w.selectedBall()) }, n.parse, func(typed float64) {
			w.craft(edit.Ball(n.name, func(b *sim.Ball) error { return n.set(b, typed) }))
		})
		if all = append(all, entry); !n.deep {
			flat = append(flat, entry)
		}
	}
	return func(hasThirdAxis bool) []widget.Row {
		if hasThirdAxis {
			return all
		}
		return flat
	}
}

func newBallForm(w *world, button buttonMaker) *widget.Form {
	flight, spin, showsSpin := ballEntries(w, ballNumbers), ballEntries(w, spinNumbers), false
	surface := surfaceEntries(func() sim.Surface { return w.selectedBall().Surface }, func(name string, change func(*sim.Surface)) {
		w.craft(edit.Ball(name, func(b *sim.Ball) error {
			change(&b.Surface)
			return nil
		}))
	})
	page := widget.NewButton("Spin", func() widget.ButtonLook { return widget.ButtonLook{IsOn: showsSpin} }, func() { showsSpin = !showsSpin })
	switches := []widget.Row{gap, widget.Across(button("t"), button("v"), button("h")), widget.Across(button("l"), button("x"), page)}
	return widget.NewForm(func(room widget.Rect) []widget.Row {
		b := w.selectedBall()
		if b == nil {
			return append(widget.Note("Click a ball, or press n, to see its numbers and type over them.", room.Width), switches...)
		}
		rows := []widget.Row{widget.Label("Ball "+w.selectedNumber(), widget.Strong)}
		spinEnergy := plain.Amount(b.Mass*inertiaOf(b)*b.Radius*b.Radius*b.Spin.Dot(b.Spin)/2, 5)
		switch {
		case showsSpin:
			return withNote(slices.Concat(rows, spin(w.hasSpinAcross()), surface, []widget.Row{reading("Spin energy", spinEnergy)}, switches), "Spin is in radians a second. A hoop's inertia is 1.", room)
		case b.Spin != sim.Vec{}:
			return slices.Concat(rows, flight(w.isDeep()), []widget.Row{reading("and of spin", spinEnergy)}, switches[1:]) // in the gap, so that no button moves
		}
		return slices.Concat(rows, flight(w.isDeep()), switches)
	})
}
