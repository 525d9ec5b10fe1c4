package ui

import (
	"cmp"
	"errors"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

// ballNumber is a row of the Ball tab.
type ballNumber struct {
	name  string
	deep  bool // only for a third axis
	text  func(*liveWorld) string
	parse func(string) (float64, error)
	edit  func(name string, typed float64) edit.Edit
	wants string // what to type, if a number does not say it all
}

// changes makes an edit of a change to the selected ball.
func changes(set func(b *sim.Ball, typed float64) error) func(string, float64) edit.Edit {
	return func(name string, typed float64) edit.Edit {
		return edit.Ball(name, func(b *sim.Ball) error { return set(b, typed) })
	}
}

// stored is a number that a ball holds.
func stored(name string, deep bool, of func(*sim.Ball) *float64, parse func(string) (float64, error)) ballNumber {
	return ballNumber{
		name: name, deep: deep, parse: parse, text: func(w *liveWorld) string { return printable.Number(*of(w.selectedBall()), 6) },
		edit: changes(func(b *sim.Ball, typed float64) error {
			*of(b) = typed
			return nil
		}),
	}
}

func measureSelected(w *liveWorld, q *measure.Quantity) float64 {
	track := measure.TrackOf(&w.State, w.Selected.Index, sim.Vec{})
	return q.OfBall(&track)
}

// measured is a quantity that follows from what a ball holds.
func measured(key string, parse func(string) (float64, error), set func(string, float64) edit.Edit) ballNumber {
	q := measure.Find(key)
	return ballNumber{name: q.Name, parse: parse, edit: set, text: func(w *liveWorld) string { return printable.Number(measureSelected(w, q), 6) }}
}

// momentum is typed over by changing the velocity.
func momentum(key string, deep bool, velocity func(*sim.Ball) *float64) ballNumber {
	n := measured(key, anyNumber, changes(func(b *sim.Ball, typed float64) error {
		*velocity(b) = typed / b.Mass
		return nil
	}))
	n.deep = deep
	return n
}

func heading() ballNumber {
	q := measure.Find("ball.heading")
	return ballNumber{
		name: q.Name, parse: parseHeading, edit: changes(setHeading), wants: "45 up, or 30 down; 0 is right",
		text: func(w *liveWorld) string { return headingText(measureSelected(w, q)) },
	}
}

func height() ballNumber {
	n := measured("ball.height", notNegative, edit.Lift)
	n.wants = "the gap under the ball; 0 is on the floor"
	return n
}

var kineticEnergy = measure.Find("ball.kinetic_energy")

// kinetic has a short name, to leave room for the number.
func kinetic() ballNumber {
	n := measured(kineticEnergy.Key, notNegative, changes(setKineticEnergy))
	n.name, n.wants = "Kinetic", "the energy of flight and spin"
	return n
}

func vx(b *sim.Ball) *float64 { return &b.Velocity.X }
func vy(b *sim.Ball) *float64 { return &b.Velocity.Y }
func vz(b *sim.Ball) *float64 { return &b.Velocity.Z }

// setSpeed keeps the direction. A ball at rest sets off to the right.
func setSpeed(b *sim.Ball, speed float64) error {
	if now := b.Velocity.Len(); now > 0 {
		b.Velocity = b.Velocity.Scale(speed / now)
	} else {
		b.Velocity = sim.Vec{X: speed}
	}
	return nil
}

// setKineticEnergy keeps the direction, and the fraction that is spin.
func setKineticEnergy(b *sim.Ball, energy float64) error {
	track := measure.TrackOf(&sim.State{Balls: []sim.Ball{*b}}, 0, sim.Vec{})
	switch now := kineticEnergy.OfBall(&track); {
	case now > 0:
		factor := math.Sqrt(energy / now)
		b.Velocity, b.Spin = b.Velocity.Scale(factor), b.Spin.Scale(factor)
	case energy > 0:
		return errors.New("a ball at rest has no direction to speed up in; type a velocity")
	}
	return nil
}

var (
	flightNumbers = []ballNumber{
		stored("Mass", false, func(b *sim.Ball) *float64 { return &b.Mass }, aboveZero),
		stored("vx", false, vx, anyNumber), stored("vy", false, vy, anyNumber), stored("vz", true, vz, anyNumber),
		measured("ball.speed", notNegative, changes(setSpeed)), heading(),
		stored("Radius", false, func(b *sim.Ball) *float64 { return &b.Radius }, aboveZero),
		stored("x", false, func(b *sim.Ball) *float64 { return &b.Position.X }, anyNumber),
		stored("y", false, func(b *sim.Ball) *float64 { return &b.Position.Y }, anyNumber),
		stored("z", true, func(b *sim.Ball) *float64 { return &b.Position.Z }, anyNumber),
		height(),
	}
	momentumNumbers = []ballNumber{momentum("ball.momentum_x", false, vx), momentum("ball.momentum_y", false, vy), momentum("ball.momentum_z", true, vz)}
	spinNumbers     = []ballNumber{
		stored("wx", true, func(b *sim.Ball) *float64 { return &b.Spin.X }, anyNumber),
		stored("wy", true, func(b *sim.Ball) *float64 { return &b.Spin.Y }, anyNumber),
		stored("wz", false, func(b *sim.Ball) *float64 { return &b.Spin.Z }, anyNumber),
		inertia(),
	}
)

func inertia() ballNumber {
	n := stored("Inertia", false, func(b *sim.Ball) *float64 { return &b.Inertia }, between(0.001, 1))
	n.text = func(w *liveWorld) string {
		return printable.Number(cmp.Or(w.selectedBall().Inertia, sim.SolidSphere), 6)
	}
	return n
}

func (n ballNumber) row(w *liveWorld) widget.Row {
	entry := widget.NewEntry(n.name, func() string { return n.text(w) }, func(text string) error {
		typed, err := n.parse(text)
		if err == nil {
			w.editByHand(n.edit(n.name, typed))
		}
		return err
	})
	entry.Wants = n.wants
	return widget.Across(entry)
}

// ballEntries returns the rows for some numbers, with or without those that are only for a third axis.
func ballEntries(w *liveWorld, numbers []ballNumber) func(hasThirdAxis bool) []widget.Row {
	var flat, all []widget.Row
	for _, n := range numbers {
		entry := n.row(w)
		all = append(all, entry)
		if !n.deep {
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
