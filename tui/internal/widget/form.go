package widget

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Hint is a key, and what it does now.
type Hint struct{ Key, Does string }

// Control is an item of a form that can have the focus.
type Control interface {
	tview.Primitive
	Takes(*tcell.EventKey) bool // whether a key is its own, and so no command
	Commit() error              // sets what has been typed, if anything has
	Hints() []Hint
	Name() string // as it is labelled
}

// Row is primitives side by side. Buttons are as wide as they need, and the others
// share what is left: evenly, unless a reading needs more. The zero value is a gap.
type Row struct {
	Items []tview.Primitive
	Extra int // lines beyond the first
}

// Across makes a row of one line.
func Across(items ...tview.Primitive) Row { return Row{Items: items} }

// Height returns how many lines some rows take.
func Height(rows []Row) (lines int) {
	for _, row := range rows {
		lines += 1 + row.Extra
	}
	return lines
}

const itemGap = 2 // columns

func (r Row) place(area Rect) {
	for i, item := range r.Items {
		gap, left := itemGap, len(r.Items)-i
		place := area
		place.Width = (area.Width - gap*(left-1)) / left
		place.Width = max(min(place.Width, area.Width-spacedWidth(r.Items[i+1:])), min(neededWidth(item), area.Width))
		if button, ok := item.(*Button); ok { // its brackets set it apart
			place.Width, gap = min(button.width, area.Width), 1
		}
		Place(item, place)
		area = area.From(place.Width + gap)
	}
}

// wrapButtons starts a new row with each button that its own has no room for.
func wrapButtons(rows []Row, width int) (wrapped []Row) {
	for _, row := range rows {
		first, used := 0, 0
		for i, item := range row.Items {
			if button, ok := item.(*Button); ok {
				if i > first && used+button.width > width {
					wrapped, first, used = append(wrapped, Across(row.Items[first:i]...)), i, 0
				}
				used += button.width + 1
			}
		}
		wrapped = append(wrapped, Row{row.Items[first:], row.Extra})
	}
	return wrapped
}

// Form is a column of rows, which scrolls when they do not all fit. tview's own
// has no rows of buttons, and is too tall for a panel.
type Form struct {
	*tview.Box
	rows   func(bounds Rect) []Row
	drawn  []tview.Primitive
	scroll int // lines
	below  int // how many more lines there are
}

// NewForm asks a function for its rows each time it needs them, so they never
// go stale. A control must be the same one each time, since it has a state.
func NewForm(rows func(bounds Rect) []Row) *Form { return &Form{Box: tview.NewBox(), rows: rows} }

// Controls lists them in the order of the Tab key.
func (f *Form) Controls() (controls []Control) {
	for _, row := range f.rows(RectOf(f)) {
		for _, item := range row.Items {
			if c, ok := item.(Control); ok {
				controls = append(controls, c)
			}
		}
	}
	return controls
}

// Hidden returns how many lines were above and below its place, when it was last drawn.
func (f *Form) Hidden() (above, below int) { return f.scroll, f.below }

// Draw implements tview.Primitive. It scrolls to the focused control.
func (f *Form) Draw(screen tcell.Screen) {
	bounds, lines := RectOf(f), 0
	rows := wrapButtons(f.rows(bounds), bounds.Width)
	for _, row := range rows {
		lines += 1 + row.Extra
		if slices.ContainsFunc(row.Items, tview.Primitive.HasFocus) {
			f.scroll = min(max(f.scroll, lines-bounds.Height), lines-1-row.Extra)
		}
	}
	f.scroll = max(0, min(f.scroll, lines-bounds.Height))
	f.drawn, f.below = f.drawn[:0], max(0, lines-f.scroll-bounds.Height)
	line := -f.scroll
	for _, row := range rows {
		if area := bounds.Row(line); area.Width > 0 {
			area.Height = min(1+row.Extra, bounds.Height-line)
			row.place(area)
			f.drawn = append(f.drawn, row.Items...)
		}
		line += 1 + row.Extra
	}
	for _, item := range f.drawn {
		item.Draw(screen)
	}
}

// MouseHandler implements tview.Primitive. The wheel scrolls, unless it is over something that takes it.
func (f *Form) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) (bool, tview.Primitive) {
		if !f.InRect(event.Position()) {
			return false, nil
		}
		turn := Mouse{Action: action}.Wheel()
		for _, item := range f.drawn {
			if _, isSlider := item.(*Slider); turn != 0 && !isSlider {
				continue
			}
			consumed, captor := item.MouseHandler()(action, event, setFocus)
			if consumed {
				return true, captor
			}
		}
		f.scroll -= turn
		return true, nil
	}
}

// Label is a row of text.
func Label(text string, style tcell.Style) Row {
	return Across(NewBase(func(screen tcell.Screen, area Rect) { Text(screen, area, text, style) }))
}

// Note is muted text, with its line breaks.
func Note(text string, width int) (rows []Row) {
	const longest = 8192 // bytes; no panel is so tall, and a file's text may be of any length
	for _, line := range Paragraphs(text[:min(len(text), longest)], width) {
		rows = append(rows, Label(line, Muted))
	}
	return rows
}
