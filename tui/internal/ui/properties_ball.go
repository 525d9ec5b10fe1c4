package ui

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

// ballSheet lists the momentum under Flight in 2D. In 3D a screen of 24 lines has no room for it there, so it is under Spin.
var ballSheet = sheet{
	tab:     ballTab,
	caption: func(w *liveWorld) string { return capitalized(w.selectedName()) },
	sections: []section{
		{"Flight", slices.Concat([]property{swingProperty}, flightProperties, momentumProperties(flatBall), []property{
			derivedProperty("Kinetic", anyBall.applies, notNegative, measured(kineticEnergy.Key), refusable(setKineticEnergy)).wanting("the energy of flight and spin"),
			measuredProperty("of it, spin", spinningBall.applies, 5, measure.Energy, spinEnergy),
		})},
		{"Spin", slices.Concat(
			spinProperties, momentumProperties(deepBall), []property{momentumProperty("ball.momentum_z", deepBall, vz)},
			surfaceProperties(anyBall, func(b *edit.Ball) *sim.Surface { return &b.Surface }),
			[]property{stickyProperty(anyBall, func(b *edit.Ball) *sim.Ball { return &b.Ball }), measuredProperty("Spin energy", always, 5, measure.Energy, spinEnergy), labelProperty},
		)},
	},
}

var (
	anyBall      = selected[*edit.Ball]()
	spinningBall = selectedIf(func(b *edit.Ball) bool { return b.Spin != sim.Vec{} })
	flatBall     = anyBall.when(func(w *liveWorld) bool { return !w.isDeep() })
	deepBall     = anyBall.when((*liveWorld).isDeep)
	tumblingBall = anyBall.when((*liveWorld).hasSpinAcross)
)

var flightProperties = []property{
	storedProperty("Mass", anyBall, aboveZero, func(b *edit.Ball) *float64 { return &b.Mass }),
	storedProperty("vx", anyBall, anyNumber, vx),
	storedProperty("vy", anyBall, anyNumber, vy),
	storedProperty("vz", deepBall, anyNumber, vz),
	numberProperty("Speed", anyBall, notNegative, func(b *edit.Ball) float64 { return b.Velocity.Len() }, setSpeed),
	headingProperty(),
	storedProperty("Radius", anyBall, aboveZero, func(b *edit.Ball) *float64 { return &b.Radius }),
	storedProperty("x", anyBall, anyNumber, func(b *edit.Ball) *float64 { return &b.Position.X }),
	storedProperty("y", anyBall, anyNumber, func(b *edit.Ball) *float64 { return &b.Position.Y }),
	storedProperty("z", deepBall, anyNumber, func(b *edit.Ball) *float64 { return &b.Position.Z }),
	derivedProperty("Height", anyBall.applies, notNegative, measured("ball.height"), edit.Lift).wanting("the gap under the ball; 0 is on the floor"),
}

var labelProperty = newProperty("Label", anyBall, func(b *edit.Ball) string { return b.Label.String() },
	sim.NewLabel, func(b *edit.Ball, label sim.Label) { b.Label = label })

func momentumProperties(of owner[*edit.Ball]) []property {
	return []property{momentumProperty("ball.momentum_x", of, vx), momentumProperty("ball.momentum_y", of, vy)}
}

func spinEnergy(w *liveWorld) float64 {
	alone := sim.State{Balls: []sim.Ball{*w.selectedBall()}}
	return alone.Totals().Spin
}

var spinProperties = []property{
	storedProperty("wx", tumblingBall, anyNumber, func(b *edit.Ball) *float64 { return &b.Spin.X }),
	storedProperty("wy", tumblingBall, anyNumber, func(b *edit.Ball) *float64 { return &b.Spin.Y }),
	storedProperty("wz", anyBall, anyNumber, func(b *edit.Ball) *float64 { return &b.Spin.Z }),
	numberProperty("Inertia", anyBall, between(0.001, 1),
		func(b *edit.Ball) float64 { return cmp.Or(b.Inertia, sim.SolidSphere) },
		func(b *edit.Ball, typed float64) { b.Inertia = typed }),
}

var kineticEnergy = measure.Find("ball.kinetic_energy")

func vx(b *edit.Ball) *float64 { return &b.Velocity.X }
func vy(b *edit.Ball) *float64 { return &b.Velocity.Y }
func vz(b *edit.Ball) *float64 { return &b.Velocity.Z }

// measured reads a quantity of the selected ball, as a graph would.
func measured(key string) func(*liveWorld) float64 {
	q := measure.Find(key)
	return func(w *liveWorld) float64 {
		track := measure.TrackOf(w.Snapshot, w.selectedIndex(), sim.Vec{})
		return q.OfBall(&track)
	}
}

// refusable makes an edit of a setter that may find the ball unfit for it.
func refusable(set func(b *edit.Ball, typed float64) error) func(string, float64) edit.Edit {
	return func(name string, typed float64) edit.Edit {
		return edit.Change(name, func(b *edit.Ball) error { return set(b, typed) })
	}
}

// momentumProperty is set by way of the velocity.
func momentumProperty(key string, of owner[*edit.Ball], velocity func(*edit.Ball) *float64) property {
	return numberProperty(measure.Find(key).Name, of, anyNumber,
		func(b *edit.Ball) float64 { return b.Mass * *velocity(b) },
		func(b *edit.Ball, typed float64) { *velocity(b) = typed / b.Mass })
}

func headingProperty() property {
	p := derivedProperty("Heading", anyBall.applies, parseHeading, measured("ball.heading"), refusable(setHeading))
	p.text = func(w *liveWorld) string { return courseText(w.selectedBall().Velocity) }
	return p.wanting("45 up, or 30 down; 0 is right")
}

// setSpeed keeps the direction. A ball at rest sets off to the right.
func setSpeed(b *edit.Ball, speed float64) {
	if now := b.Velocity.Len(); now > 0 {
		b.Velocity = b.Velocity.Scale(speed / now)
	} else {
		b.Velocity = sim.Vec{X: speed}
	}
}

// setKineticEnergy keeps the direction, and the fraction that is spin.
func setKineticEnergy(b *edit.Ball, energy float64) error {
	track := measure.TrackOf(&sim.Snapshot{State: sim.State{Balls: []sim.Ball{b.Ball}}}, 0, sim.Vec{})
	switch now := kineticEnergy.OfBall(&track); {
	case now > 0:
		factor := math.Sqrt(energy / now)
		b.Velocity, b.Spin = b.Velocity.Scale(factor), b.Spin.Scale(factor)
	case energy > 0:
		return errors.New("a ball at rest has no direction to speed up in; type a velocity")
	}
	return nil
}

func stickyProperty[T any](of owner[T], ball func(T) *sim.Ball) property {
	return switchProperty("Sticky", "no", "yes", of, func(t T) bool { return ball(t).Sticky }, func(t T, isOn bool) { ball(t).Sticky = isOn })
}
