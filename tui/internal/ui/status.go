package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/widget"
)

// slowPace is the share of the playing speed below which the screen says so.
const slowPace = 0.9

type hint struct{ key, does string }

func (u *ui) drawStatus(area widget.Rect) {
	area = area.From(1)
	if !u.showsPanel() {
		area = widget.Text(u.screen, area, "Balls "+plain.Count(len(u.view.Balls))+"  ", widget.Strong)
	}
	switch {
	case u.view.Paused:
		area = widget.TextRight(u.screen, area, " Paused ", widget.Warning.Bold(true))
	case u.view.IsStill:
		area = widget.TextRight(u.screen, area, " At rest ", widget.Muted)
	case u.link.fps > 0 && area.Width > 24:
		area = widget.TextRight(u.screen, area, fmt.Sprintf(" %d fps ", u.link.fps), widget.Muted)
	}
	if !u.view.Paused && u.view.Pace < slowPace {
		area = widget.TextRight(u.screen, area, " slow motion "+plain.Number(u.view.Pace, 1)+"×", widget.Warning)
	}
	if !u.view.Paused && time.Since(u.noticeAt) > noticeTime {
		u.notice = ""
	}
	if u.notice != "" {
		widget.Text(u.screen, area, u.notice, widget.Warning)
		return
	}
	for _, h := range fitting(u.hints(), area.Width-2) {
		area = widget.Text(u.screen, area, h.key+" ", widget.Strong)
		area = widget.Text(u.screen, area, h.does, widget.Muted).From(2)
	}
}

func (u *ui) hints() (hints []hint) {
	if u.dialog != nil {
		return u.dialog.hints()
	}
	if c := u.focused(); c != nil {
		return append(c.hints(), hint{"Tab", "next"}, hint{"Esc", "leave"})
	}
	for _, key := range hinted {
		a, _ := actionFor(key)
		hints = append(hints, hint{cmp.Or(a.shown, key), a.hint})
	}
	return hints
}

// fitting drops hints from before the last two, which tell how to get help or get out.
func fitting(hints []hint, width int) []hint {
	for len(hints) > 0 {
		needed := -2
		for _, h := range hints {
			needed += widget.Width(h.key+h.does) + 3
		}
		if needed <= width {
			break
		}
		drop := len(hints) - 3
		if drop < 0 {
			drop = len(hints) - 1
		}
		hints = slices.Delete(hints, drop, drop+1)
	}
	return hints
}

func clock(seconds, tempo float64) string {
	decimals := 1
	if tempo < 0.5 {
		decimals = 2
	}
	return strconv.FormatFloat(seconds, 'f', decimals, 64) + " s"
}
