package ui

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
)

// section is the properties of a part that the Build tab shows together.
type section struct {
	name       string
	properties []property
}

const shapeSection, surfaceSection = "Shape", "Surface"

// partSections has those of each kind of part. One in which no property applies is not shown.
var partSections = map[sim.Kind][]section{
	sim.KindObstacle: {
		{shapeSection, slices.Concat(placeProperties, shapeProperties)},
		{surfaceSection, slices.Concat(partSurfaceProperties, heatProperties)},
		{"Drive", driveProperties},
	},
	sim.KindSource: {
		{"Flow", slices.Concat(flowProperties, placeProperties, depthProperties)},
		{"Balls", slices.Concat(emittedProperties, partSurfaceProperties)},
	},
	sim.KindZone: {{"Zone", slices.Concat(zoneProperties, placeProperties)}},
	sim.KindWall: {{surfaceSection, slices.Concat(partSurfaceProperties, heatProperties)}},
}

// partsWhere is the selected part, or else the walls, if it passes a test.
func partsWhere(passes func(*edit.Part) bool) owner[edit.Part] {
	return owner[edit.Part]{
		applies: func(w *liveWorld) bool { return passes(w.part()) },
		current: (*liveWorld).part,
		edit: func(w *liveWorld, name string, mutate func(*edit.Part)) edit.Edit {
			kind, newEdit := w.part().Kind, edit.Change
			if kind == sim.KindWall {
				newEdit = edit.Walls
			}
			return newEdit(name, func(p *edit.Part) error {
				if p.Kind != kind || !passes(p) { // the view was behind
					return edit.ErrNothingSelected
				}
				mutate(p)
				return nil
			})
		},
	}
}

func shaped(shapes ...sim.Shape) owner[edit.Part] {
	return partsWhere(func(p *edit.Part) bool { return slices.Contains(shapes, p.Obstacle.Shape) })
}

var (
	anyPart    = partsWhere(func(*edit.Part) bool { return true })
	blocks     = partsWhere(func(p *edit.Part) bool { return p.Obstacle.IsBlock() })
	turnable   = partsWhere(func(p *edit.Part) bool { return p.CannotRotate() == nil && p.Obstacle.Shape != sim.Peg })
	roundZones = partsWhere(isCircle)
	boxZones   = partsWhere(isOblong)
)

// anchorOf is the point that a scene file gives, carried to where the part is now. Lines and polygons go by their centres.
func anchorOf(p *edit.Part) sim.Vec {
	switch o := &p.Obstacle; {
	case p.Kind == sim.KindZone:
		return p.Zone.Position
	case o.Shape == sim.Box || o.Shape == sim.Bitmap:
		return o.Position.Add(p.Centre().Sub(o.Centre()))
	}
	return p.Centre()
}

func placeProperty(name string, of owner[edit.Part], axis sim.Vec) property {
	get := func(p *edit.Part) float64 { return anchorOf(p).Dot(axis) }
	return numberProperty(name, of, anyNumber, get, func(p *edit.Part, typed float64) { p.Shift(axis.Scale(typed - get(p))) })
}

var (
	placeProperties = []property{placeProperty("x", anyPart, sim.Vec{X: 1}), placeProperty("y", anyPart, sim.Vec{Y: 1})}
	depthProperties = []property{placeProperty("z", anyPart.when((*liveWorld).isDeep), sim.Vec{Z: 1})}
)

// angleOf is a paddle's or a bitmap's own, where an arc begins, or the heading of a first side.
func angleOf(p *edit.Part) float64 {
	switch o := p.Obstacle.At(p.Time); {
	case p.Kind == sim.KindSource:
		return exactHeadingOf(p.Source.Ball.Velocity)
	case o.Shape == sim.Ring:
		return o.From
	case len(o.Points) > 1:
		return exactHeadingOf(o.Points[1].Sub(o.Points[0]))
	default:
		return o.Angle
	}
}

// exactHeadingOf drops only what rounding has left.
func exactHeadingOf(v sim.Vec) float64 { return math.Round(math.Atan2(v.Y, v.X)*180e9/math.Pi) / 1e9 }

var angleProperty = numberProperty("Angle", turnable, anyNumber,
	angleOf, func(p *edit.Part, typed float64) { p.Rotate(typed - angleOf(p)) })

// sizeOf is a bitmap's width, or twice the distance from a centre to the farthest point.
func sizeOf(p *edit.Part) (size float64) {
	o := &p.Obstacle
	if o.Shape == sim.Bitmap {
		return o.Cell * float64(len(o.Rows[0]))
	}
	centre := o.Centre()
	for _, point := range o.Points {
		size = max(size, 2*point.Sub(centre).Len())
	}
	return size
}

func sweepOf(p *edit.Part) float64 { return p.Obstacle.Sweep() }

var shapeProperties = []property{
	storedProperty("Radius", shaped(sim.Peg, sim.Ring), aboveZero, func(p *edit.Part) *float64 { return &p.Obstacle.Radius }),
	storedProperty("Width", shaped(sim.Box), aboveZero, func(p *edit.Part) *float64 { return &p.Obstacle.Width }),
	storedProperty("Height", shaped(sim.Box), aboveZero, func(p *edit.Part) *float64 { return &p.Obstacle.Height }),
	storedProperty("Length", shaped(sim.Paddle), aboveZero, func(p *edit.Part) *float64 { return &p.Obstacle.Length }),
	numberProperty("Size", shaped(sim.Polygon, sim.Line, sim.Bitmap), aboveZero, sizeOf, func(p *edit.Part, typed float64) { p.Scale(typed / sizeOf(p)) }),
	storedProperty("Thickness", shaped(sim.Paddle, sim.Ring, sim.Line), notNegative, func(p *edit.Part) *float64 { return &p.Obstacle.Thickness }),
	numberProperty("Sweep", shaped(sim.Ring), between(1, 360), sweepOf, func(p *edit.Part, typed float64) {
		from := math.Round(p.Obstacle.From*1024) / 1024 // so that 360 more is exactly a whole turn
		p.Obstacle.From, p.Obstacle.To = from, from+typed
	}),
	angleProperty,
	switchProperty("Ends", "open", "joined", shaped(sim.Line), func(p *edit.Part) bool { return p.Obstacle.Closed }, func(p *edit.Part, isOn bool) { p.Obstacle.Closed = isOn }),
	storedProperty("Mass", blocks, aboveZero, func(p *edit.Part) *float64 { return &p.Obstacle.Mass }),
	storedProperty("vx", blocks, anyNumber, func(p *edit.Part) *float64 { return &p.Obstacle.Velocity.X }),
	storedProperty("vy", blocks, anyNumber, func(p *edit.Part) *float64 { return &p.Obstacle.Velocity.Y }),
}

var partSurfaceProperties = surfaceProperties(anyPart, (*edit.Part).Surface)

var heatProperties = []property{optionalProperty("Temperature", "none", anyPart, notNegative,
	func(p *edit.Part) sim.Coefficient { return p.Obstacle.Temperature },
	func(p *edit.Part, value sim.Coefficient) { p.Obstacle.Temperature = value })}

var flowProperties = []property{
	storedProperty("Rate, /s", anyPart, aboveZero, func(p *edit.Part) *float64 { return &p.Source.Rate }),
	numberProperty("Speed", anyPart, notNegative, func(p *edit.Part) float64 { return p.Source.Ball.Velocity.Len() }, func(p *edit.Part, typed float64) {
		v := &p.Source.Ball.Velocity
		if v.Len() == 0 {
			v.Y = 1
		}
		*v = v.Scale(typed / v.Len())
	}),
	angleProperty,
	storedProperty("Spread", anyPart, between(0, 360), func(p *edit.Part) *float64 { return &p.Source.Spread }),
	optionalProperty("Balls left", "endless", anyPart, between(0, 1e9), func(p *edit.Part) sim.Coefficient {
		return statedIf(p.Source.HasCount, float64(p.Source.Count))
	}, func(p *edit.Part, value sim.Coefficient) {
		p.Source.Count, p.Source.HasCount = int(value.Or(0)), value.IsStated()
	}),
}

func statedIf(isStated bool, value float64) sim.Coefficient {
	if isStated {
		return sim.Stated(value)
	}
	return sim.Coefficient{}
}

var emittedProperties = []property{
	storedProperty("Radius", anyPart, aboveZero, func(p *edit.Part) *float64 { return &p.Source.Ball.Radius }),
	optionalProperty("Mass", automatic, anyPart, aboveZero,
		func(p *edit.Part) sim.Coefficient { return statedIf(p.Source.Ball.Mass > 0, p.Source.Ball.Mass) },
		func(p *edit.Part, value sim.Coefficient) { p.Source.Ball.Mass = value.Or(0) }),
}

func isCircle(p *edit.Part) bool { return p.Zone.Radius > 0 }
func isOblong(p *edit.Part) bool { return !isCircle(p) }

// setCircle keeps a zone's centre, and about its size.
func setCircle(p *edit.Part, isOn bool) {
	centre, z := p.Centre(), &p.Zone
	if isOn && isOblong(p) {
		z.Radius, z.Width, z.Height = printable.Round((z.Width+z.Height)/4, 6), 0, 0
	} else if !isOn && isCircle(p) {
		z.Radius, z.Width, z.Height = 0, 2*z.Radius, 2*z.Radius
	}
	p.Shift(centre.Sub(p.Centre()))
}

var zoneProperties = []property{
	newProperty("Name", anyPart, func(p *edit.Part) string { return p.Zone.Name },
		func(typed string) (string, error) { return typed, nil },
		func(p *edit.Part, name string) { p.Zone.Name = name }),
	switchProperty("Drain", "no", "yes", anyPart, func(p *edit.Part) bool { return p.Zone.Drain }, func(p *edit.Part, isOn bool) { p.Zone.Drain = isOn }),
	switchProperty("Shape", "box", "circle", anyPart, isCircle, setCircle),
	storedProperty("Radius", roundZones, aboveZero, func(p *edit.Part) *float64 { return &p.Zone.Radius }),
	storedProperty("Width", boxZones, aboveZero, func(p *edit.Part) *float64 { return &p.Zone.Width }),
	storedProperty("Height", boxZones, aboveZero, func(p *edit.Part) *float64 { return &p.Zone.Height }),
}
