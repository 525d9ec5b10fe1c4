package ui

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/sim/scene"
	"example.com/carom/tui/internal/edit"
	"example.com/carom/tui/internal/term"
)

var stormSeed = flag.Uint64("storm", 1, "the seed of the storm of keys")

// everyPart has a part of each kind, in an arena of some depth.
func everyPart(depth float64) edit.SceneSpec {
	return sceneOf(sim.State{
		Arena: sim.Vec{X: 400, Y: 300, Z: depth}, Gravity: 200, WallTemperature: sim.Stated(1e4),
		Sources: []sim.Source{{Ball: sim.Ball{Position: sim.Vec{X: 200, Y: 30, Z: depth / 2}, Velocity: sim.Vec{Y: 200}, Radius: 6}, Rate: 20, Spread: 40}},
		Zones:   []sim.Zone{{Name: "top", Width: 400, Height: 100}, {Position: sim.Vec{X: 200, Y: 280}, Radius: 40, Drain: true}},
		Balls:   []sim.Ball{{Position: sim.Vec{X: 150, Y: 80, Z: depth / 2}, Radius: 10}, {Position: sim.Vec{X: 260, Y: 80, Z: depth / 2}, Radius: 10}},
		Links: []sim.Link{
			{Type: sim.String, A: 1, Anchor: sim.Vec{X: 150, Y: 10, Z: depth / 2}}, {Type: sim.Spring, A: 2, B: 1, Stiffness: 50, Cut: sim.Cut{Time: 9}, HasCut: true},
		},
		Obstacles: []sim.Obstacle{
			{Shape: sim.Paddle, Position: sim.Vec{X: 200, Y: 150}, Length: 100, Thickness: 6, Turn: sim.Turn{Rate: 90}},
			{Shape: sim.Ring, Position: sim.Vec{X: 80, Y: 180}, Radius: 50, To: 200, Move: sim.Move{By: sim.Vec{Y: 60}, Duration: 1, Repeat: true}},
			{Shape: sim.Bitmap, Position: sim.Vec{X: 290, Y: 120}, Cell: 25, Rows: []string{"#.#", "###"}},
			{Shape: sim.Line, Points: []sim.Vec{{X: 20, Y: 60}, {X: 80, Y: 90}, {X: 120, Y: 50}}, Thickness: 2},
			{Shape: sim.Box, Position: sim.Vec{X: 330, Y: 260}, Width: 40, Height: 40, Mass: 100},
			{Shape: sim.Box, Position: sim.Vec{X: 374}, Width: 20, Height: 300}, // a piston
		},
	})
}

// everyPartWithSeams is periodic along x, and then has a ball, a block, a zone and a link on the seam.
// Its label and its units have tags and escapes in them.
func everyPartWithSeams(depth float64) edit.SceneSpec {
	spec := everyPart(depth)
	state := &spec.Scene.State
	state.Periodic, state.Obstacles = sim.Axes{true, false, depth > 0}, state.Obstacles[:5]
	state.Obstacles[4].Position.X, state.Zones[1].Position.X = 375, 10
	state.Balls[0].Position.X, state.Links[0].Anchor.X, state.Balls[1].Position.X = 3, 390, 350
	state.Balls[0].Label, _ = sim.NewLabel("[::r]界\x1b")
	spec.Scene.Units.Mass, spec.Scene.Units.Length, spec.Scene.Units.Time = "kg", "[red]\x1b[2J", "ms"
	return spec
}

// TestAStormOfKeysClicksAndResizes blows over every built-in scene, and then
// over small ones until it has reached everything on the checklist. A short run takes just two scenes.
func TestAStormOfKeysClicksAndResizes(t *testing.T) {
	const gustsOnBuiltin, gustsOnSmall, leastRounds, mostRounds = 6, 40, 9, 200
	list := newChecklist(t)
	t.Chdir(t.TempDir())
	random := rand.New(rand.NewPCG(0, *stormSeed))
	if testing.Short() {
		newStorm(t, everyPartWithSeams(250), random, list).blow(gustsOnSmall)
		newStorm(t, lastBallGame(t), random, list).blow(gustsOnSmall)
		return
	}
	for _, entry := range scene.Builtins() {
		t.Run(entry.Name, func(t *testing.T) { newStorm(t, builtin(t, entry.Name), random, list).blow(gustsOnBuiltin) })
	}
	small := []edit.SceneSpec{everyPart(200), randomBalls(12), everyPart(0), builtin(t, "billiards"), lastBallGame(t), cylinder(), everyPartWithSeams(0), everyPartWithSeams(250), {Scene: edit.EmptyScene()}}
	for round := 0; round < mostRounds && (round < leastRounds || len(list) > 0) && !t.Failed(); round++ {
		t.Run(fmt.Sprint("round ", round), func(t *testing.T) {
			spec := small[round%len(small)]
			if round >= leastRounds && round%2 == 1 { // what is left is mostly a property of a part in 3D
				spec = small[0]
			}
			s := newStorm(t, spec, random, list)
			s.dragInPlay()
			s.survey()
			s.blow(gustsOnSmall)
		})
		t.Logf("after round %d, %q are left", round, slices.Sorted(maps.Keys(list)))
	}
	if len(list) > 0 {
		t.Errorf("the storm never reached %q", slices.Sorted(maps.Keys(list)))
	}
}

// storm uses a window as a person could, only by events.
type storm struct {
	*testing.T
	*rand.Rand
	window *window
	list   checklist

	keys      []string
	worldKeys []string // those that need something in the world
}

func newStorm(t *testing.T, spec edit.SceneSpec, random *rand.Rand, list checklist) *storm {
	w := start(t, spec, 80, 24)
	w.allowFiles(t)
	w.options.Suspend = func() {}
	list.watch(w)
	s := &storm{T: t, Rand: random, window: w, list: list, keys: strings.Fields("6 7 8 9 界 Home Ctrl-U Backspace Enter Enter Tab Esc")}
	for _, a := range allActions() {
		s.keys = append(s.keys, a.keys...)
		if a.requires.isOfWorld {
			s.worldKeys = append(s.worldKeys, a.keys...)
		}
	}
	s.showEveryOverlay() // before the scene is wrecked
	return s
}

func anyOf[T any](s *storm, all ...T) T { return all[s.IntN(len(all))] }

func (s *storm) showEveryOverlay() {
	s.press("V")
	for range overlays {
		s.press("Enter", "Down")
	}
	s.press("Esc")
	s.look()
}

// survey types into a ball and into each part, while they are still there.
func (s *storm) survey() {
	s.press("+")
	for _, key := range "n" + strings.Repeat("e", s.window.parts()) {
		if s.window.panel.HasFocus() {
			s.press("Esc")
		}
		s.press(string(key))
		s.useForm()
	}
}

func (s *storm) blow(gusts int) {
	for range gusts {
		if w := s.window.world; (w.Game != nil || w.IsPractice) && s.IntN(3) == 0 {
			s.playPool()
		}
		anyOf(s, s.hitKeys, s.hitKeys, s.hitKeys, s.build, s.jiggleMouse, s.drag, s.dragInPlay, s.clickPanel,
			s.resize, s.build, s.fillIn, s.useCue, s.useDialog, s.useLab, s.restart, s.addFill, s.sumHistogram)()
		s.look()
	}
}

// look checks the world, and then draws a frame.
func (s *storm) look() {
	w := s.window
	w.world.catchUp()
	for i, b := range w.world.Balls {
		if edit.Inside(b.Position, 0, w.world.Arena) != b.Position || math.IsNaN(b.Velocity.Len()) {
			s.Fatalf("ball %d is %+v in %v", i+1, b, w.world.Arena)
		}
	}
	w.animate()
	w.text()
	w.screen.AppendFrame(nil)
	s.list.tickShown(w)
}

func (s *storm) send(event tcell.Event) {
	w := s.window
	w.handle(event)
	w.gif.awaitSave() // before the test leaves its folder
	typed := ""
	switch d := w.dialogs.current.(type) {
	case *loading:
		w.draw()
		<-d.done
		d.poll()
	case *opener:
		typed = d.Text()
	case *saver:
		typed = d.name.Text()
	}
	if strings.Contains(typed, "/") || strings.Contains(typed, "..") { // it must not leave its own folder
		w.dialogs.close()
	}
}

// press takes keys as keyName gives them.
func (s *storm) press(names ...string) {
	for _, name := range names {
		s.send(cmp.Or(namedKeys()[name], tcell.NewEventKey(tcell.KeyRune, []rune(name)[0], tcell.ModNone)))
	}
}

var namedKeys = sync.OnceValue(func() map[string]*tcell.EventKey {
	events := map[string]*tcell.EventKey{"space": tcell.NewEventKey(tcell.KeyRune, ' ', tcell.ModNone)}
	for _, key := range slices.Sorted(maps.Keys(tcell.KeyNames)) {
		for _, modifier := range []tcell.ModMask{tcell.ModShift, tcell.ModNone} {
			event := tcell.NewEventKey(key, 0, modifier)
			events[keyName(event)] = event
		}
	}
	return events
})

func (s *storm) paste(texts ...string) { s.send(&term.EventPaste{Text: anyOf(s, texts...)}) }

// backOut gets clear of most dialogs, fields and tools.
func (s *storm) backOut() { s.press("Esc", "Esc") }
