package ui

import (
	"fmt"
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

var obstacleSheet = sheet{tab: buildTab, caption: obstacleCaption, sections: []section{
	{"Shape", shapeProperties},
	{"Surface", slices.Concat(
		surfaceProperties(anyObstacle, func(o *edit.Obstacle) *sim.Surface { return &o.Surface }),
		heatProperties(anyObstacle, func(o *edit.Obstacle) *sim.Coefficient { return &o.Temperature }),
	)},
	{"Drive", driveProperties},
}}

var (
	anyObstacle = selected[*edit.Obstacle]()
	blocks      = selectedIf((*edit.Obstacle).IsBlock)
	turnable    = selectedIf(func(o *edit.Obstacle) bool { return o.CannotRotate() == nil && o.Shape != sim.Peg })
)

func shaped(shapes ...sim.Shape) owner[*edit.Obstacle] {
	return selectedIf(func(o *edit.Obstacle) bool { return slices.Contains(shapes, o.Shape) })
}

func obstacleCaption(w *liveWorld) string {
	o := anyObstacle.current(w)
	what := "a " + string(o.Shape)
	if o.IsBlock() {
		what = "a block"
	} else if o.IsArc() {
		what = "an arc"
	}
	return fmt.Sprintf("Obstacle %d, %s", w.selectedIndex()+1, what)
}

var shapeProperties = []property{
	anchorProperty("x", sim.Vec{X: 1}),
	anchorProperty("y", sim.Vec{Y: 1}),
	storedProperty("Radius", shaped(sim.Peg, sim.Ring), aboveZero, func(o *edit.Obstacle) *float64 { return &o.Radius }),
	storedProperty("Width", shaped(sim.Box), aboveZero, func(o *edit.Obstacle) *float64 { return &o.Width }),
	storedProperty("Height", shaped(sim.Box), aboveZero, func(o *edit.Obstacle) *float64 { return &o.Height }),
	storedProperty("Length", shaped(sim.Paddle), aboveZero, func(o *edit.Obstacle) *float64 { return &o.Length }),
	numberProperty("Size", shaped(sim.Polygon, sim.Line, sim.Bitmap), aboveZero, sizeOf, func(o *edit.Obstacle, typed float64) { o.Scale(typed / sizeOf(o)) }),
	storedProperty("Thickness", shaped(sim.Paddle, sim.Ring, sim.Line), notNegative, func(o *edit.Obstacle) *float64 { return &o.Thickness }),
	numberProperty("Sweep", shaped(sim.Ring), between(1, 360), (*edit.Obstacle).Sweep, func(o *edit.Obstacle, typed float64) {
		from := math.Round(o.From*1024) / 1024 // so that 360 more is exactly a whole turn
		o.From, o.To = from, from+typed
	}),
	angleProperty,
	switchProperty("Ends", "open", "joined", shaped(sim.Line), func(o *edit.Obstacle) bool { return o.Closed }, func(o *edit.Obstacle, isOn bool) { o.Closed = isOn }),
	storedProperty("Mass", blocks, aboveZero, func(o *edit.Obstacle) *float64 { return &o.Mass }),
	storedProperty("vx", blocks, anyNumber, func(o *edit.Obstacle) *float64 { return &o.Velocity.X }),
	storedProperty("vy", blocks, anyNumber, func(o *edit.Obstacle) *float64 { return &o.Velocity.Y }),
	{
		name: "New text", applies: shaped(sim.Bitmap).applies, text: func(*liveWorld) string { return "" },
		parse: func(typed string, _ *liveWorld) (edit.Edit, error) { return edit.Spell(typed), nil },
	},
}

// anchorOf is the point that a scene file gives, carried to where the obstacle is now. Lines and polygons go by their centres.
func anchorOf(o *edit.Obstacle) sim.Vec {
	if o.Shape == sim.Box || o.Shape == sim.Bitmap {
		return o.Position.Add(o.Centre().Sub(o.Obstacle.Centre()))
	}
	return o.Centre()
}

func anchorProperty(name string, axis sim.Vec) property {
	get := func(o *edit.Obstacle) float64 { return anchorOf(o).Dot(axis) }
	return numberProperty(name, anyObstacle, anyNumber, get, func(o *edit.Obstacle, typed float64) { o.Shift(axis.Scale(typed - get(o))) })
}

var angleProperty = numberProperty("Angle", turnable, anyNumber, angleOf, func(o *edit.Obstacle, typed float64) { o.Rotate(typed - angleOf(o)) })

// angleOf is a paddle's or a bitmap's own, where an arc begins, or the heading of a first side.
func angleOf(o *edit.Obstacle) float64 {
	switch now := o.At(o.Time); {
	case now.Shape == sim.Ring:
		return now.From
	case len(now.Points) > 1:
		return exactHeadingOf(now.Points[1].Sub(now.Points[0]))
	default:
		return now.Angle
	}
}

// sizeOf is a bitmap's width, or twice the distance from a centre to the farthest point.
func sizeOf(o *edit.Obstacle) (size float64) {
	if o.Shape == sim.Bitmap {
		return o.Cell * float64(len(o.Rows[0]))
	}
	centre := o.Obstacle.Centre()
	for _, point := range o.Points {
		size = max(size, 2*point.Sub(centre).Len())
	}
	return size
}
