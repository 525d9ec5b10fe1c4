package widget

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/tui/internal/printable"
)

// longestField is in bytes; it is about the longest path that a system takes.
const longestField = 1024

// Field is a line of text being edited: tview's, in the terminal's own colours.
type Field struct {
	input   *tview.InputField
	changes int

	isOffered bool // the text is as if selected: the first character replaces it
}

// NewOfferedField starts with a text that typing replaces, and that any other key goes on to edit.
func NewOfferedField(text string) *Field {
	f := NewField(text)
	f.isOffered = true
	return f
}

// NewField starts with the cursor after some text.
func NewField(text string) *Field {
	f := &Field{input: tview.NewInputField().SetFieldStyle(Normal.Underline(true))}
	f.input.SetBackgroundColor(tcell.ColorDefault)
	f.input.Focus(func(tview.Primitive) {})
	// tview places the cursor wrongly in a field that has never been drawn.
	f.input.SetRect(0, 0, 80, 1)
	f.input.Draw(nowhere{})
	f.input.SetText(printable.Text(text))
	return f
}

// nowhere is a screen with no cells.
type nowhere struct{ tcell.Screen }

func (nowhere) Size() (width, height int)                      { return 0, 0 }
func (nowhere) SetContent(int, int, rune, []rune, tcell.Style) {}
func (nowhere) ShowCursor(int, int)                            {}
func (nowhere) HideCursor()                                    {}

// Text returns what has been typed.
func (f *Field) Text() string { return f.input.GetText() }

// Key applies a key that edits or moves the cursor.
func (f *Field) Key(key *tcell.EventKey) {
	if key.Key() == tcell.KeyRune && (len(f.Text()) >= longestField || !unicode.IsPrint(key.Rune())) {
		return
	}
	if f.isOffered && key.Key() == tcell.KeyRune {
		*f = *NewField("")
	}
	f.isOffered = false
	// tview keeps every change, for undo; starting afresh now and then bounds that.
	f.changes++
	if f.changes > 4*longestField {
		*f = *NewField(f.Text())
	}
	switch key.Key() {
	case tcell.KeyRune, tcell.KeyBackspace, tcell.KeyDelete, tcell.KeyLeft, tcell.KeyRight, tcell.KeyHome, tcell.KeyEnd,
		tcell.KeyCtrlA, tcell.KeyCtrlE, tcell.KeyCtrlK, tcell.KeyCtrlU, tcell.KeyCtrlW:
		f.input.InputHandler()(key, func(tview.Primitive) {})
	default:
	}
}

// Paste types some text as one line, without the space around it.
func (f *Field) Paste(text string) {
	for _, r := range strings.TrimSpace(printable.Text(text)) {
		f.Key(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
	}
}

// Draw draws the field in one row, with the cursor.
func (f *Field) Draw(screen tcell.Screen, area Rect) {
	if area.Width > 0 && area.Height > 0 {
		f.input.SetRect(area.X, area.Y, area.Width, 1)
		f.input.Draw(screen)
		if f.isOffered && Width(f.Text()) < area.Width {
			Text(screen, area, f.Text(), Focused)
		}
	}
}

// Complete extends typed text as far as all of some names agree.
func Complete(typed string, names []string) string {
	if len(names) == 0 {
		return typed
	}
	common := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, common) {
			common = common[:len(common)-1]
		}
	}
	common = strings.ToValidUTF8(common, "")
	if len(common) < len(typed) {
		return typed
	}
	return common
}
