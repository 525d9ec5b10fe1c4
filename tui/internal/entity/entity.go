// Package entity is how the screen and the session both speak of a body: by its
// place in a state, and by its colour. Of carom it imports only sim.
package entity

import (
	"image/color"

	"example.com/carom/sim"
)

// Ref is a ball, an obstacle, a source or a zone in one state, by its index in
// the state's list of that kind. The zero value is nothing.
type Ref struct {
	Kind  sim.Kind
	Index int
}

// The palette is of middle lightness, so it reads on dark and light themes.
var palette = []color.RGBA{
	{0xef, 0x53, 0x5f, 0xff}, {0x3d, 0x8e, 0xf0, 0xff}, {0x3f, 0xb0, 0x55, 0xff}, {0xe8, 0x7f, 0x24, 0xff},
	{0x9a, 0x6c, 0xf0, 0xff}, {0x14, 0xb0, 0xae, 0xff}, {0xc9, 0xa2, 0x1a, 0xff}, {0xe6, 0x5c, 0xb4, 0xff},
}

// Color returns the colour for the nth ball that has none.
func Color(n int) color.RGBA { return palette[n%len(palette)] }

// Path is where a ball will go.
type Path struct {
	Ball   int // its index
	Points []sim.Vec
	Hits   []sim.Vec // where it will be as it meets each other ball
}
