package widget

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

// Button is a label in brackets. One that is switched on is green and underlined.
type Button struct {
	Label       string
	On, Focused bool
}

// Draw draws the button, two cells wider than its label.
func (b Button) Draw(screen tcell.Screen, area Rect) {
	brackets, label := Line, Accent.Bold(true)
	if b.On {
		label = Good.Bold(true).Underline(true)
	}
	if b.Focused {
		brackets, label = Focused, Focused.Bold(true).Underline(b.On)
	}
	Text(screen, Text(screen, Text(screen, area, "[", brackets), b.Label, label), "]", brackets)
}

// Slider is a name, a track with a knob, and a value.
type Slider struct {
	Name, Value string
	Share       float64 // of the way along the track
	Focused     bool
}

const sliderName, sliderValue = 8, 6 // widths

func track(area Rect) Rect {
	area = area.From(sliderName)
	area.Width = max(0, area.Width-sliderValue)
	return area
}

// ShareAt returns how far along the track of a slider in an area a column is,
// and whether it is on the track.
func ShareAt(area Rect, x int) (share float64, onTrack bool) {
	t := track(area)
	return float64(x-t.X) / float64(max(t.Width-1, 1)), t.Holds(x, t.Y)
}

// Draw draws the slider in one row.
func (s Slider) Draw(screen tcell.Screen, area Rect) {
	name := Muted
	if s.Focused {
		name = Focused
	}
	Text(screen, area, s.Name, name)
	if t := track(area); t.Width > 0 {
		knob := int(math.Round(s.Share * float64(t.Width-1)))
		Fill(screen, t, '─', Line)
		Fill(screen, Rect{t.X, t.Y, knob, 1}, '━', Accent)
		screen.SetContent(t.X+knob, t.Y, '●', nil, Accent)
	}
	TextRight(screen, area, s.Value, Normal)
}
