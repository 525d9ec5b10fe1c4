package ui

import (
	"slices"

	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/widget"
)

// sheet is the properties of one kind of thing, as the panel shows them for the one that is selected.
type sheet struct {
	tab      tab
	caption  func(*liveWorld) string
	sections []section // one in which no property applies is not shown
}

// section is the properties that are shown together.
type section struct {
	name       string
	properties []property
}

// sheets each come from a file named for the kind, such as properties_zone.go.
var sheets = kind.NewTable(ballSheet, obstacleSheet, sourceSheet, zoneSheet, linkSheet)

// inspector shows a sheet, a section at a time.
type inspector struct {
	names   []string
	rows    map[string]func() []widget.Row // of each section
	chooser *widget.Chooser
	open    string // the name of a section, which the selected part may lack
}

func newInspector(w *liveWorld, sections []section) *inspector {
	in := &inspector{rows: map[string]func() []widget.Row{}}
	in.chooser = widget.NewChooser("", in.offered, func(name string) { in.open = name })
	for _, s := range sections {
		in.names, in.rows[s.name] = append(in.names, s.name), propertyRows(w, s.properties)
	}
	return in
}

// offered names the sections that the selected part has, and the one that is open.
func (in *inspector) offered() (names []string, open string) {
	for _, name := range in.names {
		if len(in.rows[name]()) > 0 {
			names = append(names, name)
		}
	}
	return names, names[max(0, slices.Index(names, in.open))]
}

// shown returns the rows for the selected part.
func (in *inspector) shown(width int) (rows []widget.Row) {
	names, open := in.offered()
	if len(names) > 1 {
		rows = append(rows, in.chooser.Row(width))
	}
	return append(rows, in.rows[open]()...)
}
