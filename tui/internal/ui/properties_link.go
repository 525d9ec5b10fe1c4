package ui

import (
	"fmt"
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/measure"
)

var linkSheet = sheet{tab: buildTab, caption: linkCaption, sections: []section{
	{"Link", []property{
		numberProperty("Length", anyLink, aboveZero, func(l *edit.Link) float64 { return l.Length }, (*edit.Link).SetLength),
		numberProperty("Angle", anyLink, anyNumber, func(l *edit.Link) float64 { return shownAngle(l.Angle()) }, (*edit.Link).SetAngle).wanting(wantedAngle),
		storedProperty("Stiffness", linkOf(sim.Spring), aboveZero, func(l *edit.Link) *float64 { return &l.Stiffness }),
		storedProperty("Damping", linkOf(sim.Spring), notNegative, func(l *edit.Link) *float64 { return &l.Damping }),
		storedProperty("Bounce", linkOf(sim.String), between(0, 1), func(l *edit.Link) *float64 { return &l.Restitution }),
		measuredProperty("Tension", always, 6, measure.Force, func(w *liveWorld) float64 { return w.Tensions[w.selectedIndex()] }),
	}},
	{"More", []property{
		linkTypeProperty(),
		fixedPointProperty("Pivot x", fixedLink, sim.Vec{X: 1}),
		fixedPointProperty("Pivot y", fixedLink, sim.Vec{Y: 1}),
		fixedPointProperty("Pivot z", fixedLink.when((*liveWorld).isDeep), sim.Vec{Z: 1}),
		optionalProperty("Cut at", "never", anyLink, anyNumber,
			func(l *edit.Link) sim.Coefficient { return statedIf(l.HasCut, l.Cut.Time) },
			func(l *edit.Link, time sim.Coefficient) { l.Cut.Time, l.HasCut = time.Or(0), time.IsStated() }),
		storedProperty("Cut energy", selectedIf(func(l *edit.Link) bool { return l.HasCut }), notNegative, func(l *edit.Link) *float64 { return &l.Cut.Energy }),
	}},
}}

const wantedAngle = "degrees; 0 hangs down, 90 is right"

var (
	anyLink     = selected[*edit.Link]()
	fixedLink   = selectedIf(func(l *edit.Link) bool { return l.B == 0 })
	hangingBall = selectedIf(func(b *edit.Ball) bool { return b.Hanger != nil })

	swingProperty = derivedProperty("Angle", hangingBall.applies, anyNumber,
		func(w *liveWorld) float64 { return shownAngle(hangingBall.current(w).Hanger.Angle()) }, refusable((*edit.Ball).SetAngle)).wanting(wantedAngle)
)

// shownAngle leaves out what is only rounding.
func shownAngle(degrees float64) float64 { return math.Round(degrees*1e6)/1e6 + 0 }

func linkOf(t sim.LinkType) owner[*edit.Link] {
	return selectedIf(func(l *edit.Link) bool { return l.Type == t })
}

func linkCaption(w *liveWorld) string {
	l := &w.Links[w.selectedIndex()]
	if l.B == 0 {
		return fmt.Sprintf("Link %d, ball %d's %s", w.Selected.Number, l.A, l.Type)
	}
	return fmt.Sprintf("Link %d, %s of %d, %d", w.Selected.Number, l.Type, min(l.A, l.B), measure.Bob(l))
}

func linkTypeProperty() property {
	p := newProperty("Type", anyLink, func(l *edit.Link) string { return string(l.Type) },
		func(chosen string) (sim.LinkType, error) { return sim.LinkType(chosen), nil }, (*edit.Link).SetType)
	for _, t := range sim.LinkTypes() {
		p.options = append(p.options, string(t))
	}
	return p
}

// fixedPointProperty moves the ball along with the fixed point.
func fixedPointProperty(name string, of owner[*edit.Link], axis sim.Vec) property {
	return numberProperty(name, of, anyNumber, func(l *edit.Link) float64 { return l.Base.Dot(axis) },
		func(l *edit.Link, typed float64) { l.Shift(axis.Scale(typed - l.Base.Dot(axis))) })
}
