package widget

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Dialog is a primitive that lies over the others, and takes every key and click.
type Dialog interface {
	tview.Primitive
	Hints() []Hint
}

// DialogFrame draws an empty box in the middle of an area, with room of at
// most this size, and returns that room.
func DialogFrame(screen tcell.Screen, area Rect, title string, width, height int) Rect {
	box := Rect{Width: min(width+4, area.Width), Height: min(height+2, area.Height)}
	box.X, box.Y = area.X+(area.Width-box.Width)/2, area.Y+(area.Height-box.Height)/2
	Fill(screen, box.Inset(-1, 0), ' ', Normal)
	Text(screen, Frame(screen, box, Accent), " "+title+" ", Strong)
	return box.Inset(2, 1)
}

// Problem wraps a message into an area, from a row on.
func Problem(screen tcell.Screen, area Rect, firstRow int, problem string) {
	for i, line := range Wrap(problem, area.Width, area.Height-firstRow) {
		Text(screen, area.Row(firstRow+i), line, Warning)
	}
}

// Answer is a button of a question.
type Answer struct {
	Label string
	Keys  string // letters that give it; the hint shows the first
	Give  func()
}

// Question is tview's modal, in the terminal's own colours.
type Question struct {
	*tview.Modal
	title     string
	answers   []Answer
	isCramped bool // there was no room for the buttons, so only the letters answer
}

// NewQuestion starts with the focus on the first answer. Esc gives the one that the n key does.
func NewQuestion(title, text string, answers ...Answer) *Question {
	q := &Question{Modal: tview.NewModal(), title: title, answers: answers}
	var labels []string
	for _, a := range answers {
		labels = append(labels, Literal(a.Label))
	}
	q.AddButtons(labels)
	q.SetText(Literal(text)).SetTextColor(tcell.ColorDefault).SetBackgroundColor(tcell.ColorDefault)
	q.SetButtonStyle(Accent.Bold(true)).SetButtonActivatedStyle(Focused.Bold(true))
	q.Box.SetBackgroundColor(tcell.ColorDefault)
	q.SetDoneFunc(func(index int, _ string) { answers[index].Give() })
	q.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		if event.Key() == tcell.KeyEsc {
			event = tcell.NewEventKey(tcell.KeyRune, 'n', tcell.ModNone)
		}
		isGiven := func(a Answer) bool { return strings.Contains(a.Keys, strings.ToLower(string(event.Rune()))) }
		if i := slices.IndexFunc(answers, isGiven); i >= 0 && event.Key() == tcell.KeyRune {
			answers[i].Give()
		}
		if event.Key() == tcell.KeyRune || q.isCramped {
			return nil
		}
		return event
	})
	return q
}

// Draw implements tview.Primitive. tview's border is a global setting, so it is drawn over.
func (q *Question) Draw(screen tcell.Screen) {
	area := RectOf(q)
	q.Modal.Draw(screen)
	box := RectOf(q)
	q.isCramped = box.Width > area.Width || box.Y < 0 || box.Y+box.Height > area.Height
	if !q.isCramped {
		Text(screen, Frame(screen, box, Accent), " "+q.title+" ", Strong)
		return
	}
	text := q.title
	for _, h := range q.Hints() {
		text += " " + h.Key + ":" + h.Does
	}
	Fill(screen, area, ' ', Normal)
	Problem(screen, area, 0, text)
}

// MouseHandler implements tview.Primitive.
func (q *Question) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus func(tview.Primitive)) (bool, tview.Primitive) {
		if !q.isCramped {
			q.Modal.MouseHandler()(action, event, setFocus)
		}
		return true, nil
	}
}

// Hints implements Dialog.
func (q *Question) Hints() (hints []Hint) {
	for _, a := range q.answers {
		hints = append(hints, Hint{a.Keys[:1], strings.ToLower(a.Label)})
	}
	return hints
}
