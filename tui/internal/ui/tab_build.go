package ui

import (
	"fmt"
	"slices"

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

// buildForm has the shapes to place, and the selected obstacle's numbers.
type buildForm struct {
	*widget.Form
	world *world
	piece edit.Piece // what a click in the arena places

	pieces, position, block, surface []widget.Row
	shapes                           map[sim.Shape][]widget.Row
	remove                           widget.Row
}

func newBuildForm(w *world, button buttonMaker) *buildForm {
	f := &buildForm{world: w, piece: edit.Peg, shapes: map[sim.Shape][]widget.Row{}, remove: widget.Across(button("x"))}
	f.Form = widget.NewForm(f.rows)
	f.pieces = []widget.Row{
		widget.Across(f.pieceButton(edit.Peg), f.pieceButton(edit.Box), f.pieceButton(edit.Block)),
		widget.Across(f.pieceButton(edit.Paddle), f.pieceButton(edit.Wedge)), gap,
	}
	f.position, f.block = f.entries(placeNumbers), f.entries(blockNumbers)
	f.surface = surfaceEntries(func() sim.Surface { return w.selectedObstacle().Surface }, func(name string, change func(*sim.Surface)) {
		w.craft(edit.Obstacle(name, func(o *sim.Obstacle) { change(&o.Surface) }))
	})
	for shape, numbers := range shapeNumbers {
		f.shapes[shape] = f.entries(numbers)
	}
	return f
}

func (f *buildForm) pieceButton(piece edit.Piece) *widget.Button {
	return widget.NewButton(string(piece), func() widget.ButtonLook { return widget.ButtonLook{IsOn: piece == f.piece} }, func() {
		f.piece = piece
		f.world.craft(edit.PlaceInTheOpen(piece))
	})
}

func (f *buildForm) place(at sim.Vec) { f.world.craft(edit.Place(f.piece, at)) }

func (f *buildForm) entries(numbers []obstacleNumber) (rows []widget.Row) {
	for _, n := range numbers {
		rows = append(rows, numberEntry(n.name, func() float64 { return *n.of(f.world.selectedObstacle()) }, n.parse, func(typed float64) {
			f.world.craft(edit.Obstacle(n.name, func(o *sim.Obstacle) { *n.of(o) = typed }))
		}))
	}
	return rows
}

func (f *buildForm) rows(room widget.Rect) []widget.Row {
	o := f.world.selectedObstacle()
	if o == nil {
		return slices.Concat(f.pieces, widget.Note("A button places a shape, and a click in the arena another like it. Click one, or press e, to change it.", room.Width))
	}
	kind, numbers := string(o.Shape), f.shapes[o.Shape]
	if o.Shape != sim.Polygon {
		numbers = slices.Concat(f.position, numbers)
	}
	if o.IsBlock() {
		kind, numbers = "block", slices.Concat(numbers, f.block)
	}
	heading := widget.Label(fmt.Sprintf("Obstacle %d, a %s", f.world.Selected.Index+1, kind), widget.Strong)
	return withNote(slices.Concat(f.pieces, []widget.Row{heading}, numbers, f.surface, []widget.Row{gap, f.remove}), "Drag it, or move it with Shift and the arrows.", room)
}
