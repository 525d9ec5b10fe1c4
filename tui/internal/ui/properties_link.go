package ui

import (
	"fmt"

	"example.com/carom/tui/internal/edit"
)

var linkSheet = sheet{tab: buildTab, caption: linkCaption, sections: []section{{"Link", []property{
	storedProperty("Length", anyLink, aboveZero, func(l *edit.Link) *float64 { return &l.Length }),
}}}}

var anyLink = selected[*edit.Link]()

func linkCaption(w *liveWorld) string {
	return fmt.Sprintf("Link %d, a %s", w.selectedIndex()+1, anyLink.current(w).Type)
}
