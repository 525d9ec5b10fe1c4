// Package ui is the screen that a person plays on: a tree of tview primitives.
//
//	window ─ layout ┬ pages ┬ the arena, the report, the panel and its tabs
//	                │       └ a dialog
//	                └ the status line
//
//	term.Terminal ──keys, clicks──▶ the focused primitive, or else an action (keys.go) ──▶ live.Client
//	term.Terminal ◀──a frame, when the link has room── the layout ◀── live.View
//
// One goroutine does all of it (loop.go). tview's Application is not used: that
// draws after every key, and can deadlock on the way out.
//
// A family of files shares a prefix: arena* is the picture and its mouse, panel* and tab_* the forms,
// propert* what can be typed for each kind, graph* the plots, and overlay* what is drawn with the bodies.
// Each dialog has a file of its own. All of them read the simulation through liveWorld (world.go).
//
// It may import any internal package of tui but cli and sshd.
package ui

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/recovery"
	"example.com/carom/tui/internal/term"
	"example.com/carom/tui/internal/widget"
)

// Options are one viewer's settings.
type Options struct {
	Glyphs      string // empty for the best that the terminal can show
	FPS         int    // the most frames a second; 60 if 0
	Screensaver bool
	Notice      string        // shown at the start
	Path        string        // the file that the scene came from, which saving offers
	Suspend     func()        // stops the process until it is continued; nil if that is not allowed
	StallTime   time.Duration // a terminal that has answered before is given up after this long a silence; never if 0
	Served      ServedScenes  // a server's own
	OnInput     func()        // is called for each key or click; may be nil

	Visitor live.Visitor // who takes a seat in a shared game

	onExitNote func(string)    // is told of a file that is written on the way out; may be nil
	recovery   *recovery.Store // where unsaved work goes; a viewer with none may not save or open files
}

// window joins the primitives together, and decides where each event goes.
type window struct {
	options    Options
	screen     *term.Screen
	world      *liveWorld
	router     widget.Router
	throughput throughput

	layout  *layout
	arena   *arena
	graph   *graph
	panel   *panel
	status  *statusLine
	dialogs *dialogs
	files   *files
	preview *preview
	gif     *gifRecorder

	isLaidOut       bool    // nothing has happened since the last frame was drawn
	paneAspect      float64 // as last told to the session
	quits, suspends bool
}

func newWindow(screen *term.Screen, options Options) (*window, error) {
	w := &window{options: options, screen: screen}
	w.world = &liveWorld{onView: w.onView, admit: w.admit}
	w.status = newStatusLine(w.world, &w.throughput, w.hints)
	var err error
	w.arena, err = newArena(w.world, w.status.say, screen, &w.throughput, options)
	if err != nil {
		return nil, err
	}
	w.graph = newGraph(w.world, w.arena)
	w.panel = newPanel(w.world, w.arena, w.graph, &w.router, w.status.say, w.buttonFor, func() {
		w.dialogs.open(newDescriber(w.world, w.dialogs.close))
	}, w.readDescription, func() { w.files.endPractice() })
	w.layout = newLayout(screen, w.arena, w.graph, w.panel, newReport(w.world), w.status, options.Screensaver)
	w.dialogs = &dialogs{pages: w.layout.pages, router: &w.router}
	w.files = &files{world: w.world, dialogs: w.dialogs, say: w.status.say, view: w.view, recovery: options.recovery, path: options.Path, onDisk: map[edit.Revision]bool{0: true}}
	w.files.served, w.files.setClipboard, w.files.paneAspect = options.Served, screen.SetClipboard, w.layout.aspect
	w.preview, w.gif = &preview{arena: w.arena, served: options.Served}, &gifRecorder{arena: w.arena, files: w.files}
	w.status.recorded = w.gif.recorded
	w.router.Root = w.layout
	w.router.SetFocus(w.arena)
	w.paneAspect = w.layout.aspect()
	w.status.say(options.Notice)
	return w, nil
}

// attach connects the window to a session.
func (w *window) attach(client *live.Client) {
	w.world.client = client
	w.world.refresh()
	w.files.scene = w.world.Scene
}

// onView follows each new view. The first has no old one.
func (w *window) onView(old *live.View) {
	w.arena.onView(old)
	w.graph.onView(old)
	w.panel.play.onView(old)
	w.status.onView(old)
	if old == nil || old.Scene != w.world.Scene {
		w.show(w.world.SceneView)
	}
	w.followGame(old)
	w.panel.checkFocus()
	w.files.keepUndoneWork()
}

// admit refuses, and says why, any edit that would disturb a shot while it is being aimed.
func (w *window) admit(e edit.Edit) bool {
	if !w.arena.cue.isUp || e.Role == edit.Transient || e.Role.BeginsRun() {
		return true
	}
	w.status.say("the cue is up: Enter strikes, and Esc puts it down")
	return false
}

// draw composes a frame in the back buffer.
func (w *window) draw() {
	w.arena.adapt()
	w.screen.Clear()
	o, isOpener := w.dialogs.current.(*opener)
	w.arena.isCovered = isOpener && o.ShowsAside()
	w.layout.Draw(w.screen)
	w.isLaidOut = true
}

func (w *window) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		w.noteInput()
		w.key(event)
	case *tcell.EventMouse:
		w.noteInput()
		w.mouse(event)
	case *term.EventPaste:
		w.noteInput()
		w.paste(event.Text)
	case *tcell.EventInterrupt:
		w.world.refresh()
	case *tcell.EventResize:
		if w.panel.HasFocus() { // or the rest of what is being typed would run as commands
			w.layout.setPanelShown(true)
		}
	}
	if !w.layout.showsPanel() && w.panel.HasFocus() {
		w.router.SetFocus(w.arena)
	}
	if aspect := w.layout.aspect(); aspect != w.paneAspect {
		w.paneAspect = aspect
		w.world.client.Fit(aspect)
	}
	if _, isRefresh := event.(*tcell.EventInterrupt); !isRefresh { // onView has dealt with a new view, and a click is aimed at the last one drawn
		w.panel.checkFocus()
		w.isLaidOut = false
	}
}

func (w *window) noteInput() {
	if w.options.OnInput != nil {
		w.options.OnInput()
	}
}

func (w *window) key(event *tcell.EventKey) {
	w.status.say("")
	w.router.CancelDrag()
	switch name := keyName(event); {
	case name == "Ctrl-Z" || name == "Ctrl-C" || name == "Ctrl-L":
		w.perform(name)
	case w.options.Screensaver:
		w.quits = true
	case w.dialogs.current != nil || w.panel.takes(event):
		w.router.Key(event)
	case w.world.takesGameKey(event):
		gameKeys[aimingKeyName(event)](w.world)
	case w.arena.takes(event):
		w.arena.key(event)
	default:
		w.perform(name)
	}
}

func (w *window) mouse(event *tcell.EventMouse) {
	if w.options.Screensaver {
		w.quits = event.Buttons() != tcell.ButtonNone
		return
	}
	w.router.Mouse(event, func(isPress bool) bool {
		if w.panel.InRect(event.Position()) { // its controls may depend on a key that came just before
			shown := w.world.View
			w.world.catchUp()
			w.isLaidOut = w.isLaidOut && w.world.View == shown
		}
		if !w.isLaidOut { // primitives get their places as they are drawn
			w.draw()
		}
		if isPress {
			w.status.say("")
			w.panel.leave()
		}
		return !isPress || !w.panel.HasFocus()
	})
}

func (w *window) paste(text string) {
	w.status.say("")
	if field, ok := w.router.Focused().(interface{ Paste(string) }); ok {
		field.Paste(text)
	} else {
		w.status.say("pasted text was ignored: only a field takes it")
	}
}

func (w *window) hints() []rankedHint {
	switch {
	case w.dialogs.current != nil:
		return ranked(w.dialogs.current.Hints())
	case w.panel.HasFocus():
		return ranked(w.panel.hints())
	case w.arena.sketch.isOn():
		return ranked(w.arena.sketch.hints())
	case w.world.Game != nil:
		return gameHints(w.world.Game, w.world.Paused)
	case w.arena.cue.isUp:
		return ranked(w.arena.cue.hints())
	}
	return w.actionHints()
}
