package sim

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"unicode/utf8"
)

// Zone is a box or a circle that counts the balls whose centres enter it. It
// runs through the whole depth, and nothing bounces off it.
type Zone struct {
	Name          string
	Position      Vec     // a box's top left corner, or a circle's centre
	Width, Height float64 // of a box
	Radius        float64 // above 0 makes it a circle
	Drain         bool    // it removes a ball as it enters
	Color         color.RGBA
}

// ZoneCount is what a zone has counted.
type ZoneCount struct {
	Inside  int   // now
	Entered int64 // since [New], or since the zone last changed its place or size
}

const maxName = 200 // characters

func (s *State) validateZone(z *Zone) error {
	if length := utf8.RuneCountInString(z.Name); length > maxName {
		return fmt.Errorf("its name has %d characters, past the limit of %d", length, maxName)
	}
	place := cmp.Or(bounded("x", z.Position.X), bounded("y", z.Position.Y), within("z", z.Position.Z, 0, 0))
	switch {
	case z.Radius == 0:
		return cmp.Or(place, s.validateSize("width", z.Width), s.validateSize("height", z.Height))
	case z.Width != 0 || z.Height != 0:
		return errors.New("it may have a radius, or a width and a height, but not both")
	}
	return cmp.Or(place, s.validateSize("radius", z.Radius))
}
