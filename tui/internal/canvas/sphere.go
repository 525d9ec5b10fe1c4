package canvas

import (
	"math"
	"sync"
)

// Ramp is a surface's colours, from deepest shadow, through its own colour at FullLight, to a glint.
type Ramp [64]Color

// Ramp is that of a surface which shows no light.
func (c Color) Ramp() *Ramp {
	var ramp Ramp
	fillRow(ramp[:], c)
	return &ramp
}

// FullLight is the place in a Ramp of a surface that faces the light.
const FullLight = 44

const lightMapSide = 256

// lightMap holds the place in a Ramp for each point of the square round a sphere:
// Lambert's diffuse light from the upper left, and Blinn's highlight.
var lightMap = sync.OnceValue(func() *[lightMapSide * lightMapSide]uint8 {
	const (
		lightX, lightY, lightZ = -0.46, -0.56, 0.69
		halfX, halfY, halfZ    = -0.30, -0.37, 0.879 // between the light and the eye, and a little toward the light
		wrap                   = 0.45                // how far the light reaches round the dark side
		shininess              = 26
	)
	var table [lightMapSide * lightMapSide]uint8
	for i := range table {
		x, y := (float64(i%lightMapSide)+0.5)*2/lightMapSide-1, (float64(i/lightMapSide)+0.5)*2/lightMapSide-1
		rim := max(1, math.Hypot(x, y))
		x, y = x/rim, y/rim
		z := math.Sqrt(max(0, 1-x*x-y*y))
		diffuse := max(0, (x*lightX+y*lightY+z*lightZ+wrap)/(1+wrap))
		glint := math.Pow(max(0, x*halfX+y*halfY+z*halfZ), shininess)
		const last = len(Ramp{}) - 1
		table[i] = uint8(min(diffuse*FullLight+glint*float64(last-FullLight)+0.5, float64(last)))
	}
	return &table
})

// Sphere draws a lit ball.
func (c *Canvas) Sphere(centre Point, radius float64, ramp *Ramp) {
	c.SphereBand(centre, radius, Point{radius + 1, radius + 1}, ramp)
}

// SphereBand draws the part of a lit ball that is within some dots of its centre, across and down.
func (c *Canvas) SphereBand(centre Point, radius float64, reach Point, ramp *Ramp) {
	fringe := 0.0
	if c.Matte != Empty {
		fringe = 0.5
	}
	light, outer, inner := lightMap(), radius+fringe, max(0, radius-fringe)
	// The map is read in 16.16 fixed point, and stretched over the fringe so that no dot falls off it.
	perDot := (lightMapSide - 0.01) / (2 * outer)
	step := int(perDot * (1 << 16))
	rowMask := uint8(0xff)
	if perDot > 8 { // small balls share a few of its rows, which then stay in the cache
		rowMask = 0xf8
	}
	for y, bottom := Span(centre.Y-min(outer, reach.Y), centre.Y+min(outer, reach.Y), c.Height); y < bottom; y++ {
		dy := float64(y) + 0.5 - centre.Y
		half := min(math.Sqrt(math.Abs(outer*outer-dy*dy)), reach.X)
		left, right := Span(centre.X-half, centre.X+half, c.Width)
		row, dx := c.row(y, left, right), float64(left)+0.5-centre.X
		lights := (*[lightMapSide]uint8)(light[int(uint8((dy+outer)*perDot)&rowMask|^rowMask/2)*lightMapSide:])
		at := int((dx + outer) * perDot * (1 << 16))
		colorAt := func(x int) Color { return ramp[lights[uint8((at+x*step)>>16)]%uint8(len(ramp))] }
		first, end := 0, len(row) // of the dots that are wholly covered
		if fringe > 0 {
			solid := math.Sqrt(max(0, inner*inner-dy*dy))
			first, end = Span(0.5-dx-solid, 0.5-dx+solid-1e-9, len(row))
			blend := func(x int) {
				across := dx + float64(x)
				c.blend(&row[x], colorAt(x), outer-math.Sqrt(across*across+dy*dy))
			}
			for x := range first {
				blend(x)
			}
			for x := end; x < len(row); x++ {
				blend(x)
			}
		}
		for x := first; x < end; x++ {
			row[x] = colorAt(x)
		}
	}
}
