package widget

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

var (
	buttonFace = Normal.Foreground(tcell.NewHexColor(0xf2f4f8)).Background(tcell.NewHexColor(0x4c5566))
	buttonOn   = buttonFace.Background(tcell.NewHexColor(0x2f7d4a))
)

// Button is a label to press. It is a filled pill, or is bracketed where there
// are too few colours for that.
type Button struct {
	Label       string
	On, Focused bool
	Bracketed   bool
}

// Draw draws the button, two cells wider than its label.
func (b Button) Draw(screen tcell.Screen, area Rect) {
	text, style := " "+b.Label+" ", buttonFace
	if b.Bracketed {
		text, style = "["+b.Label+"]", Normal
	}
	switch {
	case b.Focused:
		style = Focused.Bold(true).Underline(b.On)
	case b.On && b.Bracketed:
		style = Strong.Underline(true)
	case b.On:
		style = buttonOn
	}
	Text(screen, area, text, style)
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
