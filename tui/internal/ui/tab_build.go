package ui

import (
	"fmt"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

type obstacleNumber struct {
	name  string
	of    func(*sim.Obstacle) *float64
	parse func(string) (float64, error)
}

var (
	placeNumbers = []obstacleNumber{
		{"x", func(o *sim.Obstacle) *float64 { return &o.Position.X }, anyNumber},
		{"y", func(o *sim.Obstacle) *float64 { return &o.Position.Y }, anyNumber},
	}
	shapeNumbers = map[sim.Shape][]obstacleNumber{
		sim.Peg: {{"Radius", func(o *sim.Obstacle) *float64 { return &o.Radius }, aboveZero}},
		sim.Box: {
			{"Width", func(o *sim.Obstacle) *float64 { return &o.Width }, aboveZero},
			{"Height", func(o *sim.Obstacle) *float64 { return &o.Height }, aboveZero},
		},
		sim.Paddle: {
			{"Length", func(o *sim.Obstacle) *float64 { return &o.Length }, aboveZero},
			{"Thickness", func(o *sim.Obstacle) *float64 { return &o.Thickness }, anyNumber},
			{"Angle", func(o *sim.Obstacle) *float64 { return &o.Angle }, anyNumber},
		},
	}
	blockNumbers = []obstacleNumber{
		{"Mass", func(o *sim.Obstacle) *float64 { return &o.Mass }, aboveZero},
		{"vx", func(o *sim.Obstacle) *float64 { return &o.Velocity.X }, anyNumber},
		{"vy", func(o *sim.Obstacle) *float64 { return &o.Velocity.Y }, anyNumber},
	}
)

func (u *ui) buildRows(room widget.Rect) []row {
	place := func(piece edit.Piece) control {
		return u.button(string(piece), piece == u.piece, func() {
			u.piece = piece
			u.seat.Edit(edit.PlaceInTheOpen(piece))
		})
	}
	rows := []row{{place(edit.Peg), place(edit.Box), place(edit.Block)}, {place(edit.Paddle), place(edit.Wedge)}, nil}
	o := u.selectedObstacle()
	if o == nil {
		return append(rows, u.note("A button places a shape, and a click in the arena another like it. Click one, or press e, to change it.", room.Width)...)
	}
	kind := string(o.Shape)
	if o.IsBlock() {
		kind = "block"
	}
	rows = append(rows, row{u.heading(fmt.Sprintf("Obstacle %d, a %s", u.view.Selected.Index+1, kind))})
	add := func(numbers []obstacleNumber) {
		for _, n := range numbers {
			rows = append(rows, u.numberField(n.name, *n.of(o), n.parse, func(typed float64) {
				u.seat.Edit(edit.Obstacle(n.name, func(o *sim.Obstacle) { *n.of(o) = typed }))
			}))
		}
	}
	if o.Shape != sim.Polygon {
		add(placeNumbers)
	}
	if add(shapeNumbers[o.Shape]); o.IsBlock() {
		add(blockNumbers)
	}
	rows = append(rows, nil, row{u.keyButton("x", false)}, nil)
	return append(rows, u.note("Drag it, or move it with Shift and the arrows.", room.Width)...)
}
