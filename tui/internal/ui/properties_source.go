package ui

import (
	"fmt"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

var sourceSheet = sheet{
	tab:     buildTab,
	caption: func(w *liveWorld) string { return fmt.Sprintf("Source %d", w.selectedIndex()+1) },
	sections: []section{
		{"Flow", flowProperties},
		{"Balls", append(emittedProperties, surfaceProperties(anySource, func(s *edit.Source) *sim.Surface { return &s.Ball.Surface })...)},
	},
}

var (
	anySource   = selected[*edit.Source]()
	aimedSource = selectedIf(func(s *edit.Source) bool { return s.CannotRotate() == nil })
)

var flowProperties = []property{
	storedProperty("Rate", anySource, aboveZero, func(s *edit.Source) *float64 { return &s.Rate }),
	numberProperty("Speed", anySource, notNegative, func(s *edit.Source) float64 { return s.Ball.Velocity.Len() }, func(s *edit.Source, typed float64) {
		v := &s.Ball.Velocity
		if v.Len() == 0 {
			v.Y = 1
		}
		*v = v.Scale(typed / v.Len())
	}),
	numberProperty("Angle", aimedSource, anyNumber, func(s *edit.Source) float64 { return exactHeadingOf(s.Ball.Velocity) }, func(s *edit.Source, typed float64) {
		s.Ball.Velocity = s.Ball.Velocity.Rotate(typed - exactHeadingOf(s.Ball.Velocity))
	}),
	storedProperty("Spread", anySource, between(0, 360), func(s *edit.Source) *float64 { return &s.Spread }),
	optionalProperty("Balls left", "endless", anySource, between(0, 1e9),
		func(s *edit.Source) sim.Coefficient { return statedIf(s.HasCount, float64(s.Count)) },
		func(s *edit.Source, value sim.Coefficient) { s.Count, s.HasCount = int(value.Or(0)), value.IsStated() }),
	storedProperty("x", anySource, anyNumber, func(s *edit.Source) *float64 { return &s.Ball.Position.X }),
	storedProperty("y", anySource, anyNumber, func(s *edit.Source) *float64 { return &s.Ball.Position.Y }),
	storedProperty("z", anySource.when((*liveWorld).isDeep), anyNumber, func(s *edit.Source) *float64 { return &s.Ball.Position.Z }),
}

var emittedProperties = []property{
	storedProperty("Radius", anySource, aboveZero, func(s *edit.Source) *float64 { return &s.Ball.Radius }),
	optionalProperty("Mass", automatic, anySource, aboveZero,
		func(s *edit.Source) sim.Coefficient { return statedIf(s.Ball.Mass > 0, s.Ball.Mass) },
		func(s *edit.Source, value sim.Coefficient) { s.Ball.Mass = value.Or(0) }),
	stickyProperty(anySource, func(s *edit.Source) *sim.Ball { return &s.Ball }),
}
