// Package ui is the screen that a person plays on.
//
//	term.Terminal ──keys, clicks──▶ the action table, the panel, a dialog ──▶ live.Seat
//	term.Terminal ◀──a frame, when the link has room── the tview layout ◀── live.View
//
// One goroutine does all of it (loop.go). tview lays the panes out, but its
// Application is not used: that draws after every key, and can deadlock on the way out.
//
// It imports every internal package of tui but sshd and export.
package ui

import (
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/picture"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/term"
)

// Options are one viewer's settings.
type Options struct {
	Glyphs      string // empty for the best that the terminal can show
	FPS         int    // the most frames a second; 60 if 0
	Screensaver bool
	Notice      string        // shown at the start
	Files       bool          // the viewer may save and open files
	Path        string        // the file that the scene came from, which may be saved over without asking
	Suspend     func()        // stops the process until it is continued; nil if that is not allowed
	StallTime   time.Duration // a terminal that has answered before is given up after this long a silence; never if 0
	OnInput     func()        // is called for each key or click; may be nil
}

// noticeTime is how long a notice stays. While paused it stays until the next
// key, since taking it down would send bytes.
const noticeTime = 4 * time.Second

type ui struct {
	options Options
	screen  *term.Screen
	seat    *live.Seat
	view    *live.View
	layout  layout

	picture *picture.Picture
	camera  render.Camera
	trails  *render.Trails // nil when off
	arrows  bool
	bySpeed bool
	follows bool

	panel    panel
	launcher launcher
	piece    edit.Piece // what a click places on the Build tab
	dialog   dialog     // nil if none is open
	mouse    mouse
	link     link

	fileScene   edit.SceneID // the scene that options.Path belongs to
	notice      string
	unavailable string // the latest word on why the glyphs are not those asked for
	noticeAt    time.Time
	quits       bool
	suspends    bool
	paneAspect  float64 // as last told to the session
}

func newUI(screen *term.Screen, options Options) (*ui, error) {
	arena, err := picture.New(options.Glyphs)
	if err != nil {
		return nil, err
	}
	u := &ui{options: options, screen: screen, picture: arena, piece: edit.Peg}
	u.layout = newLayout(u)
	u.paneAspect = u.aspect()
	u.say(options.Notice)
	return u, nil
}

// refresh takes the session's newest view.
func (u *ui) refresh() {
	old := u.view
	u.view = u.seat.View()
	if old == nil || old.Scene != u.view.Scene {
		u.camera = render.Camera{}
	}
	if old == nil || old.Scene != u.view.Scene || old.Arena != u.view.Arena && !u.launcher.touched {
		u.launcher = newLauncher(u.view.Snapshot)
	}
	if old != nil && old.Notices != u.view.Notices {
		u.say(u.view.Notice)
	}
	if old != nil && u.view.Jams > old.Jams {
		u.say("wedged with no room to move: bodies were stopped, and energy was lost")
	}
	if u.trails != nil {
		u.trails.Record(&u.view.State, u.view.Edits, u.view.Selected)
	}
	if b := u.selectedBall(); b != nil && u.follows {
		u.camera.LookAt(b.Position, u.view.Arena)
	}
}

func (u *ui) say(notice string) {
	if first, size := utf8.DecodeRuneInString(notice); size > 0 {
		notice = string(unicode.ToUpper(first)) + notice[size:]
	}
	u.notice, u.noticeAt = notice, time.Now()
}

func (u *ui) isDeep() bool { return u.view.Arena.Z > 0 }

func (u *ui) selectedBall() *sim.Ball {
	if u.view.Selected.Kind != sim.KindBall {
		return nil
	}
	return &u.view.Balls[u.view.Selected.Index]
}

func (u *ui) selectedObstacle() *sim.Obstacle {
	if u.view.Selected.Kind != sim.KindObstacle {
		return nil
	}
	return &u.view.Obstacles[u.view.Selected.Index]
}
