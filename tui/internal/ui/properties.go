package ui

import (
	"math"
	"slices"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/entity"
	"example.com/carom/tui/internal/printable"
)

// page is the properties that the Build tab shows together.
type page struct {
	name       string
	properties []property
}

const shapePage, surfacePage = "Shape", "Surface"

// pagesOf returns the pages for a kind of part. A page on which the part has no property is not shown.
func pagesOf(kind sim.Kind, isDeep bool) []page {
	place := []property{placeProperty("x", sim.Vec{X: 1}), placeProperty("y", sim.Vec{Y: 1})}
	switch kind {
	case sim.KindObstacle:
		return []page{{shapePage, slices.Concat(place, shapeProperties)}, {surfacePage, append(surfaceProperties(), temperatureProperty)}, {"Drive", driveProperties}}
	case sim.KindSource:
		if isDeep {
			place = append(place, placeProperty("z", sim.Vec{Z: 1}))
		}
		return []page{{"Flow", slices.Concat(flowProperties, place)}, {"Balls", slices.Concat(emittedProperties, surfaceProperties())}}
	case sim.KindZone:
		return []page{{"Zone", slices.Concat(zoneProperties, place)}}
	}
	return []page{{surfacePage, append(surfaceProperties(), temperatureProperty)}}
}

func always(*edit.Part) bool { return true }

func shaped(shapes ...sim.Shape) func(*edit.Part) bool {
	return func(p *edit.Part) bool { return slices.Contains(shapes, p.Obstacle.Shape) }
}

func isBlock(p *edit.Part) bool { return p.Obstacle.IsBlock() }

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

func placeProperty(name string, axis sim.Vec) property {
	get := func(p *edit.Part) float64 { return anchorOf(p).Dot(axis) }
	return numberProperty(name, always, anyNumber, get, func(p *edit.Part, typed float64) { p.Shift(axis.Scale(typed - get(p))) })
}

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

var angleProperty = numberProperty("Angle", func(p *edit.Part) bool { return p.CannotTurn() == nil && p.Obstacle.Shape != sim.Peg }, anyNumber,
	angleOf, func(p *edit.Part, typed float64) { p.Turn(typed - angleOf(p)) })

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

func sweepOf(p *edit.Part) float64 { return entity.Sweep(&p.Obstacle) }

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
	storedProperty("Mass", isBlock, aboveZero, func(p *edit.Part) *float64 { return &p.Obstacle.Mass }),
	storedProperty("vx", isBlock, anyNumber, func(p *edit.Part) *float64 { return &p.Obstacle.Velocity.X }),
	storedProperty("vy", isBlock, anyNumber, func(p *edit.Part) *float64 { return &p.Obstacle.Velocity.Y }),
}

func surfaceProperties() (all []property) {
	for _, c := range coefficients {
		all = append(all, optionalProperty(c.name, unstated, always, between(0, c.most),
			func(p *edit.Part) sim.Coefficient { return *c.of(p.Surface()) },
			func(p *edit.Part, value sim.Coefficient) { *c.of(p.Surface()) = value }))
	}
	return all
}

var temperatureProperty = optionalProperty("Temperature", "none", always, notNegative,
	func(p *edit.Part) sim.Coefficient { return p.Obstacle.Temperature },
	func(p *edit.Part, value sim.Coefficient) { p.Obstacle.Temperature = value })

var flowProperties = []property{
	storedProperty("Rate, /s", always, aboveZero, func(p *edit.Part) *float64 { return &p.Source.Rate }),
	numberProperty("Speed", always, notNegative, func(p *edit.Part) float64 { return p.Source.Ball.Velocity.Len() }, func(p *edit.Part, typed float64) {
		v := &p.Source.Ball.Velocity
		if v.Len() == 0 {
			v.Y = 1
		}
		*v = v.Scale(typed / v.Len())
	}),
	angleProperty,
	storedProperty("Spread", always, between(0, 360), func(p *edit.Part) *float64 { return &p.Source.Spread }),
	optionalProperty("Balls left", "endless", always, between(0, 1e9), func(p *edit.Part) sim.Coefficient {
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
	storedProperty("Radius", always, aboveZero, func(p *edit.Part) *float64 { return &p.Source.Ball.Radius }),
	optionalProperty("Mass", automatic, always, aboveZero,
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
	{name: "Name", isOf: always, text: func(p *edit.Part) string { return p.Zone.Name }, parse: func(typed string, _ *liveWorld) (change, error) {
		return func(p *edit.Part) { p.Zone.Name = typed }, nil
	}},
	switchProperty("Drain", "no", "yes", always, func(p *edit.Part) bool { return p.Zone.Drain }, func(p *edit.Part, isOn bool) { p.Zone.Drain = isOn }),
	switchProperty("Shape", "box", "circle", always, isCircle, setCircle),
	storedProperty("Radius", isCircle, aboveZero, func(p *edit.Part) *float64 { return &p.Zone.Radius }),
	storedProperty("Width", isOblong, aboveZero, func(p *edit.Part) *float64 { return &p.Zone.Width }),
	storedProperty("Height", isOblong, aboveZero, func(p *edit.Part) *float64 { return &p.Zone.Height }),
}
