package ui

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.com/carom/sim"
	"example.com/carom/tui/internal/edit"
)

// place chooses a template by keyboard, and leaves the panel.
func (w *window) place(template string) {
	w.typeKeys("3\t")
	for w.panel.build.template.Name != template {
		w.press(tcell.KeyRight)
	}
	w.typeKeys("\r")
	if !w.panel.build.template.IsDrawn() {
		w.typeKeys("\x1b")
	}
	w.text()
}

func (w *window) parts() int {
	return len(w.world.Obstacles) + len(w.world.Sources) + len(w.world.Zones)
}

func placedParts() (names []string) {
	for _, template := range edit.Templates() {
		if !template.IsDrawn() && template.Name != edit.BallTemplate {
			names = append(names, template.Name)
		}
	}
	return names
}

func (w *window) selectedElement() edit.Element {
	return edit.ElementOf(w.world.Snapshot, w.world.Selected)
}

func TestEveryTemplateIsPlacedMovedSizedAndDeletedByKeys(t *testing.T) {
	for _, arena := range []sim.Vec{{X: 400, Y: 300}, {X: 400, Y: 300, Z: 200}} {
		for _, template := range placedParts() {
			w := start(t, sceneOf(sim.State{Arena: arena}), 80, 24)
			w.place(template)
			placed := w.selectedElement()
			w.typeKeys("\x1beLL")
			w.text()
			moved := w.selectedElement()
			if by := moved.Centre().Sub(placed.Centre()); w.parts() != 1 || by.Sub(sim.Vec{X: 20}).Len() > 1e-9 {
				t.Fatalf("%s: %d parts, and it has moved by %v", template, w.parts(), by)
			}
			w.typeKeys("W")
			w.text()
			if grown := w.selectedElement(); reflect.DeepEqual(grown, moved) || grown.Centre().Sub(moved.Centre()).Len() > 1e-9 {
				t.Errorf("%s has not grown about its centre: %+v", template, grown)
			}
			w.typeKeys("x")
			w.wantShown(t, "Scene Walls")
			if w.parts() != 0 {
				t.Errorf("%s is not deleted", template)
			}
			w.typeKeys("uuue")
			w.text()
			if !reflect.DeepEqual(w.selectedElement(), placed) {
				t.Errorf("%s: undoing leads to %+v", template, w.selectedElement())
			}
		}
	}
}

func TestEveryPageOfEveryTemplateFitsAt80By24(t *testing.T) {
	for _, template := range placedParts() {
		w := start(t, sceneOf(sim.State{Arena: sim.Vec{X: 400, Y: 300, Z: 200}}), 80, 24)
		w.place(template)
		for _, label := range []string{"Shape", "Surface", "Drive", "slide", "spin", "Balls"} {
			if strings.Contains(w.text(), "  "+label) {
				w.clickAfter(t, "  ", label)
			}
			text := w.text()
			if _, below := w.panel.form().Hidden(); below > 0 || strings.Contains(text, "…") {
				t.Errorf("%s, on %q:\n%s", template, label, text)
			}
		}
	}
}

func TestKeysTurnWhatCanTurnAndSayWhatCannot(t *testing.T) {
	for template, want := range map[string]string{
		"Box": "Angle 10°", "Paddle": "Angle 10°", "Arc": "Angle 10°", "Text": "Angle 10°", "Source": "Angle 100°",
		"Block": "never turns", "Ring": "It is round", "Drain": "cannot be turned",
	} {
		w := start(t, sceneOf(sim.State{}), 80, 24)
		w.place(template)
		w.typeKeys("DDDA")
		w.wantShown(t, want)
	}
}

func TestARightDragSizesAndTurnsAndARightClickStillBursts(t *testing.T) {
	w := start(t, sceneOf(sim.State{Balls: []sim.Ball{{Position: sim.Vec{X: 260, Y: 190}, Radius: 5}, {Position: sim.Vec{X: 260, Y: 100}, Radius: 5}}}), 80, 24)
	w.place("Paddle")
	w.drag(tcell.Button2, 31, 11)
	if o := w.world.Obstacles[0]; o.Angle != 0 || w.world.Balls[0].Velocity.Len() == 0 {
		t.Fatalf("after a click the paddle is %+v and the ball %+v", o, w.world.Balls[0])
	}
	w.drag(tcell.Button2, 31, 11, 29, 14, 26, 17)
	if o := w.world.Obstacles[0]; math.Abs(o.Angle-90) > 10 || o.Length < 200 {
		t.Errorf("after a drag the paddle is %+v", o)
	}
}

func TestALineIsDrawnByKeys(t *testing.T) {
	w := start(t, sceneOf(sim.State{}), 80, 24)
	w.place("Line")
	w.typeKeys("\r")
	w.wantShown(t, "at least 2 different points")
	w.typeKeys(" ")
	w.press(tcell.KeyRight, tcell.KeyRight)
	w.typeKeys(" ")
	w.press(tcell.KeyUp)
	w.typeKeys(" ")
	w.press(tcell.KeyBackspace, tcell.KeyDown)
	w.typeKeys("\r")
	w.wantShown(t, "Obstacle 1, a line", "Paused")
	if want := []sim.Vec{{X: 200, Y: 150}, {X: 230, Y: 150}, {X: 230, Y: 165}}; !slices.Equal(w.world.Obstacles[0].Points, want) {
		t.Errorf("the line is %+v", w.world.Obstacles[0])
	}
}

func TestAPolygonIsDrawnByClicksAndMayNotCrossItself(t *testing.T) {
	w := start(t, sceneOf(sim.State{}), 80, 24)
	w.typeKeys("3")
	w.clickOn(t, "Polygon")
	clicks := func(cells ...int) {
		for cell := range slices.Chunk(cells, 2) {
			w.drag(tcell.Button1, cell...)
		}
	}
	clicks(10, 5, 30, 5, 10, 15, 30, 15, 10, 5)
	w.wantShown(t, "crosses itself", "Polygon, point 5")
	w.clickOn(t, "Back")
	clicks(10, 5)
	w.wantShown(t, "Obstacle 1, a polygon")
	if len(w.world.Obstacles[0].Points) != 3 {
		t.Errorf("the polygon is %+v", w.world.Obstacles[0])
	}
	w.clickOn(t, "Line")
	clicks(35, 5, 45, 5, 45, 15, 35, 5)
	w.wantShown(t, "Obstacle 2, a line")
	if !w.world.Obstacles[1].Closed {
		t.Errorf("the line is %+v", w.world.Obstacles[1])
	}
}

func TestAnUnfinishedDrawingIsNotLostInSilence(t *testing.T) {
	w := start(t, sceneOf(sim.State{}), 80, 24)
	w.typeKeys("3")
	w.clickOn(t, "Line")
	w.drag(tcell.Button1, 10, 5)
	w.drag(tcell.Button1, 30, 5)
	w.clickOn(t, "Peg")
	w.wantShown(t, "Finish or cancel the drawing first", "Line, point 3")
	w.clickOn(t, "Polygon")
	w.wantShown(t, "Polygon, point 3")
	w.typeKeys("1")
	w.wantShown(t, "The unfinished drawing was dropped")
	if len(w.world.Obstacles) != 0 {
		t.Errorf("the obstacles are %+v", w.world.Obstacles)
	}
}

func TestChangingADriveDoesNotMakeItJump(t *testing.T) {
	w := start(t, sceneOf(sim.State{}), 80, 24)
	w.place("Paddle")
	w.clickOn(t, "Drive")
	ends := func() []sim.Vec {
		o := w.world.Obstacles[0].At(w.world.Time)
		points, _ := o.Outline()
		return points
	}
	for i, change := range []func(){
		func() { w.clickOn(t, "spin") }, func() { w.setEntry(t, "Turn rate", "-100") }, func() { w.setEntry(t, "Pivot x", "150") },
		func() { w.clickOn(t, "slide") }, func() { w.setEntry(t, "Duration", "4") }, func() { w.clickOn(t, "no  yes") },
	} {
		w.play(7)
		before := ends()
		change()
		w.text()
		after := ends()
		w.play(7)
		if after[0].Sub(before[0]).Len()+after[1].Sub(before[1]).Len() > 1e-9 || slices.Equal(ends(), after) {
			t.Fatalf("change %d takes it from %v to %v, and on to %v", i, before, after, ends())
		}
	}
	w.clickOn(t, "none")
	w.text()
	if w.world.Obstacles[0].IsDriven() {
		t.Error("it is still driven")
	}
}

func TestTheNumbersOfWallsSourcesAndZonesAreTyped(t *testing.T) {
	w := start(t, sceneOf(sim.State{}), 80, 24)
	w.typeKeys("3")
	w.clickOn(t, "Walls")
	w.setEntry(t, "Temperature", "500")
	w.setEntry(t, "Friction", "0.3")
	w.place("Source")
	for name, value := range map[string]string{"Rate": "10", "Speed": "250", "Spread": "0", "Balls left": "3"} {
		w.setEntry(t, name, value)
	}
	w.place("Zone")
	w.setEntry(t, "Name", "[red]bin")
	w.clickOn(t, "yes")
	w.clickOn(t, "circle")
	w.play(30)
	w.wantShown(t, `Name \[red\]bin `, "Zone 1, a drain", "Radius 45 ")
	if v := w.world; v.WallTemperature != sim.Stated(500) || v.Walls.Friction != sim.Stated(0.3) || len(v.Balls) != 3 || v.Balls[2].Velocity != (sim.Vec{Y: 250}) {
		t.Errorf("the world is %+v", v.State)
	}
}

func TestABitmapTakesNewText(t *testing.T) {
	w := start(t, sceneOf(sim.State{}), 80, 24)
	w.place("Text")
	hello := w.world.Obstacles[0]
	w.setEntry(t, "New text", "界")
	w.wantShown(t, "The font lacks")
	w.setEntry(t, "New text", "o")
	if o := w.world.Obstacles[0]; len(o.Rows[0]) > len(hello.Rows[0])/3 || o.Centre().Sub(hello.Centre()).Len() > 1e-9 {
		t.Errorf("it is %d cells wide, at %v", len(o.Rows[0]), o.Centre())
	}
}

func TestAFillingArenaCarriesItsMachinesIntoANewShape(t *testing.T) {
	w := start(t, randomBalls(0), 80, 24)
	for _, template := range []string{"Source", "Zone", "Piston"} {
		w.place(template)
	}
	w.clickOn(t, "Drive")
	w.clickOn(t, "slide")
	fractions := func() []float64 {
		w.text()
		v := w.world
		return []float64{v.Sources[0].Ball.Position.X / v.Arena.X, v.Zones[0].Width / v.Arena.X, v.Obstacles[0].Height / v.Arena.Y, v.Obstacles[0].Move.By.X / v.Arena.X}
	}
	before, arena := fractions(), w.world.Arena
	w.screen.SetSize(140, 24)
	w.handle(tcell.NewEventResize(140, 24))
	if after := fractions(); w.world.Arena == arena || !slices.EqualFunc(before, after, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
		t.Errorf("as fractions of the arena, %v have become %v", before, after)
	}
}

func TestAClickPlacesABallOnRoundNumbers(t *testing.T) {
	w := startWith(t, newScene)
	w.handle(tcell.NewEventMouse(17, 7, tcell.Button1, 0))
	w.handle(tcell.NewEventMouse(17, 7, tcell.ButtonNone, 0))
	w.wantShown(t, "Ball 1 ", "x 4 ", "y 3 ", "Speed 0 ")
}

func TestTheArenaTakesATypedSize(t *testing.T) {
	w := startWith(t, twoCarts+"3")
	w.setEntry(t, "Width", "8")
	w.setEntry(t, "Depth", "4")
	w.text()
	if w.world.Arena != (sim.Vec{X: 8, Y: 10, Z: 4}) || w.world.Balls[1].Position != (sim.Vec{X: 7.5, Y: 5, Z: 2}) {
		t.Errorf("the world is %+v", w.world.State)
	}
	filling := startWith(t, "3")
	filling.setEntry(t, "Width", "900")
	filling.typeSlowly("p")
	if filling.world.Arena.X != 900 {
		t.Errorf("the pane has made the arena %v", filling.world.Arena)
	}
}
