package sim

import (
	"cmp"
	"errors"
	"fmt"
)

func (s *State) validateObstacle(o *Obstacle) error {
	if err := s.validateShape(o); err != nil {
		return err
	}
	return s.validateClearOfSeams(o)
}

func (s *State) validateShape(o *Obstacle) error {
	if o.Mass != 0 && o.Shape != Box {
		return fmt.Errorf("a %s cannot have a mass; only a box can move", o.Shape)
	}
	if !o.IsBlock() && o.Velocity != (Vec{}) {
		return errors.New("it has a velocity, but only a box with a mass can move")
	}
	farthest := maxPlace
	if o.IsDriven() {
		farthest = maxMagnitude
	}
	if err := cmp.Or(o.Surface.validate(""), within("temperature", o.Temperature.Or(0), 0, maxTemperature), o.validateDrive(s.quickening()), o.validatePlace(farthest)); err != nil {
		return err
	}
	switch o.Shape {
	case Peg:
		return s.validateSize("radius", o.Radius)
	case Paddle:
		return cmp.Or(s.validateSize("length", o.Length), within("thickness", o.Thickness, 0, maxMagnitude), bounded("angle", o.Angle))
	case Box:
		var mass error
		if o.Mass != 0 {
			mass = within("mass", o.Mass, minMass, maxMass)
		}
		return cmp.Or(s.validateSize("width", o.Width), s.validateSize("height", o.Height), mass, within("vz", o.Velocity.Z, 0, 0))
	case Polygon:
		return validatePolygon(o.Points)
	case Ring:
		return cmp.Or(s.validateSize("radius", o.Radius), within("thickness", o.Thickness, 0, maxMagnitude), bounded("from", o.From), bounded("to", o.To))
	case Line:
		return cmp.Or(validateLine(o.Points), within("thickness", o.Thickness, 0, maxMagnitude))
	case Bitmap:
		return s.validateBitmap(o)
	}
	return fmt.Errorf("%q is not a shape; use peg, box, paddle, polygon, ring, line or bitmap", o.Shape)
}

func (o *Obstacle) validatePlace(farthest float64) error {
	near := func(p Vec) error {
		return cmp.Or(within("x", p.X, -farthest, farthest), within("y", p.Y, -farthest, farthest))
	}
	if !o.hasPoints() {
		return near(o.Position)
	}
	for i, p := range o.Points {
		if err := cmp.Or(near(p), within("z", p.Z, 0, 0)); err != nil {
			return fmt.Errorf("the %s's point %d: %w", o.Shape, i+1, err)
		}
	}
	return nil
}

func validatePointCount(of Shape, points []Vec) error {
	if len(points) > MaxPoints {
		return fmt.Errorf("the %s's %d points are past the limit of 1,000", of, len(points))
	}
	return nil
}

func validateLine(points []Vec) error {
	if different := len(cornersOf(points)); different < 2 {
		return fmt.Errorf("a line needs at least 2 different points, not %d", different)
	}
	return validatePointCount(Line, points)
}

func validatePolygon(points []Vec) error {
	if err := validatePointCount(Polygon, points); err != nil {
		return err
	}
	corners := cornersOf(points)
	if len(corners) < 3 {
		return fmt.Errorf("a polygon needs at least 3 different points, not %d", len(corners))
	}
	if first, second, found := corners.Crossing(); found {
		a, b := corners[first], corners[second]
		return fmt.Errorf("the polygon crosses itself, in the sides from [%v, %v] and [%v, %v]", a.X, a.Y, b.X, b.Y)
	}
	return nil
}

func (s *State) validateObstacleCounts() error {
	var blocks, driven, cells int
	for i := range s.Obstacles {
		o := &s.Obstacles[i]
		if o.IsBlock() {
			blocks++
		} else if o.IsDriven() {
			driven++
		}
		cells += min(o.cells(), MaxBitmapSide*MaxBitmapSide) // one that is too large is blamed by itself
	}
	switch {
	case len(s.Obstacles) > MaxObstacles:
		return &LimitError{"obstacles", len(s.Obstacles), MaxObstacles}
	case blocks > MaxBlocks:
		return &LimitError{"blocks", blocks, MaxBlocks}
	case driven > MaxDriven:
		return &LimitError{"driven obstacles", driven, MaxDriven}
	case cells > maxCells:
		return &LimitError{"cells of bitmaps", cells, maxCells}
	}
	return nil
}
