package main

/*
#cgo LDFLAGS: -lchipmunk -lm
#include <math.h>
#include <chipmunk/chipmunk.h>
*/
import "C"

import (
	"math"

	"example.com/carom/sim"
)

// tuning is how Chipmunk is set up for a workload.
type tuning struct{ substeps, iterations int }

// chipmunk is the same world in Chipmunk: frictionless circles that cannot spin.
type chipmunk struct {
	tuning
	start  sim.State
	space  *C.cpSpace
	bodies []*C.cpBody
	shapes []*C.cpShape
}

func vect(x, y float64) C.cpVect { return C.cpVect{x: C.cpFloat(x), y: C.cpFloat(y)} }

func newChipmunk(start sim.State, t tuning) *chipmunk {
	c := &chipmunk{tuning: t, start: start, space: C.cpSpaceNew()}
	radius := start.Balls[0].Radius
	C.cpSpaceSetGravity(c.space, vect(0, start.Gravity))
	C.cpSpaceSetIterations(c.space, C.int(t.iterations))
	C.cpSpaceSetCollisionSlop(c.space, C.cpFloat(0.005*radius))
	C.cpSpaceUseSpatialHash(c.space, C.cpFloat(hashCell*radius), C.int(10*len(start.Balls)))
	add := func(shape *C.cpShape) {
		// Chipmunk multiplies the two shapes' elasticities.
		C.cpShapeSetElasticity(shape, C.cpFloat(math.Sqrt(start.Restitution)))
		c.shapes = append(c.shapes, C.cpSpaceAddShape(c.space, shape))
	}
	// The walls are thick, so that no ball passes one in a step.
	thick := 10 * radius
	left, top, right, bottom := -thick, -thick, start.Arena.X+thick, start.Arena.Y+thick
	corners := []C.cpVect{vect(left, top), vect(right, top), vect(right, bottom), vect(left, bottom)}
	for i, from := range corners {
		add(C.cpSegmentShapeNew(C.cpSpaceGetStaticBody(c.space), from, corners[(i+1)%4], C.cpFloat(thick)))
	}
	for _, b := range start.Balls {
		body := C.cpSpaceAddBody(c.space, C.cpBodyNew(C.cpFloat(b.Mass), C.cpFloat(math.Inf(1))))
		C.cpBodySetPosition(body, vect(b.Position.X, b.Position.Y))
		C.cpBodySetVelocity(body, vect(b.Velocity.X, b.Velocity.Y))
		add(C.cpCircleShapeNew(body, C.cpFloat(b.Radius), vect(0, 0)))
		c.bodies = append(c.bodies, body)
	}
	return c
}

// hashCell, in radii, is the side of the spatial hash's cells. Of 2, 3, 4 and
// 6 it measured fastest for the gas.
const hashCell = 4

func (c *chipmunk) frame(int) {
	for range c.substeps {
		C.cpSpaceStep(c.space, C.cpFloat(1.0/frameRate/float64(c.substeps)))
	}
}

// finish returns the final state, and frees the space.
func (c *chipmunk) finish() sim.State {
	state := c.start.Clone()
	for i, body := range c.bodies {
		p, v := C.cpBodyGetPosition(body), C.cpBodyGetVelocity(body)
		state.Balls[i].Position = sim.Vec{X: float64(p.x), Y: float64(p.y)}
		state.Balls[i].Velocity = sim.Vec{X: float64(v.x), Y: float64(v.y)}
	}
	C.cpSpaceFree(c.space)
	for _, shape := range c.shapes {
		C.cpShapeFree(shape)
	}
	for _, body := range c.bodies {
		C.cpBodyFree(body)
	}
	return state
}
