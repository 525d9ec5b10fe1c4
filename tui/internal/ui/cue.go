package ui

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/printable"
	"example.com/carom/tui/internal/widget"
)

const (
	turnStep, fineTurnStep         = 2, 0.2 // degrees
	strengthStep, fineStrengthStep = 1.12, 1.012
	fastestShot                    = 1e8 // a tenth of the limit on speed
	offsetStep                     = 0.1 // radii

	// Drawing the cue back by a length gives the speed that covers it in this many seconds of play.
	drawTime = 0.2
)

// cue strikes the selected ball. While it is up, the clock waits and the arena shows what the shot would do.
type cue struct {
	edit.Shot
	world   *liveWorld
	isUp    bool
	onLower func() // is called once; may be nil
}

// raise takes the cue ball if none is selected. A scene's first shot is at its second ball.
func (c *cue) raise() {
	w := c.world
	w.catchUp()
	if w.selectedBall() == nil {
		w.client.SelectCueBall()
		w.catchUp()
	}
	if b := w.selectedBall(); c.Speed == 0 {
		c.Speed = printable.Round(0.6*max(w.Arena.X, w.Arena.Y)/w.UsualTempo, 2)
		if b != nil && len(w.Balls) > 1 {
			c.Angle = math.Round(headingOf(w.Beside(w.Balls[(w.selectedIndex()+1)%len(w.Balls)].Position, b.Position).Sub(b.Position)))
		}
	}
	c.isUp = true
	w.client.Hold(true)
	c.aim()
}

// aim follows any change of the shot.
func (c *cue) aim() {
	if !c.world.hasSpinAcross() {
		c.Height = 0
	}
	c.KeepOnBall()
	shot := c.Shot
	c.world.client.Aim(&shot)
}

func (c *cue) lower() {
	if c.isUp {
		c.isUp = false
		c.world.client.Aim(nil)
		c.world.client.Hold(false)
	}
	if onLower := c.onLower; onLower != nil {
		c.onLower = nil
		onLower()
	}
}

func (c *cue) strike() {
	c.world.client.Edit(edit.Strike(c.Shot))
	c.lower()
}

func (c *cue) point(along sim.Vec) { c.Angle, c.Depth = headingOf(along), depthOf(along) }

func (c *cue) turn(degrees float64) {
	c.Angle = math.Mod(math.Round((c.Angle+degrees+360)*100), 36000) / 100
}

func (c *cue) strengthen(factor float64) {
	c.Speed = min(printable.Round(c.Speed*factor, 3), fastestShot)
}

// cueKeys are the cue's while it is up.
var cueKeys = map[string]func(*cue){
	"Left": func(c *cue) { c.turn(-turnStep) }, "Right": func(c *cue) { c.turn(turnStep) },
	"Shift-Left": func(c *cue) { c.turn(-fineTurnStep) }, "Shift-Right": func(c *cue) { c.turn(fineTurnStep) },
	"Up": func(c *cue) { c.strengthen(strengthStep) }, "Down": func(c *cue) { c.strengthen(1 / strengthStep) },
	"Shift-Up": func(c *cue) { c.strengthen(fineStrengthStep) }, "Shift-Down": func(c *cue) { c.strengthen(1 / fineStrengthStep) },
	"H": func(c *cue) { c.Side -= offsetStep }, "L": func(c *cue) { c.Side += offsetStep },
	"K": func(c *cue) { c.Height += offsetStep }, "J": func(c *cue) { c.Height -= offsetStep },
	"Enter": (*cue).strike, "Esc": (*cue).lower,
}

func (c *cue) takes(event *tcell.EventKey) bool {
	return c.isUp && cueKeys[aimingKeyName(event)] != nil
}

// whyNot is empty unless a key of the cue's can do nothing.
func (c *cue) whyNot(event *tcell.EventKey) string {
	if key := aimingKeyName(event); (key == "J" || key == "K") && !c.world.hasSpinAcross() {
		return "top and back spin need a table or a depth: h and l give side spin"
	}
	return ""
}

func (c *cue) key(event *tcell.EventKey) {
	cueKeys[aimingKeyName(event)](c)
	if c.isUp {
		c.aim()
	}
}

func (c *cue) hints() []widget.Hint {
	spin := "h l"
	if c.world.hasSpinAcross() {
		spin = "hjkl"
	}
	return hintsOf("←→", "aim", "↑↓", "strength", spin, "spin", "n", "next ball", "Shift-←→", "fine aim", "Enter", "strike", "Esc", "cancel")
}

// stick returns the cue's tip and its butt, drawn back by the shot's strength, or nil if it is down.
func (c *cue) stick() *[2]sim.Vec {
	b := c.world.selectedBall()
	if !c.isUp || b == nil {
		return nil
	}
	return c.world.stickAt(b, c.Shot)
}

func (w *liveWorld) stickAt(b *sim.Ball, shot edit.Shot) *[2]sim.Vec {
	ahead, right, _ := shot.Axes()
	size := w.Arena.Len()
	back := b.Radius + min(shot.Speed*drawTime*w.UsualTempo/8, size/12)
	tip := b.Position.Add(right.Scale(shot.Side * b.Radius)).Sub(ahead.Scale(back))
	return &[2]sim.Vec{tip, tip.Sub(ahead.Scale(size / 3))}
}

// drawBack strikes a ball on release, away from the pointer.
func (c *cue) drawBack(picked sim.ID, centre sim.Vec, locate func(x, y int, asFarAs sim.Vec) sim.Vec) *widget.Drag {
	b := c.world.Balls[c.world.Index(picked)]
	radius, wasUp, isDrawn := b.Radius, c.isUp, false
	c.world.client.Select(picked)
	c.raise()
	return &widget.Drag{
		Move: func(x, y int) {
			pull := centre.Sub(locate(x, y, centre))
			isDrawn = pull.Len() > radius
			if isDrawn { // letting go on the ball calls the shot off
				c.point(pull)
				c.Speed = printable.Round(pull.Len()/(drawTime*c.world.UsualTempo), 3)
				c.aim()
			}
		},
		Release: func(bool) {
			if isDrawn {
				c.strike()
			}
		},
		End: func() {
			if !wasUp {
				c.lower()
			}
		},
	}
}
