package ui

import (
	"fmt"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
)

var zoneSheet = sheet{tab: buildTab, caption: zoneCaption, sections: []section{{"Zone", []property{
	newProperty("Name", anyZone, func(z *edit.Zone) string { return z.Name },
		func(typed string) (string, error) { return typed, nil },
		func(z *edit.Zone, name string) { z.Name = name }),
	switchProperty("Drain", "no", "yes", anyZone, func(z *edit.Zone) bool { return z.Drain }, func(z *edit.Zone, isOn bool) { z.Drain = isOn }),
	switchProperty("Shape", "box", "circle", anyZone, isCircle, setCircle),
	storedProperty("Radius", roundZone, aboveZero, func(z *edit.Zone) *float64 { return &z.Radius }),
	storedProperty("Width", boxZone, aboveZero, func(z *edit.Zone) *float64 { return &z.Width }),
	storedProperty("Height", boxZone, aboveZero, func(z *edit.Zone) *float64 { return &z.Height }),
	storedProperty("x", anyZone, anyNumber, func(z *edit.Zone) *float64 { return &z.Position.X }),
	storedProperty("y", anyZone, anyNumber, func(z *edit.Zone) *float64 { return &z.Position.Y }),
	readingProperty("Inside now", func(w *liveWorld) string { return printable.Count(w.ZoneCounts[w.selectedIndex()].Inside) }),
	readingProperty("Ever entered", func(w *liveWorld) string { return printable.Count(w.ZoneCounts[w.selectedIndex()].Entered) }),
}}}}

var (
	anyZone   = selected[*edit.Zone]()
	roundZone = selectedIf(isCircle)
	boxZone   = selectedIf(func(z *edit.Zone) bool { return !isCircle(z) })
)

func zoneCaption(w *liveWorld) string {
	if anyZone.current(w).Drain {
		return fmt.Sprintf("Zone %d, a drain", w.selectedIndex()+1)
	}
	return fmt.Sprintf("Zone %d", w.selectedIndex()+1)
}

func isCircle(z *edit.Zone) bool { return z.Radius > 0 }

// setCircle keeps about a zone's size.
func setCircle(z *edit.Zone, isOn bool) {
	if isOn && !isCircle(z) {
		z.SetSize(0, 0, printable.Round((z.Width+z.Height)/4, 6))
	} else if !isOn && isCircle(z) {
		z.SetSize(2*z.Radius, 2*z.Radius, 0)
	}
}
