package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/live"
	"example.com/carom/tui/internal/pool"
	"example.com/carom/tui/internal/render"
	"example.com/carom/tui/internal/widget"
)

// The steps of a game's strength, as shares of the top speed, and of a ball in hand, in its radii.
const (
	gameStrengthStep, fineGameStrengthStep = 0.05, 0.01
	handStep, fineHandStep                 = 1, 0.25
)

// gameKeys come before the commands while there is a game. The session holds the cue, and refuses whoever does not have it.
var gameKeys = map[string]func(*liveWorld){
	"Left": steersGame(sim.Vec{X: -1}, false), "Right": steersGame(sim.Vec{X: 1}, false),
	"Up": steersGame(sim.Vec{Y: -1}, false), "Down": steersGame(sim.Vec{Y: 1}, false),
	"Shift-Left": steersGame(sim.Vec{X: -1}, true), "Shift-Right": steersGame(sim.Vec{X: 1}, true),
	"Shift-Up": steersGame(sim.Vec{Y: -1}, true), "Shift-Down": steersGame(sim.Vec{Y: 1}, true),
	",": steersGame(sim.Vec{X: -1}, true), ".": steersGame(sim.Vec{X: 1}, true), // for a terminal that has no Shift-arrows
	"H": spinsBy(-offsetStep, 0), "L": spinsBy(offsetStep, 0), "K": spinsBy(0, offsetStep), "J": spinsBy(0, -offsetStep),
	"n":     func(w *liveWorld) { w.client.AimAtLowest() },
	"i":     func(w *liveWorld) { w.client.ChangeAim(func(*edit.Shot) {}) },
	"b":     func(w *liveWorld) { w.client.PickUp() },
	"Enter": (*liveWorld).goOnWithGame,
}

func playingPool() []actionGroup {
	return []actionGroup{
		{"Keys in a game", []action{
			{shown: "←→", help: "aim"},
			{shown: ", .", help: "aim finely"},
			{shown: "n", help: "aim at the ball to hit"},
			{shown: "↑↓", help: "strength"},
			{shown: "h l", help: "side spin"},
			{shown: "k j", help: "follow or draw"},
			{shown: "Enter", help: "strike"},
		}},
		{"The mouse in a game", []action{
			{shown: "click", help: "aim there"},
			{shown: "wheel", help: "aim finely"},
			{shown: "drag back", help: "strike the cue ball"},
		}},
		{"Ball in hand", []action{
			{shown: "arrows", help: "move it; or click"},
			{shown: "Enter", help: "set it down"},
			{shown: "b", help: "take it up again"},
		}},
	}
}

// steersGame moves a ball in hand, and otherwise changes the aim or the strength.
func steersGame(direction sim.Vec, isFine bool) func(*liveWorld) {
	hand, turn, strength := float64(handStep), float64(turnStep), gameStrengthStep
	if isFine {
		hand, turn, strength = fineHandStep, fineTurnStep, fineGameStrengthStep
	}
	return func(w *liveWorld) {
		if w.Game.IsPlacing {
			w.client.StepCueBall(direction.Scale(hand))
			return
		}
		more := -direction.Y * strength * w.Game.TopSpeed
		w.client.ChangeAim(func(s *edit.Shot) { s.Angle, s.Speed = s.Angle+direction.X*turn, s.Speed+more })
	}
}

func spinsBy(side, height float64) func(*liveWorld) {
	return func(w *liveWorld) {
		w.client.ChangeAim(func(s *edit.Shot) { s.Side, s.Height = s.Side+side, s.Height+height })
	}
}

func (w *liveWorld) turnCue(degrees float64) {
	w.client.ChangeAim(func(s *edit.Shot) { s.Angle += degrees })
}

// goOnWithGame sets a ball in hand down, or strikes, or racks for another game.
func (w *liveWorld) goOnWithGame() {
	switch {
	case w.Game.Winner != 0:
		w.client.Rack()
	case w.Game.IsPlacing:
		w.client.AimAtLowest()
	default:
		w.client.Strike()
	}
}

// takesGameKey catches up, since what a key does depends on those before it.
func (w *liveWorld) takesGameKey(event *tcell.EventKey) bool {
	if w.Game == nil || gameKeys[aimingKeyName(event)] == nil {
		return false
	}
	w.catchUp()
	return w.Game != nil
}

// followGame opens a game on the Play tab.
func (w *window) followGame(old *live.View) {
	if w.world.Game != nil && (old == nil || old.Game == nil) && !w.world.SceneView.SetsScreen() {
		w.panel.show(playTab)
	}
}

// cueBall is nil while it is down.
func (w *liveWorld) cueBall() *sim.Ball {
	if i := w.Index(w.Game.ID(pool.CueBall)); i >= 0 {
		return &w.Balls[i]
	}
	return nil
}

// markGame shows every viewer the cue, or which ball is in hand.
func (a *arena) markGame(marks *render.Marks) {
	switch w := a.world; {
	case w.Game == nil:
	case w.Game.Aim != nil:
		marks.Cue = w.stickAt(w.cueBall(), *w.Game.Aim)
	case w.Game.IsPlacing:
		marks.Selected = w.Game.ID(pool.CueBall)
		if x := pool.HeadString(w.Arena); w.Game.Shots == 0 {
			marks.HeadString = &[2]sim.Vec{{X: x}, {X: x, Y: w.Arena.Y}}
		}
	}
}

// gameMouse takes the left button and the wheel from the player who has the cue.
func (a *arena) gameMouse(m widget.Mouse, picked sim.ID, locate func(x, y int, asFarAs sim.Vec) sim.Vec) *widget.Drag {
	w := a.world
	if m.Wheel() != 0 {
		w.turnCue(float64(-m.Wheel()) * fineTurnStep)
		return nil
	}
	if !w.Game.IsMyTurn {
		w.turnCue(0) // to be told why not
		return nil
	}
	centre, radius, top, isDrawn := w.cueBall().Position, w.cueBall().Radius, w.Game.TopSpeed, false
	drag := &widget.Drag{}
	switch {
	case w.Game.IsPlacing:
		drag.Move = func(x, y int) { w.client.PlaceCueBall(locate(x, y, centre)) }
		drag.Release = func(bool) { w.client.AimAtLowest() }
		if picked == w.Game.ID(pool.CueBall) { // a click on it leaves it where it is
			return drag
		}
	case picked == w.Game.ID(pool.CueBall):
		fullDraw := w.Arena.Len() / 4
		drag.Move = func(x, y int) {
			pull := centre.Sub(locate(x, y, centre))
			if isDrawn = pull.Len() > radius; isDrawn { // letting go on the ball calls the shot off
				w.client.ChangeAim(func(s *edit.Shot) { s.Angle, s.Speed = headingOf(pull), top*pull.Len()/fullDraw })
			}
		}
		drag.Release = func(bool) {
			if isDrawn {
				w.client.Strike()
			}
		}
		return drag
	default:
		drag.Move = func(x, y int) {
			angle := headingOf(locate(x, y, centre).Sub(centre))
			w.client.ChangeAim(func(s *edit.Shot) { s.Angle = angle })
		}
	}
	drag.Move(m.X, m.Y)
	return drag
}

// takesGameMouse leaves the wheel to zoom, unless there is a cue to turn.
func (w *liveWorld) takesGameMouse(m widget.Mouse) bool {
	if w.Game == nil || m.Action != tview.MouseLeftDown && m.Wheel() == 0 {
		return false
	}
	w.catchUp()
	return w.Game != nil && (m.Wheel() == 0 || w.Game.IsMyTurn && !w.Game.IsPlacing)
}

func gameHints(g *live.GameView, isPaused bool) []rankedHint {
	var hints []widget.Hint
	switch {
	case isPaused:
		hints = hintsOf("space", "play")
	case g.Winner != 0 && g.IsPlayer:
		hints = hintsOf("Enter", "another game", "Tab", "options", "o", "scenes")
	case g.IsMyTurn && g.IsPlacing:
		hints = hintsOf("arrows", "move the ball", "Enter", "set it down", "Tab", "options")
	case g.IsMyTurn:
		hints = hintsOf("←→ , .", "aim", "Enter", "strike", "↑↓", "strength", "Tab", "options", "hjkl", "spin")
	}
	all := ranked(slices.Concat(hints, hintsOf("q", "quit", "?", "help")))
	if g.IsMyTurn && !g.IsPlacing { // 80 columns lack room for all
		all[len(all)-2].rank = len(all) + 2
	}
	return all
}
