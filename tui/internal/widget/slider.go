package widget

import (
	"math"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/printable"
)

// Scale is what a slider shows and sets.
type Scale interface {
	Reading() (value string, fraction float64) // fraction is of the way along the track
	Nudge(direction int)
	Slide(fraction float64)
	Set(typed string) error
}

// Slider is a name, a track with a knob, and a value. A number typed on it becomes its value.
type Slider struct {
	*typedValue
	scale Scale
}

const sliderName, sliderValue = 9, 6 // columns

// NewSlider returns a slider for a scale.
func NewSlider(name string, scale Scale) *Slider {
	s := &Slider{newTypedValue(name, func() string { return "" }, scale.Set), scale}
	s.OnDraw, s.OnKey, s.OnMouse = s.draw, s.key, s.mouse
	return s
}

func (s *Slider) reading() (value string, fraction float64) {
	value, fraction = s.scale.Reading()
	if whole := printable.WithUnit(value, s.unit()); sliderName+Width(whole) < RectOf(s).Width {
		value = whole
	}
	return value, fraction
}

func (s *Slider) track() Rect {
	area := RectOf(s).From(sliderName)
	value, _ := s.reading()
	area.Width = max(0, area.Width-max(sliderValue, Width(value)+1))
	return area
}

func (s *Slider) draw(screen tcell.Screen, area Rect) {
	name := Muted
	if s.HasFocus() {
		name = Focused
	}
	Text(screen, area, s.name, name)
	if s.editor != nil {
		s.editor.Draw(screen, area.From(sliderName))
		return
	}
	value, fraction := s.reading()
	if t := s.track(); t.Width > 0 {
		knob := int(math.Round(fraction * float64(t.Width-1)))
		Fill(screen, t, '─', Line)
		Fill(screen, Rect{t.X, t.Y, knob, 1}, '━', Accent)
		screen.SetContent(t.X+knob, t.Y, '●', nil, Accent)
	}
	TextRight(screen, area, " "+value, Normal)
}

func (s *Slider) key(event *tcell.EventKey) {
	switch {
	case s.editor == nil && event.Key() == tcell.KeyLeft:
		s.scale.Nudge(-1)
	case s.editor == nil && event.Key() == tcell.KeyRight:
		s.scale.Nudge(1)
	default:
		s.edit(event)
	}
}

func (s *Slider) mouse(m Mouse) *Drag {
	if turn := m.Wheel(); turn != 0 {
		s.scale.Nudge(turn)
	}
	if m.Action != tview.MouseLeftDown {
		return nil
	}
	m.SetFocus(s)
	track := s.track()
	slideTo := func(x, _ int) { s.scale.Slide(float64(x-track.X) / float64(max(track.Width-1, 1))) }
	if track.Contains(m.X, m.Y) {
		slideTo(m.X, m.Y)
	}
	return &Drag{Move: slideTo}
}

// Takes implements Control. A minus stays a command, so a negative value begins with Enter.
func (s *Slider) Takes(event *tcell.EventKey) bool {
	switch key := event.Key(); {
	case s.editor != nil:
		return key != tcell.KeyEnter
	case key == tcell.KeyRune:
		return strings.ContainsRune("0123456789.", event.Rune())
	default:
		return key == tcell.KeyEnter || (key == tcell.KeyLeft || key == tcell.KeyRight) && event.Modifiers() == 0
	}
}

// Hints implements Control.
func (s *Slider) Hints() []Hint {
	if s.editor != nil {
		return []Hint{{"Enter", "set"}}
	}
	return []Hint{{"←→", "adjust"}, {"0-9", "type a value"}, {"↑↓", "choose"}}
}

// Commit implements Control. A value left empty stays as it is.
func (s *Slider) Commit() error {
	if s.editor != nil && s.editor.Text() == "" {
		s.editor = nil
	}
	return s.typedValue.Commit()
}
