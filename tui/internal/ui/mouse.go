package ui

import (
	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/thing"
	"example.com/carom/tui/internal/widget"
)

// mouse is the gesture under way. A button acts when it goes down, so every
// click of a burst counts.
type mouse struct {
	down     bool
	x, y     int
	moved    bool
	isAiming bool
	drag     func(x, y int) // may be nil
	release  func()         // may be nil
}

const orbitPerCell = 2 // degrees

func (u *ui) point(event *tcell.EventMouse) {
	x, y := event.Position()
	m := &u.mouse
	switch buttons := event.Buttons(); {
	case u.options.Screensaver:
		u.quits = buttons != tcell.ButtonNone
	case buttons&tcell.WheelUp != 0:
		u.wheel(x, y, 1)
	case buttons&tcell.WheelDown != 0:
		u.wheel(x, y, -1)
	case buttons == tcell.ButtonNone:
		if m.down && m.release != nil {
			if x != m.x || y != m.y {
				u.dragTo(x, y)
			}
			m.release()
		}
		*m = mouse{}
	case m.down:
		u.dragTo(x, y)
	case buttons&(tcell.Button1|tcell.Button2|tcell.Button3) != 0:
		*m, u.notice = mouse{down: true, x: x, y: y}, ""
		u.press(x, y, buttons)
	}
}

// abandonGesture lets a key cancel a drag, or end one whose release was never reported.
func (u *ui) abandonGesture() {
	if u.mouse.down {
		u.seat.Hold(false)
		u.mouse = mouse{}
	}
}

func (u *ui) dragTo(x, y int) {
	if m := &u.mouse; m.drag != nil && (x != m.x || y != m.y) {
		m.drag(x, y)
		m.x, m.y, m.moved = x, y, true
	}
}

func (u *ui) controlAt(x, y int) *control {
	for _, c := range u.focusable() {
		if c.area.Holds(x, y) {
			return &c
		}
	}
	return nil
}

func (u *ui) inArena(x, y int) bool {
	return u.withinBorder(u.layout.arena.area()).Holds(x, y) && !u.panelArea().Holds(x, y)
}

func (u *ui) wheel(x, y, direction int) {
	switch c := u.controlAt(x, y); {
	case u.dialog != nil && direction > 0:
		u.dialog.key(u, tcell.NewEventKey(tcell.KeyUp, 0, tcell.ModNone))
	case u.dialog != nil:
		u.dialog.key(u, tcell.NewEventKey(tcell.KeyDown, 0, tcell.ModNone))
	case c != nil && c.nudge != nil:
		c.nudge(direction)
	case u.inArena(x, y):
		u.camera.Magnify(float64(direction)/4, u.picture.Lens().Locate(u.picture.PointAt(x, y), u.viewCentre()), u.view.Arena)
	}
}

func (u *ui) press(x, y int, button tcell.ButtonMask) {
	if u.dialog != nil {
		u.dialog.click(u, x, y)
		return
	}
	if c := u.focused(); c != nil {
		if u.commitThen(c, u.leaveControl); u.panel.focus != "" {
			return // the field's value was refused
		}
	}
	if u.inArena(x, y) {
		u.pressInArena(u.picture.PointAt(x, y), button)
	} else if button == tcell.Button1 {
		u.pressOnPanel(x, y)
	}
}

func (u *ui) pressOnPanel(x, y int) {
	for i, area := range u.tabAreas() {
		if area.Holds(x, y) {
			u.openTab(tab(i))
			return
		}
	}
	switch c := u.controlAt(x, y); {
	case c == nil:
	case c.press != nil:
		c.press()
	case c.slide != nil:
		u.mouse.drag = func(x, _ int) {
			share, _ := widget.ShareAt(c.area, x)
			c.slide(share)
		}
		if share, onTrack := widget.ShareAt(c.area, x); onTrack {
			c.slide(share)
		}
		u.panel.focus = c.id
	default:
		u.panel.focus = c.id
	}
}

func (u *ui) pressInArena(dot canvas.Point, button tcell.ButtonMask) {
	lens, m := u.picture.Lens(), &u.mouse
	at := lens.Locate(dot, lens.Centre)
	picked := u.picture.Pick(&u.view.State, dot)
	aims := u.showsTab(fireTab)
	switch {
	case button == tcell.Button2:
		u.seat.Edit(edit.Burst(at))
	case button == tcell.Button3:
		centre := lens.Centre
		m.drag = func(x, y int) {
			u.camera.LookAt(centre.Sub(lens.Locate(u.picture.PointAt(x, y), at).Sub(at)), u.view.Arena)
		}
	case picked.Kind != "" && !aims:
		u.grab(picked, dot)
	case u.isDeep() && !aims:
		m.drag = func(x, y int) { u.camera.Orbit(float64(orbitPerCell*(m.x-x)), float64(2*orbitPerCell*(y-m.y))) }
		m.release = func() { u.clickOnNothing(at) }
	default:
		u.startAiming(at, aims)
	}
}

func (u *ui) clickOnNothing(at sim.Vec) {
	switch {
	case u.mouse.moved:
	case u.showsTab(buildTab):
		u.seat.Edit(edit.Place(u.piece, at))
	default:
		u.seat.Select(thing.Ref{})
	}
}

// grab selects a thing, and has it follow the pointer. The clock waits until it is let go.
func (u *ui) grab(picked thing.Ref, dot canvas.Point) {
	u.seat.Select(picked)
	u.seat.Hold(true)
	u.showTabFor(picked.Kind)
	var centre sim.Vec
	if picked.Kind == sim.KindBall {
		centre = u.view.Balls[picked.Index].Position
	} else {
		centre = edit.CentreOf(&u.view.Obstacles[picked.Index])
	}
	lens := u.picture.Lens()
	offset := centre.Sub(lens.Locate(dot, centre))
	u.mouse.drag = func(x, y int) {
		to := lens.Locate(u.picture.PointAt(x, y), centre).Add(offset)
		u.seat.Edit(edit.MoveTo(to))
	}
	u.mouse.release = func() { u.seat.Hold(false) }
}

// startAiming puts the arrow's tip under the pointer, and fires on release.
func (u *ui) startAiming(from sim.Vec, placesLauncher bool) {
	m, lens := &u.mouse, u.picture.Lens()
	if placesLauncher {
		u.launcher.moveTo(from, u.view.Arena)
	}
	m.drag = func(x, y int) {
		m.isAiming = true
		u.launcher.moveTo(from, u.view.Arena)
		u.launcher.aim(lens.Locate(u.picture.PointAt(x, y), from).Sub(from).Scale(1 / (aimTime * u.view.UsualTempo)))
	}
	m.release = func() {
		if u.clickOnNothing(from); m.moved {
			u.fire()
		}
	}
}
