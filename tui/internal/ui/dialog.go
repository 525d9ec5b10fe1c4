package ui

import (
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/widget"
)

// dialogs shows one dialog at a time, on a page above the rest.
type dialogs struct {
	pages    *tview.Pages
	router   *widget.Router
	current  widget.Dialog   // nil if none is open
	returnTo tview.Primitive // had the focus before
}

const dialogPage = "dialog"

// open replaces any that is open.
func (d *dialogs) open(dialog widget.Dialog) {
	if d.current == nil {
		d.returnTo = d.router.Focused()
	}
	d.current = dialog
	widget.Place(dialog, widget.RectOf(d.pages)) // so that it knows its room before it is first drawn
	d.pages.AddPage(dialogPage, dialog, true, true)
	d.router.SetFocus(dialog)
}

func (d *dialogs) close() {
	if d.current != nil {
		d.current = nil
		d.pages.RemovePage(dialogPage)
		d.router.SetFocus(d.returnTo)
	}
}
