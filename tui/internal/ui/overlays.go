package ui

import (
	"slices"

	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/render"
)

// In seconds of play. The selected ball's trail is long enough to show a random walk.
const trailTime, selectedTrailTime = 0.75, 15

// overlay is something that can be drawn with the bodies. Each is a line of the list.
type overlay struct {
	name    string // in a scene's view
	key     string // empty if only the list switches it
	label   string
	help    string
	staysOn bool // when another scene opens; one that measures would only clutter that
	mark    func(*render.Marks, *liveWorld)
}

var overlays = []overlay{
	{"trails", "t", "Trails", "short trails", true, func(m *render.Marks, w *liveWorld) { m.Trails = trailsOf(w) }},
	{"arrows", "v", "Arrows", "velocity arrows", true, func(m *render.Marks, w *liveWorld) { m.Arrows = arrowTime * w.UsualTempo }},
	{"heat", "h", "Heat", "heat: colour by speed", true, func(m *render.Marks, _ *liveWorld) { m.BySpeed = true }},
	{"order", "", "Order", "order: gold in a crystal", false, func(m *render.Marks, _ *liveWorld) { m.ByOrder = true }},
	{"paths", "T", "Paths", "paths, and last run's", false, func(m *render.Marks, _ *liveWorld) { m.Paths = true }},
	{"grid", "G", "Grid", "grid of x and height", false, func(m *render.Marks, _ *liveWorld) { m.Grid = true }},
	{"numbers", "", "Numbers", "ball numbers", false, func(m *render.Marks, _ *liveWorld) { m.Numbers = true }},
	{"momentum", "", "Momentum", "momentum, and its total", false, func(m *render.Marks, _ *liveWorld) { m.Momentum = true }},
	{"centre", "", "Centre", "centre of mass", false, func(m *render.Marks, _ *liveWorld) { m.Centre = true }},
	{"binomial", "", "Binomial", "binomial, over the zones", false, func(m *render.Marks, _ *liveWorld) { m.Binomial = true }},
}

// command is its line in the palette.
func (o overlay) command() string { return "show or hide " + o.help }

// overlaySet holds the names of those that are on.
type overlaySet map[string]bool

// overlaySetOf ignores a name that it does not know.
func overlaySetOf(names []string) overlaySet {
	set := overlaySet{}
	for _, o := range overlays {
		set[o.name] = slices.Contains(names, o.name)
	}
	return set
}

func (s overlaySet) toggle(name string) { s[name] = !s[name] }

func (s overlaySet) dropMeasuring() {
	for _, o := range overlays {
		s[o.name] = s[o.name] && o.staysOn
	}
}

// names returns them in the table's order.
func (s overlaySet) names() (names []string) {
	for _, o := range overlays {
		if s[o.name] {
			names = append(names, o.name)
		}
	}
	return names
}

func (s overlaySet) mark(marks *render.Marks, w *liveWorld) {
	for _, o := range overlays {
		if s[o.name] {
			o.mark(marks, w)
		}
	}
}

// overlaysKey opens the list of them.
const overlaysKey = "V"

func overlayActions() []action {
	rows := []action{{keys: keys(overlaysKey), label: "Overlays", help: "list these, and more", each: []string{"list overlays, such as trails or a grid"}, run: func(w *window, _ int) {
		w.dialogs.open(newOverlayList(w.arena, w.dialogs.close))
	}}}
	for _, o := range overlays {
		if o.key == "" {
			continue
		}
		rows = append(rows, action{
			keys: keys(o.key), label: o.label, help: o.help, each: []string{o.command()},
			run: onArena(func(a *arena) { a.overlays.toggle(o.name) }), look: litIf(func(a *arena) bool { return a.overlays[o.name] }),
		})
	}
	return rows
}

// trailsOf lengthens them when the clock has run to a hit, to show all that was skipped.
func trailsOf(w *liveWorld) render.Trails {
	skipped := 0.0
	if w.Report != nil && w.Recording != nil && len(w.Recording.Samples) > 0 {
		skipped = w.Time - latestHitBefore(w.Recording, w.Time)
	}
	return render.Trails{Length: max(trailTime*w.Tempo, skipped), SelectedLength: max(selectedTrailTime*w.Tempo, skipped)}
}

// latestHitBefore returns its time, or that of the run's start. An edit counts as a hit.
func latestHitBefore(run *measure.Recording, now float64) float64 {
	latest := run.Samples[0].Time
	for i := range run.Tracks {
		points := run.Tracks[i].Points
		for k := len(points) - 1; k > 0 && points[k].Time > latest; k-- {
			if time := points[k].Time; time < now && time == points[k-1].Time {
				latest = time
			}
		}
	}
	return latest
}
