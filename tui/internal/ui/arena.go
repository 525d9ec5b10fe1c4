package ui

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/display"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/printable"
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
	world       *liveWorld
	say         func(string)
	terminal    *term.Screen
	throughput  *throughput
	isBare      bool // it has no border
	tellsOfGame bool // on its frame, while the Play tab is out of sight
	isCovered   bool // by a dialog, which may then use the display
	tool        tool
	onGrab      func(sim.Kind)

	display     *display.Display
	lag         display.Lag
	unavailable string // as the display last said
	camera      render.Camera
	overlays    overlaySet
	spinMarks   render.SpinMarks
	launcher    launcher
	cue         cue
	sketch      sketch

	follows, isAiming bool
}

func newArena(w *liveWorld, say func(string), terminal *term.Screen, throughput *throughput, options Options) (a *arena, err error) {
	a = &arena{world: w, say: say, terminal: terminal, throughput: throughput, isBare: options.Screensaver, overlays: overlaySet{}}
	a.Base = widget.NewBase(a.draw)
	a.cue.world, a.sketch.arena = w, a
	a.OnMouse = a.mouse
	a.display, err = display.New(options.Glyphs)
	return a, err
}

// adapt suits the screen to the glyphs and the link, and says once why glyphs that were asked for cannot be had.
func (a *arena) adapt() {
	a.display.Adapt(a.terminal, a.throughput.degradation)
	why := a.display.Unavailable()
	if why != a.unavailable && (why != "" || a.display.IsImage()) { // a late answer from the terminal takes the notice down
		a.say(why)
	}
	a.unavailable = why
}

func (a *arena) onView(old *live.View) {
	w := a.world
	isNewScene := old == nil || old.Scene != w.Scene
	if isNewScene {
		a.cue.lower()
		a.sketch.cancel()
		a.camera, a.spinMarks, a.cue.Shot = render.Camera{}, render.SpinMarks{}, edit.Shot{}
	}
	if w.Game != nil || old != nil && old.Selected.Kind == sim.KindBall && w.selectedBall() == nil {
		a.cue.lower()
	}
	a.spinMarks.Record(w.Snapshot, w.Totals().Spin > 0)
	if isNewScene || old.Arena != w.Arena && !a.launcher.touched {
		a.launcher = newLauncher(w.View)
	}
	a.follow()
}

func (a *arena) follow() {
	if b := a.world.selectedBall(); b != nil && a.follows {
		a.camera.LookAt(b.Position, a.world.Arena)
	}
}

// withinBorder is the area of a pane that shows the world.
func (a *arena) withinBorder(pane widget.Rect) widget.Rect {
	if a.isBare || pane.Width < borderWidth || pane.Height < borderHeight {
		return pane
	}
	return pane.Inset(1, 1)
}

func (a *arena) draw(screen tcell.Screen, pane widget.Rect) {
	if a.isCovered {
		return
	}
	inner := a.withinBorder(pane)
	if inner != pane {
		a.drawFrame(screen, pane)
	}
	a.display.Draw(screen, inner.X, inner.Y, inner.Width, inner.Height, a.lag.Apply(a.world.Snapshot, a.tolerance()), a.camera, a.marks())
}

// tolerance is how far, in the world's units, a ball may be drawn from its place. In a pause the picture is exact.
func (a *arena) tolerance() float64 {
	if a.throughput.lag == 0 || !a.world.IsRunning || a.display.IsImage() {
		return 0
	}
	view := a.display.Viewport()
	return a.throughput.lag / view.Project(view.Centre).Scale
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
	if g := a.world.Game; g != nil && a.tellsOfGame && !g.IsInShot() {
		widget.Text(screen, bottom, " "+gameHeadline(g, bottom.Width-2)+" ", widget.Strong)
		return
	}
	bottom = widget.TextRight(screen, bottom, " Clock "+a.world.clock(a.world.Time)+" ", widget.Muted)
	if unit := a.world.unit(measure.Length); unit != "" && a.overlays["grid"] {
		bottom = widget.Text(screen, bottom, " grid in "+unit+" ", widget.Muted)
	}
	if a.follows && a.world.selectedBall() != nil {
		bottom = widget.Text(screen, bottom, " following ", widget.Muted)
	}
	if a.camera.Zoom > 0 {
		widget.Text(screen, bottom, " zoom "+printable.Number(math.Exp2(a.camera.Zoom), 2)+"×, 0 for all ", widget.Muted)
	}
}

func (a *arena) marks() render.Marks {
	marks := render.Marks{Recording: a.world.Recording, Earlier: a.world.Earlier, SpinMarks: &a.spinMarks, Selected: a.world.Selected, Forecast: a.world.Forecast, Cue: a.cue.stick()}
	marks.Sketch, marks.Region, marks.CueBall = a.sketch.marks(), a.tool.region, a.world.CueBall
	a.markGame(&marks)
	a.overlays.mark(&marks, a.world)
	if (a.tool.aims || a.isAiming) && !a.cue.isUp {
		aim := a.launcher.ball()
		marks.Aim, marks.AimTime = &aim, aimTime*a.world.UsualTempo
	}
	return marks
}
