//go:build unix

package e2e

import (
	"image/color"
	"math"
	"reflect"
	"strings"
	"testing"

	"example.com/carom/sim"
)

// At 80 × 24, a 400 × 300 arena has 8 units a column and 16 a row, and its middle is near this cell.
const midX, midY = 27, 12

const empty = "carom --balls 0 --arena 400x300 --paused"

func TestTheLauncherFiresWhatIsTyped(t *testing.T) {
	m := open(t, empty).shows("Balls 0 ")
	m.changes("2")
	m.typeText("\t50\t60\t1,5\t").shows("Angle: write it with a decimal point")
	m.typeText("\x15180\t25\t7\t3\tquartz\r").shows(`"quartz" is not a colour`)
	m.typeText("\x15darkred\rf").shows("Balls 1 ")
	want := sim.Ball{Position: sim.Vec{X: 50, Y: 60}, Velocity: sim.Vec{X: -25}, Radius: 7, Mass: 3, Color: color.RGBA{139, 0, 0, 255}}
	if got := m.saved().Balls[0]; got != want {
		t.Errorf("fired %+v", got)
	}
	m.typeText("fff").shows("Balls 4 ")
	m.typeText(drag(midX, midY, midX+10, midY)).shows("Balls 5 ", "Angle 0°", "Speed 160 ")
}

func TestThePaddleTiltsAndReportsItsAngles(t *testing.T) {
	m := open(t, "carom paddle --paused").shows(`Paddle's tilt 20°`)
	m.typeText("c").shows("Came in at 90°", "Went out at 310°", "face 70°")
	m.typeText("rddda").shows("24°").typeText("c").shows("Came in at 90°", "Went out at 318°", "face 66°")
	open(t, roomy).shows("Balls").typeText("a").shows(`Paddle's tilt -2°`)
}

func TestSliders(t *testing.T) {
	m := open(t, roomy+" --speed 10 --paused").shows("Balls")
	m.typeText(tabs(9)).keys("Right Down Right Down Right Down Left Down Right Down Left Left Escape")
	m.shows(`Size 1\.1×`, `Speed 1\.25×`, "Gravity 10 ", `Bounce 0\.95`, `Friction 0\.02`, `Playback 0\.5×`)
	s := m.saved()
	if b := s.Balls[0]; math.Abs(b.Radius-3.3)+math.Abs(b.Velocity.Len()-12.5) > 1e-9 || s.Gravity != 10 || s.Restitution != 0.95 {
		t.Errorf("saved %+v with gravity %v", b, s.Gravity)
	}
	x, y := m.find("Playback")
	m.typeText(drag(x+10, y, x+30, y)).shows("Playback 20×")
	m.typeText(click(leftButton, x+9, y)).shows(`Playback 0\.05×`)
	m.typeText(click(wheelUp, x, y)).shows(`Playback 0\.1×`)
	m.typeText("g").shows("Gravity 0 ").typeText("g").shows("Gravity 10 ")

	crowd := open(t, "carom --balls 40").shows("Balls")
	x, y = crowd.find("Size")
	crowd.typeText(click(leftButton, x+17, y)).shows("No room for the balls to grow")
}

func TestPlacingMovingAndDeleting(t *testing.T) {
	m := open(t, empty).shows("Balls 0 ")
	m.typeText("3\t\r" + strings.Repeat("\x1b[C\r", 4)).shows("Obstacle 5, a polygon").keys("Escape")
	m.typeText("eLLJ").shows("Obstacle 1, a peg", "x 220 ", "y 160 ")
	m.typeText("ex").shows("Choose one")
	var shapes []sim.Shape
	for _, o := range m.saved().Obstacles {
		shapes = append(shapes, o.Shape)
	}
	if !reflect.DeepEqual(shapes, []sim.Shape{sim.Peg, sim.Box, sim.Paddle, sim.Polygon}) {
		t.Errorf("the obstacles are %v", shapes)
	}

	m = open(t, empty).shows("Balls 0 ")
	m.clickOn("Build").shows("Wedge").typeText(click(leftButton, midX, midY)).shows("Obstacle 1, a peg", "x 204 ", "y 150 ")
	m.typeText(drag(midX, midY, midX-10, midY+2)).shows("x 124 ", "y 182 ")
	m.clickOn("Delete").shows("Choose one")
	m.typeText("f").shows("Balls 1 ").typeText(drag(midX, 5, midX+5, 10)).shows("Ball 1 ", "x 240 ", "y 118 ")
	m.keys("DC").shows("Balls 0 ").typeText("u").shows("Balls 1 ", "Undone: delete")
}

func TestShakeAndBurst(t *testing.T) {
	for _, keys := range []string{"k", "b", click(rightButton, midX, midY)} {
		open(t, roomy+" --speed 0 --paused").shows("Balls 12 ").typeText("5").shows("Total energy 0 ").typeText(keys).shows("Total energy [1-9]")
	}
}

func TestSavingAndOpening(t *testing.T) {
	m := open(t, "carom cradle --paused").shows("Balls 6 ")
	m.write("taken.json", "precious")
	m.typeText("s\x15nowhere/x.json\r").shows("cannot write nowhere/x.json")
	m.typeText("\x15taken.json\r").shows("Overwrite").typeText("n").shows("Ctrl-U").keys("Escape")
	m.typeText("otak\t").shows("Name taken.json").typeText("\r").shows("this is no scene").keys("Escape")
	m.shows("Balls 6 ", "Newton")
	if m.read("taken.json") != "precious" {
		t.Error("the file was overwritten")
	}
	m.typeText("+s\x15taken.json\ry").shows("Saved taken.json")
	m.typeText("+s\r").shows("Balls 8 ", "Saved taken.json")                                         // its own file now, so it does not ask
	m.typeText("o").shows("cradle", "An empty scene").keys("Down Down Down Enter").shows("Balls 3 ") // past new and taken.json
	m.typeText("s\x15taken.json\r").shows("Overwrite").typeText("n").keys("Escape")
	m.typeText("opit\r").shows("Balls 3,000 ")
	m.typeText("otaken.json\r").shows("Balls 8 ")
	m.typeText("o").clickOn("pool").shows("Balls 16 ")
}

func TestWaysOfLooking(t *testing.T) {
	m := open(t, "carom three-balls --paused").shows("Balls 3 ")
	for _, keys := range []string{"v", "h", "z", "\x1b[C", "0", "n", "l", click(wheelUp, midX, midY)} {
		m.changes(keys)
	}
	m.shows("following", "zoom")
	m.typeText("0lv1t" + strings.Repeat(".", 30)).shows(`Clock 0\.5 s`)
	m.changes("t")
	open(t, "carom gas").shows("Balls").typeText("5").shows("Maxwell-Boltzmann", "Ideal gas 21.3 mN/m Hard discs 25.4 mN/m", "Error").typeText(")").shows("Time, s")
}

func TestThreeDimensions(t *testing.T) {
	m := open(t, "carom --arena 300x200x200 --balls 30 --radius 8 --paused").shows("Balls 30 ")
	m.changes("\x1b[C")
	m.changes(drag(3, 3, 12, 5))
	m.typeText("2\t\t\t\t0\t30\t10\rf+-").shows("Balls 31 ")
	if v := m.saved().Balls[30].Velocity; v.Sub(sim.Vec{X: 5 * math.Sqrt(3), Z: 5}).Len() > 1e-9 {
		t.Errorf("fired at %v", v)
	}
	m.typeText("N").shows("Ball 31 ", "vz 5 ").typeText("5").shows("Spheres").typeText("x").shows("Balls 30 ").typeText("r").shows("Balls 31 ") // as it was saved
}
