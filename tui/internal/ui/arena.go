package ui

import (
	"math"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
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
	across, down := u.glyphs.Cell()
	u.renderer.Draw(&u.view.State, u.camera, u.look(), inner.Width*across, inner.Height*down)
	u.renderer.Paint(u.screen, inner.X, inner.Y, u.glyphs)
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

func (u *ui) look() render.Look {
	look := render.Look{Solid: u.glyphs != canvas.Braille, BySpeed: u.bySpeed, Trails: u.trails, Selected: u.view.Selected}
	switch depth := u.screen.Depth(); {
	case depth == term.NoColor:
		look.Finish = render.Ink
	case depth == term.Colors16:
		look.Finish = render.Stippled
	case u.link.thrift == 0 && u.glyphs != canvas.ASCII && (depth == term.TrueColor || u.isDeep()):
		look.Finish = render.Shaded
	}
	if u.arrows {
		look.Arrows = arrowTime * u.view.UsualTempo
	}
	if u.showsTab(fireTab) || u.mouse.isAiming {
		aim := u.launcher.ball()
		look.Aim, look.AimTime = &aim, aimTime*u.view.UsualTempo
	}
	return look
}

// dotAt returns the middle of a cell of the screen, on the canvas.
func (u *ui) dotAt(x, y int) canvas.Point {
	inner := u.withinBorder(u.layout.arena.area())
	across, down := u.glyphs.Cell()
	return canvas.Point{X: (float64(x-inner.X) + 0.5) * float64(across), Y: (float64(y-inner.Y) + 0.5) * float64(down)}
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
	u.glyphs = u.glyphs.Next()
	u.say("glyphs: " + u.glyphs.String())
}
