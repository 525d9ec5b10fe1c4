package ui

import (
	"fmt"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

const (
	// slowPace is the fraction of the playing speed below which the screen says so.
	slowPace = 0.9

	// noticeTime is how long a notice stays, unless a key or a click comes first.
	noticeTime = 4 * time.Second
)

// statusLine is a notice or else the hints, and how the clock is running.
type statusLine struct {
	*widget.Base
	world      *liveWorld
	throughput *throughput
	hints      func() []rankedHint
	recorded   func() time.Duration // of a GIF; 0 unless one is being recorded
	showsCount bool                 // of the balls, when the panel does not

	notice   string
	noticeAt time.Time
	isNews   bool // it tells of the world as it was, and so goes when that jumps
}

func newStatusLine(world *liveWorld, throughput *throughput, hints func() []rankedHint) *statusLine {
	s := &statusLine{world: world, throughput: throughput, hints: hints}
	s.Base = widget.NewBase(s.draw)
	return s
}

// say shows a notice, or takes it down if it is empty.
func (s *statusLine) say(notice string) {
	s.notice, s.noticeAt, s.isNews = capitalized(notice), time.Now(), false
}

func (s *statusLine) timeLeft() time.Duration { return max(0, noticeTime-time.Since(s.noticeAt)) }

// expire takes down a notice whose time is up, and reports whether there was one.
func (s *statusLine) expire() bool {
	if s.notice == "" || s.timeLeft() > 0 {
		return false
	}
	s.say("")
	return true
}

func (s *statusLine) onView(old *live.View) {
	switch w := s.world; {
	case old == nil:
	case old.Notices != w.Notices:
		s.say(w.Notice)
	case old.News != w.News && w.News != nil:
		s.say(w.News.Text)
		s.isNews = true
	case w.News == nil && s.isNews:
		s.say("")
	}
}

func (s *statusLine) draw(screen tcell.Screen, area widget.Rect) {
	w := s.world
	widget.Fill(screen, area, ' ', widget.Normal)
	area = area.From(1)
	if s.showsCount {
		area = widget.Text(screen, area, "Balls "+printable.Count(len(w.Balls))+"  ", widget.Strong)
	}
	// The hints leave room for any of these, so that they do not shift.
	const clockWidth = len(" At rest ")
	bounds := area.Width - clockWidth
	switch {
	case w.Paused:
		area = widget.TextRight(screen, area, " Paused ", widget.Warning.Bold(true))
	case w.IsStill:
		area = widget.TextRight(screen, area, " At rest ", widget.Muted)
	case s.throughput.fps > 0 && area.Width > 24:
		area = widget.TextRight(screen, area, fmt.Sprintf(" %d fps ", s.throughput.fps), widget.Muted)
	}
	if recorded := s.recorded(); recorded > 0 {
		area = widget.TextRight(screen, area, fmt.Sprintf(" ● GIF %2d s", recorded/time.Second), widget.Warning.Bold(true))
	}
	if w.IsRunning && w.Pace < slowPace {
		area = widget.TextRight(screen, area, " slow motion "+printable.Number(w.Pace, 1)+"×", widget.Warning)
	}
	if blocked := w.BlockedSources; len(blocked) == 1 {
		area = widget.TextRight(screen, area, fmt.Sprintf(" source %d is blocked", blocked[0]+1), widget.Warning)
	} else if len(blocked) > 1 {
		area = widget.TextRight(screen, area, " "+printable.Count(len(blocked))+" sources are blocked", widget.Warning)
	}
	if s.notice != "" {
		widget.Text(screen, area, s.notice, widget.Warning)
		return
	}
	for _, h := range fitting(s.hints(), min(bounds, area.Width)) {
		area = widget.Text(screen, area, h.Key+" ", widget.Strong)
		area = widget.Text(screen, area, h.Does, widget.Muted).From(2)
	}
}

// rankedHint is dropped, when there is no room, before those of a lower rank.
type rankedHint struct {
	widget.Hint
	rank int
}

// ranked keeps the last two hints longest, since they tell how to go on or get out.
func ranked(hints []widget.Hint) (all []rankedHint) {
	for i, h := range hints {
		all = append(all, rankedHint{h, i + 2})
		if fromEnd := len(hints) - 1 - i; fromEnd < 2 {
			all[i].rank = fromEnd
		}
	}
	return all
}

func fitting(hints []rankedHint, width int) []rankedHint {
	for len(hints) > 0 {
		needed, least := -2, 0
		for i, h := range hints {
			needed += widget.Width(h.Key+h.Does) + 3
			if h.rank >= hints[least].rank {
				least = i
			}
		}
		if needed <= width {
			break
		}
		hints = slices.Delete(hints, least, least+1)
	}
	return hints
}
