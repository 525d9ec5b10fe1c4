package widget

import (
	"math"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/printable"
)

// leastDigits is the fewest that a number is cut to.
const leastDigits = 3

type reading struct {
	*Base
	name, value string
}

// Reading is a name, with a value at the right. If room is short, the name gives way.
func Reading(name, value string) tview.Primitive {
	return newReading(name, value, func(int) string { return value })
}

// NumberReading is a Reading that first gives up digits. Its unit may be empty.
func NumberReading(name string, value float64, digits int, unit string) tview.Primitive {
	longest := value // it asks for room by its size alone, so that rows do not jump about as its digits change
	if value != 0 {
		longest = math.Copysign(math.Pow10(int(math.Floor(math.Log10(math.Abs(value)))))*10/9, value)
	}
	return newReading(name, printable.Measured(longest, digits, unit), func(width int) string {
		return fitNumber(value, digits, unit, width-Width(name)-1, width-Width(name)/2)
	})
}

func newReading(name, value string, fitted func(width int) string) *reading {
	return &reading{name: name, value: value, Base: NewBase(func(screen tcell.Screen, area Rect) {
		rest := TextRight(screen, area, fitted(area.Width), Normal)
		rest.Width--
		Text(screen, rest, name, Muted)
	})}
}

// fitNumber drops digits, down to three, to fit a width. Past the widest that it may be, it drops the unit instead.
func fitNumber(value float64, digits int, unit string, width, widest int) string {
	for shown := digits; ; shown-- {
		switch text := printable.Measured(value, shown, unit); {
		case Width(text) <= width:
			return text
		case shown > leastDigits:
		case Width(text) <= widest || unit == "":
			return text
		default:
			return fitNumber(value, digits, "", width, widest)
		}
	}
}

// neededWidth is 0 for all but a reading.
func neededWidth(item tview.Primitive) int {
	if r, ok := item.(*reading); ok {
		return Width(r.name) + 1 + Width(r.value)
	}
	return 0
}

// spacedWidth is what some items need, with a gap before each.
func spacedWidth(items []tview.Primitive) (width int) {
	for _, item := range items {
		width += itemGap + neededWidth(item)
	}
	return width
}

// Fits reports whether a width has room for the whole of a row's readings.
func (r Row) Fits(width int) bool { return spacedWidth(r.Items)-itemGap <= width }
