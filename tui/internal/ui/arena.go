package ui

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/widget"
)

const (
	// An arrow, and the launcher's aim, span this many seconds of play.
	arrowTime, aimTime = 0.4, 0.5

	orbitStep = 6 // degrees
)

func (u *ui) drawArena(pane widget.Rect) {
	inner := u.withinBorder(pane)
	if inner != pane {
		u.drawArenaFrame(pane)
	}
	u.picture.Draw(u.screen, inner.X, inner.Y, inner.Width, inner.Height, &u.view.State, u.camera, u.marks())
}

func (u *ui) drawArenaFrame(pane widget.Rect) {
	top := widget.Frame(u.screen, pane, widget.Line)
	const name = " carom "
	switch title := " " + u.view.Title + " "; {
	case u.view.Title == "":
		widget.Text(u.screen, top, name, widget.Accent.Bold(true))
	case len(name)+1+widget.Width(title) <= top.Width:
		widget.Text(u.screen, widget.Text(u.screen, top, name, widget.Accent.Bold(true)), "·"+title, widget.Normal)
	default:
		widget.Text(u.screen, top, title, widget.Normal)
	}
	bottom := pane.Row(pane.Height-1).Inset(2, 0)
	if u.follows && u.selectedBall() != nil {
		bottom = widget.Text(u.screen, bottom, " following ", widget.Muted)
	}
	if u.camera.Zoom > 0 {
		widget.Text(u.screen, bottom, " zoom "+plain.Number(math.Exp2(u.camera.Zoom), 2)+"×, 0 for all ", widget.Muted)
	}
}

func (u *ui) marks() render.Marks {
	marks := render.Marks{BySpeed: u.bySpeed, Trails: u.trails, Selected: u.view.Selected}
	if u.arrows {
		marks.Arrows = arrowTime * u.view.UsualTempo
	}
	if u.showsTab(fireTab) || u.mouse.isAiming {
		aim := u.launcher.ball()
		marks.Aim, marks.AimTime = &aim, aimTime*u.view.UsualTempo
	}
	return marks
}

func (u *ui) viewCentre() sim.Vec { return u.view.Arena.Scale(0.5).Add(u.camera.Pan) }

// stride is a share of the part of the arena that is in view.
func (u *ui) stride(share float64) float64 {
	return share * min(u.view.Arena.X, u.view.Arena.Y) / math.Exp2(u.camera.Zoom)
}

func (u *ui) zoom(doublings float64) {
	u.camera.Magnify(doublings, u.viewCentre(), u.view.Arena)
	if b := u.selectedBall(); b != nil {
		u.camera.LookAt(b.Position, u.view.Arena)
	}
}

func (u *ui) steer(direction sim.Vec) {
	switch {
	case u.isDeep():
		u.camera.Orbit(orbitStep*direction.X, -orbitStep*direction.Y)
	case u.camera.Zoom == 0:
		u.say("the whole arena is in view: z zooms in, and Tab reaches the sliders")
	default:
		u.follows = false
		u.camera.LookAt(u.viewCentre().Add(direction.Scale(u.stride(0.1))), u.view.Arena)
	}
}

func (u *ui) shove(direction sim.Vec) {
	by := direction.Scale(u.stride(1.0 / 30))
	u.seat.Edit(edit.MoveBy(by))
}

func (u *ui) burstBelowMiddle() {
	at := u.viewCentre()
	if u.view.Gravity > 0 { // that is where the balls are
		at.Y = u.view.Arena.Y
	}
	u.seat.Edit(edit.Burst(at))
}

func (u *ui) toggleFollow() {
	if u.follows = !u.follows; !u.follows {
		return
	}
	if u.selectedBall() == nil {
		u.seat.SelectNext(sim.KindBall, 1)
	}
	if u.camera.Zoom == 0 { // with all in view there would be nothing to follow
		u.camera.Zoom = max(1, math.Round(math.Log2(float64(len(u.view.Balls))/50)/2))
	}
	u.refresh()
}

func (u *ui) toggleTrails() {
	if u.trails == nil {
		u.trails = &render.Trails{}
		u.trails.Record(&u.view.State, u.view.Edits, u.view.Selected)
	} else {
		u.trails = nil
	}
}

func (u *ui) nextGlyphs() {
	u.say(u.picture.Next())
	u.link.thrift = 0 // it was earned by the bytes of other glyphs
}
