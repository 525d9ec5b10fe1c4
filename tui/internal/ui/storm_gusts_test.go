package ui

import (
	"maps"
	"slices"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/widget"
)

// A gust is a few events that belong together.

func (s *storm) hitKeys() {
	for range 4 {
		s.press(anyOf(s, s.keys...))
	}
	if missed := slices.DeleteFunc(slices.Clone(s.keys), func(key string) bool { return !s.list["key "+key] }); len(missed) > 0 {
		s.press(anyOf(s, missed...))
	}
}

func (s *storm) restart() {
	s.backOut()
	s.press(".", "R", anyOf(s, "c", "w", "u"))
}

func (s *storm) resize() {
	width, height := 80, 24
	if s.IntN(2) == 0 {
		width, height = anyOf(s, 1, 3, 20, 57, 80, 140), anyOf(s, 1, 2, 7, 24, 40)
	}
	s.window.screen.SetSize(width, height)
	s.send(tcell.NewEventResize(width, height))
}

// anyCell may be just off the screen.
func (s *storm) anyCell() (x, y int) {
	width, height := s.window.screen.Size()
	return s.IntN(width + 2), s.IntN(height + 2)
}

// jiggleMouse may leave a button down.
func (s *storm) jiggleMouse() {
	for range 4 {
		x, y := s.anyCell()
		s.send(tcell.NewEventMouse(x, y, anyOf(s, 0, 0, tcell.Button1, tcell.Button1, tcell.Button2, tcell.Button3, tcell.WheelUp, tcell.WheelDown), 0))
	}
}

func (s *storm) click(x, y int) {
	s.send(tcell.NewEventMouse(x, y, tcell.Button1, 0))
	s.send(tcell.NewEventMouse(x, y, tcell.ButtonNone, 0))
}

func (s *storm) clickPanel() {
	if area := widget.RectOf(s.window.panel); area.Width > 0 && area.Height > 0 {
		s.click(area.X+s.IntN(area.Width), area.Y+s.IntN(area.Height))
	}
}

// drag mostly begins on something, which chance alone seldom would.
func (s *storm) drag() {
	w := s.window
	x, y := s.anyCell()
	under := func() sim.ID { return w.arena.display.Pick(w.world.Snapshot, w.arena.display.PointAt(x, y)) }
	for tries := anyOf(s, 0, 300, 300); tries > 0 && under().Kind == ""; tries-- {
		x, y = s.anyCell()
	}
	button := anyOf(s, tcell.Button1, tcell.Button1, tcell.Button2, tcell.Button3)
	s.send(tcell.NewEventMouse(x, y, button, 0))
	s.list.tickDrag(w, under(), button)
	for range s.IntN(3) {
		x, y = s.anyCell()
		s.send(tcell.NewEventMouse(x, y, button, 0))
	}
	s.send(tcell.NewEventMouse(x, y, tcell.ButtonNone, 0))
}

// dragInPlay lets the clock run, since only then is a piston pushed.
func (s *storm) dragInPlay() {
	s.backOut()
	s.press(anyOf(s, "1", "1", "2", "3"), ".", "space")
	s.look()
	for range 4 {
		s.drag()
	}
	s.press(".")
}

// build places a template, and works on it.
func (s *storm) build() {
	s.backOut()
	s.press("3", "Tab")
	for range s.IntN(len(edit.Templates()) + 1) {
		s.press("Right")
	}
	s.press("Enter")
	s.look()
	if s.window.arena.sketch.isOn() {
		s.pressSome(slices.Sorted(maps.Keys(sketchKeys)))
		if s.window.arena.sketch.isLink() {
			s.press("n", "N")
		}
		s.press("space", "Right", "space", "Down", "Enter")
	}
	s.useForm()
	s.press("Esc")
	s.pressSome(s.worldKeys)
}

func (s *storm) fillIn() {
	s.backOut()
	s.press(anyOf(s, "1", "2", "3", "n", "n", "e", "5"))
	s.useForm()
}

// useForm goes through the tab's controls once for each section that a part can have.
// A button between may bring out other controls.
func (s *storm) useForm() {
	for range 3 {
		var buttons []widget.Control
		s.look()
		for i := 0; i < len(s.window.panel.form().Controls()); i++ { // a chooser changes what comes after it
			control := s.window.panel.form().Controls()[i]
			if _, isButton := control.(*widget.Button); isButton {
				buttons = append(buttons, control)
			} else if control != s.window.panel.build.palette {
				s.use(control)
			}
		}
		if len(buttons) > 0 && (s.window.panel.tab() == ballTab || s.IntN(6) == 0) {
			s.use(anyOf(s, buttons[len(buttons)-1], anyOf(s, buttons...)))
		}
	}
}

// use tabs to a control, and presses it, chooses or types.
func (s *storm) use(control widget.Control) {
	p := s.window.panel
	for tabs := 0; p.focused() != control; tabs++ {
		if s.window.dialogs.current != nil || tabs > len(p.controls()) {
			return
		}
		s.press("Tab")
	}
	if p.explain(control) == "" {
		s.Errorf("%s: %q has no explanation", p.subject(), control.Name())
	}
	switch control.(type) {
	case *widget.Button:
		s.press("Enter")
	case *widget.Chooser:
		for range anyOf(s, 1, 1, 1, 2) {
			s.press("Right")
		}
	case *widget.Slider:
		s.press(anyOf(s, "Left", "Right"), anyOf(s, "Left", "Right", "0", "1", "9"), "Tab")
	default:
		s.paste(anyOf(s, "0", "0.5", "1", "7", "40", "-3", "1e-9", "1e300", "45 up", "none", "red", "1,5 q\n"), "0.5", "1", "40")
		s.press("Tab")
		if p.focused() == control { // it was refused
			s.press("Esc")
		}
	}
}

func (s *storm) pressSome(keys []string) {
	for range 8 {
		s.press(anyOf(s, keys...))
	}
}

func (s *storm) useCue() {
	s.backOut()
	s.press("i")
	s.pressSome(slices.Sorted(maps.Keys(cueKeys)))
	s.drag()
}

func (s *storm) useLab() {
	s.backOut()
	s.press("5")
	for range 4 {
		s.press(")")
		s.look()
	}
}

// command runs the first that the palette finds.
func (s *storm) command(words ...string) {
	s.backOut()
	s.press(":")
	s.paste(words...)
	s.press("Enter")
}

func (s *storm) addFill() {
	s.command("build: fill")
	if s.IntN(2) == 0 {
		s.drag()
	}
	fill, before := s.window.panel.build.fill, len(s.window.world.Balls)
	s.use(fill.numbers[0].Items[0].(widget.Control))
	s.use(fill.numbers[len(fill.numbers)-1].Items[0].(widget.Control))
	s.look()
	if len(s.window.world.Balls) > before {
		delete(s.list, "balls from a fill")
	}
}

func (s *storm) sumHistogram() {
	s.backOut()
	s.press("Y")
	s.paste("summed")
	for range s.IntN(8) {
		s.press("Down")
	}
	s.press("Enter")
	for range 2 {
		s.press(".")
		s.look()
	}
}

// playPool aims and strikes. Then it lets the balls stop, or leaves the shot for something else.
func (s *storm) playPool() {
	s.backOut()
	s.press("1")
	s.pressSome(slices.Sorted(maps.Keys(gameKeys)))
	s.look()
	s.drag()
	s.useForm()
	s.backOut()
	s.press("Enter", "Enter")
	s.look()
	if s.IntN(2) == 0 {
		s.command("practice", "back to the game", "new game", "play a friend")
	} else if s.window.world.Game != nil {
		s.window.finishShot()
	}
}

func (s *storm) useDialog() {
	s.backOut()
	s.press(anyOf(s, "o", "s", "X", "Y", "Y", "V", "?", "q", ":"))
	if s.list["dialog descriptionReader"] || s.IntN(8) == 0 {
		s.backOut()
		s.press(":")
		s.paste("read the")
	}
	for range 2 {
		s.look()
		if s.IntN(2) == 0 {
			s.paste("scene", "ball", "speeds", "two", "cradle")
		}
		for range s.IntN(4) {
			s.press(anyOf(s, "Down", "Down", "Up", "PgDn", "Tab", "Right"))
		}
		if s.IntN(4) == 0 {
			s.jiggleMouse()
		}
		s.press("Enter")
	}
}
