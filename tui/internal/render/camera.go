package render

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
)

// Camera is a viewer's choice of view. The zero value shows the whole arena.
type Camera struct {
	Zoom       float64 // doublings
	Pan        sim.Vec // from the arena's centre to the view's
	Yaw, Pitch float64 // degrees from the opening view of a 3D arena
}

const (
	maxZoom = 12

	// The opening view is from a little to the right and above.
	openingYaw, openingPitch, steepest = 26, 20, 85

	// eyeDistance, in diagonals of the arena, gives a perspective that is plain but not warped.
	eyeDistance = 1.5
)

// Orbit moves the camera round the arena, by degrees.
func (c *Camera) Orbit(yaw, pitch float64) {
	c.Yaw = math.Mod(c.Yaw+yaw, 360)
	c.Pitch = max(-steepest, min(c.Pitch+pitch+openingPitch, steepest)) - openingPitch
}

// Magnify zooms by some doublings, keeping a point of the world where it is on screen.
func (c *Camera) Magnify(doublings float64, about, arena sim.Vec) {
	zoom := max(0, min(c.Zoom+doublings, maxZoom))
	centre := arena.Scale(0.5).Add(c.Pan)
	centre = about.Add(centre.Sub(about).Scale(math.Exp2(c.Zoom - zoom)))
	c.Zoom = zoom
	c.LookAt(centre, arena)
}

// LookAt centres the view on a point, as nearly as it can without leaving the arena.
func (c *Camera) LookAt(p, arena sim.Vec) {
	free := (1 - math.Exp2(-c.Zoom)) / 2
	within := func(at, side float64) float64 { return max(-free*side, min(at-side/2, free*side)) }
	c.Pan = sim.Vec{X: within(p.X, arena.X), Y: within(p.Y, arena.Y), Z: within(p.Z, arena.Z)}
}

// Viewport maps between the world and one canvas.
type Viewport struct {
	Centre             sim.Vec // the point looked at
	right, down, ahead sim.Vec
	eye                float64 // distance from the eye to Centre; 0 for a flat world
	scale              float64 // dots a unit of length, at Centre
	origin             canvas.Point
}

// Viewport fits an arena into a canvas of this size.
func (c Camera) Viewport(arena sim.Vec, width, height int) Viewport {
	v := Viewport{Centre: arena.Scale(0.5), right: sim.Vec{X: 1}, down: sim.Vec{Y: 1}, ahead: sim.Vec{Z: 1}, scale: 1}
	margin := 0.0
	if arena.Z > 0 {
		yaw, pitch := sim.Heading(c.Yaw+openingYaw), sim.Heading(c.Pitch+openingPitch)
		level := sim.Vec{X: -yaw.Y, Z: yaw.X}
		v.right = sim.Vec{X: yaw.X, Z: yaw.Y}
		v.ahead = level.Scale(pitch.X).Add(sim.Vec{Y: pitch.Y})
		v.down = level.Scale(-pitch.Y).Add(sim.Vec{Y: pitch.X})
		v.eye, margin = eyeDistance*arena.Len(), 2
	}
	lo, hi := canvas.Point{X: math.Inf(1), Y: math.Inf(1)}, canvas.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for corner := range 8 {
		p := v.Project(cornerOf(arena, corner))
		lo, hi = canvas.Point{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}, canvas.Point{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
	}
	fit := min(max(float64(width)-margin, 1)/(hi.X-lo.X), max(float64(height)-margin, 1)/(hi.Y-lo.Y))
	v.scale, v.Centre = fit*math.Exp2(c.Zoom), v.Centre.Add(c.Pan)
	v.origin = canvas.Point{X: (float64(width) - fit*(lo.X+hi.X)) / 2, Y: (float64(height) - fit*(lo.Y+hi.Y)) / 2}
	return v
}

// alignFloor shifts a flat arena so that its floor lies between two rows of cells, and balls at rest do not share a cell with it.
func (v *Viewport) alignFloor(arena sim.Vec) {
	if floor := v.Project(arena).Y; arena.Z == 0 {
		v.origin.Y += math.Ceil(floor/canvas.CellHeight-0.5)*canvas.CellHeight - floor
	}
}

// cornerOf takes x, y and z from bits 0, 1 and 2 of a corner's number.
func cornerOf(arena sim.Vec, corner int) sim.Vec {
	return sim.Vec{X: arena.X * float64(corner&1), Y: arena.Y * float64(corner>>1&1), Z: arena.Z * float64(corner>>2)}
}

// Projection is a point of the world as it is seen.
type Projection struct {
	canvas.Point
	Scale float64 // dots a unit of length there
	Depth float64 // behind Centre
}

// Project returns where a point is seen.
func (v *Viewport) Project(p sim.Vec) Projection {
	p = p.Sub(v.Centre)
	if v.eye == 0 {
		return Projection{Point: canvas.Point{X: v.origin.X + p.X*v.scale, Y: v.origin.Y + p.Y*v.scale}, Scale: v.scale}
	}
	depth := p.Dot(v.ahead)
	scale := v.scale * v.eye / max(v.eye+depth, v.eye/10)
	return Projection{canvas.Point{X: v.origin.X + p.Dot(v.right)*scale, Y: v.origin.Y + p.Dot(v.down)*scale}, scale, depth}
}

// Locate returns the point seen at a place that is as far off as another point.
func (v *Viewport) Locate(at canvas.Point, asFarAs sim.Vec) sim.Vec {
	like := v.Project(asFarAs)
	return asFarAs.Add(v.right.Scale((at.X - like.X) / like.Scale)).Add(v.down.Scale((at.Y - like.Y) / like.Scale))
}

// OnPlane returns the point at depth z that is seen at a place, and whether it is ahead of the eye.
func (v *Viewport) OnPlane(at canvas.Point, z float64) (p sim.Vec, isAhead bool) {
	p = v.Centre.Add(v.right.Scale((at.X - v.origin.X) / v.scale)).Add(v.down.Scale((at.Y - v.origin.Y) / v.scale))
	if v.eye == 0 {
		return p, true
	}
	eye := v.eyePosition()
	ray := p.Sub(eye)
	along := (z - eye.Z) / ray.Z
	return eye.Add(ray.Scale(along)), along > 0 && !math.IsInf(along, 1)
}

func (v *Viewport) eyePosition() sim.Vec { return v.Centre.Sub(v.ahead.Scale(v.eye)) }

// bounds returns the corners of the box round some points at depth z, each thickened by a radius.
func (v *Viewport) bounds(points []sim.Vec, radius, z float64) (topLeft, bottomRight canvas.Point) {
	topLeft, bottomRight = canvas.Point{X: math.Inf(1), Y: math.Inf(1)}, canvas.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, p := range points {
		at := v.Project(p.Add(sim.Vec{Z: z}))
		reach := radius * at.Scale
		topLeft = canvas.Point{X: min(topLeft.X, at.X-reach), Y: min(topLeft.Y, at.Y-reach)}
		bottomRight = canvas.Point{X: max(bottomRight.X, at.X+reach), Y: max(bottomRight.Y, at.Y+reach)}
	}
	return topLeft, bottomRight
}
