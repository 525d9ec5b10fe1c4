package ui

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/canvas"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/plain"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
	"example.com/carom/tui/internal/widget"
)

const (
	// An arrow, and the launcher's aim, span this many seconds of play.
	arrowTime, aimTime = 0.4, 0.5

	// A pane smaller than this has no border.
	borderWidth, borderHeight = 16, 6
)

// arena is the picture of the world, with the camera and all that is drawn over it.
type arena struct {
	*widget.Base
	world    *world
	say      func(string)
	terminal *term.Screen
	link     *link
	isBare   bool // it has no border
	tool     tool
	onGrab   func(sim.Kind)

	glyphs   canvas.Glyphs
	renderer render.Renderer
	camera   render.Camera
	trails   *render.Trails // nil when off
	launcher launcher

	arrows, bySpeed, follows, isAiming bool
}

func newArena(w *world, say func(string), terminal *term.Screen, link *link, options Options) (a *arena, err error) {
	a = &arena{world: w, say: say, terminal: terminal, link: link, isBare: options.Screensaver}
	a.Base = widget.NewBase(a.draw)
	a.OnMouse = a.mouse
	switch profile := terminal.Profile(); {
	case options.Glyphs != "":
		a.glyphs, err = canvas.ParseGlyphs(options.Glyphs)
	case !profile.Unicode:
		a.glyphs = canvas.ASCII
	case profile.Console:
		a.glyphs = canvas.Block
	}
	return a, err
}

func (a *arena) needsUnicode() bool { return a.glyphs != canvas.ASCII }

func (a *arena) see(old *live.View) {
	w := a.world
	isNewScene := old == nil || old.Scene != w.Scene
	if isNewScene {
		a.camera = render.Camera{}
	}
	if isNewScene || old.Arena != w.Arena && !a.launcher.touched {
		a.launcher = newLauncher(w.Snapshot)
	}
	if a.trails != nil {
		a.trails.Record(&w.State, w.Edits, w.Selected)
	}
	a.follow()
}

func (a *arena) follow() {
	if b := a.world.selectedBall(); b != nil && a.follows {
		a.camera.LookAt(b.Position, a.world.Arena)
	}
}

// withinBorder is the part of a pane that shows the world.
func (a *arena) withinBorder(pane widget.Rect) widget.Rect {
	if a.isBare || pane.Width < borderWidth || pane.Height < borderHeight {
		return pane
	}
	return pane.Inset(1, 1)
}

func (a *arena) draw(screen tcell.Screen, pane widget.Rect) {
	inner := a.withinBorder(pane)
	if inner != pane {
		a.drawFrame(screen, pane)
	}
	across, down := a.glyphs.Cell()
	a.renderer.Draw(&a.world.State, a.camera, a.look(), inner.Width*across, inner.Height*down)
	a.renderer.Paint(screen, inner.X, inner.Y, a.glyphs)
}

func (a *arena) drawFrame(screen tcell.Screen, pane widget.Rect) {
	top := widget.Frame(screen, pane, widget.Line)
	const name = " carom "
	switch title := " " + a.world.Title + " "; {
	case a.world.Title == "":
		widget.Text(screen, top, name, widget.Accent.Bold(true))
	case len(name)+1+widget.Width(title) <= top.Width:
		widget.Text(screen, widget.Text(screen, top, name, widget.Accent.Bold(true)), "·"+title, widget.Normal)
	default:
		widget.Text(screen, top, title, widget.Normal)
	}
	bottom := pane.Row(pane.Height-1).Inset(2, 0)
	if a.follows && a.world.selectedBall() != nil {
		bottom = widget.Text(screen, bottom, " following ", widget.Muted)
	}
	if a.camera.Zoom > 0 {
		widget.Text(screen, bottom, " zoom "+plain.Number(math.Exp2(a.camera.Zoom), 2)+"×, 0 for all ", widget.Muted)
	}
}

func (a *arena) look() render.Look {
	look := render.Look{Solid: a.glyphs != canvas.Braille, BySpeed: a.bySpeed, Trails: a.trails, Selected: a.world.Selected}
	switch depth := a.terminal.Depth(); {
	case depth == term.NoColor:
		look.Finish = render.Ink
	case depth == term.Colors16:
		look.Finish = render.Stippled
	case a.link.thrift == 0 && a.glyphs != canvas.ASCII && (depth == term.TrueColor || a.world.isDeep()):
		look.Finish = render.Shaded
	}
	if a.arrows {
		look.Arrows = arrowTime * a.world.UsualTempo
	}
	if a.tool.aims || a.isAiming {
		aim := a.launcher.ball()
		look.Aim, look.AimTime = &aim, aimTime*a.world.UsualTempo
	}
	return look
}

// dotAt returns the middle of a cell of the screen, on the canvas.
func (a *arena) dotAt(x, y int) canvas.Point {
	inner := a.withinBorder(widget.RectOf(a))
	across, down := a.glyphs.Cell()
	return canvas.Point{X: (float64(x-inner.X) + 0.5) * float64(across), Y: (float64(y-inner.Y) + 0.5) * float64(down)}
}
