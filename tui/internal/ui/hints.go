package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/kind"
	"example.com/carom/tui/internal/measure"
	"example.com/carom/tui/internal/widget"
)

// The ranks of the hints. Keys that have a button on the first screen, or that suit only some scenes, give way first.
const (
	wayOut = iota
	essential
	suitsScene
	common
	mightSuit
	spare
)

// actionHints offers what suits the scene, in the order of the line.
func (w *window) actionHints() []rankedHint {
	world, rankIf := w.world, func(suits bool, otherwise int) int {
		if suits {
			return suitsScene
		}
		return otherwise
	}
	const never = -1
	hasPaddle, isFew := world.paddle() != nil, len(world.Balls) > 1 && len(world.Balls) <= 3
	pause, crowd, gravity := "pause", essential, rankIf(world.Gravity != 0, common)
	if world.Paused {
		pause = "play"
	}
	if hasPaddle || isFew {
		gravity = spare
	}
	weight, hasLinks := "gravity", len(world.Links) > 0
	if hasLinks {
		crowd = common
	}
	if world.hasWeightlessPendulum() {
		weight, gravity = "turn gravity on", essential
	}
	if world.hasTable() {
		crowd, gravity = never, never
	}
	stop := never
	if w.gif.isOn() {
		stop = wayOut
	}
	pausing, pixels := common, never
	if w.arena.display.OffersPixels() { // 80 columns lack room for both, and pausing has a button
		pausing, pixels = mightSuit, common
	}
	hint := func(key, does string, rank int) rankedHint {
		return rankedHint{widget.Hint{Key: key, Does: does}, rank}
	}
	studies := w.layout.showsPanel() && (w.panel.tab() == ballTab || w.panel.tab() == labTab)
	push := w.pushKeys()
	pushes, builds := push != "", w.panel.tab() == buildTab && w.layout.showsPanel() && kind.IsPart(world.Selected) && world.Selected.Kind != sim.KindLink
	graphs, size := w.graph.isLarge || w.panel.tab() == labTab && w.layout.showsPanel(), "large"
	if w.graph.isLarge {
		size = "small"
	}
	return slices.DeleteFunc([]rankedHint{
		hint(recordKey, "stop", stop),
		hint("( )", "graphs", rankIf(graphs, never)), hint("y", size, rankIf(graphs, never)),
		hint("Y", "choose", rankIf(w.graph.isLarge, never)), hint("X", "CSV", rankIf(w.graph.isLarge, never)),
		hint(push, "push the piston", rankIf(pushes, never)),
		hint("C", "cut", rankIf(measure.LinkOf(world.Snapshot, world.Selected) >= 0, never)),
		hint("HJKL", "move", rankIf(builds && !pushes, never)), hint("W S", "size", rankIf(builds, never)), hint("A D", "turn", rankIf(builds, never)),
		hint("B", "place a ball", rankIf(w.panel.tab() == buildTab && len(world.Balls) == 0 || world.Revision != 0 && world.IsAtSetup && len(world.Balls) == 1 && !hasLinks, never)),
		hint("R", "restart", rankIf(world.isPastOwnSetup(), never)),
		hint("+ -", "balls", crowd), hint("r", "reset", mightSuit), hint("space", pause, rankIf((world.Revision != 0 || graphs) && world.Paused, pausing)),
		hint("a d", "tilt", rankIf(hasPaddle, never)), hint("f", "fire", rankIf(hasPaddle || w.arena.tool.aims, mightSuit)),
		hint("i", "cue", rankIf(world.hasTable(), spare)), hint("c", "next hit", rankIf(isFew && !hasPaddle, never)), hint("arrows", "turn", rankIf(world.isDeep(), never)),
		hint("k", "shake", rankIf(world.IsStill && len(world.Balls) > 3, never)), hint("g", weight, gravity),
		hint("s", "save", rankIf(world.Revision != 0 && w.files.areAllowed(), never)),
		hint("Ctrl-N", "new scene", rankIf(w.panel.tab() == buildTab && world.Revision == 0 && len(world.Balls) > 0, spare)),
		hint(overlaysKey, "overlays", rankIf(studies, never)),
		hint("1-5", "tabs", spare), hint("o", "scenes", common), hint("m", "pixels", pixels), hint(paletteKey, "find", essential), hint("?", "help", wayOut), hint("q", "quit", wayOut),
	}, func(h rankedHint) bool { return h.rank == never })
}

// pushKeys names those that would push a piston now, or is empty.
func (w *window) pushKeys() string {
	world, across, down := w.world, "←→", "↑↓"
	if w.arena.canSteer() {
		across, down = "H L", "J K"
	}
	switch piston := edit.PistonIn(world.Snapshot, world.Selected); {
	case piston == nil || !world.pushes(world.Selected):
		return ""
	case edit.PistonAxis(piston, world.Arena).X != 0:
		return across
	}
	return down
}

// whyNoCommand explains a key that does nothing, unless it is one that nobody would expect to.
func whyNoCommand(key string) string {
	r, size := utf8.DecodeRuneInString(key)
	lower, _ := actionFor(strings.ToLower(key))
	switch text := `"` + key + `" is not a command: `; {
	case size != len(key) || !unicode.IsPrint(r):
		return ""
	case lower != nil:
		return text + "is Caps Lock on?"
	case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) || r >= '！' && r <= '～':
		return text + "switch the keyboard to Latin letters"
	default:
		return text + "? lists the keys, and : finds one"
	}
}

// hintsOf pairs each key with what follows it.
func hintsOf(words ...string) (hints []widget.Hint) {
	for pair := range slices.Chunk(words, 2) {
		hints = append(hints, widget.Hint{Key: pair[0], Does: pair[1]})
	}
	return hints
}
