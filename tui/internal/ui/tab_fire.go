package ui

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/widget"
)

// automatic stands in a field for a mass or a colour that carom chooses.
const automatic = "auto"

type launcher struct {
	position     sim.Vec
	angle, depth float64 // degrees: in the plane of x and y, and out of it toward +z
	speed        float64
	radius, mass float64
	color        color.RGBA
	colorName    string
	touched      bool
}

// roundOff keeps a few digits, so that a field shows all of the value.
func roundOff(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(plain.Number(x, digits), 64)
	return rounded
}

// newLauncher points straight down from the top middle, at where a paddle would be.
func newLauncher(shot *live.Snapshot) launcher {
	side := min(shot.Arena.X, shot.Arena.Y)
	return launcher{
		position: sim.Vec{X: roundOff(shot.Arena.X/2, 3), Y: roundOff(shot.Arena.Y/8, 2), Z: roundOff(shot.Arena.Z/2, 3)},
		angle:    90, speed: roundOff(side/3/shot.UsualTempo, 1), radius: roundOff(side/30, 1), colorName: automatic,
	}
}

func (l *launcher) ball() sim.Ball {
	out := sim.Heading(l.depth)
	direction := sim.Heading(l.angle).Scale(out.X).Add(sim.Vec{Z: out.Y})
	return sim.Ball{Position: l.position, Velocity: direction.Scale(l.speed), Radius: l.radius, Mass: l.mass, Color: l.color}
}

func (l *launcher) moveTo(p, arena sim.Vec) {
	p = sim.Vec{X: roundOff(p.X, 4), Y: roundOff(p.Y, 4), Z: roundOff(p.Z, 4)}
	l.position, l.touched = edit.Inside(p, l.radius, arena), true
}

func (l *launcher) aim(velocity sim.Vec) {
	l.angle, l.speed = headingOf(velocity), roundOff(velocity.Len(), 3)
	l.depth = math.Round(math.Atan2(velocity.Z, math.Hypot(velocity.X, velocity.Y)) * 180 / math.Pi)
}

func (u *ui) fire() { u.seat.Edit(edit.Fire(u.launcher.ball())) }

func (u *ui) fireRows(room widget.Rect) []row {
	l := &u.launcher
	number := func(name string, value *float64, parse func(string) (float64, error)) row {
		return u.numberField(name, *value, parse, func(typed float64) { *value, l.touched = typed, true })
	}
	upTo := func(most float64) func(string) (float64, error) {
		return func(text string) (float64, error) {
			typed, err := anyNumber(text)
			if err == nil && (typed < 0 || typed > most) {
				return 0, fmt.Errorf("it must be from 0 to %s", plain.Number(most, 6))
			}
			return typed, err
		}
	}
	rows := []row{number("x", &l.position.X, upTo(u.view.Arena.X)), number("y", &l.position.Y, upTo(u.view.Arena.Y))}
	if u.isDeep() {
		rows = append(rows, number("z", &l.position.Z, upTo(u.view.Arena.Z)))
	}
	rows = append(rows, number("Angle", &l.angle, anyNumber))
	if u.isDeep() {
		rows = append(rows, number("Angle to z", &l.depth, anyNumber))
	}
	mass := automatic
	if l.mass > 0 {
		mass = plain.Number(l.mass, 6)
	}
	rows = append(rows,
		number("Speed", &l.speed, upTo(1e9)), number("Radius", &l.radius, aboveZero),
		u.field("Mass", mass, l.setMass), u.field("Colour", l.colorName, l.setColor),
		nil, row{u.keyButton("f", false)}, nil,
	)
	return append(rows, u.note("f fires. Or drag in the arena, and let go. Angle 0 is right, 90 is down.", room.Width)...)
}

func isAutomatic(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || strings.EqualFold(text, automatic)
}

func (l *launcher) setMass(text string) error {
	mass, err := aboveZero(text)
	if err != nil && !isAutomatic(text) {
		return errors.New(err.Error() + "; or type auto")
	}
	l.mass, l.touched = mass, true
	return nil
}

func (l *launcher) setColor(text string) error {
	if isAutomatic(text) {
		l.color, l.colorName = color.RGBA{}, automatic
		return nil
	}
	c, err := scene.ParseColor(text)
	if err == nil {
		l.color, l.colorName, l.touched = c, text, true
	}
	return err
}
