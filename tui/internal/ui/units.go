package ui

import (
	"strings"

	"github.com/rivo/tview"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

func (w *liveWorld) units() measure.Units {
	shown := func(name string) string {
		letters := []rune(strings.TrimSpace(printable.Text(name[:min(len(name), 8*scene.MaxUnitName)])))
		return string(letters[:min(len(letters), scene.MaxUnitName)])
	}
	return measure.Units{Mass: shown(w.Units.Mass), Length: shown(w.Units.Length), Time: shown(w.Units.Time), IsDeep: w.isDeep()}
}

// unit is that of a dimension, or empty.
func (w *liveWorld) unit(d measure.Dimension) string { return w.units().Of(d) }

// amount writes a number with its unit.
func (w *liveWorld) amount(value float64, digits int, d measure.Dimension) string {
	return printable.Measured(value, digits, w.unit(d))
}

// reading is a named number with its unit.
func (w *liveWorld) reading(name string, value float64, digits int, d measure.Dimension) tview.Primitive {
	return widget.NumberReading(name, value, digits, w.unit(d))
}

// unitOfField is for a control, which lasts from scene to scene.
func (w *liveWorld) unitOfField(name string) func() string {
	return func() string { return w.unit(fieldDimensions[name]) }
}

// fieldDimensions go by a field's name, which means the same in every form. One that is not here has no unit.
var fieldDimensions = func() map[string]measure.Dimension {
	byName := map[string]measure.Dimension{}
	for dimension, names := range map[measure.Dimension]string{
		measure.Length:       "x, y, z, Radius, Width, Height, Depth, Length, Size, Thickness, Stroke x, Stroke y, Pivot x, Pivot y, Pivot z",
		measure.Mass:         "Mass",
		measure.Duration:     "Duration, Cut at",
		measure.Rate:         "Rate",
		measure.Velocity:     "vx, vy, vz, Speed, or Speed",
		measure.Acceleration: "Gravity",
		measure.Momentum:     "Momentum x, Momentum y, Momentum z",
		measure.Energy:       "Kinetic, Temperature, Cut energy",
		measure.Stiffness:    "Stiffness",
		measure.Damping:      "Damping",
		measure.Angle:        "Angle, Angle to z, Sweep, Spread",
		measure.TurnRate:     "Turn rate",
		measure.Spin:         "wx, wy, wz",
	} {
		for name := range strings.SplitSeq(names, ", ") {
			byName[name] = dimension
		}
	}
	return byName
}()
