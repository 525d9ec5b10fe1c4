package ui

import (
	"math"
	"strings"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

const orbitStep = 6 // degrees

// aimingKeyName takes H, J, K and L in either case, so that a missed Shift runs no command.
func aimingKeyName(event *tcell.EventKey) string {
	if event.Key() == tcell.KeyRune && strings.ContainsRune("hjkl", event.Rune()) {
		return strings.ToUpper(keyName(event))
	}
	return keyName(event)
}

// takes reports whether a key is for the sketch or the cue, and so no command.
func (a *arena) takes(event *tcell.EventKey) bool { return a.sketch.takes(event) || a.cue.takes(event) }

func (a *arena) key(event *tcell.EventKey) {
	if a.sketch.takes(event) {
		a.sketch.command(event)(&a.sketch)
	} else if why := a.cue.whyNot(event); why != "" {
		a.say(why)
	} else {
		a.cue.key(event)
	}
}

func (a *arena) viewCentre() sim.Vec { return a.world.Arena.Scale(0.5).Add(a.camera.Pan) }

// stride is a fraction of as much of the arena as is in view.
func (a *arena) stride(fraction float64) float64 {
	return fraction * min(a.world.Arena.X, a.world.Arena.Y) / math.Exp2(a.camera.Zoom)
}

func (a *arena) zoom(doublings float64) {
	a.camera.Magnify(doublings, a.viewCentre(), a.world.Arena)
	if b := a.world.selectedBall(); b != nil {
		a.camera.LookAt(b.Position, a.world.Arena)
	}
}

func (a *arena) canSteer() bool { return a.world.isDeep() || a.camera.Zoom > 0 }

// steer pushes the piston if the camera has nowhere to go.
func (a *arena) steer(direction sim.Vec) {
	if !a.canSteer() {
		a.moveSelection(direction)
		return
	}
	if a.world.isDeep() {
		a.camera.Orbit(orbitStep*direction.X, -orbitStep*direction.Y)
		return
	}
	a.follows = false
	a.camera.LookAt(a.viewCentre().Add(direction.Scale(a.stride(0.1))), a.world.Arena)
}

func (a *arena) moveSelection(direction sim.Vec) {
	by := direction.Scale(a.stride(1.0 / 30))
	if a.world.hasPiston() { // what is selected, and whether the clock runs, may have just changed
		a.world.catchUp()
	}
	if a.world.pushes(a.world.Selected) {
		a.world.edit(edit.PushBy(by))
	} else {
		a.world.editByHand(edit.MoveBy(by))
	}
}

func (a *arena) burstInTheMiddle() {
	at := a.viewCentre()
	if a.world.Gravity != 0 { // the balls may all lie far from it
		at.Y = a.world.value("centre_y")
	}
	a.world.edit(edit.Burst(at))
}

func (a *arena) toggleFollow() {
	if !a.follows && a.world.selectedBall() == nil && a.world.selectedIndex() >= 0 {
		a.say("Only a ball can be followed; select one first")
		return
	}
	a.follows = !a.follows
	if !a.follows {
		return
	}
	if a.world.selectedBall() == nil {
		a.world.client.SelectNext(1, sim.KindBall)
	}
	if a.camera.Zoom == 0 { // with all in view there would be nothing to follow
		a.camera.Zoom = max(1, math.Round(math.Log2(float64(len(a.world.Balls))/50)/2))
	}
	a.follow()
}

func (a *arena) nextGlyphs() {
	a.say(a.display.Next())
	a.throughput.degradation, a.throughput.lag = 0, 0 // they were earned by the bytes of other glyphs
}
