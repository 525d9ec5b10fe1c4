package ui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/guard"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/load"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/widget"
)

const (
	previewRate = 30 // frames a second

	// A preview starts over after so many seconds of play, or once all is at rest.
	previewLength = 15

	// Moving the highlight must stay cheap, also for a server.
	mostPreviewedBytes, mostPreviewedBalls = 1 << 20, 10_000
	previewCPU, previewHistory             = 0.25, 4 << 20
)

var errTooLargeToPreview = errors.New("too large for a preview: Enter opens it")

// preview plays the scene that is highlighted in the open dialog, in a session of its own.
type preview struct {
	arena  *arena // whose display it borrows
	served ServedScenes

	name    string // of a served or built-in scene, or a scene file; empty for none
	stop    context.CancelFunc
	loading chan previewed // nil unless a scene is being loaded, which may be an earlier one
	previewed

	view      *live.View
	restarted int // the count of edits at which it was last started over
	spinMarks render.SpinMarks
}

// previewed is a scene that plays, or why it does not.
type previewed struct {
	client *live.Client
	err    error
	ctx    context.Context // ends when it is no longer wanted
}

// follow moves on to a scene, or to none, and reports whether there is anything new to draw.
// Only one loads at a time, so a held key starts no pile of them.
func (p *preview) follow(name string) (isChanged bool) {
	if name != p.name {
		p.close()
		*p, isChanged = preview{arena: p.arena, served: p.served, name: name, loading: p.loading, restarted: -1}, true
	}
	select {
	case loaded := <-p.loading:
		p.loading = nil
		if loaded.ctx.Err() == nil {
			p.previewed, isChanged = loaded, true
		}
	default:
	}
	if name != "" && p.stop == nil && p.loading == nil {
		p.load()
	}
	if p.client == nil {
		return isChanged
	}
	if view := p.client.View(); view != p.view {
		p.show(view)
		return true
	}
	return isChanged
}

func (p *preview) show(view *live.View) {
	p.view = view
	p.spinMarks.Record(p.view.Snapshot, p.view.Totals().Spin > 0)
	if run := p.view.Recording.Samples; p.view.Edits != p.restarted && len(run) > 0 {
		if played := (p.view.Time - run[0].Time) / p.view.Tempo; played > previewLength || p.view.IsStill && played > 1 {
			p.restarted = p.view.Edits
			p.client.Edit(edit.Reset(nil))
		}
	}
}

func (p *preview) close() {
	if p.stop != nil {
		p.stop()
	}
}

func (p *preview) load() {
	ctx, stop := context.WithCancel(context.Background())
	name, served, done := p.name, p.served.Find(p.name), make(chan previewed, 1)
	p.stop, p.loading = stop, done
	go func() {
		result := previewed{ctx: ctx}
		result.err = guard.Run(func() error {
			session, err := previewSession(name, served)
			if err == nil {
				go func() { _ = RunSession(ctx, session) }() // a fault only freezes the picture; opening the scene reports it
				result.client = session.Join(live.Visitor{})
			}
			return err
		})
		done <- result
	}()
}

// previewSpec takes a name with an extension for a file's, unless it is a served scene's.
func previewSpec(name string, served *ServedScene) (none edit.SceneSpec, _ error) {
	if served != nil {
		if served.Balls > mostPreviewedBalls {
			return none, errTooLargeToPreview
		}
		return served.Spec(), nil
	}
	read := load.Builtin
	if filepath.Ext(name) != "" {
		read = readSmallFile
	}
	loaded, err := read(name)
	if err != nil {
		return none, err
	}
	if len(loaded.State.Balls) > mostPreviewedBalls {
		return none, errTooLargeToPreview
	}
	world, err := loaded.Settle()
	return edit.SceneSpec{Scene: loaded.Scene, World: world}, err
}

func previewSession(name string, served *ServedScene) (*live.Session, error) {
	spec, err := previewSpec(name, served)
	if err != nil {
		return nil, err
	}
	spec.Scene.View.IsPaused = false
	return live.New(spec, 1, live.Options{FPS: previewRate, CPU: previewCPU, History: previewHistory, MaxBodies: mostPreviewedBalls})
}

func readSmallFile(path string) (*load.Loaded, error) {
	if err := mustBePlainFile(path); err != nil {
		return nil, err
	}
	if info, _ := os.Stat(path); info != nil && info.Size() > mostPreviewedBytes { // reading will explain any error
		return nil, errTooLargeToPreview
	}
	return load.Named(path, scene.Options{})
}

// draw shows the scene in a frame, over its description or else what the list says of it.
func (p *preview) draw(screen tcell.Screen, area widget.Rect, item widget.Item) {
	const textLines = 2
	title, about, isCurrent := item.Name, item.About, item.Value == p.name
	if isCurrent && p.view != nil {
		title, about = cmp.Or(p.view.Title, title), cmp.Or(p.view.Description, about)
	}
	box := area
	box.Height -= textLines
	if top := widget.Frame(screen, box, widget.Line); title != "" {
		widget.Text(screen, top, " "+title+" ", widget.Strong)
	}
	for i, line := range widget.Wrap(about, area.Width-2, textLines) {
		widget.Text(screen, area.Row(box.Height+i).From(1), line, widget.Normal)
	}
	switch inner := box.Inset(1, 1); {
	case item.Value == "":
		const advice = "↑ and ↓ show each scene here"
		widget.Text(screen, inner.Row(inner.Height/2).From((inner.Width-widget.Width(advice))/2), advice, widget.Muted)
	case !isCurrent || inner.Height == 0:
	case p.err != nil:
		widget.Problem(screen, inner.Inset(1, 0), 0, p.err.Error())
	case p.view != nil:
		marks := render.Marks{Recording: p.view.Recording, SpinMarks: &p.spinMarks}
		overlaySetOf(p.view.SceneView.Overlays).mark(&marks, &liveWorld{View: p.view})
		p.arena.display.Draw(screen, inner.X, inner.Y, inner.Width, inner.Height, p.view.Snapshot, render.Camera{}, marks)
	}
}
